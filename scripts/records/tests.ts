import type { Findings } from "../../src/batch/audit.js";
import { isAtLeastAsLoose } from "../../src/engine/rules.js";
import { literatureRate } from "../../src/files/shipped.js";
import { compareSides, eachDifference, type Side } from "../../src/report/checks/comparison.js";
import { showSome } from "../../src/report/format.js";
import { overlaps, TEST_CONFIDENCE } from "../../src/report/published.js";
import type { SummedRun } from "../../src/runs/summary.js";
import { type Counts, totalOf } from "../../src/solver/prove.js";

export interface Sample {
  readonly run: SummedRun;
  readonly side: Side;
  /** What the second solver made of a sample of its losses, if it was asked. */
  readonly audit: Findings | undefined;
}

/** A sentence for each figure at odds with the literature, an audit or another run. */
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
  const miscounts = samples
    .filter(({ run }) => !fitsCounts(run.summary.counts, papersCounts(run)))
    .map(({ run }) => `The counts of ${run.rules.name} do not fit the paper's.`);
  const refuted = samples.flatMap(({ run, audit }) => {
    const deals = audit?.contradicted.map((each) => each.case.deal) ?? [];
    return deals.length === 0
      ? []
      : `Lost in ${run.rules.name} but won in its audit: ${showSome(deals)}.`;
  });
  return [...misses, ...miscounts, ...refuted, ...contradictions];
}

/** The literature's own counts, if they are of as many deals. */
export function papersCounts({ rules, size }: SummedRun): Counts | undefined {
  const counts = literatureRate(rules)?.counts;
  return counts && totalOf(counts) === size ? counts : undefined;
}

/** Whether both can be right about the same deals. */
function fitsCounts(ours: Counts, theirs: Counts | undefined): boolean {
  if (!theirs) return true;
  return ours.won <= theirs.won + theirs.unsettled && theirs.won <= ours.won + ours.unsettled;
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
