import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeFolders } from "../../src/files/write.js";
import { scratchFolder, solitaire } from "../support/cli.js";

test("makes the folders above a folder, and accepts one that is there", () => {
  const folder = join(scratchFolder(), "a", "b");
  makeFolders(folder);
  makeFolders(folder);
  expect(existsSync(folder)).toBe(true);
});

test("refuses a path with a file in the way", () => {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  expect(() => makeFolders(file)).toThrow(/EEXIST/);
  expect(() => makeFolders(join(file, "folder"))).toThrow();
});

test.runIf(existsSync("/proc/self"))("gives up on a folder that the system will not make", () => {
  expect(() => makeFolders("/proc/no/such")).toThrow();
});

/** Preloaded, it fails the first two tries at each rename and each removal, as a virus scanner may. */
const SCANNER = `const fs = require("node:fs");
for (const name of ["renameSync", "rmSync"]) {
  const [real, tries] = [fs[name], new Map()];
  fs[name] = (path, ...rest) => {
    tries.set(path, (tries.get(path) ?? 0) + 1);
    if (!fs.existsSync(path) || tries.get(path) % 3 === 0) return real(path, ...rest);
    throw Object.assign(new Error("held"), { code: "EPERM", syscall: name });
  };
}
require("node:module").syncBuiltinESMExports();`;

test("a file that is held for a moment stops nothing", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "scanner.cjs"), SCANNER);
  const args = "survey klondike --deals 1-3 --workers 1 --out run".split(" ");
  const { status, stderr } = solitaire(args, { cwd, env: { NODE_OPTIONS: "-r ./scanner.cjs" } });
  expect([status, stderr]).toEqual([0, ""]);
  expect(readdirSync(join(cwd, "run"))).toEqual([
    "chart.svg",
    "deals.csv",
    "report.md",
    "run.json",
  ]);
});
