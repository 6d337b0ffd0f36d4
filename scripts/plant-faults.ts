// Measures `check` on mutants of the searches, and prints rows for the baseline that catch those it misses.
//   npx tsx scripts/plant-faults.ts [--only sleepers.ts ...] [--mutants 600] [--workers N]
// The status is 1 if it prints one. It is resumed by the same command.

import { Command } from "commander";
import { searchPlainly } from "../src/audit/search.js";
import { readBaseline } from "../src/batch/checks/baseline.js";
import { wholeNumber } from "../src/commands/shared/options.js";
import { EXIT, note, print, reportError } from "../src/commands/shared/output.js";
import { workersOption } from "../src/commands/shared/workers.js";
import { dataPath } from "../src/files/shipped.js";
import { baselineRow, type Case, caseAt } from "../src/report/checks/case.js";
import { makeTable } from "../src/report/format.js";
import { withGoal } from "../src/solver/most-cards.js";
import { prove } from "../src/solver/prove.js";
import { mostOf } from "../src/soundness/claim.js";
import { upTo } from "../src/soundness/examiner.js";
import { SEARCH_NAMES } from "../src/soundness/random-rules.js";
import { Laboratory, testsOf } from "./mutants/laboratory.js";
import { type Mutant, mutantsOf } from "./mutants/mutants.js";
import { type Sample, samplesOf } from "./mutants/witness.js";

/** How the cases of the two parts are named. Those of the second are left out of every measure. */
const [CHOSEN, SET_ASIDE] = ["mutant", "set-aside mutant"];

/** A case claims only what has been replayed, or what the second solver proves. */
function caseOf({ manner: { rules }, position, answer }: Sample, name: string): Case {
  if (answer.verdict === "won") return caseAt(rules, position, name, { verdict: "won" });
  const { cards, proved } = answer;
  const { verdict } = prove(searchPlainly, withGoal(rules, mostOf(answer) + 1), position, {});
  if (verdict !== "lost") return caseAt(rules, position, name, upTo(cards));
  return { ...caseAt(rules, position, name, { verdict, cards, proved }), proof: "second solver" };
}

/** Takes the witness that catches the most of these mutants, again and again. */
async function fewestCases(
  lab: Laboratory,
  witnesses: ReadonlyMap<Mutant, Sample>,
  mutants: readonly Mutant[],
): Promise<Case[]> {
  const cases = mutants.map((each) => {
    const name = `${each.isSetAside ? SET_ASIDE : CHOSEN}: ${each.name.split(":")[0]} ${each.hash.slice(0, 4)}`;
    return caseOf(witnesses.get(each) as Sample, name);
  });
  const findings = await lab.run("tryEveryTest", { mutants, tests: testsOf(cases) });
  let left = mutants
    .map(({ hash }) => new Set(findings.get(hash)?.failed?.map((place) => place % cases.length)))
    .filter(({ size }) => size > 0);
  const chosen: Case[] = [];
  while (left.length > 0) {
    const catches = cases.map((_, place) => left.filter((failed) => failed.has(place)).length);
    const best = catches.indexOf(Math.max(...catches));
    chosen.push(cases[best] as Case);
    left = left.filter((failed) => !failed.has(best));
  }
  return chosen.sort((a, b) => a.name.localeCompare(b.name, "en"));
}

/** For each search, how many of the set-aside mutants are in each of these groups. */
function tableOf(groups: Readonly<Record<string, readonly Mutant[]>>): string {
  const rows = SEARCH_NAMES.map((search) => [
    search,
    ...Object.values(groups).map((group) =>
      String(group.filter((each) => each.search === search && each.isSetAside).length),
    ),
  ]);
  return makeTable([["Search", ...Object.keys(groups)], ...rows]);
}

async function main(flags: { only?: string[]; mutants?: number; workers?: number }): Promise<void> {
  const lab = new Laboratory(flags.workers);
  const all = mutantsOf(lab.source);
  const named = all.filter(({ name }) => flags.only?.some((text) => name.includes(text)) ?? true);
  const mutants = named.slice(0, flags.mutants);
  note(`Trying ${mutants.length} of ${all.length} mutants.`);
  const baseline = [...readBaseline(dataPath("baseline.csv")).cases()];
  const measured = baseline.filter(({ name }) => !name.startsWith(SET_ASIDE));
  const tests = testsOf(measured).sort((a, b) => a.answer.spent - b.answer.spent);

  // Step 1. Find which are wrong, and which of those the baseline misses.
  const samples = Object.fromEntries(SEARCH_NAMES.map((search) => [search, samplesOf(search)]));
  const exposed = await lab.run("expose", { mutants, tests, samples });
  const witnesses = new Map<Mutant, Sample>();
  for (const mutant of mutants) {
    const { witness } = exposed.get(mutant.hash) ?? {};
    if (witness) witnesses.set(mutant, witness);
  }
  const missed = await lab.missedBy(tests, [...witnesses.keys()]);

  // Step 2. Choose cases for two thirds, and measure the checks on the rest.
  const part = (isSetAside: boolean): Mutant[] =>
    missed.filter((each) => each.isSetAside === isSetAside);
  const chosen = await fewestCases(lab, witnesses, part(false));
  const unchecked = await lab.missedBy(testsOf(chosen), part(true));
  const climbed = await lab.run("tryClimbs", { mutants: unchecked, tests: [] });
  const unclimbed = unchecked.filter(({ hash }) => !climbed.get(hash)?.failsClimbs);
  note(
    tableOf({
      "Set aside": mutants,
      Endless: mutants.filter(({ hash }) => exposed.get(hash)?.hangs),
      Wrong: mutants.filter((each) => witnesses.has(each) || exposed.get(each.hash)?.failed),
      "Missed by the baseline": missed,
      "With the new cases": unchecked,
      "With --thorough": unclimbed,
    }),
  );
  for (const { name } of unclimbed) note(`Missed by both: ${name}`);

  // Step 3. Only now do the rest get cases.
  const kept = testsOf(baseline.filter((each) => !measured.includes(each)));
  const last = await fewestCases(lab, witnesses, await lab.missedBy(kept, unchecked));
  for (const each of [...chosen, ...last]) {
    print(baselineRow(each));
    process.exitCode = EXIT.found;
  }
}

await new Command("plant-faults")
  .option("--only <text...>", "try those whose file or function has one of these in its name")
  .option("--mutants <n>", "how many to try (default: all)", wholeNumber("--mutants", 1, 1_000_000))
  .addOption(workersOption())
  .action(main)
  .parseAsync()
  .catch(reportError);
