// Hands the cases of a baseline, and the climbs of a thorough check, to the workers.
import { atPlace, InternalError } from "../../engine/errors.js";
import { parseLine } from "../../engine/formats/line.js";
import { playLine } from "../../engine/play.js";
import type { Position } from "../../engine/position.js";
import { between } from "../../engine/support.js";
import { type Case, type CheckedCase, showCase } from "../../report/checks/case.js";
import type { Climbed } from "../../report/checks/regressions.js";
import { type Boards, startOf } from "../../runs/deals/boards.js";
import { DEFAULT_MEMORY_MB } from "../../solver/budget.js";
import type { Manner } from "../../soundness/claim.js";
import type { Climbs } from "../../soundness/climb.js";
import { together } from "../../soundness/examiner.js";
import { runOnWorkers } from "../pool/pool.js";
import type { Baseline } from "./baseline.js";
import type { CaseResult, CaseSettings, ClimbResult } from "./tasks.js";

const module = new URL("./tasks.ts", import.meta.url);

export interface CaseOptions {
  readonly workers?: number;
  readonly signal?: AbortSignal;
  /** Is told how many more are done. */
  readonly onDone?: (count: number) => void;
}

export function positionOf(each: Case, boards?: Boards): Position {
  const { rules, deal, after } = each;
  return atPlace({ within: `the baseline's ${showCase(each)}` }, () =>
    playLine(rules, each.start ?? startOf(rules, deal, boards?.memory), parseLine(after)),
  );
}

export const mannerOf = ({ rules, isHasty, cards }: Case): Manner => ({
  rules,
  isHasty,
  counts: cards !== undefined,
});

/** Each case, and those that are boards of their own a second time, in haste. */
export const atBothPaces = (cases: readonly Case[]): Case[] =>
  cases.concat(
    cases.flatMap((each) => (each.start && each.name ? { ...each, isHasty: true } : [])),
  );

/** Solves the cases. If it is stopped, it gives those that it finished. */
export async function solveCases<Each extends Case>(
  cases: readonly Each[],
  { boards, budget, memoryMb }: Pick<Baseline, "boards" | "budget" | "memoryMb">,
  { workers, signal, onDone }: CaseOptions = {},
  task: "checkCases" | "auditCases" = "checkCases",
): Promise<(Each & CheckedCase)[]> {
  const manners: Manner[] = [];
  const places = new Map<string, number>();
  const positions = new Map<string, Position>();
  const keys = cases.map((each, index) => {
    const manner = mannerOf(each);
    const sort = [each.rules.name, each.rules.goal, manner.isHasty, manner.counts].join();
    if (!places.has(sort)) places.set(sort, manners.push(manner) - 1);
    const name = each.start || each.after ? `#${index}` : each.deal;
    if (name !== each.deal) positions.set(name, positionOf(each, boards));
    return `${places.get(sort)} ${name}`;
  });
  const results = new Map<string | undefined, CaseResult>();
  const settings: CaseSettings = { manners, positions, boards: boards?.memory, budget, memoryMb };
  await runOnWorkers<CaseResult>({ module, task, settings, memoryMb }, new Set(keys), {
    workers,
    signal,
    onResults: (some) => {
      for (const result of some) results.set(result.key, result);
      onDone?.(some.length);
    },
    resultOfDeath: (key, reason) => {
      const each = cases[keys.indexOf(key)] as Case;
      throw new InternalError(`the worker that solved ${showCase(each)} died: ${reason}`);
    },
  });
  return cases.flatMap((each, index) => {
    const now = results.get(keys[index]);
    return now ? { ...each, now } : [];
  });
}

/** Makes the first so many climbs, and adds up what they met. */
export async function runClimbs(
  settings: Climbs,
  count: number,
  { workers, signal, onDone }: CaseOptions,
): Promise<Climbed> {
  const results: ClimbResult[] = [];
  const job = { module, task: "makeClimbs", settings, memoryMb: DEFAULT_MEMORY_MB };
  await runOnWorkers<ClimbResult>(job, between(0, count - 1).map(String), {
    workers,
    signal,
    onResults: (some) => {
      results.push(...some);
      onDone?.(some.length);
    },
    resultOfDeath: (key, reason) => {
      throw new InternalError(`the worker that made climb ${key} died: ${reason}`);
    },
  });
  return { seed: settings.seed, ...together(results.sort((a, b) => a.number - b.number)) };
}
