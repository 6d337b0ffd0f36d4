import { literatureRate, publishedFigures } from "../../src/files/shipped.js";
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
import { RUN_FILES } from "../../src/runs/folder.js";
import { makeFlags } from "../../src/runs/info.js";
import type { SummedRun } from "../../src/runs/summary.js";
import { BUDGETS, DEFAULT_MEMORY_MB, makeBudget, showBudget } from "../../src/solver/budget.js";
import { withCommas } from "../../src/text.js";
import { agreesWithLiterature, nestedPairs, papersCounts, type Sample } from "./tests.js";

export const CHART_TITLE = "The share of deals won, by rule set";
export const HARDEST_FILE = "hardest.csv";
export const AUDIT_BUDGET = BUDGETS.hint;

const DAY_MS = 86_400_000;
const RATE_COLUMNS = [
  ...["Rule set", "Deals", "Won", "Lost", "Unsettled", "Share won"],
  ...["95% interval", "99.9% interval", "Literature", "Overlap"],
];
const COUNT_COLUMNS = ["Rule set", "Our wins", "The paper's, at least", "At most"];
const AUDIT_COLUMNS = [
  "Rule set",
  "Sample",
  "Confirmed",
  "Open",
  "Contradicted",
  "Share confirmed",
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
    `Each sample is deals 1 to N, at budget ${showBudget(budget)}. Its folder lists the deals that are lost or unsettled. Each interval is Wilson's, with unsettled deals counted as lost at its low end and as won at its high end. The literature's rates, with their 95% intervals, are from ${publishedFigures().literature.source}.`,
    ...countsSection(runs),
    "## A second opinion",
    `The [second solver](../../docs/audit.md) tried a seeded sample of the losses, at budget ${showBudget(AUDIT_BUDGET)}. An open loss is one that it did not settle.`,
    makeTable([AUDIT_COLUMNS, ...samples.flatMap(auditRows)]),
    "## The hardest deals",
    makeTable([["Rule set", "Deal", "Verdict", "Nodes", "Time"], ...runs.flatMap(hardestRows)], 3),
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
  return [
    `[${rules.name}](${rules.name}/${RUN_FILES.report})`,
    withCommas(size),
    withCommas(counts.won),
    withCommas(counts.lost),
    withCommas(counts.unsettled),
    showShare(counts.won / size, size),
    showInterval(winInterval(counts), size),
    showInterval(winInterval(counts, TEST_CONFIDENCE), size),
    showLiterature(rules) ?? "none known",
    agrees === undefined ? "" : agrees ? "yes" : "**no**",
  ];
}

function countsSection(runs: readonly SummedRun[]): string[] {
  const rows = runs.flatMap((run) => {
    const theirs = papersCounts(run);
    if (!theirs) return [];
    const wins = [run.summary.counts.won, theirs.won, theirs.won + theirs.unsettled];
    return [[run.rules.name, ...wins.map(withCommas)]];
  });
  if (rows.length === 0) return [];
  return [
    "## Beside the paper's counts",
    "Its wins are at least those that it proved, and at most those and all that it left unsettled.",
    makeTable([COUNT_COLUMNS, ...rows]),
  ];
}

function auditRows({ run, audit }: Sample): string[][] {
  if (!audit) return [];
  const { confirmed, open, contradicted } = audit;
  const size = confirmed + open.length + contradicted.length;
  const counts = [size, confirmed, open.length, contradicted.length].map(withCommas);
  return [[run.rules.name, ...counts, showShare(confirmed / size, size)]];
}

function hardestRows({ rules: { name }, summary }: SummedRun): string[][] {
  return summary.hardest.slice(0, 1).map(({ deal, verdict, nodes, ms }) => {
    return [`[${name}](${name}/${HARDEST_FILE})`, deal, verdict, withCommas(nodes), showTime(ms)];
  });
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
