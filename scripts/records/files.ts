import { stringify } from "csv-stringify/sync";
import { lostFile, UNSETTLED_FILE } from "../../src/batch/records.js";
import { barChart } from "../../src/report/charts/bar-chart.js";
import { barsOf } from "../../src/report/report.js";
import { makeRecordsHeading } from "../../src/runs/deals/list-heading.js";
import { RUN_FILES } from "../../src/runs/folder.js";
import { makeBudget } from "../../src/solver/budget.js";
import type { Verdict } from "../../src/solver/prove.js";
import { CHART_TITLE, HARDEST_FILE, recordsPage } from "./page.js";
import type { Sample } from "./tests.js";

/** A list of this many deals' losses stays under 1 MB. */
const DEALS_A_PART = 250_000;
const HARDEST = 100;

/** The lost and the unsettled deals, as lists that `--deals @FILE` reads, and the hardest as a verdict file. */
export function dealLists({ run: { info, size }, side }: Sample): Record<string, string> {
  const rows = [...side.results()];
  const list = (wanted: Verdict, from: number, to: number): string => {
    const deals = rows
      .slice(from, to)
      .flatMap(({ deal, verdict }) => (verdict === wanted ? deal : []));
    const heading = makeRecordsHeading(
      {
        verdict: wanted,
        game: info.rules.name,
        range: `${from + 1}-${to}`,
        budget: makeBudget(info.budget),
        count: deals.length,
      },
      info.signature,
    );
    return `${[heading, ...deals].join("\n")}\n`;
  };
  const lost = Array.from({ length: Math.ceil(size / DEALS_A_PART) }, (_, index) => [
    lostFile(index + 1),
    list("lost", index * DEALS_A_PART, Math.min(size, (index + 1) * DEALS_A_PART)),
  ]);
  const hardest = rows
    .toSorted((a, b) => (b.nodes ?? 0) - (a.nodes ?? 0))
    .slice(0, HARDEST)
    .map(({ deal, verdict, nodes, ms }) => ({ game: info.rules.name, deal, verdict, nodes, ms }));
  return {
    ...Object.fromEntries(lost),
    [UNSETTLED_FILE]: list("unsettled", 0, size),
    [HARDEST_FILE]: stringify(hardest, { header: true }),
  };
}

export function summaryFiles(
  samples: readonly Sample[],
  failures: readonly string[],
  scale: number,
): Record<string, string> {
  const runs = samples.map(({ run }) => run);
  const rows = runs.map(({ info, size, summary }) => ({
    game: info.rules.name,
    deals: size,
    ...summary.counts,
    nodes: summary.nodes,
    ms: Math.round(summary.ms),
    budget: makeBudget(info.budget),
    signature: info.signature,
  }));
  return {
    [RUN_FILES.report]: `${recordsPage(samples, failures, scale)}\n`,
    [RUN_FILES.chart]: barChart(CHART_TITLE, barsOf(runs)),
    "summary.csv": stringify(rows, { header: true }),
  };
}
