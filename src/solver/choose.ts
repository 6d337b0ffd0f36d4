import type { Position } from "../engine/position.js";
import { MAX_DRAW, type Rules } from "../engine/rules.js";
import {
  ANY_RULES,
  between,
  checkSupport,
  chooseFor,
  KLONDIKE,
  type Support,
  type Supporting,
  supports,
} from "../engine/support.js";
import { searchAnyRules } from "./general/solver.js";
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

/** Its cuts hold for any draw, and with whatever cards are up at the start. */
const KLONDIKE_SEARCH: Support = {
  ...KLONDIKE,
  title: "Klondike",
  draw: between(1, MAX_DRAW),
  acesUp: [true, false],
};

/** Nothing in it depends on how the cards were dealt, and a single card cannot tell what is face down. */
const KING_ALBERT_SEARCH: Support = {
  ...ANY_RULES,
  title: "King Albert",
  build: ["alternate"],
  emptyColumnTakes: ["any"],
  movesRuns: [false],
  stock: [0],
  cells: [0],
};

const SOLVERS: readonly Solver[] = [
  { name: "klondike", support: KLONDIKE_SEARCH, search: searchKlondike },
  { name: "king-albert", support: KING_ALBERT_SEARCH, search: searchKingAlbert },
  { name: "general", support: ANY_RULES, search: searchAnyRules },
];

/** The first search that supports the rules. */
export const solverOf = (rules: Rules): Solver => chooseFor(rules, "solver", SOLVERS);

/** Proves a position won or lost within the limits. The line of a win is replayed, but not tidied. */
export function solvePosition(rules: Rules, position: Position, limits: Limits = {}): Outcome {
  return prove(solverOf(rules).search, rules, position, limits);
}

/** The general search plays only for a win. */
const COUNTERS = [KLONDIKE_SEARCH, KING_ALBERT_SEARCH];

export const isCountable = (rules: Rules): boolean =>
  COUNTERS.some((each) => supports(each, rules));

export const checkCountable = (rules: Rules): void =>
  checkSupport(rules, "count of cards", ...COUNTERS);

/** Spends the rest of the budget on the most cards that can go up. The line is not tidied. */
export function countAfter(
  rules: Rules,
  position: Position,
  verdict: Outcome,
  limits: Limits,
): Count {
  checkCountable(rules);
  return countCards(solverOf(rules).search, rules, position, verdict, limits);
}
