import { literatureRate } from "../../src/data.js";
import { isAtLeastAsLoose } from "../../src/engine/rules.js";
import { compareSides, eachDifference, type Side } from "../../src/report/checks/comparison.js";
import { showSome } from "../../src/report/format.js";
import { overlaps, TEST_CONFIDENCE } from "../../src/report/published.js";
import type { SummedRun } from "../../src/report/summary.js";

export interface Sample {
  readonly run: SummedRun;
  readonly side: Side;
}

/** A sentence for each interval that misses the literature's, and each pair of runs at odds. */
export function failuresOf(samples: readonly Sample[]): string[] {
  const misses = samples
    .filter(({ run }) => agreesWithLiterature(run) === false)
    .map(({ run }) => `The 99.9% interval of ${run.rules.name} misses the literature's.`);
  const contradictions = nestedPairs(samples).flatMap(([loose, strict]) => {
    const differences = [...eachDifference(compareSides(loose.side, strict.side))];
    const deals = differences.filter((each) => each.contradiction).map(({ deal }) => deal);
    if (deals.length === 0) return [];
    return `Won in ${strict.run.rules.name} but lost in ${loose.run.rules.name}: ${showSome(deals)}.`;
  });
  return [...misses, ...contradictions];
}

export function agreesWithLiterature({ rules, summary }: SummedRun): boolean | undefined {
  const rate = literatureRate(rules);
  return rate && overlaps(summary.counts, rate, TEST_CONFIDENCE);
}

/** Each pair in which the first rule set is looser than the second. */
export function nestedPairs(samples: readonly Sample[]): [Sample, Sample][] {
  return samples.flatMap((loose) =>
    samples
      .filter((strict) => strict !== loose && isAtLeastAsLoose(loose.run.rules, strict.run.rules))
      .map((strict): [Sample, Sample] => [loose, strict]),
  );
}
