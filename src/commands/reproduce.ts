import { join } from "node:path";
import type { Command } from "commander";
import { runStudies } from "../batch/reproduce.js";
import { reproductionText } from "../report/reproduction/page.js";
import { RUN_FILES } from "../runs/folder.js";
import { printable } from "../text.js";
import { withExamples } from "./shared/options.js";
import { EXIT, note, print, printJson } from "./shared/output.js";
import { ProgressBar, stopOnSignals, workersOption } from "./shared/workers.js";

interface Options {
  readonly out: string;
  readonly workers?: number;
  readonly json?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("reproduce")
    .description(
      "run the published studies and print ours beside theirs; status 1 if a claim fails",
    )
    .option("--out <dir>", "where to write the runs and report.md", join("results", "reproduce"))
    .addOption(workersOption())
    .option("--json", "print the findings as JSON")
    .action(reproduce);
  withExamples(command, "reproduce", "reproduce --out study");
}

async function reproduce({ out, workers, json }: Options): Promise<void> {
  const bar = new ProgressBar();
  const findings = await runStudies(out, {
    workers,
    signal: stopOnSignals(),
    onProgress: (done, size, game) => bar.update(done, size, game),
  }).finally(() => bar.stop());
  if (!findings) {
    note(`Stopped. The finished deals are in ${printable(out)}; run it again to start afresh.`);
    return;
  }
  const { studies, reshuffling, claims } = findings;
  const report = join(out, RUN_FILES.report);
  if (!claims.every(({ holds }) => holds)) process.exitCode = EXIT.found;
  if (json) printJson({ studies, reshuffling, claims, report });
  else print(reproductionText(findings), `Report: ${printable(report)}`);
}
