import { copyFileSync, cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectRefusal, ROOT, SLOW, scratchFolder, solitaire } from "../support/cli.js";

const FIXTURES = join(ROOT, "test", "commands", "fixtures");

function workspace() {
  const cwd = scratchFolder();
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  return {
    cwd,
    read,
    edit: (name, from, to) => writeFileSync(join(cwd, name), read(name).replace(from, to)),
    check: (...args) => solitaire(["check", "--workers", "1", "--baseline", ...args], { cwd }),
  };
}

test("opens a version 1 baseline with its record of effort", () => {
  const path = join(FIXTURES, "baseline-v1.csv");
  const { status, stdout } = workspace().check(path, "--json");
  expect(JSON.parse(stdout)).toMatchObject({
    budget: "500000",
    cases: 4,
    nodes: { before: 2_000_000, pairs: 4 },
    contradictions: [],
  });
  expect(status).toBe(0);
});

test("a contradiction names its case and a command that shows it, and is never updated away", () => {
  const { cwd, check, edit, read } = workspace();
  copyFileSync(join(FIXTURES, "baseline-v1.csv"), join(cwd, "b.csv"));
  edit("b.csv", "go up,won,replay", "go up,lost,a rumour");
  const before = read("b.csv");
  const { status, stdout } = check("b.csv", "--update");
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /\(a safe waste card must not go up\) is lost in the baseline \(a rumour\)/,
  );
  expect(read("b.csv")).toBe(before);
  expect(existsSync(join(cwd, "b.effort.csv"))).toBe(false);
  const [, game, deal, moves] = /solitaire solve (\S+) (\d+) --moves "(.*)"/.exec(stdout);
  expect(solitaire(["solve", game, deal, "--moves", moves]).stdout).toMatch(/: won in/);
});

test("a run serves as a baseline; effort fails in the aggregate until it is updated", SLOW, () => {
  const { cwd, check, edit, read } = workspace();
  solitaire(["survey", "klondike", "--deals", "1-9", "--budget", "deal", "--out", "run"], { cwd });
  const table = join("run", "deals.csv");
  expect(check("run", "--tolerance", "0").status).toBe(0);
  edit(table, /(won|lost),(\d+)/g, (_, verdict, nodes) => `${verdict},${Math.floor(nodes * 0.8)}`);
  const slower = check("run");
  expect([slower.status, slower.stdout]).toEqual([
    1,
    expect.stringMatching(/More nodes, by over 10%/),
  ]);
  expect(check("run", "--tolerance", "100%").status).toBe(0);
  const before = read(table);
  expect(check("run", "--update").status).toBe(0);
  expect(read(table)).toBe(before);
  expect(check("run", "--tolerance", "0").status).toBe(0);
});

test("more unsettled cases fail, though the nodes are fewer", () => {
  const { cwd, check } = workspace();
  writeFileSync(join(cwd, "b.csv"), "deal,verdict,nodes\n2,won,900\n");
  const { status, stdout } = check("b.csv", "--game", "klondike-draw3", "--budget", "1", "--json");
  expect([status, JSON.parse(stdout).overruns]).toEqual([1, ["unsettled"]]);
});

test("refuses a baseline that it cannot play", () => {
  const { cwd, check } = workspace();
  writeFileSync(join(cwd, "b.csv"), "deal,verdict,after\n2,won,KH-F\n");
  expectRefusal(check("b.csv"), /add --game/);
  expectRefusal(check("b.csv", "--game", "klondike"), /deal 2, move 1, KH-F, is illegal/);
  expectRefusal(check("b.csv", "--tolerance", "-1"), /give a percentage/);
});

test("--update leaves alone a record of effort that the user made", () => {
  const { cwd, check, read } = workspace();
  for (const name of ["b.csv", "b.effort.csv"])
    writeFileSync(join(cwd, name), "deal,verdict\n2,won\n");
  expectRefusal(check("b.csv", "--game", "klondike", "--update"), /not as check wrote it/);
  expect(read("b.effort.csv")).toBe("deal,verdict\n2,won\n");
});

