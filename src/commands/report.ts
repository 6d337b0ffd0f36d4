import { existsSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import type { Command } from "commander";
import { InputError } from "../engine/errors.js";
import { pageAt } from "../files/read.js";
import { makeFolder } from "../files/write.js";
import { foreignReport, saveReport } from "../report/files.js";
import { makeReport } from "../report/report.js";
import { REPRODUCTION_TITLE } from "../report/reproduction/page.js";
import { isRunFolder, lockFolder, RUN_FILES } from "../runs/folder.js";
import { readRun, sumUp } from "../runs/read.js";
import type { SummedRun } from "../runs/summary.js";
import { printable } from "../text.js";
import { withExamples } from "./shared/options.js";
import { print } from "./shared/output.js";

export function register(program: Command): void {
  const command = program
    .command("report")
    .description("print the Markdown report of a run, or one that compares several")
    .argument("<run...>", "the folders of runs, finished or not")
    .option("--out <dir>", `also write it there, as ${RUN_FILES.report} and ${RUN_FILES.chart}`);
  withExamples(
    command,
    "report results/draw1",
    "report results/draw1 results/draw3 --out results/both",
  ).action((folders: string[], { out }: { out?: string }): void => {
    if (out !== undefined) checkOut(out, folders);
    const runs = folders.map((folder) => sumUp(readRun(folder)));
    if (out !== undefined) write(out, runs);
    print(makeReport(runs, chartPath(out ?? ownFolder(runs))).markdown.trimEnd());
  });
}

/** Only an earlier report of this command, or a run's own, may be replaced. */
function checkOut(out: string, folders: readonly string[]): void {
  const isOut = (folder: string): boolean =>
    existsSync(folder) && realpathSync(folder) === realpathSync(out);
  if (isRunFolder(out) && !folders.every(isOut)) {
    throw new InputError(`${printable(out)} holds a run with its own report: give another --out`);
  }
  const page = join(out, RUN_FILES.report);
  const foreign = pageAt(page).startsWith(REPRODUCTION_TITLE) ? page : foreignReport(out);
  if (foreign) {
    throw new InputError(
      `${printable(out)} holds another report or chart: move ${printable(foreign)}, or give another --out`,
    );
  }
}

function write(out: string, runs: readonly SummedRun[]): void {
  makeFolder(out);
  const lock = lockFolder(out);
  try {
    saveReport(out, runs);
  } finally {
    lock.release();
  }
}

/** The folder whose chart shows just these runs, if there is one. */
function ownFolder([run, ...others]: readonly SummedRun[]): string | undefined {
  const has = (name: string): boolean => run !== undefined && existsSync(join(run.folder, name));
  const isCurrent = has(RUN_FILES.chart) && !has(RUN_FILES.journal);
  return others.length === 0 && isCurrent ? run?.folder : undefined;
}

function chartPath(folder: string | undefined): string | undefined {
  return folder && join(folder, RUN_FILES.chart).replaceAll(sep, "/");
}
