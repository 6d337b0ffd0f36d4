import { spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT, scratchFolder } from "./support/cli.js";
import { textOf } from "./support/runs.js";

/** Runs submit.sh against stand-ins for Slurm. `.ci/slurm` has the real one. */
function submit(words) {
  const [bin, cwd] = [scratchFolder(), scratchFolder()];
  const programs = { sbatch: 'echo "$*" >>jobs; echo 7', scontrol: 'echo "MaxArraySize = 101"' };
  for (const [name, body] of Object.entries(programs)) {
    writeFileSync(join(bin, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  }
  const options = {
    cwd,
    encoding: "utf8",
    env: { ...process.env, PATH: `${bin}:${process.env.PATH}` },
  };
  return { cwd, ...spawnSync(join(ROOT, "cluster", "submit.sh"), words.split(" "), options) };
}

describe.runIf(process.platform === "linux")("submit.sh", () => {
  test.each([
    ["--array=1-50%10", "1-50%10"],
    ["-a3,7-9", "3,7-9"],
    ["--mem=1G", "1-50"],
  ])("with %s gives the shards the array %s, and the merge none", (option, array) => {
    const { cwd, status } = submit(`--time=5 ${option} 50 out survey klondike --deals 1-99`);
    const [shards, merge] = textOf(cwd, "jobs").split("\n");
    expect([status, shards.match(/ -(a|-array=)\S+/g)]).toEqual([0, [` --array=${array}`]]);
    expect(merge).toMatch(/--time=5 .*--dependency=afterany:7/);
    expect(merge).not.toMatch(/ -(a|-array)/);
  });

  test.each([
    ["5 out survey klondike --deals 1-99 --bugdet 5", /unknown option '--bugdet'/],
    ["5 out simulate klondike --deals 1-99 --strategy tip", /unknown strategy/],
    ["101 out survey klondike --deals 1-999", /MaxArraySize is 101: give at most 100 shards/],
    ["--array=1-6 5 out survey klondike --deals 1-99", /--array must name shards from 1 to 5/],
    ["--array=0-4 5 out survey klondike --deals 1-99", /--array must name shards from 1 to 5/],
  ])("refuses %s, and queues nothing", (words, cause) => {
    const { cwd, status, stderr } = submit(words);
    expect([status, readdirSync(cwd)]).toEqual([2, []]);
    expect(stderr).toMatch(cause);
  });
});
