// Surveys the record samples, and writes their reports to results/records/.
//   npx tsx scripts/records.ts [--budget B] [--scale 0.01] [--runs DIR] [--workers N]
// The full runs stay in DIR, so the same command resumes, and a larger budget solves only what is
// unsettled. A trial at a scale below 1 writes only there. Status 1 if a test of the results fails.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { Audit, type Findings } from "../src/batch/audit.js";
import { readBaseline } from "../src/batch/baseline.js";
import { planRun, runSurvey } from "../src/batch/survey.js";
import { readSide } from "../src/batch/verdicts.js";
import { budgetOption, memoryOption } from "../src/commands/shared/options.js";
import { EXIT, note, print, reportError } from "../src/commands/shared/output.js";
import { ProgressBar, stopOnSignals, workersOption } from "../src/commands/shared/workers.js";
import { InternalError } from "../src/engine/errors.js";
import { MAIN_RULE_SETS, VEGAS_RULE_SETS } from "../src/engine/games.js";
import type { Rules } from "../src/engine/rules.js";
import { literatureRate } from "../src/files/shipped.js";
import { makeFolder, replaceFile } from "../src/files/write.js";
import { saveReport } from "../src/report/files.js";
import { finding } from "../src/report/findings.js";
import { showCounts } from "../src/report/format.js";
import { parseDealSet } from "../src/runs/deals/deal-set.js";
import { RUN_FILES } from "../src/runs/folder.js";
import type { SummedRun } from "../src/runs/summary.js";
import { BUDGETS } from "../src/solver/budget.js";
import { totalOf } from "../src/solver/prove.js";
import { dealLists, summaryFiles } from "./records/files.js";
import { AUDIT_BUDGET } from "./records/page.js";
import { failuresOf, type Sample } from "./records/tests.js";
import { RULE_SETS } from "./rule-sets.js";
import { scaleOption } from "./scale.js";

const RESULTS = fileURLToPath(new URL("../results", import.meta.url));
/** These are audited too. Any other rule set is surveyed only if the literature has its rate. */
const DEALS = new Map([
  ...MAIN_RULE_SETS.map((rules) => [rules.name, 1_000_000] as const),
  ...VEGAS_RULE_SETS.map((rules) => [rules.name, 100_000] as const),
]);
const OTHER_DEALS = 10_000;
const AUDITED_LOSSES = 500;
const MAX_FILE_BYTES = 1_000_000;

interface Flags {
  readonly budget: number;
  readonly memory: number;
  readonly scale: number;
  readonly runs: string;
  readonly workers?: number;
}

function survey(rules: Rules, flags: Flags, signal: AbortSignal): Promise<SummedRun | undefined> {
  const { budget, memory: memoryMb, scale, runs, workers } = flags;
  const size = Math.ceil(scale * (DEALS.get(rules.name) ?? OTHER_DEALS));
  const plan = planRun({ rules, deals: parseDealSet(`1-${size}`), budget, memoryMb });
  // Another solver or sample gets a folder of its own, so that no earlier run is ever in the way.
  const folder = join(runs, [rules.name, size, `${memoryMb}mb`, plan.signature].join("-"));
  const bar = new ProgressBar();
  return runSurvey(folder, plan, {
    workers,
    signal,
    onProgress: ({ counts }) => bar.update(totalOf(counts), size, showCounts(counts)),
  }).finally(() => bar.stop());
}

function auditOf({ folder }: SummedRun, flags: Flags, signal: AbortSignal): Promise<Findings> {
  const claims = { ...readBaseline(folder), budget: AUDIT_BUDGET };
  const sample = Math.ceil(flags.scale * AUDITED_LOSSES);
  return new Audit(folder, claims, sample).run({ workers: flags.workers, signal });
}

function saveFiles(folder: string, files: Record<string, string>): void {
  makeFolder(folder);
  for (const [name, text] of Object.entries(files)) {
    if (Buffer.byteLength(text) > MAX_FILE_BYTES) throw new InternalError(`${name} is over 1 MB`);
    replaceFile(join(folder, name), text);
  }
}

async function main(flags: Flags): Promise<void> {
  const signal = stopOnSignals();
  const samples: Sample[] = [];
  for (const rules of RULE_SETS) {
    if (!DEALS.has(rules.name) && !literatureRate(rules)) continue;
    const run = await survey(rules, flags, signal);
    const audit = run && DEALS.has(rules.name) ? await auditOf(run, flags, signal) : undefined;
    if (!run || signal.aborted) return note("Stopped. The same command resumes.");
    print(finding(run));
    samples.push({ run, side: readSide(run.folder), audit });
  }
  const out = flags.scale === 1 ? join(RESULTS, "records") : join(flags.runs, "trial");
  for (const sample of samples) {
    const folder = join(out, sample.run.rules.name);
    saveFiles(folder, dealLists(sample));
    saveReport(folder, [sample.run]);
  }
  const failures = failuresOf(samples);
  saveFiles(out, summaryFiles(samples, failures, flags.scale));
  print(...failures, `Report: ${join(out, RUN_FILES.report)}`);
  if (failures.length > 0) process.exitCode = EXIT.found;
}

await new Command("records")
  .addOption(budgetOption(BUDGETS.deep))
  .addOption(memoryOption())
  .addOption(scaleOption())
  .option("--runs <dir>", "where the full runs are kept", join(RESULTS, "record-runs"))
  .addOption(workersOption())
  .action(main)
  .parseAsync()
  .catch(reportError);
