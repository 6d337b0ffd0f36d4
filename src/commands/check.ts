import { type Command, Option } from "commander";
import {
  type Baseline,
  isEffortFile,
  makeEffortFile,
  readBaseline,
  solveCases,
} from "../batch/baseline.js";
import { InputError } from "../engine/errors.js";
import type { Rules } from "../engine/rules.js";
import { dataPath, isInstalledData } from "../files/shipped.js";
import { StagedFile } from "../files/write.js";
import { type Case, findRegressions } from "../report/checks/regressions.js";
import { regressionsJson, regressionsPage } from "../report/checks/regressions-page.js";
import { parseBudget } from "../solver/budget.js";
import { printable, quote } from "../text.js";
import { withExamples } from "./shared/options.js";
import { EXIT, note, print, printJson } from "./shared/output.js";
import { readRules } from "./shared/rules.js";
import { withProgress, workersOption } from "./shared/workers.js";

const DEFAULT_TOLERANCE = 10;

interface Options {
  readonly baseline?: string;
  readonly game?: Rules;
  readonly budget?: number;
  readonly tolerance: number;
  readonly strict?: boolean;
  readonly only?: Rules;
  readonly update?: boolean;
  readonly workers?: number;
  readonly json?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("check")
    .description("solve a baseline's cases again; status 1 if a verdict or the effort is worse")
    .option(
      "--baseline <path>",
      "a run, records, a list or a verdict file (default: the one that ships)",
    )
    .option("--only <game>", "check one rule set, such as klondike-draw3", (name) =>
      readRules(name),
    )
    .option("--strict", "also fail if one rule set's effort passes the tolerance")
    .option("--update", "record the effort anew; a verdict is never changed")
    .addOption(
      new Option("--tolerance <percent>", "how far the nodes and the unsettled cases may grow")
        .argParser(parseTolerance)
        .default(DEFAULT_TOLERANCE),
    )
    .option("--budget <nodes>", "(default: the baseline's, or else hint)", parseBudget)
    .option("--game <game>", "the rule set of a verdict file that names none", (name) =>
      readRules(name),
    )
    .addOption(workersOption())
    .option("--json", "print the findings as JSON")
    .action(check);
  withExamples(
    command,
    "check --strict",
    "check --only king-albert",
    "check --baseline results/before --tolerance 2",
  );
}

function parseTolerance(text: string): number {
  if (/^(\d*\.)?\d+%?$/.test(text)) return Number.parseFloat(text);
  throw new InputError(`--tolerance cannot be ${quote(text)}: give a percentage, such as 10`);
}

async function check(options: Options): Promise<void> {
  const { baseline: path = dataPath("baseline.csv"), game: rules, tolerance, update } = options;
  const baseline = readBaseline(path, { rules, budget: options.budget });
  const { budget, boards, effortPath } = baseline;
  const cases = casesOf(baseline, options.only);
  if (update && isInstalledData(effortPath)) {
    throw new InputError(
      "the baseline of an installed package cannot be updated: use a checkout, or give --baseline",
    );
  }
  if (update && !isEffortFile(effortPath)) {
    throw new InputError(
      `${printable(effortPath)} is not as check wrote it, so --update would lose it: move it first`,
    );
  }
  const record = update ? new StagedFile(effortPath) : undefined;
  try {
    const checked = await withProgress(cases.length, (pool) =>
      solveCases({ ...baseline, cases }, { ...pool, workers: options.workers }),
    );
    if (!checked) return;
    const found = findRegressions(checked, tolerance);
    const isSound = found.contradictions.length === 0;
    const isSlower = found.overruns.length > 0 || (options.strict && found.warnings.length > 0);
    if (!isSound || (isSlower && !update)) process.exitCode = EXIT.found;
    if (isSound) {
      record?.write(makeEffortFile(baseline, checked));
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

function casesOf({ cases }: Baseline, only?: Rules): readonly Case[] {
  const chosen = only ? cases.filter(({ rules }) => rules.name === only.name) : cases;
  if (chosen.length > 0) return chosen;
  const games = [...new Set(cases.map(({ rules }) => rules.name))].join(", ");
  throw new InputError(`the baseline has no case of ${only?.name}: give --only one of ${games}`);
}
