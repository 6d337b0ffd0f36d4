import type { Position } from "../engine/position.js";
import type { Rules } from "../engine/rules.js";
import { chooseFor, KING_ALBERT, KLONDIKE, type Supporting } from "../engine/support.js";
import { searchKingAlbert } from "./king-albert/solver.js";
import { searchKlondike } from "./klondike/solver.js";
import { type Count, countCards } from "./most-cards.js";
import { type Limits, type Outcome, prove } from "./prove.js";
import type { Search } from "./search/meter.js";

interface Solver extends Supporting {
  /** What its signature goes by. */
  readonly name: string;
  readonly search: Search;
}

const SOLVERS: readonly Solver[] = [
  { name: "klondike", support: KLONDIKE, search: searchKlondike },
  { name: "king-albert", support: KING_ALBERT, search: searchKingAlbert },
];

/** The first search that supports the rules. */
export const solverOf = (rules: Rules): Solver => chooseFor(rules, "solver", SOLVERS);

/** Proves a position won or lost within the limits. The line of a win is replayed, but not tidied. */
export function solvePosition(rules: Rules, position: Position, limits: Limits = {}): Outcome {
  return prove(solverOf(rules).search, rules, position, limits);
}

/** Spends the rest of the budget on the most cards that can go up. The line is not tidied. */
export function countAfter(
  rules: Rules,
  position: Position,
  verdict: Outcome,
  limits: Limits,
): Count {
  return countCards(solverOf(rules).search, rules, position, verdict, limits);
}
