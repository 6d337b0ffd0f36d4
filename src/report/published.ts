import type { Rules } from "../engine/rules.js";
import { type LiteratureRate, literatureRate, publishedFigures } from "../files/shipped.js";
import type { Counts } from "../solver/prove.js";
import { winInterval } from "./statistics.js";

/** A figure that others have published for a rule set. */
interface PublishedShare {
  readonly verdict: "won" | "lost";
  readonly share: number;
  readonly label: string;
}

export function publishedShares(rules: Rules): PublishedShare[] {
  const studies = publishedFigures().site.studies.filter(({ game }) => game === rules.name);
  const site = studies.flatMap(({ deals, budget, won, lost, percentWon }) => {
    const search = studies.length > 1 ? ` (${budget})` : "";
    const shareOf = (verdict: "won" | "lost", percent: number): PublishedShare => ({
      verdict,
      share: percent / 100,
      label: `published: ${Math.round(percent)}% ${verdict}${search}`,
    });
    return [
      shareOf("won", percentWon ?? (100 * (won as number)) / deals),
      ...(lost === undefined ? [] : [shareOf("lost", (100 * lost) / deals)]),
    ];
  });
  const percent = literatureRate(rules)?.percent;
  if (percent === undefined) return site;
  const label = `literature: ${percent.toFixed(1)}% winnable`;
  return [...site, { verdict: "won", share: percent / 100, label }];
}

/** "90.480% ± 0.116", if the literature has a rate for the rule set. */
export function showLiterature(rules: Rules): string | undefined {
  const rate = literatureRate(rules);
  return rate && `${rate.percent.toFixed(3)}% ± ${rate.margin.toFixed(3)}`;
}

/** So wide that a sound solver misses the literature's interval under once in a thousand samples. */
export const TEST_CONFIDENCE = 0.999;

/** Whether a sample's interval has a point in common with the literature's. */
export function overlaps(counts: Counts, rate: LiteratureRate, confidence: number): boolean {
  const { low, high } = winInterval(counts, confidence);
  return low * 100 <= rate.percent + rate.margin && high * 100 >= rate.percent - rate.margin;
}
