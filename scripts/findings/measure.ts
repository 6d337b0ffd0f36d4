import { dealPosition } from "../../src/engine/deals.js";
import type { Rules } from "../../src/engine/rules.js";
import type { TipWorth } from "../../src/files/shipped.js";
import { zScore } from "../../src/report/statistics.js";
import type { Verdict } from "../../src/solver/prove.js";
import { type Counts, noCounts } from "../../src/solver/prove.js";
import { DIFFICULTIES, type Difficulty, gradeOf } from "../../src/strategies/difficulty.js";
import { tipsFor } from "../../src/strategies/simple/tips.js";
import { STRATEGY_NAMES, type StrategyName } from "../../src/strategies/simulate.js";
import type { Runner, Sample } from "./runner.js";

const TIP_DEALS = 100_000;
const RATE_DEALS = 10_000;
const EXPERT_DEALS: Readonly<Record<string, number>> = {
  "klondike-draw1": 6000,
  "klondike-draw3": 6000,
};

export interface Rate {
  readonly strategy: StrategyName;
  readonly played: Counts;
  /** The solver's verdicts on the same deals. */
  readonly solved: Counts;
  readonly meanMs: number;
}

export interface Grade {
  readonly difficulty: Difficulty;
  readonly deals: number;
  /** How each strategy of `rates` fared on those of the deals that it played. */
  readonly played: readonly Counts[];
}

export interface Findings {
  readonly rules: Rules;
  readonly machine: string;
  readonly solved: Counts;
  readonly rates: readonly Rate[];
  /** How `tips` fared with every tip, on the deals that measure their worth. */
  readonly allTips: Counts;
  readonly tips: readonly TipWorth[];
  readonly grades: readonly Grade[];
}

export function measure(rules: Rules, run: Runner, scale: number): Findings {
  const scaled = (deals: number): number => Math.ceil(deals * scale);
  const solver = run(rules, scaled(RATE_DEALS));
  const samples = STRATEGY_NAMES.flatMap((name) => {
    const deals = name === "expert" ? EXPERT_DEALS[rules.name] : RATE_DEALS;
    return deals === undefined ? [] : { name, ...run(rules, scaled(deals), { name }) };
  });
  const playTips = (without?: number): readonly Verdict[] =>
    run(rules, scaled(TIP_DEALS), { name: "tips", without }).verdicts;
  const allTips = playTips();
  return {
    rules,
    machine: solver.machine,
    solved: countsOf(solver.verdicts),
    rates: samples.map(({ name, verdicts, meanMs }) => ({
      strategy: name,
      played: countsOf(verdicts),
      solved: countsOf(solver.verdicts.slice(0, verdicts.length)),
      meanMs,
    })),
    allTips: countsOf(allTips),
    tips: [...tipsFor(rules).keys()].map((tip) => ({
      game: rules.name,
      tip,
      ...pairedDifference(allTips, playTips(tip)),
    })),
    grades: gradesOf(rules, solver, samples),
  };
}

/** How many more of the same deals `a` wins than `b`. Only those that split them add to the margin. */
export function pairedDifference(
  a: readonly Verdict[],
  b: readonly Verdict[],
): Pick<TipWorth, "deals" | "points" | "margin"> {
  const deals = a.length;
  const onlyA = a.filter((verdict, index) => verdict === "won" && b[index] !== "won").length;
  const onlyB = b.filter((verdict, index) => verdict === "won" && a[index] !== "won").length;
  const spread = Math.sqrt(onlyA + onlyB - (onlyA - onlyB) ** 2 / deals);
  const inPoints = (count: number): number => Math.round((10_000 * count) / deals) / 100;
  return { deals, points: inPoints(onlyA - onlyB), margin: inPoints(zScore(0.95) * spread) };
}

function gradesOf(rules: Rules, solver: Sample, samples: readonly Sample[]): Grade[] {
  const grades = solver.verdicts.map((verdict, index) =>
    verdict === "won" ? gradeOf(rules, dealPosition(rules, String(index + 1))) : undefined,
  );
  return DIFFICULTIES.map((difficulty) => ({
    difficulty,
    deals: grades.filter((grade) => grade === difficulty).length,
    played: samples.map(({ verdicts }) =>
      countsOf(verdicts.filter((_, index) => grades[index] === difficulty)),
    ),
  }));
}

function countsOf(verdicts: readonly Verdict[]): Counts {
  const counts = noCounts();
  for (const verdict of verdicts) counts[verdict]++;
  return counts;
}
