import { type Command, Option } from "commander";
import { isEffortFile, makeEffortFile, readBaseline } from "../batch/checks/baseline.js";
import { atBothPaces, runClimbs, solveCases } from "../batch/checks/cases.js";
import { InputError } from "../engine/errors.js";
import { isCustomName } from "../engine/games.js";
import type { Rules } from "../engine/rules.js";
import { DEFAULT_SEED } from "../engine/twister.js";
import { dataPath, isInstalledData } from "../files/shipped.js";
import { StagedFile } from "../files/write.js";
import type { Case } from "../report/checks/case.js";
import { findRegressions } from "../report/checks/regressions.js";
import { regressionsJson, regressionsPage } from "../report/checks/regressions-page.js";
import { parseBudget } from "../solver/budget.js";
import { THOROUGH_CLIMBS } from "../soundness/climb.js";
import { printable, quote } from "../text.js";
import { seedOption, withExamples } from "./shared/options.js";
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
  readonly thorough?: boolean;
  readonly seed?: number;
  readonly only?: Rules;
  readonly update?: boolean;
  readonly workers?: number;
  readonly json?: boolean;
}

export function register(program: Command): void {
  const command = program
    .command("check")
    .description(
      "solve a baseline's cases again; status 1 if a verdict, a count or the effort is worse",
    )
    .option(
      "--baseline <path>",
      "a run, records, a list or a verdict file (default: the one that ships)",
    )
    .option("--only <game>", "check one rule set, such as klondike-draw3", (name) =>
      readRules(name),
    )
    .option("--strict", "also fail if one rule set's effort passes the tolerance")
    .option("--thorough", "also try small positions against the second solver, for a minute or two")
    .addOption(seedOption("those positions"))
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
    "check --strict --thorough",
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
  const { only, thorough, seed = DEFAULT_SEED, workers } = options;
  if (options.seed !== undefined && !thorough)
    throw new InputError("--seed is for the small positions: add --thorough, or leave it out");
  const baseline = readBaseline(path, { rules, budget: options.budget });
  const { budget, boards, effortPath } = baseline;
  const cases = atBothPaces(casesOf([...baseline.cases()], options));
  const climbs = thorough ? THOROUGH_CLIMBS : 0;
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
    const found = await withProgress(cases.length + climbs, async (progress) => {
      const pool = { ...progress, workers };
      const solved = await solveCases(cases, baseline, pool);
      const among = only && [only];
      const climbed = thorough ? await runClimbs({ seed, among }, climbs, pool) : undefined;
      return findRegressions(solved, tolerance, climbed);
    });
    if (!found) return;
    const isSound = found.contradictions.length === 0;
    const isSlower = found.overruns.length > 0 || (options.strict && found.warnings.length > 0);
    if (!isSound || (isSlower && !update)) process.exitCode = EXIT.found;
    if (isSound) {
      record?.write(makeEffortFile(baseline, found.checked));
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

/** The small positions of any rule set can be tried, whether or not it has cases. */
function casesOf(cases: readonly Case[], { only, thorough }: Options): readonly Case[] {
  const chosen = only ? cases.filter(({ rules }) => rules.name === only.name) : cases;
  if (chosen.length > 0 || thorough) return chosen;
  const names = [...new Set(cases.map(({ rules }) => rules.name))];
  const games = names.filter((name) => names.length === 1 || !isCustomName(name)).join(", ");
  throw new InputError(`the baseline has no case of ${only?.name}: give --only one of ${games}`);
}
