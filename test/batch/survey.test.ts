import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runJob } from "../../src/batch/survey.js";
import { InternalError } from "../../src/engine/errors.js";
import { readRun } from "../../src/runs/read.js";
import { scratchFolder } from "../support/cli.js";
import { edit, planOf, textOf } from "../support/runs.js";

const module = new URL("fixtures/task.js", import.meta.url);

function run(folder, budget, settings) {
  const job = { module, task: "prepare", settings, memoryMb: 16 };
  return runJob(folder, planOf("1-5", { budget }), job, { workers: 1 });
}

const nodesIn = (folder) => Array.from(readRun(folder).rows(), ({ nodes }) => nodes);

test("resuming retries a death or a timeout, and a larger budget all that is unsettled", async () => {
  const folder = scratchFolder();
  const first = await run(folder, 100, { attempt: 1, fatal: "2", unsettled: { 3: 40, 4: 100 } });
  expect(nodesIn(folder)).toEqual([1, 0, 40, 100, 1]);
  expect(first.info.deadWorkers).toEqual({ 2: "worker exited with code: 9" });
  expect(textOf(folder, "report.md")).toMatch(/\| 2 +\| worker exited with code: 9 \|/);

  const second = await run(folder, 100, { attempt: 2 });
  expect(nodesIn(folder)).toEqual([1, 2, 2, 100, 1]);
  expect(second.info.deadWorkers).toEqual({});

  const third = await run(folder, 200, { attempt: 3 });
  expect(nodesIn(folder)).toEqual([1, 2, 2, 3, 1]);
  expect(third.info).toMatchObject({ budget: 200, finished: true });
});

test("a line that fails its replay ends the run, and what came before it is kept", async () => {
  const folder = scratchFolder();
  const error = await run(folder, 100, { attempt: 1, cheated: "4" }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InternalError);
  expect(error.message).toMatch(/fails its replay.*\(deal 4\)/);
  expect(nodesIn(folder)).toEqual([1, 1, 1]);
});

test("what a user has added to a run's files is still there after a resume", async () => {
  const folder = scratchFolder();
  await run(folder, 100, { attempt: 1, unsettled: { 4: 100 } });
  const mine = (nodes) =>
    [
      "My deals",
      "Note,game,deal,verdict,nodes,moves,ms",
      '"#1, ""odd""",klondike-draw1,1,lost,1,,0',
      "=B2,klondike-draw1,2,lost,1,,0",
      ",klondike-draw1,3,lost,1,,0",
      `Zoë's,klondike-draw1,4,${nodes},,0`,
      ",klondike-draw1,5,lost,1,,0",
      "# checked on Monday",
      "",
    ].join("\n");
  writeFileSync(join(folder, "deals.csv"), mine("unsettled,100"));
  edit(folder, "run.json", (text) => text.replace("{", '{"owner": "Zoë",'));
  edit(folder, "report.md", (text) => `${text}My notes.\n`);
  await run(folder, 100, { attempt: 2 });
  expect(textOf(folder, "deals.csv")).toBe(mine("unsettled,100"));
  await run(folder, 200, { attempt: 3 });
  expect(textOf(folder, "deals.csv")).toBe(mine("lost,3"));
  expect(JSON.parse(textOf(folder, "run.json")).owner).toBe("Zoë");
  expect(textOf(folder, "report.md")).toMatch(/My notes.\n$/);
});

test("what a spreadsheet leaves in a table is not taken for an addition", async () => {
  const folder = scratchFolder();
  await run(folder, 100, { attempt: 1 });
  const clean = textOf(folder, "deals.csv");
  edit(
    folder,
    "deals.csv",
    (text) => `sep=;\n\n${text.replaceAll(",", ";").replaceAll("\n", ";;\r\n")}`,
  );
  await run(folder, 100, { attempt: 2 });
  expect(textOf(folder, "deals.csv")).toBe(clean);
});
