// Shuffles almost never reach the positions that show an unsound cut: late ones, with crowded columns,
// that can only just be won. This climbs towards them, one changed card at a time.

import { readRules } from "../../src/commands/shared/rules.js";
import { type Card, DECK, KING, rankOf, SUITS, suitOf } from "../../src/engine/cards.js";
import { MAIN_RULE_SETS, makeRules, VEGAS_RULE_SETS } from "../../src/engine/games.js";
import { legalMoves } from "../../src/engine/legality.js";
import type { Line } from "../../src/engine/moves.js";
import { play } from "../../src/engine/play.js";
import { locate, type Position } from "../../src/engine/position.js";
import { isRun, type Rules } from "../../src/engine/rules.js";
import { shuffled, type Twister } from "../../src/engine/twister.js";
import { solvePosition } from "../../src/solver/choose.js";
import type { Outcome } from "../../src/solver/prove.js";
import { tidyLine } from "../../src/solver/tidy/tidy.js";
import { RULE_SETS } from "../rule-sets.js";
import { CRAMPED, randomRules, smallPosition } from "./random-rules.js";

/** A position that takes more is dropped, so that the climb stays quick. */
export const CLIMB_LIMITS = { budget: 20_000 };
const STEPS_A_CLIMB = 300;
const POSITIONS_A_RULE_SET = 20;
const FEWEST_RANKS = 3;
/** Until a position needs worrying back, more nodes are taken as a sign of it, up to this many. */
const ENOUGH_NODES = 60;

/** A position that the climb met, and what the fast search made of it. */
export interface Sighting {
  readonly rules: Rules;
  readonly position: Position;
  readonly outcome: Outcome;
}

/** Those that a game's name, or one rule set's, stands for. */
export function ruleSetsOf(name: string): readonly Rules[] {
  const ofGame = RULE_SETS.filter(({ game }) => game === name);
  return ofGame.length > 0 ? ofGame : [readRules(name)];
}

/** Climbs without end. Half of the climbs are in the main and Vegas rule sets, if any is among these. */
export function* sightings(ruleSets: readonly Rules[], chance: Twister): Generator<Sighting> {
  const common = [...MAIN_RULE_SETS, ...VEGAS_RULE_SETS].filter((rules) =>
    ruleSets.some(({ name }) => name === rules.name),
  );
  for (;;)
    yield* climb(pick(common.length > 0 && chance.below(2) ? common : ruleSets, chance), chance);
}

/** Small positions of rule sets drawn at random, without end. */
export function* scatterings(chance: Twister): Generator<Sighting> {
  for (;;) {
    const rules = randomRules(chance, CRAMPED);
    for (let left = POSITIONS_A_RULE_SET; left > 0; left--) {
      const position = smallPosition(rules, chance, FEWEST_RANKS + chance.below(6));
      yield { rules, position, outcome: solvePosition(rules, position, CLIMB_LIMITS) };
    }
  }
}

export const pick = <T>(items: readonly T[], chance: Twister): T =>
  items[chance.below(items.length)] as T;

/** Keeps a change if the position is still won with worrying back, and needs it no less. */
function* climb(rules: Rules, chance: Twister): Generator<Sighting> {
  const [loose, strict] = [true, false].map((worryBack) => makeRules(rules, { worryBack })) as [
    Rules,
    Rules,
  ];
  let best = latePosition(loose, chance);
  let bestScore = -1;
  for (let step = 0; step < STEPS_A_CLIMB; step++) {
    const position = bestScore < 0 ? latePosition(loose, chance) : changed(loose, best, chance);
    const outcome = solvePosition(loose, position, CLIMB_LIMITS);
    yield { rules: loose, position, outcome };
    const without = solvePosition(strict, position, CLIMB_LIMITS);
    yield { rules: strict, position, outcome: without };
    if (outcome.verdict !== "won" || without.verdict === "unsettled") continue;
    const score =
      without.verdict === "lost"
        ? ENOUGH_NODES + cardsBroughtBack(loose, position, tidyLine(loose, position, outcome.line))
        : Math.min(ENOUGH_NODES, without.nodes);
    if (score >= bestScore) [best, bestScore] = [position, score];
  }
}

function cardsBroughtBack(rules: Rules, start: Position, line: Line): number {
  let position = start;
  return line.filter((move) => {
    const comesBack = move.kind === "column" && locate(position, move.card).pile === "foundation";
    position = play(rules, position, move);
    return comesBack;
  }).length;
}

/** Uneven foundations, and the other cards scattered. With all in view, it takes more to crowd a table. */
function latePosition(rules: Rules, chance: Twister): Position {
  const { heights, faceDown, stock, reserve } = rules.layout;
  const least = chance.below(faceDown ? 8 : 2);
  const foundations = SUITS.map(() => Math.min(KING - 1, least + chance.below(5)));
  const left = DECK.filter((card) => rankOf(card) > (foundations[suitOf(card)] as number));
  const cards = shuffled(left, (count) => chance.below(count));
  const room = heights.reduce((sum, height) => sum + height);
  const spare = cards.splice(
    0,
    Math.max(cards.length - room, chance.below(1 + ((stock + reserve) >> 1))),
  );
  const piles = heights.map((): Card[] => []);
  for (const card of cards) {
    pick(
      piles.filter((pile, index) => pile.length < (heights[index] as number)),
      chance,
    ).push(card);
  }
  const columns = piles.map((pile) => ({
    cards: pile,
    faceDown: faceDown ? Math.max(0, pile.length - 1) : 0,
  }));
  const [inStock, inReserve] = stock > 0 ? [spare, []] : [[], spare];
  return {
    columns,
    stock: inStock,
    waste: [],
    reserve: inReserve,
    cells: [],
    foundations,
    pass: 1,
  };
}

/** One legal move, two cards swapped, or one card put somewhere else. The result is a valid board. */
function changed(rules: Rules, position: Position, chance: Twister): Position {
  const { layout } = rules;
  const moves = chance.below(4) === 0 ? legalMoves(rules, position) : [];
  if (moves.length > 0) return play(rules, position, pick(moves, chance));
  const [stock, waste, reserve] = [[...position.stock], [...position.waste], [...position.reserve]];
  const piles = position.columns.map(({ cards }) => [...cards]);
  const all = [...piles, ...(layout.stock > 0 ? [stock, waste] : [reserve])];
  if (all.every((pile) => pile.length === 0)) return position;
  const from = pick(
    all.filter((pile) => pile.length > 0),
    chance,
  );
  const to = pick(all, chance);
  const at = chance.below(from.length);
  const swaps = to.length > 0 && chance.below(2) === 0;
  const other = chance.below(to.length + Number(!swaps && to !== from));
  if (swaps) [from[at], to[other]] = [to[other] as Card, from[at] as Card];
  else to.splice(other, 0, ...from.splice(at, 1));

  const columns = piles.map((cards) => {
    const faceDown = layout.faceDown
      ? cards.findIndex((_, row) => isRun(rules, cards.slice(row)))
      : 0;
    return { cards, faceDown: Math.max(0, faceDown) };
  });
  const fits =
    stock.length + waste.length <= layout.stock &&
    reserve.length <= layout.reserve &&
    columns.every(({ faceDown }, index) => faceDown < (layout.heights[index] as number));
  return fits ? { ...position, columns, stock, waste, reserve } : changed(rules, position, chance);
}
