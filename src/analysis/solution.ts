import type { Position } from "../engine/position.js";
import type { Rules } from "../engine/rules.js";
import { countAfter, solvePosition } from "../solver/choose.js";
import { type Count, withGoal } from "../solver/most-cards.js";
import type { Limits, Outcome } from "../solver/prove.js";
import { tidyLine } from "../solver/tidy/tidy.js";

/** Proves a position won or lost. The line of a win is tidied, and then replayed. */
export function solveTidy(rules: Rules, position: Position, limits: Limits = {}): Outcome {
  const outcome = solvePosition(rules, position, limits);
  if (outcome.verdict !== "won") return outcome;
  return { ...outcome, line: tidyLine(rules, position, outcome.line) };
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
