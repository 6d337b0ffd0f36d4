import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { takeFolder } from "../../src/batch/reproduce.js";
import { planRun } from "../../src/batch/survey.js";
import { parseRules } from "../../src/engine/games.js";
import { withMark } from "../../src/report/files.js";
import { REPRODUCTION_TITLE } from "../../src/report/reproduction/page.js";
import { parseDealSet } from "../../src/runs/deals/deal-set.js";
import { writeInfo } from "../../src/runs/folder.js";
import { scratchFolder, stderrOf } from "../support/cli.js";
import { edit, textOf } from "../support/runs.js";

const PLANS = ["king-albert", "klondike-draw1"].map((game) =>
  planRun({ rules: parseRules(game), deals: parseDealSet("1-100"), budget: 2e6 }),
);

/** What an older solver left, with a user's notes among it. */
function earlierOutput() {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, "report.md"),
    withMark(`${REPRODUCTION_TITLE}\n\nOld.`).replaceAll("\n", "\r\n"),
  );
  for (const plan of PLANS) {
    const sample = join(folder, plan.rules.name);
    mkdirSync(sample);
    writeInfo(sample, { ...plan, signature: "older" });
    for (const name of ["deals.csv", "report.md", "notes.txt"])
      writeFileSync(join(sample, name), "");
  }
  return folder;
}

const contents = (folder) => readdirSync(folder, { recursive: true }).sort();

test("clears an older solver's runs, so that nothing is resumed, and keeps other files", () => {
  const folder = earlierOutput();
  takeFolder(folder, PLANS).release();
  expect(contents(folder)).toEqual(
    PLANS.flatMap(({ rules: { name: game } }) => [game, join(game, "notes.txt")]),
  );
});

test.each([
  ["report", (folder) => writeFileSync(join(folder, "report.md"), "# My thesis\n")],
  ["edit", (folder) => edit(folder, "report.md", (text) => text.replace("Old", "Odd"))],
  [
    "report of several runs",
    (folder) => writeFileSync(join(folder, "report.md"), withMark("# 2 runs")),
  ],
  [
    "key",
    (folder) =>
      edit(join(folder, PLANS[0].rules.name), "run.json", (text) =>
        text.replace("{", '{"why":"x",'),
      ),
  ],
  [
    "cell",
    (folder) =>
      edit(
        join(folder, PLANS[0].rules.name),
        "deals.csv",
        () => "game,deal,verdict,nodes,moves,ms\nking-albert,1,won,9,,1,odd\n",
      ),
  ],
  [
    "run",
    (folder) => writeInfo(join(folder, PLANS[1].rules.name), { ...PLANS[1], deals: "1-9999" }),
  ],
])("touches nothing if a user's own %s is in the way", (_, spoil) => {
  const folder = earlierOutput();
  spoil(folder);
  const before = contents(folder);
  expect(() => takeFolder(folder, PLANS)).toThrow(/in the way, and reproduce did not write it/);
  expect(contents(folder)).toEqual(before);
});

test("keeps a report that has no mark under another name", () => {
  const folder = earlierOutput();
  const old = `${REPRODUCTION_TITLE}\n\nEach interval is Wilson's, or so I am told.\n`;
  writeFileSync(join(folder, "report.md"), old);
  stderrOf(() => takeFolder(folder, PLANS).release());
  expect(textOf(folder, "report.old.md")).toBe(old);
});

test("refuses a folder that another reproduce is writing", () => {
  const folder = scratchFolder();
  const lock = takeFolder(folder, PLANS);
  expect(() => takeFolder(folder, PLANS)).toThrow(/is being written by/);
  lock.release();
});
