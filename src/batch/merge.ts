import { packageVersion } from "../data.js";
import { InputError } from "../engine/errors.js";
import { isComplete, type SummedRun } from "../report/summary.js";
import { parseDealSet } from "../runs/deal-set.js";
import { isRunFolder, writeInfo } from "../runs/folder.js";
import { BUDGET, firstDifference, METHOD, type RunInfo } from "../runs/info.js";
import { type Chooser, inDealOrder, latestVerdict } from "../runs/rows.js";
import { printable, quote, withCommas } from "../text.js";
import { claimFolder, joinMachines } from "./run-folder/claim.js";
import { dealsOf, type Run, readRun, sumUp } from "./run-folder/read.js";
import { saveRun } from "./run-folder/save.js";

/** Two runs hold opposite verdicts for one deal. */
export class Contradiction extends Error {}

/** How many folders a message names. */
const NAMED = 5;

/** Joins finished shards or ranges into the run that one machine would have written. */
export function mergeRuns(folders: readonly string[], out: string): SummedRun {
  const runs = folders.map((folder) => readRun(folder, { lines: true }));
  checkAlike(runs);
  checkWhole(runs);
  const info = mergedInfo(runs.map((run) => run.info));
  checkAgreement(runs, dealsOf(info).size);
  const lock = claimFolder(out, info);
  try {
    // The folder may hold this run already, with verdicts that the shards lack.
    const earlier = isRunFolder(out) ? [readRun(out, { lines: true })] : [];
    const sources = [...earlier, ...runs].map((run) => run.rows());
    if (earlier.length === 0) writeInfo(out, { ...info, finished: false });
    return saveRun(out, lock, info, inDealOrder(sources, agreedVerdict));
  } finally {
    lock.release();
  }
}

function checkAlike(runs: readonly Run[]): void {
  const first = runs[0] as Run;
  for (const run of runs) {
    const [ours, theirs] = firstDifference(first.info, run.info, [...METHOD, BUDGET]) ?? [];
    if (ours === undefined) continue;
    throw new InputError(
      `${printable(first.folder)} has ${ours}, but ${printable(run.folder)} has ${theirs}: merge only runs that were made alike`,
    );
  }
}

function checkWhole(runs: readonly Run[]): void {
  const unfinished = runs.filter((run) => !isComplete(sumUp(run))).map(({ folder }) => folder);
  const faults = [...missingShards(runs.map(({ info }) => info))];
  if (unfinished.length > 0) {
    const named = printable(unfinished.slice(0, NAMED).join(", "));
    const more =
      unfinished.length > NAMED ? ` and ${withCommas(unfinished.length - NAMED)} more` : "";
    faults.push(`${named}${more} ${unfinished.length > 1 ? "are" : "is"} unfinished`);
  }
  if (faults.length > 0) {
    throw new InputError(`${faults.join("; ")}: run what is left to its end, and merge again`);
  }
}

/** A dry run, so that a contradiction is found before anything is written. */
function checkAgreement(runs: readonly Run[], size: number): void {
  const overlap = runs.reduce((sum, { deals }) => sum + deals.size, 0) > size;
  const sources = overlap ? runs.map((run) => run.rows()) : [];
  for (const _ of inDealOrder(sources, agreedVerdict));
}

function* missingShards(infos: readonly RunInfo[]): Generator<string> {
  const splits = new Map<string, { deals: string; count: number; missing: Set<number> }>();
  for (const { deals, shard } of infos) {
    if (!shard) continue;
    const { number, count } = shard;
    const key = `${count} ${deals}`;
    const split = splits.get(key) ?? {
      deals,
      count,
      missing: new Set(Array.from({ length: count }, (_, index) => index + 1)),
    };
    splits.set(key, split);
    split.missing.delete(number);
  }
  for (const { deals, count, missing } of splits.values()) {
    if (missing.size === 0) continue;
    // Shard numbers are spelled as deals are, "2,5-7", which is also what `sbatch --array` takes.
    const numbers = parseDealSet([...missing].join()).text;
    const which =
      missing.size > 1 ? `shards ${numbers} of ${count} are` : `shard ${numbers}/${count} is`;
    yield `${which} missing${splits.size > 1 ? ` from deals ${quote(deals)}` : ""}`;
  }
}

function mergedInfo(infos: readonly RunInfo[]): RunInfo {
  const timeouts = infos.flatMap(({ timeout }) => timeout ?? []);
  const first = infos[0] as RunInfo;
  return {
    ...first,
    packageVersion: packageVersion(),
    deals: parseDealSet([...new Set(infos.map(({ deals }) => deals))].join(",")).text,
    shard: undefined,
    timeout: timeouts.length > 0 ? Math.min(...timeouts) : undefined,
    machine: joinMachines(infos.map(({ machine }) => machine)),
    deadWorkers: {},
  };
}

const agreedVerdict: Chooser = (earlier, later) => {
  const verdicts = [earlier.verdict, later.verdict];
  if (verdicts.includes("won") && verdicts.includes("lost")) {
    throw new Contradiction(
      `deal ${later.deal} is won in one run and lost in another: set them side by side with solitaire compare`,
    );
  }
  return latestVerdict(earlier, later);
};
