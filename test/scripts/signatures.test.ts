import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { shippedSignatures } from "../../src/files/shipped.js";
import { editedCheckout, ROOT } from "../support/cli.js";

const SIGNATURES = shippedSignatures();

function sign(names, edits) {
  const cwd = editedCheckout(edits);
  cpSync(join(ROOT, "scripts"), join(cwd, "scripts"), { recursive: true });
  const command = ["--import", "tsx", "scripts/sign.ts", ...names];
  return spawnSync(process.execPath, command, { cwd, encoding: "utf8" });
}

const signaturesAfter = (names, edits) => JSON.parse(sign(names, edits).stdout);

test.each([
  ["klondike", "the shuffle", "engine/twister.ts", "below(i + 1)", "below(i)"],
  ["king-albert", "the run limit", "engine/rules.ts", "2 ** emptyColumns", "1 + emptyColumns"],
  ["klondike", "the tables' share", "solver/prove.ts", "= 7 / 8", "= 6 / 8"],
  ["king-albert", "its search", "solver/king-albert/solver.ts", "FROM = 300", "FROM = 301"],
  ["klondike", "tidying", "solver/tidy/draw-order.ts", "BEAM_WIDTH = 16", "BEAM_WIDTH = 8"],
  ["expert", "the expert's solver", "solver/klondike/solver.ts", "RUNG = 6", "RUNG = 7"],
  ["klondike", "a weight", "solver/klondike/weights.ts", "topIsKing: [39", "topIsKing: [40"],
  ["king-albert", "a weight", "solver/king-albert/weights.ts", "notUp: 21", "notUp: 22"],
  ["klondike", "a threshold", "solver/klondike/solver.ts", "RUNG = 6", "RUNG = 7"],
  ["expert", "a weight", "strategies/expert/weights/vegas3.ts", /(?<="rows": ",*)[^,]/, "+"],
  ["own", "the referee", "strategies/referee.ts", "redeals > 0", "redeals > 1"],
  ["grades", "a scale", "strategies/difficulty.ts", "easy: 32", "easy: 33"],
  ["tips", "the stock's arithmetic", "engine/talon.ts", "wanted === size ||", ""],
])("the %s signature changes with %s", (name, _, ...edit) => {
  expect(signaturesAfter([name], [edit])[name]).not.toBe(SIGNATURES[name]);
});

test.each([
  [
    "klondike",
    "two variables' places",
    "solver/klondike/exact.ts",
    "(safeX, safeY)",
    "(safeY, safeX)",
  ],
  ["expert", "the stock's arithmetic", "engine/talon.ts", "wanted >= waste", "wanted > waste"],
])("there is no %s signature with a fault in %s", (name, _, ...edit) => {
  expect(sign([name], [edit])).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/fails its replay|call stack/),
  });
});

test("a signature stays with names, comments, and code that its task never runs", () => {
  const edits = [
    ["solver/klondike/exact.ts", /\bsafeX\b/g, "zqzqzqzqzqzqzqzq"],
    ["solver/klondike/solver.ts", /\btopRung\b/g, "x"],
    ["solver/prove.ts", /\bTABLE_SHARE\b/g, "SHARE"],
    ["engine/twister.ts", /^/, "// Jjjj kkkk vvvv.\n\n"],
    ["solver/king-albert/solver.ts", "FROM = 300", "FROM = 301"],
    ["solver/shortest/shortest.ts", "FIRST_WIDTH = 16", "FIRST_WIDTH = 32"],
    ["strategies/expert/race.ts", "LUCK = 1.2", "LUCK = 2"],
    ["strategies/difficulty.ts", "easy: 32", "easy: 33"],
    ["runs/summary.ts", "LISTED = 10", "LISTED = 20"],
  ];
  expect(signaturesAfter(["klondike"], edits).klondike).toBe(SIGNATURES.klondike);
});

test("rewording a message leaves every signature alone", () => {
  const edits = [
    ["engine/games.ts", "unknown game", "no such game"],
    ["engine/legality.ts", "is face down", "lies face down"],
    ["solver/prove.ts", "fails its replay", "does not replay"],
  ];
  expect(signaturesAfter(Object.keys(SIGNATURES), edits)).toEqual(SIGNATURES);
});
