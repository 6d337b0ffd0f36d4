// Surveys and audits the record samples, or those of some rule sets, and writes them to results/records/.
//   npx tsx scripts/records.ts [GAME...] [--scale 0.01] [--runs DIR] [--workers N]
// The full runs stay in DIR, so the same command resumes. A trial at a scale below 1 writes only there.
// Status 1 if a test of the results fails.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { Audit, type Findings } from "../src/batch/checks/audit.js";
import { UNSETTLED_FILE } from "../src/batch/records.js";
import { planRun, runSurvey } from "../src/batch/survey.js";
import { readSide } from "../src/batch/verdicts.js";
import { EXIT, note, print, reportError } from "../src/commands/shared/output.js";
import { ProgressBar, stopOnSignals, workersOption } from "../src/commands/shared/workers.js";
import { InputError, InternalError } from "../src/engine/errors.js";
import { parseRules } from "../src/engine/games.js";
import { makeFolder, replaceFile } from "../src/files/write.js";
import type { Case } from "../src/report/checks/case.js";
import { saveReport } from "../src/report/files.js";
import { showCounts, showSome } from "../src/report/format.js";
import { makeReport } from "../src/report/report.js";
import { parseDealSet } from "../src/runs/deals/deal-set.js";
import { RUN_FILES } from "../src/runs/folder.js";
import { readRun } from "../src/runs/read.js";
import type { SummedRun } from "../src/runs/summary.js";
import { DEFAULT_MEMORY_MB, makeBudget } from "../src/solver/budget.js";
import { totalOf, type Verdict } from "../src/solver/prove.js";
import {
  dealLists,
  type Entry,
  HARDEST_FILE,
  hardestFile,
  makeTableFile,
  readTable,
  SUMMARY_FILE,
} from "./records/files.js";
import { pagesOf } from "./records/page.js";
import { SAMPLES, type Sample } from "./records/samples.js";
import { contradictionsIn, missesIn } from "./records/tests.js";
import { scaleOption } from "./scale.js";

const RESULTS = fileURLToPath(new URL("../results", import.meta.url));
const MAX_FILE_BYTES = 1_000_000;

interface Settings {
  readonly scale: number;
  readonly runs: string;
  readonly workers?: number;
  readonly signal: AbortSignal;
}

interface Surveyed {
  readonly run: SummedRun;
  /** Of the whole sample, from deal 1. */
  readonly verdicts: readonly Verdict[];
}

const surveyed = new Map<string, Surveyed>();

async function survey(sample: Sample, settings: Settings): Promise<Surveyed | undefined> {
  const { rules, budget, within } = sample;
  if (surveyed.has(rules.name)) return surveyed.get(rules.name);
  const { scale, runs, workers, signal } = settings;
  const size = Math.ceil(scale * sample.size);
  const looser = within && (await survey(within, settings));
  if (signal.aborted) return undefined;
  const open = looser?.verdicts.flatMap((verdict, at) => (verdict === "lost" ? [] : at + 1));
  // A small trial may leave none.
  const plan = planRun({ rules, deals: parseDealSet(open?.join() || `1-${size}`), budget });
  // Another solver or sample gets a folder of its own, so that no earlier run is ever in the way.
  const folder = join(runs, [rules.name, size, plan.signature].join("-"));
  const bar = new ProgressBar();
  const run = await runSurvey(folder, plan, {
    workers,
    signal,
    onProgress: ({ counts, size }) => bar.update(totalOf(counts), size, showCounts(counts)),
  }).finally(() => bar.stop());
  if (!run) return undefined;
  const verdicts = new Array<Verdict>(size).fill("lost");
  for (const { deal, verdict } of readRun(folder).rows()) verdicts[Number(deal) - 1] = verdict;
  return surveyed.set(rules.name, { run, verdicts }).get(rules.name);
}

/** Of the losses that the run itself proved. */
function auditOf(
  { rules, audit }: Sample,
  { folder }: SummedRun,
  settings: Settings,
): Promise<Findings> {
  const cases: Case[] = [];
  for (const { deal, verdict } of readRun(folder).rows())
    if (verdict === "lost")
      cases.push({ rules, deal, verdict, name: "", after: "", proof: "", effort: undefined });
  const claims = {
    cases: () => cases,
    budget: audit.budget,
    memoryMb: DEFAULT_MEMORY_MB,
    effortPath: "",
  };
  return new Audit(folder, claims, Math.ceil(settings.scale * audit.losses)).run(settings);
}

