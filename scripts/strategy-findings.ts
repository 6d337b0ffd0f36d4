// Measures the strategies, the advice, the tips and the grades, and writes results/strategies/ and data/tips.json.
//   npx tsx scripts/strategy-findings.ts [--scale 0.01] [--runs DIR] [--workers N]
// The runs stay in DIR, so the same command resumes. A trial at a scale below 1 writes only there.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { print, reportError } from "../src/commands/shared/output.js";
import { workersOption } from "../src/commands/shared/workers.js";
import { MAIN_RULE_SETS } from "../src/engine/games.js";
import {
  dataPath,
  TIP_WORTH_FILE,
  TIP_WORTH_VERSION,
  type TipWorthFile,
} from "../src/files/shipped.js";
import { makeFolder, replaceFile } from "../src/files/write.js";
import { measureHonesty } from "./findings/honesty.js";
import { measure } from "./findings/measure.js";
import { findingsFiles } from "./findings/page.js";
import { runnerIn } from "./findings/runner.js";
import { scaleOption } from "./scale.js";

const RESULTS = fileURLToPath(new URL("../results", import.meta.url));

interface Flags {
  readonly scale: number;
  readonly runs: string;
  readonly workers?: number;
}

function main({ scale, runs, workers }: Flags): void {
  const run = runnerIn(runs, workers);
  const findings = MAIN_RULE_SETS.map((rules) => measure(rules, run, scale));
  const folder = scale === 1 ? join(RESULTS, "strategies") : join(runs, "trial");
  makeFolder(folder);
  for (const [name, text] of Object.entries(
    findingsFiles(findings, measureHonesty(scale), scale),
  )) {
    replaceFile(join(folder, name), `${text.trimEnd()}\n`);
  }
  const worth: TipWorthFile = {
    version: TIP_WORTH_VERSION,
    tips: findings.flatMap(({ tips }) => tips),
  };
  const worthPath = scale === 1 ? dataPath(TIP_WORTH_FILE) : join(folder, TIP_WORTH_FILE);
  replaceFile(worthPath, `${JSON.stringify(worth, null, 2)}\n`);
  print(`Wrote ${join(folder, "report.md")} and ${worthPath}`);
}

try {
  new Command("strategy-findings")
    .addOption(scaleOption())
    .option("--runs <dir>", "where the runs are kept", join(RESULTS, "strategy-runs"))
    .addOption(workersOption())
    .action(main)
    .parse();
} catch (error) {
  reportError(error);
}
