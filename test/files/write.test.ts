import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { makeFolders } from "../../src/files/write.js";
import { scratchFolder } from "../support/cli.js";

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
