import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { lacksLine } from "../../src/runs/info.js";
import { readRun } from "../../src/runs/read.js";
import { scratchFolder } from "../support/cli.js";
import { edit } from "../support/runs.js";

/** A made-up shard, as a crash left it. */
const FIXTURE = fileURLToPath(new URL("fixtures/version-1", import.meta.url));
const ROWS = [
  { deal: "1", verdict: "won", nodes: 20, ms: 0.25, moves: 2, line: "draw redeal KS-F" },
  { deal: "3", verdict: "lost", nodes: 5000, ms: 3 },
  { deal: "5", verdict: "unsettled", nodes: 0, ms: 0, death: "worker exited with code: 1" },
  { deal: "1234", verdict: "lost", nodes: 56_789, ms: 12 },
  { deal: "pysol:8", verdict: "won", nodes: 7, ms: 1, moves: 1, line: "KH-F" },
];

function edited(name, change) {
  const folder = scratchFolder();
  cpSync(FIXTURE, folder, { recursive: true });
  edit(folder, name, change);
  return folder;
}

const rowsOf = (folder) => [...readRun(folder, { lines: true }).rows()];

test("a run of format 1 opens", () => {
  const { info, rules, deals } = readRun(FIXTURE);
  expect(info).toMatchObject({ budget: Number.POSITIVE_INFINITY, timeout: 2.5, finished: false });
  expect([rules.draw, ...deals]).toEqual([3, "1", "3", "5", "7", "1234", "pysol:8"]);
  expect(rowsOf(FIXTURE)).toEqual(ROWS);
});

test.each([
  ["a byte-order mark and Windows line ends", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["semicolons and decimal commas", (text) => text.replaceAll(",", ";").replaceAll(".", ",")],
  ["thousands separators", (text) => text.replace("1234", '"1,234"').replace("56789", '"56,789"')],
  ["its rows in another order", (text) => text.replace(/\n.*/s, reversed)],
  ["no last line end", (text) => text.trimEnd()],
])("deals.csv reads the same with %s", (_, change) => {
  expect(rowsOf(edited("deals.csv", change))).toEqual(ROWS);
});

function reversed(rows) {
  return `\n${rows.trim().split("\n").reverse().join("\n")}\n`;
}

test("a row or a solution that was cut short is left out, to be solved again", () => {
  expect(rowsOf(edited("deals.csv", (text) => text.slice(0, -8)))).toEqual(ROWS.toSpliced(3, 1));
  const cut = edited("solutions.csv", (text) => text.slice(0, -2));
  expect(rowsOf(cut).filter((row) => !lacksLine(row, readRun(cut).info))).toEqual(ROWS.slice(1));
});

test("a report needs no solutions.csv", () => {
  const folder = edited("run.json", (text) => text);
  rmSync(join(folder, "solutions.csv"));
  expect([...readRun(folder).rows()]).toHaveLength(ROWS.length);
});

test.each([
  ["run.json", '"formatVersion": 1', '"formatVersion": 4', "is from a newer solitaire"],
  ["run.json", '"none"', "0", 'has no valid "budget"'],
  ["run.json", "{", "", "is not a valid JSON object"],
  ["deals.csv", "won", "wan", /deals\.csv, line 2: verdict cannot be "wan"/],
  ["deals.csv", "draw3,1,", "draw1,1,", 'game cannot be "klondike-draw1"'],
  ["deals.csv", ",3,", ",2,", "deal 2, which is not one of its deals"],
  ["deals.csv", ",3,", ",1,", "deal 1 is there twice"],
  ["deals.csv", "verdict", "result", "has lost its header"],
])("%s with %s changed to %s is refused", (name, from, to, message) => {
  expect(() => rowsOf(edited(name, (text) => text.replace(from, to)))).toThrow(message);
});

test.each([
  [
    '{"deal":"1","verdict":"lost","nodes":5,"ms":1}',
    "deal 1 lost, though the run has proved it won",
  ],
  [
    '{"deal":"3","verdict":"won","nodes":5,"ms":1}',
    "deal 3 won, though the run has proved it lost",
  ],
])("a journal that overturns a proof with %s is refused", (row, message) => {
  expect(() => rowsOf(edited("journal.jsonl", (text) => `${text}\n${row}\n`))).toThrow(message);
});
