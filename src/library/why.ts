import { type Deadlock, isInColumns, needsOf } from "../analysis/deadlock.js";
import { showDeadlock } from "../analysis/deadlock-words.js";
import type { Why as PlainWhy, Rescue } from "../analysis/why.js";
import { makeCard } from "../engine/cards.js";
import type { Rules } from "../engine/rules.js";
import type { Move } from "./moves.js";

export interface StuckCard {
  readonly card: string;
  /** The buried cards that would free it. */
  readonly needs: readonly string[];
}

export interface Deadlocks {
  /** Cards in the columns of which none can be the first to move, or null. No smaller part is one. */
  readonly deadlock: readonly StuckCard[] | null;
  /** Where the columns alone have none: one that also has cards of the stock or the waste, or null. */
  readonly stockDeadlock: readonly StuckCard[] | null;
  /** Whichever there is, in words, or null. */
  readonly reason: string | null;
}

export interface Why<M = Move> extends Deadlocks {
  /** For each card that has any, most first: how many swaps of it with another are proved to win. */
  readonly blame: readonly { readonly card: string; readonly rescues: number }[];
  /** Two cards to exchange, and a line that then wins. Null if no swap is proved to. */
  readonly rescue: { readonly swap: readonly [string, string]; readonly line: readonly M[] } | null;
  /** How many swaps there are. */
  readonly swaps: number;
  /** How many of them the budget did not settle. */
  readonly open: number;
  /** Those of the whole answer. */
  readonly nodes: number;
}

export function deadlocksOf(rules: Rules, deadlock: Deadlock | undefined): Deadlocks {
  if (!deadlock) return { deadlock: null, stockDeadlock: null, reason: null };
  const cards = deadlock.map((stuck) => ({
    card: makeCard(stuck.card),
    needs: needsOf(stuck).map(makeCard),
  }));
  return {
    deadlock: isInColumns(deadlock) ? cards : null,
    stockDeadlock: isInColumns(deadlock) ? null : cards,
    reason: showDeadlock(rules, deadlock),
  };
}

/** As the library gives it, or the command, which spells its moves as text. */
export function whyOf<M>(
  rules: Rules,
  why: PlainWhy | undefined,
  spell: (rescue: Rescue) => M[],
): Why<M> | null {
  if (!why) return null;
  const { deadlock, blame, rescue, swaps, open, nodes } = why;
  return {
    ...deadlocksOf(rules, deadlock),
    blame: blame.map(({ card, rescues }) => ({ card: makeCard(card), rescues })),
    rescue: rescue
      ? { swap: [makeCard(rescue.swap[0]), makeCard(rescue.swap[1])], line: spell(rescue) }
      : null,
    swaps,
    open,
    nodes,
  };
}
