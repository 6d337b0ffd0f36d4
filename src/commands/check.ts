import { type Command, Option } from "commander";
import {
  type Baseline,
  isEffortFile,
  makeEffortFile,
  readBaseline,
  solveCases,
} from "../batch/baseline.js";
import { dataPath, isInstalledData } from "../data.js";
import { InputError } from "../engine/errors.js";
import { parseRules, type Rules } from "../engine/rules.js";
import { mayReplace } from "../files/read.js";
import { StagedFile } from "../files/write.js";
import { type CheckedCase, findRegressions } from "../report/checks/regressions.js";
import { regressionsJson, regressionsPage } from "../report/checks/regressions-page.js";
import { parseBudget } from "../solver/budget.js";
import { counted, printable, quote, withCommas } from "../text.js";
import { withExamples } from "./shared/options.js";
import { EXIT, note, print, printJson } from "./shared/output.js";
import { ProgressBar, stopOnSignals, workersOption } from "./shared/workers.js";

const DEFAULT_TOLERANCE = 10;

interface Options {
  readonly baseline?: string;
  readonly game?: Rules;
  readonly budget?: number;
  readonly tolerance: number;
  readonly update?: boolean;
  readonly workers?: number;
  readonly json?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("check")
    .description("solve a baseline's cases again; status 1 if a verdict or the effort is worse")
    .option("--baseline <path>", "a run or a verdict file (default: the one that ships)")
    .option("--update", "record the effort anew; a verdict is never changed")
    .addOption(
      new Option("--tolerance <percent>", "how far the nodes and the unsettled cases may grow")
        .argParser(parseTolerance)
        .default(DEFAULT_TOLERANCE),
    )
    .option("--budget <nodes>", "(default: the baseline's, or else hint)", parseBudget)
    .option("--game <game>", "the rule set of a verdict file that names none", (name) =>
      parseRules(name),
    )
    .addOption(workersOption())
    .option("--json", "print the findings as JSON")
    .action(check);
  withExamples(command, "check", "check --baseline results/before --tolerance 2");
}

function parseTolerance(text: string): number {
  if (/^(\d*\.)?\d+%?$/.test(text)) return Number.parseFloat(text);
  throw new InputError(`--tolerance cannot be ${quote(text)}: give a percentage, such as 10`);
}

async function check(options: Options): Promise<void> {
  const { baseline: path = dataPath("baseline.csv"), game: rules, tolerance, update } = options;
  const baseline = readBaseline(path, { rules, budget: options.budget });
  const { budget, boards, effortPath } = baseline;
  if (update && isInstalledData(effortPath)) {
    throw new InputError(
      "the baseline of an installed package cannot be updated: use a checkout, or give --baseline",
    );
  }
  if (update && !mayReplace(effortPath, isEffortFile)) {
    throw new InputError(
      `${printable(effortPath)} is not as check wrote it, so --update would lose it: move it first`,
    );
  }
  const record = update ? new StagedFile(effortPath) : undefined;
  try {
    const checked = await solveAll(baseline, options.workers);
    if (!checked) return;
    const found = findRegressions(checked, tolerance);
    const isSound = found.contradictions.length === 0;
    if (!isSound || (found.overruns.length > 0 && !update)) process.exitCode = EXIT.found;
    if (isSound) {
      record?.write(makeEffortFile(checked, budget));
      record?.commit();
    }
    if (options.json) printJson(regressionsJson(found, { budget, tolerance, boards }));
    else print(regressionsPage(found, { budget, tolerance, boards }));
    if (update && isSound) note(`The effort is recorded in ${printable(effortPath)}.`);
    if (update && !isSound) note("The effort is not recorded, since a verdict is contradicted.");
  } finally {
    record?.discard();
  }
}

/** Every case with its result, unless the check is stopped. */
async function solveAll(baseline: Baseline, workers?: number): Promise<CheckedCase[] | undefined> {
  const signal = stopOnSignals();
  const bar = new ProgressBar();
  const size = baseline.cases.length;
  let done = 0;
  const onRows = (rows: readonly unknown[]): void => {
    done += rows.length;
    bar.update(done, size, "");
  };
  const checked = await solveCases(baseline, { workers, signal, onRows }).finally(() => bar.stop());
  if (!signal.aborted) return checked;
  note(`Stopped after ${withCommas(checked.length)} of ${counted(size, "case")}.`);
  return undefined;
}
