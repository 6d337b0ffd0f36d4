import { stringify } from "csv-stringify/sync";
import { barChart } from "../../src/report/charts/bar-chart.js";
import { barsOf } from "../../src/report/report.js";
import { RUN_FILES } from "../../src/runs/folder.js";
import { makeBudget } from "../../src/solver/budget.js";
import { CHART_TITLE, recordsPage } from "./page.js";
import type { Sample } from "./tests.js";

/** The lost and the unsettled deals, as lists that `--deals @FILE` reads. */
export function dealLists({ run: { info }, side }: Sample): Record<string, string> {
  const lists = ["lost", "unsettled"].map((wanted) => {
    const heading = `# ${wanted} among ${info.game} deals ${info.deals}, budget ${makeBudget(info.budget)}, signature ${info.signature}`;
    const deals = [...side.results()].flatMap(({ deal, verdict }) =>
      verdict === wanted ? deal : [],
    );
    return [`${wanted}.txt`, `${[heading, ...deals].join("\n")}\n`];
  });
  return Object.fromEntries(lists);
}

export function summaryFiles(
  samples: readonly Sample[],
  failures: readonly string[],
  scale: number,
): Record<string, string> {
  const runs = samples.map(({ run }) => run);
  const rows = runs.map(({ info, size, summary }) => ({
    game: info.game,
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
