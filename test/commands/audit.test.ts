import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { deal, solve, verify } from "../../src/index.js";
import { expectRefusal, scratchFolder, solitaire } from "../support/cli.js";

function workspace() {
  const cwd = scratchFolder();
  const run = (text) => solitaire(text.split(" "), { cwd });
  const audit = (text) => {
    const { status, stdout } = run(`audit --workers 1 --json --run ${text}`);
    return { status, ...JSON.parse(stdout) };
  };
  return { cwd, run, audit };
}

test("one position gets the second solver's own verdict, and a line that wins", () => {
  const { run } = workspace();
  expect(run("audit klondike 1").stdout).toMatch(/^Klondike Draw 1, deal 1: lost \([\d,]+ nodes\)/);
  const { verdict, line } = JSON.parse(run("audit klondike 2 --json").stdout);
  expect([verdict, verify(deal("klondike", 2), line).won]).toEqual(["won", true]);
  expectRefusal(run("audit"), /give a game and a deal, or --run/);
  expectRefusal(run("audit klondike 1 --sample 3"), /add --run/);
});

test("a run's losses are proved and its lines replayed, and a line cut short is caught", () => {
  const { cwd, run, audit } = workspace();
  run("survey king-albert --deals 10-19 --solutions --workers 1 --out run");
  expect(audit("run")).toMatchObject({
    status: 0,
    confirmed: 3,
    open: 0,
    replayed: 7,
    contradicted: [],
  });
  const path = join(cwd, "run", "solutions.csv");
  writeFileSync(path, readFileSync(path, "utf8").replace(/ K.-F\n/, "\n"));
  expect(audit("run --sample 2 --budget 1")).toMatchObject({
    status: 1,
    confirmed: 0,
    open: 2,
    contradicted: [{ deal: "10", reason: "its line ends with 1 card not on the foundations" }],
  });
});

test("each false claim of a verdict file is contradicted", () => {
  const { cwd, audit } = workspace();
  const line = (number) =>
    solve(deal("klondike", number))
      .line.map(({ text }) => text)
      .join(" ");
  const rows = [
    "1,lost,",
    "2,lost,",
    `3,won,${line(2)}`,
    "4,won,pass",
    `5,lost,${line(5)}`,
    `6,won,${line(6)}`,
    "7,won,",
  ];
  writeFileSync(join(cwd, "theirs.csv"), ["deal,verdict,line", ...rows].join("\n"));
  const { contradicted, ...counts } = audit("theirs.csv --game klondike");
  expect(counts).toMatchObject({ status: 1, confirmed: 1, replayed: 1, withoutLine: 1 });
  expect(Object.fromEntries(contradicted.map(({ deal, reason }) => [deal, reason]))).toEqual({
    2: expect.stringMatching(/called lost, but a line that wins it/),
    3: expect.stringMatching(/is illegal/),
    4: expect.stringMatching(/cannot be read/),
    5: expect.stringMatching(/its own line wins/),
  });
});

test("--game must agree with a run that names its own", () => {
  const { run, audit } = workspace();
  run("survey klondike --draw 3 --deals 1-2 --workers 1 --out run");
  const cause = /run has deals of klondike-draw3, which contradicts --game/;
  expectRefusal(run("audit --run run --game king-albert"), cause);
  expectRefusal(run("audit --run run --game klondike-draw3 --vegas"), cause);
  expectRefusal(run("check --baseline run --game klondike-draw1"), cause);
  expect(audit("run --game klondike --draw 3")).toMatchObject({ status: 0, confirmed: 1 });
});

test("a run's counts are proved again, and one too high or too low is caught", () => {
  const { cwd, run, audit } = workspace();
  run("survey klondike --vegas --deals 1-4 --cards --workers 1 --out run");
  expect(audit("run")).toMatchObject({ status: 0, counts: { confirmed: 3, open: 0 } });
  const path = join(cwd, "run", "deals.csv");
  const table = readFileSync(path, "utf8");
  const reasonFor = (from, to) => {
    writeFileSync(path, table.replace(from, to));
    const { status, contradicted } = audit("run");
    expect([status, contradicted.length]).toEqual([1, 1]);
    return contradicted[0].reason;
  };
  expect(reasonFor(",7,yes", ",51,yes")).toMatch(/count is 51, but .* no line gets so many up/);
  expect(reasonFor(",7,yes", ",6,yes")).toMatch(/count is 6, but a line that gets more up/);
  expect(reasonFor(",52,yes", ",7,yes")).toBe("it is called won, but its count is 7");
});

test("a simulation's own lines must show its counts", () => {
  const { cwd, run, audit } = workspace();
  run("simulate klondike --vegas --strategy greedy --deals 1 --cards --lines --out run");
  expect(audit("run --budget 1")).toMatchObject({ status: 0, counts: { confirmed: 1, open: 0 } });
  const path = join(cwd, "run", "deals.csv");
  writeFileSync(path, readFileSync(path, "utf8").replace(/,\d+,greedy/, ",30,greedy"));
  expect(audit("run").contradicted[0].reason).toMatch(/count is 30, but its line gets \d up/);
});

test("each open deal is named with its rule set", () => {
  const { cwd, run, audit } = workspace();
  const rows = ["game,deal,verdict", "klondike-draw1,1,lost", "klondike-draw3,1,lost"];
  writeFileSync(join(cwd, "two.csv"), rows.join("\n"));
  expect(audit("two.csv --budget 1")).toMatchObject({
    openDeals: ["1", "1"],
    openCases: [
      { game: "klondike-draw1", deal: "1" },
      { game: "klondike-draw3", deal: "1" },
    ],
  });
  expect(run("audit --run two.csv --budget 1").stdout).toContain("- losses of klondike-draw3: 1");
});

test("a count is tallied once, though its loss is contradicted too", () => {
  const { cwd, audit } = workspace();
  writeFileSync(join(cwd, "b.csv"), "game,deal,verdict,cards,proved\nklondike,2,lost,7,yes\n");
  const { counts, contradicted } = audit("b.csv");
  expect([counts.confirmed, counts.open, contradicted.length]).toEqual([0, 0, 2]);
});
