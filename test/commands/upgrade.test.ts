// Each fixture is a run as it was written in the version of the format that its name ends in.
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { mergeRuns } from "../../src/batch/merge.js";
import { klondike } from "../../src/engine/games.js";
import { lockFolder } from "../../src/runs/folder.js";
import { readRun } from "../../src/runs/read.js";
import { takeOver } from "../../src/runs/upgrade.js";
import { expectRefusal, ROOT, scratchFolder, solitaire } from "../support/cli.js";
import { dealsWithoutTimes, edit, row, snapshot, textOf, writeRun } from "../support/runs.js";

const SURVEY = "survey klondike-draw3 --workers 1 --budget 60";

function copyOf(name) {
  const cwd = scratchFolder();
  const old = join(cwd, "old");
  cpSync(join(ROOT, "test/commands/fixtures/upgrades", name), old, { recursive: true });
  return { cwd, old, run: (line) => solitaire(line.split(" "), { cwd }) };
}

const rowsIn = (...path) => [...readRun(join(...path)).rows()];
const infoIn = (...path) => JSON.parse(textOf(...path, "run.json"));
const lose = (deal) => (text) => text.replace(`,${deal},won,`, `,${deal},lost,`);

describe("a survey by the solver with the unsound cut", () => {
  /** Its wins stand, whatever they cost, and every other row is a fresh run's. */
  function expectUpgraded({ cwd, run }, name, deals) {
    run(`${SURVEY} --deals ${deals} --out fresh`);
    const old = rowsIn(ROOT, "test/commands/fixtures/upgrades/survey-1");
    const fresh = rowsIn(cwd, "fresh");
    const kept = old.filter(({ deal, verdict }) => verdict === "won" && deal !== "13");
    const expected = fresh.map(
      (each) => kept.find(({ deal }) => deal === each.deal) ?? { ...each, ms: expect.any(Number) },
    );
    expect(rowsIn(cwd, name)).toEqual(expected);
    expect(expected.map(({ verdict }) => verdict)).not.toEqual(old.map(({ verdict }) => verdict));
    expect(infoIn(cwd, name)).toMatchObject({
      formatVersion: 3,
      signature: infoIn(cwd, "fresh").signature,
      earlierSignatures: ["482039a8051a"],
      finished: true,
    });
    const report = textOf(cwd, name, "report.md") + textOf(cwd, name, "chart.svg");
    expect(report).toMatch(/keeps verdicts of another solver \(482039a8051a\)/);
    expect(report).not.toMatch(/by budget|most nodes|not proofs/i);
  }

  test.each(["1-20", "1-30"])("resumes with the deals %s, and loses a false loss", (deals) => {
    const copy = copyOf("survey-1");
    edit(copy.old, "deals.csv", lose("13"));
    expect(copy.run("report old").stdout).toMatch(/losses are not proofs.*resume it/);
    expect(copy.run(`${SURVEY} --deals ${deals} --out old`).status).toBe(0);
    expectUpgraded(copy, "old", deals);
  });

  test("resumes after it was killed with a false loss in its journal", () => {
    const copy = copyOf("survey-1");
    edit(copy.old, "run.json", (text) => text.replace('"finished": true', '"finished": false'));
    edit(copy.old, "deals.csv", (text) => text.replace(/.*,13,won,.*\n/, ""));
    writeFileSync(join(copy.old, "journal.jsonl"), `${JSON.stringify(row(13, "lost"))}\n{"de`);
    expect(copy.run(`${SURVEY} --deals 1-20 --out old`).status).toBe(0);
    expectUpgraded(copy, "old", "1-20");
  });

  test("resumes after it was killed during its upgrade", () => {
    const copy = copyOf("survey-1");
    edit(copy.old, "deals.csv", lose("13"));
    const lock = lockFolder(copy.old);
    takeOver(copy.old, lock);
    lock.release();
    expect(textOf(copy.old, "deals.csv")).not.toMatch(/,lost,/);
    expectRefusal(copy.run("merge old --out all"), /old is unfinished/);
    expect(copy.run(`${SURVEY} --deals 1-20 --out old`).status).toBe(0);
    expectUpgraded(copy, "old", "1-20");
  });

  test("merges with a run that wins its false loss, and is left as it was", () => {
    const copy = copyOf("survey-1");
    edit(copy.old, "deals.csv", lose("13"));
    const before = snapshot(copy.old);
    copy.run(`${SURVEY} --deals 13,21-30 --out new`);
    const { status, stdout } = copy.run("merge old new --out all --workers 1 --json");
    expect(status).toBe(0);
    expect(JSON.parse(stdout).folder).toBe("all");
    expectUpgraded(copy, "all", "1-30");
    expect(snapshot(copy.old)).toEqual(before);
  });
});

