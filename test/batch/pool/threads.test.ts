import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { cpuQuota } from "../../../src/batch/pool/threads.js";
import { scratchFolder } from "../../support/cli.js";

test.each([
  ["a container", "0::/", { "cpu.max": "150000 100000" }, 2],
  [
    "a group above ours",
    "0::/a/b",
    { "a/cpu.max": "50000 100000", "a/b/cpu.max": "max 100000" },
    1,
  ],
  [
    "a version 1 container, which sees its own group as the root",
    "5:cpuset:/x\n4:cpu,cpuacct:/docker/1f",
    { "cpu/cpu.cfs_quota_us": "300000", "cpu/cpu.cfs_period_us": "100000" },
    3,
  ],
  [
    "no quota",
    "1:cpu:/\n0::/",
    { "cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000" },
    Infinity,
  ],
])("the CPU quota of %s", (_, groups, files, cores) => {
  const root = scratchFolder();
  const save = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), `${text}\n`);
  };
  save("proc/self/cgroup", groups);
  for (const [name, text] of Object.entries(files)) save(join("sys/fs/cgroup", name), text);
  expect(cpuQuota(root)).toBe(cores);
});
