import { join } from "node:path";
import { expect, test } from "vitest";
import { signatureOf } from "../../scripts/signatures.js";
import { SIGNATURES } from "../../src/signatures.generated.js";
import { editedCheckout } from "../support/cli.js";

const signatureAfter = (name, edits) => signatureOf(name, join(editedCheckout(edits), "src"));

test.each([
  ["klondike", "the shuffle", "engine/twister.ts", "below(i + 1)", "below(i)"],
  ["king-albert", "the run limit", "engine/rules.ts", "2 ** emptyColumns", "1 + emptyColumns"],
  ["klondike", "the tables' share", "solver/prove.ts", "= 7 / 8", "= 6 / 8"],
  ["king-albert", "its search", "solver/king-albert/solver.ts", "FROM = 1000", "FROM = 1001"],
  [
    "klondike",
    "two variables' places",
    "solver/klondike/exact.ts",
    "(safeX, safeY)",
    "(safeY, safeX)",
  ],
  ["klondike", "tidying", "solver/tidy/draw-order.ts", "BEAM_WIDTH = 16", "BEAM_WIDTH = 8"],
  ["strategies", "the expert's solver", "solver/klondike/solver.ts", "RUNG = 4", "RUNG = 5"],
  ["grades", "a scale", "strategies/difficulty.ts", "easy: 32", "easy: 33"],
  ["strategies", "the stock's arithmetic", "engine/talon.ts", "wanted >= waste", "wanted > waste"],
])("the %s signature changes with %s", async (name, _, ...edit) => {
  expect(await signatureAfter(name, [edit])).not.toBe(SIGNATURES[name]);
});

test("a signature stays with names, comments, and code that its task never runs", async () => {
  const edits = [
    ["solver/klondike/exact.ts", /\bsafeX\b/g, "zqzqzqzqzqzqzqzq"],
    ["solver/klondike/solver.ts", /\beasierPlaces\b/g, "x"],
    ["solver/prove.ts", /\bTABLE_SHARE\b/g, "SHARE"],
    ["engine/twister.ts", /^/, "// Jjjj kkkk vvvv.\n\n"],
    ["solver/king-albert/solver.ts", "FROM = 1000", "FROM = 1001"],
    ["solver/shortest/shortest.ts", "FIRST_WIDTH = 16", "FIRST_WIDTH = 32"],
    ["strategies/expert/race.ts", "LUCK = 1.2", "LUCK = 2"],
    ["strategies/difficulty.ts", "easy: 32", "easy: 33"],
    ["report/summary.ts", "LISTED = 10", "LISTED = 20"],
  ];
  expect(await signatureAfter("klondike", edits)).toBe(SIGNATURES.klondike);
});
