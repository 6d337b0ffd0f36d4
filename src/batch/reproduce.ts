import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError, InternalError } from "../engine/errors.js";
import { parseRules } from "../engine/games.js";
import { inTheWay } from "../files/failure.js";
import type { Lock } from "../files/lock.js";
import { hasOnlyOurLines, pageAt } from "../files/read.js";
import { publishedFigures } from "../files/shipped.js";
import { makeFolder, removeFile } from "../files/write.js";
import { foreignReport, PAGES, replacePage } from "../report/files.js";
import { type Findings, findingsOf, type Sample } from "../report/reproduction/findings.js";
import { REPRODUCTION_TITLE, reproductionPage } from "../report/reproduction/page.js";
import { parseDealSet } from "../runs/deals/deal-set.js";
import { isRunFolder, lockFolder, RUN_FILES, readInfo } from "../runs/folder.js";
import type { RunInfo } from "../runs/info.js";
import { readRun } from "../runs/read.js";
import { DEALS_COLUMNS } from "../runs/rows.js";
import { BUDGETS, DEFAULT_MEMORY_MB } from "../solver/budget.js";
import { totalOf } from "../solver/prove.js";
import { planRun, type RunOptions, runSurvey } from "./survey.js";
import { findWinnable } from "./winnable.js";

const RESHUFFLED_BOARDS = 100;

interface StudyOptions extends Omit<RunOptions, "onProgress"> {
  /** Counts the deals of all the samples. */
  readonly onProgress?: (done: number, size: number, game: string) => void;
}

/** Runs every study afresh and writes the report, unless it is stopped. */
export async function runStudies(
  folder: string,
  { workers, signal, onProgress }: StudyOptions,
): Promise<Findings | undefined> {
  const plans = samplePlans();
  const size = plans.reduce((sum, { deals }) => sum + parseDealSet(deals).size, 0);
  const lock = takeFolder(folder, plans);
  try {
    const samples = new Map<string, Sample>();
    let done = 0;
    for (const plan of plans) {
      const run = await runSurvey(sampleFolder(folder, plan), plan, {
        workers,
        signal,
        onProgress: ({ counts }) => onProgress?.(done + totalOf(counts), size, plan.rules.name),
      });
      if (!run) return undefined;
      const { info, summary } = run;
      refuseDeaths(plan.rules.name, Object.entries(info.deadWorkers));
      done += summary.total;
      samples.set(plan.rules.name, { info, rows: [...readRun(sampleFolder(folder, plan)).rows()] });
    }
    const { game } = publishedFigures().site.reshuffling;
    const { taken, counts, mostShuffles, deaths } = await findWinnable(
      { rules: parseRules(game), budget: BUDGETS.deal, memoryMb: DEFAULT_MEMORY_MB },
      { from: "1", count: RESHUFFLED_BOARDS, workers, signal },
    );
    if (signal?.aborted) return undefined;
    refuseDeaths(
      game,
      deaths.map(({ deal, death }) => [deal, death]),
    );
    const findings = findingsOf(samples, { boards: taken, counts, mostShuffles });
    replacePage(join(folder, RUN_FILES.report), reproductionPage(findings));
    return findings;
  } finally {
    lock.release();
  }
}

/** One run serves all the studies of a rule set, since it gives the counts at any smaller budget. */
function samplePlans(): RunInfo[] {
  const { studies } = publishedFigures().site;
  return [...new Set(studies.map(({ game }) => game))].map((game) => {
    const own = studies.filter((study) => study.game === game);
    return planRun({
      rules: parseRules(game),
      deals: parseDealSet(`1-${Math.max(...own.map(({ deals }) => deals))}`),
      budget: Math.max(...own.map(({ budget }) => BUDGETS[budget])),
    });
  });
}

function refuseDeaths(game: string, deaths: readonly (string | undefined)[][]): void {
  const [deal, reason] = deaths[0] ?? [];
  if (deal) throw new InternalError(`the worker that solved ${game} deal ${deal} died: ${reason}`);
}

/** run.json is last, so that a folder that is half cleared is still known for a run. */
const TABLES = [RUN_FILES.journal, RUN_FILES.deals, RUN_FILES.info];

function sampleFolder(folder: string, { rules }: RunInfo): string {
  return join(folder, rules.name);
}

/**
 * Locks the folder, and clears it of what an earlier `reproduce` wrote, whatever its solver. If
 * anything else is in the way, nothing is touched.
 */
export function takeFolder(folder: string, plans: readonly RunInfo[]): Lock {
  if (folder === "") throw new InputError("--out is empty: name a folder");
  const report = join(folder, RUN_FILES.report);
  const page = pageAt(report);
  // The mark says that solitaire wrote a report, and the title that this command did.
  const isOther = page !== "" && !page.startsWith(REPRODUCTION_TITLE);
  if (isOther || foreignReport(folder, [RUN_FILES.report])) throw inTheWay(report, "reproduce");
  for (const plan of plans) checkIsSample(sampleFolder(folder, plan), plan);
  makeFolder(folder);
  const lock = lockFolder(folder);
  const sampleLocks: Lock[] = [];
  try {
    const earlier = plans.map((plan) => sampleFolder(folder, plan)).filter(isRunFolder);
    for (const sample of earlier) sampleLocks.push(lockFolder(sample));
    replacePage(report);
    for (const sample of earlier) {
      for (const name of PAGES) replacePage(join(sample, name));
      for (const name of TABLES) removeFile(join(sample, name));
    }
    return lock;
  } catch (error) {
    lock.release();
    throw error;
  } finally {
    for (const each of sampleLocks) each.release();
  }
}

function checkIsSample(sample: string, plan: RunInfo): void {
  if (!existsSync(sample)) return;
  if (!isRunFolder(sample)) {
    makeFolder(sample);
    const taken = [...PAGES, ...TABLES].map((name) => join(sample, name)).find(existsSync);
    if (taken) throw inTheWay(taken, "reproduce");
    return;
  }
  const held = readInfo(sample);
  const keys = ["deals", "budget", "shard", "strategy", "solutions", "timeout"] as const;
  if (
    held.usersKeys ||
    held.rules.name !== plan.rules.name ||
    keys.some((key) => held[key] !== plan[key])
  )
    throw inTheWay(sample, "reproduce");
  const table = join(sample, RUN_FILES.deals);
  const isOurs = (line: string, index: number): boolean =>
    index === 0 ? line === DEALS_COLUMNS.join() : /^[\w-]+,\d+,[a-z]+,\d+,,[\d.]+$/.test(line);
  const changed = hasOnlyOurLines(table, isOurs) ? foreignReport(sample) : table;
  if (changed) throw inTheWay(changed, "reproduce");
}
