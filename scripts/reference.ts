// Checks each file in a folder of other solvers' results, and the boards/, passes/ and rules/ folders
// beside it. Status 1 if any disagrees.
//   npx tsx scripts/reference.ts FOLDER
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { EXIT, print, reportError } from "../src/commands/shared/output.js";
import { InputError } from "../src/engine/errors.js";
import { withFile } from "../src/files/failure.js";
import { counted } from "../src/text.js";
import { checkBoards, checkDealVectors } from "./reference/boards.js";
import type { FileCheck, Findings } from "./reference/findings.js";
import {
  checkCounts,
  checkRuleFile,
  checkShortest,
  checkVerdicts,
  checkWinnableList,
} from "./reference/verdicts.js";

/** The first pattern that a name matches says how the file is checked. */
const CHECKS: readonly [RegExp, FileCheck][] = [
  [/^deals$/, checkDealVectors],
  [/^shortest\.csv$/, checkShortest],
  [/^pysol-winnable\.txt$/, checkWinnableList],
  [/\.csv$/, checkVerdicts],
];

function report(name: string, { checked, faults }: Findings): void {
  const all = checked === 0 ? [...faults, "there is nothing in it to check"] : faults;
  const summary = counted(checked, "case");
  print(`${all.length > 0 ? "FAIL" : "ok  "} ${name}: ${summary}`, ...all.map((f) => `     ${f}`));
  if (all.length > 0) process.exitCode = EXIT.found;
}

async function main(folder: string): Promise<void> {
  const names = withFile("read", folder, () => readdirSync(folder))
    .filter((name) => !/^\.|\.md$/.test(name))
    .sort();
  if (names.length === 0) throw new InputError(`${folder} holds no results: check the path`);
  for (const name of names) {
    const check = CHECKS.find(([pattern]) => pattern.test(name))?.[1];
    if (!check) throw new InputError(`there is no check for ${name}: add one, or move the file`);
    report(name, await check(join(folder, name)));
  }
  const expected = join(folder, "..", "boards", "expected.csv");
  if (existsSync(expected)) report("../boards/expected.csv", checkBoards(expected));
  const passes = join(folder, "..", "passes");
  for (const name of existsSync(passes) ? readdirSync(passes) : []) {
    if (name.endsWith(".csv")) report(`../passes/${name}`, checkCounts(join(passes, name)));
  }
  const rules = join(folder, "..", "rules");
  for (const name of existsSync(rules) ? readdirSync(rules) : []) {
    if (name.endsWith(".json")) report(`../rules/${name}`, await checkRuleFile(join(rules, name)));
  }
}

await new Command("reference")
  .argument("<folder>", "the reference results")
  .action(main)
  .parseAsync()
  .catch(reportError);
