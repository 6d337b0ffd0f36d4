import type { Line, Move } from "./engine/moves.js";
import { isWon, type Position } from "./engine/position.js";
import type { Rules } from "./engine/rules.js";
import { isVegas } from "./engine/vegas.js";
import { countAfter, solvePosition, solverOf } from "./games.js";
import { BUDGETS } from "./solver/budget.js";
import { type JudgedMove, judgeMoves } from "./solver/hint/each-move.js";
import { type FatalMove, locateLoss } from "./solver/hint/fatal-move.js";
import { findHint } from "./solver/hint/hint.js";
import { type Count, withGoal } from "./solver/most-cards.js";
import type { Limits, Outcome } from "./solver/prove.js";
import { tidyLine } from "./solver/tidy/tidy.js";

export type { FatalMove, JudgedMove };

/** Proves a position won or lost. The line of a win is tidied, and then replayed. */
export function solveTidy(rules: Rules, position: Position, limits: Limits = {}): Outcome {
  const outcome = solvePosition(rules, position, limits);
  if (outcome.verdict !== "won") return outcome;
  return { ...outcome, line: tidyLine(rules, position, outcome.line) };
}

/**
 * A win's line starts with the hint, and is empty only if the game is already over. Following hints
 * never returns to a position. All the searches behind one hint share the budget.
 */
export function hintFor(rules: Rules, position: Position, limits: Limits = {}): Outcome {
  return findHint(solverOf(rules).search, rules, position, limits);
}

/** Spends what the verdict left of the budget on the most cards that can go up, by a tidy line. */
export function countTidy(
  rules: Rules,
  position: Position,
  verdict: Outcome,
  limits: Limits,
): Count {
  const count = countAfter(rules, position, verdict, limits);
  if (verdict.verdict === "won") return count;
  return { ...count, line: tidyLine(withGoal(rules, count.cards), position, count.line) };
}

/**
 * As `hintFor`. If the cards are wanted, as they are when a Vegas game is lost, the count's line starts
 * with the hint. While counts are proved, following those never returns to a position either.
 */
export function hintOrCount(
  rules: Rules,
  position: Position,
  limits: Limits,
  cards = false,
): { readonly outcome: Outcome; readonly count?: Count; readonly move?: Move } {
  const outcome = hintFor(rules, position, limits);
  if (!cards && !(outcome.verdict === "lost" && isVegas(rules))) {
    return { outcome, move: outcome.verdict === "won" ? outcome.line[0] : undefined };
  }
  let count = countTidy(rules, position, outcome, limits);
  if (outcome.verdict === "lost" && count.provedMost) {
    const budget = (limits.budget ?? BUDGETS.hint) - count.nodes;
    const steady = hintFor(withGoal(rules, count.cards), position, { ...limits, budget });
    if (steady.verdict === "won") count = { ...count, line: steady.line };
  }
  return { outcome, count, move: count.line[0] };
}

/**
 * The position's outcome, and every legal move with its own. Each search gets the whole budget. Where
 * the position's own falls short, it is won if one move is, and lost if all are.
 */
export function judgeEachMove(
  rules: Rules,
  position: Position,
  limits: Limits = {},
): Outcome & { readonly moves: JudgedMove[] } {
  const solve = (at: Position): Outcome => solveTidy(rules, at, limits);
  const own = solve(position);
  const moves = isWon(position) ? [] : judgeMoves(rules, position, own, solve);
  if (own.verdict !== "unsettled") return { ...own, moves };
  const nodes = moves.reduce((sum, { outcome }) => sum + outcome.nodes, own.nodes);
  for (const { move, outcome } of moves) {
    if (outcome.verdict !== "won") continue;
    return { verdict: "won", nodes, line: [move, ...outcome.line], moves };
  }
  const allLost = moves.every(({ outcome }) => outcome.verdict === "lost");
  return allLost ? { verdict: "lost", nodes, moves } : { ...own, nodes, moves };
}

/**
 * Where a legal line threw the game away. The caller has proved that it ends in a lost position.
 * Each earlier position that is tried gets the whole budget.
 */
export function findFatalMove(
  rules: Rules,
  start: Position,
  line: Line,
  limits: Limits = {},
): FatalMove {
  return locateLoss(rules, start, line, (at) => solvePosition(rules, at, limits).verdict);
}
