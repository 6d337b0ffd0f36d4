import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { klondike } from "../../src/engine/games.js";
import { claimFolder } from "../../src/runs/claim.js";
import { scratchFolder } from "../support/cli.js";
import { planOf, row, snapshot, writeRun } from "../support/runs.js";

test.each([
  [{ rules: klondike(3) }, "the rule set klondike-draw1, not the rule set klondike-draw3"],
  [{ deals: "2-3" }, 'the deals "1-2", and this one lacks deal 1'],
  [{ grade: true }, "no --grade, not --grade"],
  [{ shard: { number: 1, count: 2 } }, "no --shard, not --shard 1/2"],
  [{ memoryMb: 64 }, "--memory 1024, not --memory 64"],
  [{ solutions: true }, "no --solutions, not --solutions"],
  [
    { strategy: { name: "tips", seed: 1 } },
    "a survey's proofs, not games played by --strategy tips",
  ],
  [{ budget: 20_000 }, "at a larger budget: give --budget hint"],
])("a folder is refused to a run with %j, and left untouched", (change, message) => {
  const { folder } = writeRun(scratchFolder(), "1-2", [row(1), row(2)]);
  const before = snapshot(folder);
  expect(() => claimFolder(folder, planOf("1-2", change))).toThrow(message);
  expect(snapshot(folder)).toEqual(before);
});

test("a simulation by a changed strategy is another run", () => {
  const strategy = { name: "tips", seed: 1 };
  const { folder } = writeRun(scratchFolder(), "1", [row(1)], { strategy, signature: "abc" });
  expect(() => claimFolder(folder, planOf("1", { strategy, signature: "def" }))).toThrow(
    "the strategy's signature abc, not the strategy's signature def",
  );
});

test("two long lists that differ only at the end are different runs", () => {
  const odd = Array.from({ length: 99 }, (_, index) => 2 * index + 1).join(",");
  const { folder } = writeRun(scratchFolder(), odd, []);
  expect(() => claimFolder(folder, planOf(`${odd}0`))).toThrow("lacks deal 197");
});

test("a folder may hold other files, but none that a run would overwrite", () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "notes.txt"), "mine");
  claimFolder(folder, planOf("1")).release();
  writeFileSync(join(folder, "report.md"), "mine");
  expect(() => claimFolder(folder, planOf("1"))).toThrow("holds a report.md but no run.json");
  expect(snapshot(folder)).toEqual({ "notes.txt": "mine", "report.md": "mine" });
});
