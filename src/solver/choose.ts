import type { Position } from "../engine/position.js";
import type { GameName, Rules } from "../engine/rules.js";
import { SIGNATURES } from "../signatures.generated.js";
import { searchKingAlbert } from "./king-albert/solver.js";
import { searchKlondike } from "./klondike/solver.js";
import { type Count, countCards } from "./most-cards.js";
import { type Limits, type Outcome, prove } from "./prove.js";
import type { Search } from "./search/meter.js";

interface Solver {
  readonly search: Search;
  /** Changes whenever a verdict, a node count or a line can. */
  readonly signature: string;
}

const SOLVERS: Readonly<Record<GameName, Solver>> = {
  klondike: { search: searchKlondike, signature: SIGNATURES.klondike },
  "king-albert": { search: searchKingAlbert, signature: SIGNATURES["king-albert"] },
};

export function solverOf(rules: Rules): Solver {
  return SOLVERS[rules.game];
}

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
