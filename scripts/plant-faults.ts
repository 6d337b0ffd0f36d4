// Measures `check` on mutants of the searches, and prints rows for the baseline that catch those it misses.
//   npx tsx scripts/plant-faults.ts [--mutants 600] [--workers N]
// The status is 1 if it prints one. It is resumed by the same command.

import { appendFileSync, mkdirSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { Command } from "commander";
import { searchPlainly } from "../src/audit/search.js";
import { readBaseline } from "../src/batch/checks/baseline.js";
import { atBothPaces, mannerOf, positionOf } from "../src/batch/checks/cases.js";
import { runOnWorkers } from "../src/batch/pool/pool.js";
import { wholeNumber } from "../src/commands/shared/options.js";
import { EXIT, note, print, reportError } from "../src/commands/shared/output.js";
import { ProgressBar, workersOption } from "../src/commands/shared/workers.js";
import { textIfAny } from "../src/files/read.js";
import { dataPath } from "../src/files/shipped.js";
import { baselineRow, type Case } from "../src/report/checks/regressions.js";
import { makeTable } from "../src/report/format.js";
import { withGoal } from "../src/solver/most-cards.js";
import { prove } from "../src/solver/prove.js";
import { answerOf, mostOf } from "../src/soundness/claim.js";
import { SEARCH_NAMES } from "../src/soundness/random-rules.js";
import { bundledSource, hashOf, type Mutant, mutantsOf } from "./mutants/mutants.js";
import type { Finding, Settings, Test } from "./mutants/trials.js";
import { type Sample, samplesOf } from "./mutants/witness.js";

const JOURNALS = "results/mutants";
/** A mutant that fills its heap dies alone. */
const MEMORY_MB = 500;
/** How the cases of the two parts are named. Those of the second are left out of every measure. */
const [CHOSEN, SET_ASIDE] = ["mutant", "set-aside mutant"];

type Findings = ReadonlyMap<string, Finding>;

const source = bundledSource();

async function run(
  task: "expose" | "tryEveryTest" | "tryClimbs",
  settings: Omit<Settings, "source">,
  workers?: number,
): Promise<Findings> {
  const { mutants, tests } = settings;
  // JSON would spoil an endless number of passes.
  const path = `${JOURNALS}/${task}-${hashOf(source + JSON.stringify(tests))}.txt`;
  const lines = textIfAny(path)?.split("\n").slice(0, -1) ?? [];
  const kept: Finding[] = lines.map((line) => deserialize(Buffer.from(line, "base64")));
  const findings = new Map(kept.map((each) => [each.hash, each]));
  const keys = mutants.flatMap(({ hash }, place) => (findings.has(hash) ? [] : String(place)));
  const module = new URL("./mutants/trials.ts", import.meta.url);
  const job = { module, task, settings: { ...settings, source }, memoryMb: MEMORY_MB };
  const bar = new ProgressBar();
  mkdirSync(JOURNALS, { recursive: true });
  await runOnWorkers<Finding>(job, keys, {
    workers,
    onResults: (some) => {
      for (const each of some) {
        findings.set(each.hash, each);
        appendFileSync(path, `${serialize(each).toString("base64")}\n`);
      }
      bar.update(findings.size, mutants.length, task, kept.length);
    },
    resultOfDeath: (key) => ({ hash: mutants[Number(key)]?.hash ?? "", hangs: true }),
  }).finally(() => bar.stop());
  return findings;
}

function testsOf(cases: readonly Case[]): Test[] {
  return atBothPaces(cases).map((each) => {
    const [manner, position] = [mannerOf(each), positionOf(each)];
    const { verdict, cards, proved } = each;
    const { spent } = answerOf(manner, position, {});
    return { manner, position, answer: { verdict, cards, proved, spent } };
  });
}

/** A case claims only what has been replayed, or what the second solver proves. */
function caseOf({ manner: { rules }, position, answer }: Sample, name: string): Case {
  const made = { rules, deal: "0", name, start: position, after: "", effort: undefined };
  if (answer.verdict === "won") return { ...made, verdict: "won", proof: "replay" };
  const { cards, proved } = answer;
  const { verdict } = prove(searchPlainly, withGoal(rules, mostOf(answer) + 1), position, {});
  return verdict === "lost"
    ? { ...made, verdict, cards, proved, proof: "second solver" }
    : { ...made, verdict: "unsettled", cards, proof: "replay" };
}

/** Takes the witness that catches the most of these mutants, again and again. */
async function fewestCases(
  witnesses: ReadonlyMap<Mutant, Sample>,
  mutants: readonly Mutant[],
  workers?: number,
): Promise<Case[]> {
  const cases = mutants.map((each) => {
    const name = `${each.isSetAside ? SET_ASIDE : CHOSEN}: ${each.name.split(":")[0]} ${each.hash.slice(0, 4)}`;
    return caseOf(witnesses.get(each) as Sample, name);
  });
  const findings = await run("tryEveryTest", { mutants, tests: testsOf(cases) }, workers);
  // The second half of the tests are the first again, in haste.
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

async function main({
  mutants: size,
  workers,
}: {
  mutants: number;
  workers?: number;
}): Promise<void> {
  const all = mutantsOf(source);
  const mutants = all.slice(0, size);
  note(`Trying ${mutants.length} of ${all.length} mutants.`);
  const baseline = [...readBaseline(dataPath("baseline.csv")).cases()];
  const measured = baseline.filter(({ name }) => !name.startsWith(SET_ASIDE));
  const tests = testsOf(measured).sort((a, b) => a.answer.spent - b.answer.spent);
  const samples = Object.fromEntries(SEARCH_NAMES.map((search) => [search, samplesOf(search)]));
  const exposed = await run("expose", { mutants, tests, samples }, workers);
  const witnesses = new Map<Mutant, Sample>();
  for (const mutant of mutants) {
    const { witness } = exposed.get(mutant.hash) ?? {};
    if (witness) witnesses.set(mutant, witness);
  }
  const missedBy = async (
    tests: readonly Test[],
    mutants: readonly Mutant[],
  ): Promise<Mutant[]> => {
    const findings = await run("tryEveryTest", { mutants, tests }, workers);
    return mutants.filter(({ hash }) => !findings.get(hash)?.failed?.length);
  };
  const missed = await missedBy(tests, [...witnesses.keys()]);

  const chosen = await fewestCases(
    witnesses,
    missed.filter(({ isSetAside }) => !isSetAside),
    workers,
  );
  const unchecked = await missedBy(
    testsOf(chosen),
    missed.filter(({ isSetAside }) => isSetAside),
  );
  const climbed = await run("tryClimbs", { mutants: unchecked, tests: [] }, workers);
  const unclimbed = unchecked.filter(({ hash }) => !climbed.get(hash)?.failsClimbs);

  const rows = SEARCH_NAMES.map((search) => {
    const count = (among: readonly Mutant[]): number =>
      among.filter((each) => each.search === search && each.isSetAside).length;
    const wrong = count(
      mutants.filter((each) => witnesses.has(each) || exposed.get(each.hash)?.failed),
    );
    const hanging = count(mutants.filter(({ hash }) => exposed.get(hash)?.hangs));
    return [
      search,
      count(mutants),
      hanging,
      wrong,
      ...[missed, unchecked, unclimbed].map((among) => wrong - count(among)),
    ].map(String);
  });
  note(
    makeTable([
      ["Search", "Set aside", "Hang", "Wrong", "Caught before", "By check", "By --thorough"],
      ...rows,
    ]),
  );
  for (const { name } of unclimbed) note(`Missed by both: ${name}`);

  const kept = testsOf(baseline.filter((each) => !measured.includes(each)));
  const last = await fewestCases(witnesses, await missedBy(kept, unchecked), workers);
  for (const each of [...chosen, ...last]) {
    print(baselineRow(each));
    process.exitCode = EXIT.found;
  }
}

await new Command("plant-faults")
  .option("--mutants <n>", "how many to try", wholeNumber("--mutants", 1, 1_000_000), 600)
  .addOption(workersOption())
  .action(main)
  .parseAsync()
  .catch(reportError);
