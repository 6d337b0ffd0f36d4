import { expect, test } from "vitest";
import { runOnWorkers } from "../../../src/batch/pool/pool.js";

const module = new URL("fixtures/task.js", import.meta.url);
const numbers = (count) => Array.from({ length: count }, (_, index) => String(index));
const sorted = (keys) => keys.toSorted((a, b) => Number.parseInt(a, 10) - Number.parseInt(b, 10));

async function run(keys, fates, workers, afterBatch = () => undefined) {
  const released = new Int32Array(new SharedArrayBuffer(4));
  const stop = new AbortController();
  const answers = [];
  await runOnWorkers(
    { module, task: "prepare", settings: { fates, released }, memoryMb: 16 },
    keys,
    {
      workers,
      signal: stop.signal,
      resultOfDeath: (key, reason) => `${key} died: ${reason}`,
      onResults: (results) => {
        answers.push(...results);
        afterBatch({ answers, stop, release: () => Atomics.store(released, 0, 1) });
      },
    },
  );
  return answers;
}

test("every key is answered once, and none waits for a hard one", async () => {
  const answers = await run(numbers(20_000), { 5: "hard" }, 2, ({ answers, release }) => {
    if (answers.length === 19_999) release();
  });
  expect(answers.at(-1)).toBe("5");
  expect(sorted(answers)).toEqual(numbers(20_000));
});

test("a worker that exits, throws or runs out of memory costs only its own key", async () => {
  const answers = sorted(await run(numbers(900), { 7: "exit", 300: "throw", 600: "hog" }, 1));
  expect(answers).toEqual(
    numbers(900)
      .with(7, "7 died: worker exited with code: 3")
      .with(300, "300 died: Array buffer allocation failed")
      .with(600, expect.stringMatching(/^600 died: .*out of memory/)),
  );
});

test("a stop keeps what is finished and drops the key in hand", async () => {
  const answers = await run(numbers(50), { 20: "hard" }, 1, ({ answers, stop }) => {
    if (answers.length === 20) stop.abort();
  });
  expect(answers).toEqual(numbers(20));
});

test("a stop ends endless keys, and a worker that never polls", async () => {
  function* endless() {
    for (let key = 0; ; key++) yield String(key);
  }
  const answers = await run(endless(), { 0: "deaf" }, 2, ({ answers, stop }) => {
    if (answers.length > 10_000) stop.abort();
  });
  expect(answers).not.toContain("0");
});

test("an error in the receiver ends the work", async () => {
  const failing = run(numbers(20_000), {}, 1, () => {
    throw new Error("the disk is full");
  });
  await expect(failing).rejects.toThrow("the disk is full");
});

test("a task that cannot be loaded is an error, not a death for every key", async () => {
  const job = { module: new URL("fixtures/missing.js", import.meta.url), memoryMb: 16 };
  await expect(runOnWorkers(job, ["1"], { workers: 1 })).rejects.toThrow(/missing\.js/);
});
