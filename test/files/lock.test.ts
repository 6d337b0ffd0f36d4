import { spawnSync } from "node:child_process";
import { readdirSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { lockFolder } from "../../src/runs/folder.js";
import { scratchFolder } from "../support/cli.js";
import { textOf } from "../support/runs.js";

function lockedBy(holder, secondsAgo = 0, folder = scratchFolder()) {
  const path = join(folder, "run.lock");
  writeFileSync(path, holder ? JSON.stringify(holder) : "");
  const time = Date.now() / 1000 - secondsAgo;
  utimesSync(path, time, time);
  return folder;
}

test("a living process keeps its lock however old, and leaves nothing behind", () => {
  const folder = scratchFolder();
  const lock = lockFolder(folder);
  utimesSync(join(folder, "run.lock"), 0, 0);
  expect(() => lockFolder(folder)).toThrow(`is being written by process ${process.pid}`);
  lock.release();
  expect(readdirSync(folder)).toEqual([]);
});

test("another host's lock, or one still being written, holds while it is fresh", () => {
  expect(() => lockFolder(lockedBy({ host: "node7", pid: 1 }))).toThrow("process 1 on node7");
  expect(() => lockFolder(lockedBy(undefined))).toThrow("another process");
});

test.each([
  ["a dead process", () => lockedBy({ host: hostname(), pid: spawnSync("node", ["-v"]).pid })],
  ["another host that has gone quiet", () => lockedBy({ host: "node7", pid: 1 }, 600)],
  ["a process that died while writing it", () => lockedBy(undefined, 600)],
])("the lock of %s is taken over", (_, make) => {
  const folder = make();
  lockFolder(folder);
  expect(JSON.parse(textOf(folder, "run.lock"))).toMatchObject({ pid: process.pid });
});

test.runIf(process.platform === "linux")("a process number used again holds no lock", () => {
  const folder = lockedBy({ host: hostname(), pid: process.ppid, birth: "0" });
  expect(() => lockFolder(folder)).not.toThrow();
});

test("renewing freshens a lock, and fails once another host has taken it", () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => void vi.useRealTimers());
  const folder = scratchFolder();
  const lock = lockFolder(folder);
  utimesSync(join(folder, "run.lock"), 0, 0);
  vi.advanceTimersByTime(10_000);
  lock.renew();
  expect(statSync(join(folder, "run.lock")).mtimeMs).toBeGreaterThan(0);
  lockedBy({ host: "node7", pid: 1 }, 0, folder);
  vi.advanceTimersByTime(10_000);
  expect(() => lock.renew()).toThrow("taken over");
  lock.release();
  expect(textOf(folder, "run.lock")).toContain("node7");
});

test("a file of the lock's name that is no lock is never removed", () => {
  const folder = lockedBy("my notes", 600);
  expect(() => lockFolder(folder)).toThrow("did not write it");
  expect(textOf(folder, "run.lock")).toContain("my notes");
});