test("a survey of version 2 keeps its proofs as it grows, and the rest is a fresh run's", () => {
  const { cwd, old, run } = copyOf("survey-2");
  const proofs = rowsIn(old).filter(({ verdict }) => verdict !== "unsettled");
  for (const out of ["old", "fresh"]) run(`${SURVEY} --deals 1-30 --out ${out}`);
  const expected = rowsIn(cwd, "fresh").map(
    (each) => proofs.find(({ deal }) => deal === each.deal) ?? { ...each, ms: expect.any(Number) },
  );
  expect(new Set(proofs.map(({ verdict }) => verdict)).size).toBe(2);
  expect(rowsIn(old)).toEqual(expected);
  expect(infoIn(old).earlierSignatures).toEqual(["9772de416c78"]);
});

test("a run of version 3 opens with the signatures of its earlier solvers", () => {
  const { stdout } = copyOf("survey-3").run("report old");
  expect(stdout).toMatch(/8 won, 2 lost, 10 unsettled/);
  expect(stdout).toMatch(/keeps verdicts of another solver \(482039a8051a\)/);
});

test("merging again does not take back a deal's turn", () => {
  const { cwd, old, run } = copyOf("survey-1");
  run("merge old --out all");
  const rows = rowsIn(cwd, "all");
  mergeRuns([old], join(cwd, "all"));
  expect(rowsIn(cwd, "all")).toEqual(rows);
});

test("a sound solver's losses are kept", () => {
  const rows = [row(1, "lost", 7), row(2, "unsettled", 2_000_000)];
  const { folder } = writeRun(scratchFolder(), "1-2", rows, {
    rules: klondike(3),
    signature: "abc",
  });
  const merged = mergeRuns([folder], join(scratchFolder(), "all"));
  expect(rowsIn(merged.folder)).toEqual([rows[0], { ...row(2, "unsettled", 0), ms: 0 }]);
});

test("a run with another solver's verdicts is not cut down to a smaller budget", () => {
  const more = { budget: 9000, finished: false, earlierSignatures: ["abc"] };
  const { folder } = writeRun(scratchFolder(), "1-2", [row(1), row(2, "unsettled", 100)], more);
  expect(() => mergeRuns([folder], join(scratchFolder(), "all"))).toThrow("is unfinished");
});

test("changed grades are given again, and the verdicts stay", () => {
  const { old, run } = copyOf("graded-2");
  const rows = dealsWithoutTimes(old);
  edit(old, "run.json", (text) => text.replace(/\+\w+/, "+abc"));
  edit(old, "deals.csv", (text) => text.replace(/hard|medium/g, "easy"));
  expect(dealsWithoutTimes(old)).not.toBe(rows);
  expect(run("survey king-albert --deals 1-5 --budget 500 --grade --cards --out old").status).toBe(
    0,
  );
  expect(dealsWithoutTimes(old)).toBe(rows);
  expect(infoIn(old).earlierSignatures).toEqual(["13cd07de5bec"]);
});

test.each([
  ["tips-1", "--strategy tips"],
  ["tips-2", "--strategy tips"],
])("%s, whose strategy is unchanged, merges and grows", (name, flags) => {
  const { cwd, old, run } = copyOf(name);
  const simulate = (out) => run(`simulate klondike-draw3 ${flags} --deals 1-8 --out ${out}`);
  simulate("fresh");
  expect(run("merge old fresh --out all").status).toBe(0);
  expect(simulate("old").status).toBe(0);
  expect(dealsWithoutTimes(old)).toBe(dealsWithoutTimes(join(cwd, "fresh")));
});

test.each([
  ["expert-1", "9343f7c12e30"],
  ["expert-2", "bb50c050e741"],
])("%s, by an earlier expert, is another run, but merges by itself", (name, signature) => {
  const { cwd, run } = copyOf(name);
  const grown = run(
    "simulate klondike-draw3 --strategy expert --budget 1000 --deals 1-8 --out old",
  );
  expectRefusal(grown, new RegExp(`a different run, with the strategy's signature ${signature}`));
  expect(run("merge old --out all").status).toBe(0);
  expect(infoIn(cwd, "all").signature).toBe(signature);
});

test("a key of the user's whose name a later version has taken is kept", () => {
  const { old, run } = copyOf("survey-2");
  edit(old, "run.json", (text) => text.replace("{", '{ "rules": "house",'));
  for (const deals of ["1-21", "1-22"])
    expect(run(`${SURVEY} --deals ${deals} --out old`).status).toBe(0);
  expect(infoIn(old)).toMatchObject({
    "rules (yours)": "house",
    rules: { stock: { "deal count": 3 } },
  });
});

test("a run.json whose rules are not its game's is refused", () => {
  const { folder } = writeRun(scratchFolder(), "1", [row(1)]);
  edit(folder, "run.json", (text) => text.replace('"kings"', '"any"'));
  expect(() => readRun(folder)).toThrow('has no valid "rules"');
});