function entryOf({ run: { info, summary }, verdicts }: Surveyed, audit: Findings): Entry {
  const { won, unsettled } = summary.counts;
  return {
    game: info.rules.name,
    deals: verdicts.length,
    won,
    lost: verdicts.length - won - unsettled,
    unsettled,
    nodes: summary.nodes,
    ms: Math.round(summary.ms),
    budget: makeBudget(info.budget),
    signature: info.signature,
    tried: summary.total,
    audited: audit.confirmed + audit.open.length,
    confirmed: audit.confirmed,
    machine: info.machine,
  };
}

function saveFiles(folder: string, files: Record<string, string>): void {
  makeFolder(folder);
  for (const [name, text] of Object.entries(files)) {
    if (Buffer.byteLength(text) > MAX_FILE_BYTES) throw new InternalError(`${name} is over 1 MB`);
    replaceFile(join(folder, name), text);
  }
}

function saveSample(folder: string, { listed }: Sample, { run, verdicts }: Surveyed): void {
  saveFiles(folder, { [HARDEST_FILE]: hardestFile(run.folder) });
  if (listed === 0) return;
  saveFiles(folder, dealLists(run.info, verdicts.slice(0, listed)));
  saveReport(folder, makeReport([run], RUN_FILES.chart));
}

/** Those just surveyed, and those that earlier records list. */
function verdictsAtHand(out: string): Map<string, readonly Verdict[]> {
  const known = SAMPLES.flatMap(({ rules: { name } }) => {
    const isListed = existsSync(join(out, name, UNSETTLED_FILE));
    const listed = (): Verdict[] =>
      Array.from(readSide(join(out, name)).results(), ({ verdict }) => verdict);
    const verdicts = surveyed.get(name)?.verdicts ?? (isListed ? listed() : undefined);
    return verdicts ? [[name, verdicts] as const] : [];
  });
  return new Map(known);
}

function sampleNamed(game: string): Sample {
  const sample = SAMPLES.find(({ rules }) => rules.name === parseRules(game).name);
  if (sample) return sample;
  throw new InputError(`the records have no sample of ${game}: add it to records/samples.ts`);
}

async function main(games: string[], flags: Omit<Settings, "signal">): Promise<void> {
  const settings = { ...flags, signal: stopOnSignals() };
  const out = flags.scale === 1 ? join(RESULTS, "records") : join(flags.runs, "trial");
  const byGame = new Map(readTable<Entry>(out, SUMMARY_FILE).map((entry) => [entry.game, entry]));
  const entries = (): Entry[] => SAMPLES.flatMap(({ rules }) => byGame.get(rules.name) ?? []);
  const refuted: string[] = [];
  for (const sample of games.length > 0 ? games.map(sampleNamed) : SAMPLES) {
    const { name } = sample.rules;
    const result = await survey(sample, settings);
    const audit = result && (await auditOf(sample, result.run, settings));
    if (!audit || settings.signal.aborted) return note("Stopped. The same command resumes.");
    const won = audit.contradicted.map((each) => each.case.deal);
    if (won.length > 0) refuted.push(`Lost in ${name} but won in its audit: ${showSome(won)}.`);
    const entry = entryOf(result, audit);
    byGame.set(name, entry);
    saveSample(join(out, name), sample, result);
    saveFiles(out, { [SUMMARY_FILE]: makeTableFile(entries()) });
    print(`${name}: ${showCounts(entry)}`);
  }
  const failures = [...missesIn(entries()), ...refuted, ...contradictionsIn(verdictsAtHand(out))];
  saveFiles(out, pagesOf(out, entries(), failures));
  print(...failures, `Report: ${join(out, RUN_FILES.report)}`);
  if (failures.length > 0) process.exitCode = EXIT.found;
}

await new Command("records")
  .argument(
    "[game...]",
    "the rule sets to make again; the others keep their records (default: all)",
  )
  .addOption(scaleOption())
  .option("--runs <dir>", "where the full runs are kept", join(RESULTS, "record-runs"))
  .addOption(workersOption())
  .action(main)
  .parseAsync()
  .catch(reportError);