test("--update replaces its own record of effort, but not one with a remark in it", () => {
  const { cwd, check, edit, read } = workspace();
  writeFileSync(
    join(cwd, "b.csv"),
    'game,deal,case,verdict\nklondike,2,"a, b",won\nklondike,3,,won\n',
  );
  expect([1, 2].map(() => check("b.csv", "--update").status)).toEqual([0, 0]);
  edit("b.effort.csv", "\nklondike-draw1,3", "\n# slow since May\nklondike-draw1,3");
  expectRefusal(check("b.csv", "--update"), /not as check wrote it/);
  expect(read("b.effort.csv")).toContain("since May");
});

test("opens a version 2 baseline, and shows a wrong position by a command that has it", () => {
  const { cwd, check, edit } = workspace();
  copyFileSync(join(FIXTURES, "baseline-v2.csv"), join(cwd, "b.csv"));
  edit("b.csv", "position,won", "position,lost");
  const { contradictions, cases } = JSON.parse(check("b.csv", "--json").stdout);
  expect([cases, contradictions.length]).toEqual([2, 1]);
  const [board] = /\{.*\}/.exec(contradictions[0].command);
  expect(solitaire(["solve", "klondike-draw3", board]).stdout).toMatch(/this board: won/);
});

test(
  "one rule set's effort warns, fails with --strict or --only, and is updated alone",
  SLOW,
  () => {
    const { cwd, check, read } = workspace();
    const rows = ["game,deal,verdict,nodes", "klondike-draw1,2,won,1", "king-albert,1,won,90000"];
    writeFileSync(join(cwd, "b.csv"), rows.join("\n"));
    const { status, stdout } = check("b.csv");
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/Warning: klondike-draw1 has more nodes/),
    ]);
    expect(check("b.csv", "--strict").status).toBe(1);
    expect(check("b.csv", "--only", "klondike", "--update").stdout).toMatch(
      /More nodes.*1 of 1 case/s,
    );
    expect(read("b.effort.csv")).toMatch(/king-albert,1,,won,90000,/);
    expectRefusal(
      check("b.csv", "--only", "klondike-draw3"),
      /give --only one of klondike-draw1, king/,
    );
  },
);

test("opens a version 3 baseline, with counts and rule files, and records its effort", () => {
  const { cwd, check, read } = workspace();
  copyFileSync(join(FIXTURES, "baseline-v3.csv"), join(cwd, "b.csv"));
  const { status, stdout } = check("b.csv", "--update");
  expect([status, stdout]).toEqual([0, expect.stringMatching(/\| rule files +\| +2 \|/)]);
  expect(stdout).toMatch(/2 of 2 counts of cards confirmed.\s+3 of 3 cases confirmed/);
  // The record still opens once a rule file's only case has gone.
  writeFileSync(join(cwd, "b.csv"), read("b.csv").replace(/.*one column.*\n/, ""));
  expect(JSON.parse(check("b.csv", "--update", "--json").stdout)).toMatchObject({
    nodes: { pairs: 2 },
    counts: { cases: 1, confirmed: 1 },
  });
});

test.each([
  ["51,yes", 1, /is lost with a count of 51 in the baseline.* lost with a count of 7/],
  ["6,yes", 1, /with a count of 6 in the baseline/],
  ["8,no", 1, /is lost with a count of at least 8 in the baseline/],
  ["6,no", 0, /1 of 1 count of cards confirmed/],
])("a run whose count of 7 is changed to %s", (count, status, text) => {
  const { cwd, check, edit } = workspace();
  cpSync(join(FIXTURES, "cards-v2"), join(cwd, "run"), { recursive: true });
  edit(join("run", "deals.csv"), "7,yes", count);
  const found = check("run", "--tolerance", "1000");
  expect([found.status, found.stdout]).toEqual([status, expect.stringMatching(text)]);
  expect(found.stdout).toContain(`${2 - status} of 2 cases confirmed`);
  expect(found.stdout.includes("solve klondike-draw1-passes1 1 --cards")).toBe(status === 1);
});

test("a cards column of the user's own is passed over aloud", () => {
  const { cwd, check } = workspace();
  writeFileSync(join(cwd, "b.csv"), "deal,verdict,cards\n2,won,AS 2S\n");
  const { status, stderr } = check("b.csv", "--game", "klondike");
  expect([status, stderr]).toEqual([0, expect.stringMatching(/no count from 0 to 52/)]);
  expectRefusal(check("b.csv", "--seed", "2"), /add --thorough/);
});
