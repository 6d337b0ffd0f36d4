import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Contradiction, mergeRuns } from "../../src/batch/merge.js";
import { klondike } from "../../src/engine/games.js";
import { parseDealSet } from "../../src/runs/deals/deal-set.js";
import { readRun } from "../../src/runs/read.js";
import { scratchFolder, stderrOf } from "../support/cli.js";
import { edit, row, snapshot, writeRun } from "../support/runs.js";

const rowFor = (deal) =>
  deal === "4"
    ? row(deal, "unsettled", 0, { death: "it ran out of memory" })
    : row(deal, "won", deal.length, { moves: 1, line: "KS-F" });

function run(deals, more = {}) {
  const set = parseDealSet(deals);
  const held = more.shard ? set.shard(more.shard.number, more.shard.count) : set;
  return writeRun(scratchFolder(), deals, [...held].map(rowFor), { solutions: true, ...more })
    .folder;
}

const shard = (deals, number, count, more) => run(deals, { shard: { number, count }, ...more });
const newFolder = () => join(scratchFolder(), "merged");

test("shards and overlapping ranges give every file that one machine writes, twice over", () => {
  const parts = [3, 1, 2].map((number) => shard("1-11", number, 3));
  const out = newFolder();
  for (let time = 0; time < 2; time++) {
    mergeRuns([run("9-14,pysol:1-2"), ...parts], out);
    expect(snapshot(out)).toEqual(snapshot(run("1-14,pysol:1-2")));
  }
});

test("a shard may be empty", () => {
  const parts = [1, 2, 3].map((number) => shard("1-2", number, 3));
  expect(mergeRuns(parts, newFolder()).summary.total).toBe(2);
});

test("missing and unfinished shards are named, and nothing is written", () => {
  const [out, unfinished] = [newFolder(), shard("1-9", 3, 6, { finished: false })];
  expect(() => mergeRuns([shard("1-9", 1, 6), unfinished], out)).toThrow(
    `shards 2,4-6 of 6 are missing; ${unfinished} is unfinished`,
  );
  expect(() => mergeRuns([shard("1-9", 1, 2)], out)).toThrow("shard 2/2 is missing");
  expect(existsSync(out)).toBe(false);
});

test.each([
  [{ rules: klondike(3) }, "the rule set klondike-draw3"],
  [{ budget: 20_000 }, "--budget deal"],
  [{ strategy: { name: "tips", seed: 1 } }, "games played by --strategy tips"],
])("a mix with %j is refused", (change, theirs) => {
  const odd = run("3-4", change);
  expect(() => mergeRuns([run("1-2"), odd], newFolder())).toThrow(`but ${odd} has ${theirs}`);
});

test("simulations by a strategy and its changed self are not merged", () => {
  const strategy = { name: "tips", seed: 1 };
  const [old, changed] = ["abc", "def"].map((signature) => run("1-2", { strategy, signature }));
  expect(() => mergeRuns([old, changed], newFolder())).toThrow(
    `but ${changed} has the strategy's signature def`,
  );
});

test("an input is not overwritten", () => {
  const first = run("1-2");
  const before = snapshot(first);
  expect(() => mergeRuns([first, run("3")], first)).toThrow("holds a different run");
  expect(snapshot(first)).toEqual(before);
});

test("opposite verdicts are never merged", () => {
  const [out, loser] = [newFolder(), scratchFolder()];
  writeRun(loser, "2", [row(2, "lost")], { solutions: true });
  expect(() => mergeRuns([run("1-2"), loser], out)).toThrow(Contradiction);
  expect(existsSync(out)).toBe(false);
});

test("a run that was stopped on its way to a larger budget merges at the one that it finished", () => {
  const [out, raised] = [newFolder(), scratchFolder()];
  const rows = [row(1, "won", 50), row(2, "lost", 7000), row(3, "unsettled", 100)];
  writeRun(raised, "1-3", rows, { budget: 200_000_000, finished: false });
  const other = (budget) => writeRun(scratchFolder(), "4", [row(4)], { budget }).folder;
  expect(() => mergeRuns([raised, other(200_000_000)], out)).toThrow(`${raised} is unfinished`);
  expect(stderrOf(() => mergeRuns([raised, other(100)], out))).toMatch(/as it was at --budget 100/);
  expect(readRun(out).info).toMatchObject({ budget: 100, finished: true });
  expect(Array.from(readRun(out).rows(), ({ verdict, nodes }) => `${verdict} ${nodes}`)).toEqual([
    "won 50",
    "unsettled 100",
    "unsettled 100",
    "won 10",
  ]);
});

test("a win that has lost its line leaves its run unfinished", () => {
  const folder = run("1-2");
  edit(folder, "solutions.csv", (text) => text.slice(0, -2));
  expect(() => mergeRuns([folder], newFolder())).toThrow("is unfinished");
});
