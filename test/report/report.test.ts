import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRules } from "../../src/engine/games.js";
import { makeReport } from "../../src/report/report.js";
import { BUDGET_STEPS, Summary } from "../../src/runs/summary.js";
import { planOf, row } from "../support/runs.js";

function runOf(rows, more = {}, folder = "run") {
  const info = planOf("1-100", { rules: parseRules("king-albert"), finished: true, ...more });
  const summary = new Summary();
  for (const each of rows) summary.add(each, info);
  return { folder, info, rules: info.rules, size: 100, summary };
}

/** The published King Albert counts, at both budgets. */
const ROWS = [
  [34, "won", 20_000],
  [26, "lost", 50],
  [21, "won", 20_001],
  [2, "lost", 1_500_000],
  [17, "unsettled", 2_000_000],
]
  .flatMap(([count, verdict, nodes]) => Array(count).fill([verdict, nodes]))
  .map(([verdict, nodes], index) => row(index + 1, verdict, nodes));

const cellsOf = (markdown) => markdown.replace(/ +\|/g, " |").replace(/\| +/g, "| ");

test("a report has the finding, the interval, the budgets, the hardest deals and the command", () => {
  const page = cellsOf(makeReport([runOf(ROWS)], "chart.svg").markdown);
  expect(page.split("\n\n").slice(0, 3)).toEqual([
    "# King Albert, deals 1–100",
    "The solver won 55.0% of King Albert deals: 55 won, 28 lost, 17 unsettled.",
    "The 95% interval for the share that can be won is 45.2% to 79.9%.",
  ]);
  expect(page).toContain("| deal (20,000 nodes) | 34 | 26 | 40 | 34.0% |");
  expect(page).toContain("| hint (2,000,000 nodes) | 55 | 28 | 17 | 55.0% |");
  expect(page).toMatch(/Unsettled: 84, .*93, and 7 more/);
  expect(page).toMatch(/-: \|\n\| 82 \| lost \| 1,500,000 .*\n\| 83 .*\n\| 61 \| won/);
  expect(page).toContain("](chart.svg)");
  expect(page).toContain("solitaire survey king-albert --deals 1-100 --budget hint\n");
});

test("the chart marks the published figures, and its curves end at the run's shares", () => {
  const { chart } = makeReport([runOf(ROWS)]);
  const ends = (pattern) => Array.from(chart.matchAll(pattern), ([, y]) => y);
  const [wonCurve] = ends(/,([\d.]+)" fill[^>]*"2.5"[^>]*class="won"/g);
  expect(ends(/points="[\d.]+,([\d.]+)[^>]*dasharray[^>]*class="won"/g)).toContain(wonCurve);
  expect(chart.match(/published: [^<]*/g)).toHaveLength(4);
  expect(makeReport([runOf(ROWS, { rules: parseRules("klondike-draw3") })]).chart).toContain(
    "81.9% winnable",
  );
});

test("a report says when its run is unfinished or not repeatable", () => {
  expect(makeReport([runOf(ROWS.slice(0, 9))]).markdown).toContain("holds 9 of its 100 deals");
  expect(makeReport([runOf(ROWS, { finished: false })]).markdown).toContain("is unfinished");
  const timed = runOf(ROWS.with(0, row(1, "unsettled", 5)), { timeout: 2 });
  expect(makeReport([timed]).markdown).toMatch(/not repeatable.*the clock.* stopped 1 deal\./s);
});

test("a simulation never reads as proof", () => {
  const played = runOf(ROWS, {
    rules: parseRules("klondike-draw3"),
    strategy: { name: "tips", seed: 1 },
  });
  const { markdown, chart } = makeReport([played], "chart.svg");
  expect(markdown).toContain("the tips strategy won 55.0% of Klondike Draw 3 deals");
  expect(markdown).toContain("games, not proofs");
  expect(markdown + chart).not.toMatch(/complete search|can be won|literature|28 lost/);
  expect(makeReport([runOf(ROWS), played]).markdown).toContain("28 in play");
});

test("several runs get one table and one chart, and a user's text stays text", () => {
  const runs = [
    runOf(ROWS, {}, "a|<b>\n*"),
    runOf(ROWS.slice(0, 40), { rules: parseRules("klondike-draw3") }),
  ];
  const { markdown, chart } = makeReport(runs, "my (runs)/chart.svg");
  expect(markdown).toMatch(/^# 2 runs compared\n\nThe share won ranges from 55.0% .* to 85.0%/);
  expect(cellsOf(markdown)).toContain(String.raw`| 1. a\|\<b\>\\u000a\* | king-albert |`);
  expect(markdown).toContain("](my%20%28runs%29/chart.svg)");
  expect(chart).toMatch(/1\. King Albert.*55\.0%.*2\. Klondike Draw 3.*85\.0%/s);
});

test.each([1, 7, Number.POSITIVE_INFINITY])("no figure is undefined at budget %d", (budget) => {
  const runs = [runOf([], { budget }), runOf([row(1, "lost", 0)], { budget })];
  for (const some of [...runs.map((run) => [run]), runs]) {
    expect(Object.values(makeReport(some)).join()).not.toMatch(/NaN|undefined|Infinity/);
  }
});

test("the counts at a smaller budget are those of the deals settled within it", () => {
  const anyRow = fc.tuple(fc.constantFrom("won", "lost", "unsettled"), fc.nat(300));
  const anyBudget = fc.constantFrom(...BUDGET_STEPS.slice(0, 25));
  fc.assert(
    fc.property(fc.array(anyRow), anyBudget, (pairs, budget) => {
      const counts = { won: 0, lost: 0, unsettled: 0 };
      for (const [verdict, nodes] of pairs) counts[nodes <= budget ? verdict : "unsettled"]++;
      const { summary } = runOf(pairs.map(([verdict, nodes], deal) => row(deal, verdict, nodes)));
      expect(summary.countsAt(budget)).toEqual(counts);
    }),
    { seed: 1 },
  );
});

test("a run on its way to a larger budget claims only the budget that every deal has had", () => {
  const rows = ROWS.with(99, row(100, "unsettled", 100));
  const run = runOf(rows, { budget: 200_000_000, finished: false });
  const { markdown, chart } = makeReport([run], "chart.svg");
  expect(cellsOf(markdown)).toMatch(/-: \|\n\| 100 nodes \| 0 \| 26 \| 74 \| 0.0% \|\n\n/);
  expect(cellsOf(markdown)).toContain("| Budget | 100 nodes, on the way to deep |");
  expect(chart).not.toMatch(/>(deal|hint|deep)</);
  expect(makeReport([run, run]).markdown).toContain("solver, budget 100, on the way to deep");
});
