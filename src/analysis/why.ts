// Why a position is lost: its deadlock, and the swaps of two cards that win. docs/method/why.md has the method.
import { type Card, DECK } from "../engine/cards.js";
import type { Line } from "../engine/moves.js";
import { isUp, locate, type Position } from "../engine/position.js";
import { isRun, isTalonOpen, type Rules } from "../engine/rules.js";
import { withEachCard } from "../engine/view.js";
import { BUDGETS } from "../solver/budget.js";
import { solvePosition } from "../solver/choose.js";
import type { Limits } from "../solver/prove.js";
import { tidyLine } from "../solver/tidy/tidy.js";
import { type Deadlock, findDeadlock } from "./deadlock.js";

/** What each swap gets in the first round, and how many times as much in each round after. */
const FIRST_NODES = 250;
const GROWTH = 4;
/** Once a swap has won, later rounds only sharpen the blame. They stop at this share of the budget. */
const FOR_SHARPENING = 1 / 8;

export type Swap = readonly [Card, Card];

export interface Blame {
  readonly card: Card;
  /** How many swaps of it are proved to win. */
  readonly rescues: number;
}

export interface Rescue {
  readonly swap: Swap;
  /** After the swap. */
  readonly position: Position;
  readonly line: Line;
}

export interface Why {
  readonly deadlock: Deadlock | undefined;
  /** Each card that has a rescue, most first. */
  readonly blame: readonly Blame[];
  /** One of the first card's. */
  readonly rescue: Rescue | undefined;
  /** How many swaps there are, how many are proved to win, and how many are unsettled. */
  readonly swaps: number;
  readonly wins: number;
  readonly open: number;
  /** With those that were spent before. */
  readonly nodes: number;
}

/** Explains a position that is proved lost, with what is left of the budget after `spent` nodes. */
export function explainLoss(rules: Rules, position: Position, spent: number, limits: Limits): Why {
  const swaps = swapsIn(rules, position);
  const { rescues, open, nodes } = trySwaps(
    rules,
    position,
    swaps.filter((swap) => mayMatter(rules, position, swap)),
    { ...limits, budget: (limits.budget ?? BUDGETS.hint) - spent },
  );
  const rescuesOf = (card: Card): Rescue[] => rescues.filter(({ swap }) => swap.includes(card));
  const blame = DECK.map((card) => ({ card, rescues: rescuesOf(card).length }))
    .filter((each) => each.rescues > 0)
    .sort((a, b) => b.rescues - a.rescues);
  const [best] = (blame[0] ? rescuesOf(blame[0].card) : []).sort(
    (a, b) => a.line.length - b.line.length,
  );
  return {
    deadlock: findDeadlock(rules, position),
    blame,
    rescue: best && { ...best, line: tidyLine(rules, best.position, best.line) },
    swaps: swaps.length,
    wins: rescues.length,
    open,
    nodes: spent + nodes,
  };
}

/** In rounds, so that a few hard swaps cannot take the budget from the rest. */
function trySwaps(
  rules: Rules,
  start: Position,
  swaps: readonly Swap[],
  limits: Limits & { readonly budget: number },
): { rescues: Rescue[]; open: number; nodes: number } {
  const rescues: Rescue[] = [];
  let [open, nodes] = [swaps.length, 0];
  // The loop also visits the trials that it adds.
  const trials = swaps.map((swap) => ({ swap, share: FIRST_NODES }));
  for (const { swap, share } of trials) {
    const isSharpening = rescues.length > 0 && share > FIRST_NODES;
    const left = Math.floor(limits.budget * (isSharpening ? FOR_SHARPENING : 1)) - nodes;
    if (left <= 0) break;
    const position = swapped(start, swap);
    const outcome = solvePosition(rules, position, { ...limits, budget: Math.min(share, left) });
    nodes += outcome.nodes;
    if (outcome.verdict === "won") rescues.push({ swap, position, line: outcome.line });
    if (outcome.verdict !== "unsettled") open--;
    else if (outcome.cause === "budget") trials.push({ swap, share: share * GROWTH });
    else if (outcome.cause === "asked") break;
  }
  return { rescues, open, nodes };
}

/**
 * The pairs of cards that are not up, and that leave a position which a game could have. Any stretch of
 * the list names each card about as often as the next, so a budget that ends early favours none.
 */
function swapsIn(rules: Rules, position: Position): Swap[] {
  const cards = DECK.filter((card) => !isUp(position, card));
  const swaps: Swap[] = [];
  for (let gap = 1; 2 * gap <= cards.length; gap++) {
    const count = 2 * gap === cards.length ? gap : cards.length;
    for (let at = 0; at < count; at++) swaps.push([cards[at]!, cards[(at + gap) % cards.length]!]);
  }
  const keepsRuns = (swap: Swap): boolean =>
    swapped(position, swap).columns.every((column) =>
      isRun(rules, column.cards.slice(column.faceDown)),
    );
  return rules.layout.faceDown ? swaps.filter(keepsRuns) : swaps;
}

/** It cannot if both cards are in a pile that offers all of its cards at any time. */
function mayMatter(rules: Rules, position: Position, swap: Swap): boolean {
  const [one, other] = swap.map((card) => locate(position, card).pile.replace("waste", "stock"));
  return one !== other || one === "column" || (one === "stock" && !isTalonOpen(rules));
}

function swapped(position: Position, [one, other]: Swap): Position {
  return withEachCard(position, (card) => (card === one ? other : card === other ? one : card));
}
