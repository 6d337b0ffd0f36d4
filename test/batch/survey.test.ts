import { expect, test } from "vitest";
import { readRun } from "../../src/batch/run-folder/read.js";
import { runJob } from "../../src/batch/survey.js";
import { InternalError } from "../../src/engine/errors.js";
import { scratchFolder } from "../support/cli.js";
import { planOf, textOf } from "../support/runs.js";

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
