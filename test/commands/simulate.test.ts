import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dealPosition } from "../../src/engine/deals.js";
import { klondike } from "../../src/engine/games.js";
import { playOut } from "../../src/strategies/simulate.js";
import { expectRefusal, ROOT, scratchFolder, solitaire } from "../support/cli.js";
import { textOf } from "../support/runs.js";

test("shards of a simulation merge into the games that the strategy plays", () => {
  const cwd = scratchFolder();
  const run = (words) => solitaire(words.split(" "), { cwd });
  const simulate = "simulate klondike --deals 1-20 --strategy tips --without 2 --solutions";
  for (const shard of [1, 2]) run(`${simulate} --shard ${shard}/2 --workers 1 --out ${shard}`);
  const merged = run("merge 2 1 --out all");

  const strategy = { name: "tips", without: 2, seed: 1 };
  const deals = Array.from({ length: 20 }, (_, index) => String(index + 1));
  const won = deals.filter(
    (deal) => playOut(klondike(), dealPosition(klondike(), deal), strategy).won,
  );
  expect(won.length).toBeGreaterThan(0);
  expect(merged.stdout).toMatch(new RegExp(`^In simulated play.*: ${won.length} of 20 games`));
  expect(textOf(cwd, "all", "deals.csv").match(/\d+(?=,won)/g)).toEqual(won);
  expect(textOf(cwd, "all", "solutions.csv").match(/(?<=,)\d+(?=,)/g)).toEqual(won);
  expect(JSON.parse(textOf(cwd, "all", "run.json")).strategy).toEqual(strategy);
  expectRefusal(run("survey klondike --deals 1-20 --out all"), /games played by --strategy tips/);
});

test.each(["strategy-v2", "strategy-v3"])(
  "%s opens, and merges into a table that names its player",
  (name) => {
    const cwd = scratchFolder();
    const fixture = join(ROOT, "test", "commands", "fixtures", name);
    expect(solitaire(["merge", fixture, "--out", "all"], { cwd }).stdout).toMatch(/: 0 of 2 games/);
    expect(textOf(cwd, "all", "deals.csv")).toMatch(/,ms,simulated\n(.*,lost,.*,own\n){2}$/);
    writeFileSync(join(cwd, "all", "deals.csv"), `My games\n${textOf(fixture, "deals.csv")}`);
    solitaire(["merge", fixture, "--out", "all"], { cwd });
    expect(textOf(cwd, "all", "deals.csv")).toMatch(/^My games\n.*,ms,simulated\n(.*,own\n){2}$/);
  },
);
