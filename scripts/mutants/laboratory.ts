// Hands mutants to the workers, and keeps a journal of what they find, so that a long job can be resumed.
import { appendFileSync, mkdirSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { atBothPaces, mannerOf, positionOf } from "../../src/batch/checks/cases.js";
import { runOnWorkers } from "../../src/batch/pool/pool.js";
import { ProgressBar } from "../../src/commands/shared/workers.js";
import { textIfAny } from "../../src/files/read.js";
import type { Case } from "../../src/report/checks/case.js";
import { answerOf } from "../../src/soundness/claim.js";
import { bundledSource, hashOf, type Mutant } from "./mutants.js";
import type { Finding, Settings } from "./trials.js";
import type { Test } from "./witness.js";

const JOURNALS = "results/mutants";
/** A mutant that fills its heap dies alone. */
const MEMORY_MB = 500;

/** Each case, and after them all those that are solved again in haste. */
export function testsOf(cases: readonly Case[]): Test[] {
  return atBothPaces(cases).map((each) => {
    const [manner, position] = [mannerOf(each), positionOf(each)];
    const { verdict, cards, proved } = each;
    const { spent } = answerOf(manner, position, {});
    return { manner, position, answer: { verdict, cards, proved, spent } };
  });
}

export class Laboratory {
  readonly source = bundledSource();

  constructor(private readonly workers?: number) {}

  /** What a task of trials.ts finds, by the mutant's hash. */
  async run(
    task: "expose" | "tryEveryTest" | "tryClimbs",
    settings: Omit<Settings, "source">,
  ): Promise<ReadonlyMap<string, Finding>> {
    const { source, workers } = this;
    const { mutants, tests } = settings;
    const path = `${JOURNALS}/${task}-${hashOf(source + JSON.stringify(tests))}.txt`;
    const lines = textIfAny(path)?.split("\n").slice(0, -1) ?? [];
    // JSON would spoil an endless number of passes.
    const kept: Finding[] = lines.map((line) => deserialize(Buffer.from(line, "base64")));
    const findings = new Map(kept.map((each) => [each.hash, each]));
    const keys = mutants.flatMap(({ hash }, place) => (findings.has(hash) ? [] : String(place)));
    const module = new URL("./trials.ts", import.meta.url);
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

  /** Those of the mutants that get every test right. */
  async missedBy(tests: readonly Test[], mutants: readonly Mutant[]): Promise<Mutant[]> {
    const findings = await this.run("tryEveryTest", { mutants, tests });
    return mutants.filter(({ hash }) => !findings.get(hash)?.failed?.length);
  }
}
