import { literatureRate, publishedFigures } from "../../src/data.js";
import { compareSides } from "../../src/report/checks/comparison.js";
import { warnings } from "../../src/report/findings.js";
import {
  makeImage,
  makePage,
  makeTable,
  plainText,
  showInterval,
  showShare,
  showTime,
} from "../../src/report/format.js";
import { showLiterature, TEST_CONFIDENCE } from "../../src/report/published.js";
import { winInterval } from "../../src/report/statistics.js";
import type { SummedRun } from "../../src/report/summary.js";
import { RUN_FILES } from "../../src/runs/folder.js";
import { makeFlags } from "../../src/runs/info.js";
import { DEFAULT_MEMORY_MB, makeBudget, showBudget } from "../../src/solver/budget.js";
import { withCommas } from "../../src/text.js";
import { agreesWithLiterature, nestedPairs, type Sample } from "./tests.js";

export const CHART_TITLE = "The share of deals won, by rule set";

const DAY_MS = 86_400_000;
const RATE_COLUMNS = [
  ...["Rule set", "Deals", "Won", "Lost", "Unsettled", "Share won"],
  ...["95% interval", "99.9% interval", "Literature", "Overlap"],
];
const PAIR_COLUMNS = ["Looser", "Stricter", "Deals in common", "Won only in the looser", "Share"];

export function recordsPage(
  samples: readonly Sample[],
  failures: readonly string[],
  scale: number,
): string {
  const runs = samples.map(({ run }) => run);
  const { budget, memoryMb } = (runs[0] as SummedRun).info;
  const flags = makeFlags({
    budget: makeBudget(budget),
    memory: memoryMb === DEFAULT_MEMORY_MB ? undefined : memoryMb,
    scale: scale === 1 ? undefined : scale,
  });
  const machines = [...new Set(runs.map(({ info }) => plainText(info.machine)))].join("; ");
  return makePage(
    "# How many deals can be won",
    failures.length > 0
      ? `**These results fail their tests.** ${failures.join(" ")}`
      : "Wherever the literature has a rate, our 99.9% interval overlaps its interval. No deal is won under stricter rules and lost under looser ones.",
    makeTable([RATE_COLUMNS, ...runs.map(rateRow)]),
    makeImage(CHART_TITLE, RUN_FILES.chart),
    ...runs.flatMap((run) => warnings(run).map((warning) => `**${run.rules.name}.** ${warning}`)),
    `Each sample is deals 1 to N, at budget ${showBudget(budget)}. Each interval is Wilson's, with unsettled deals counted as lost at its low end and as won at its high end. The literature's rates, with their 95% intervals, are from ${publishedFigures().literature.source}.`,
    "## What a looser rule is worth",
    "These deals are proved won under the looser rule set, and proved lost under the stricter.",
    makeTable([PAIR_COLUMNS, ...nestedPairs(samples).map(pairRow)], 2),
    "## Time a deal",
    makeTable([["Rule set", "Nodes a deal", "Ours", "The paper's"], ...runs.map(timeRow)]),
    `Ours is the mean time that a deal held one worker thread, on ${machines}. The paper's is its CPU time over the deals that it covers: for Draw 1, only those that Draw 3 had not already won. The machines differ, and so do the limits on a search.`,
    "## Making it again",
    `\`\`\`text\nnpx tsx scripts/records.ts ${flags}\n\`\`\``,
  );
}

function rateRow(run: SummedRun): string[] {
  const { rules, size, summary } = run;
  const { counts } = summary;
  const agrees = agreesWithLiterature(run);
  const listed = (verdict: "lost" | "unsettled"): string =>
    `[${withCommas(counts[verdict])}](${rules.name}/${verdict}.txt)`;
  return [
    `[${rules.name}](${rules.name}/${RUN_FILES.report})`,
    withCommas(size),
    withCommas(counts.won),
    listed("lost"),
    listed("unsettled"),
    showShare(counts.won / size, size),
    showInterval(winInterval(counts), size),
    showInterval(winInterval(counts, TEST_CONFIDENCE), size),
    showLiterature(rules) ?? "none known",
    agrees === undefined ? "" : agrees ? "yes" : "**no**",
  ];
}

function pairRow([loose, strict]: [Sample, Sample]): string[] {
  const { common, table } = compareSides(loose.side, strict.side);
  const names = [loose, strict].map(({ run }) => run.rules.name);
  const gained = table.won.lost;
  return [...names, withCommas(common), withCommas(gained), showShare(gained / common, common)];
}

function timeRow({ rules, size, summary }: SummedRun): string[] {
  const cpu = literatureRate(rules)?.cpu;
  return [
    rules.name,
    withCommas(Math.round(summary.nodes / size)),
    showTime(summary.ms / size),
    cpu ? showTime((cpu.days * DAY_MS) / cpu.deals) : "",
  ];
}
