import { expect, test } from "vitest";
import { parseRules } from "../../../src/engine/rules.js";
import { compareSides } from "../../../src/report/checks/comparison.js";

const side = (game, verdict, more = {}) => ({
  path: "side",
  rules: game && parseRules(game),
  results: new Map([["1", { verdict }]]),
  ...more,
});
const contradicts = (a, b) => compareSides(a, b).differences[0].contradiction;

test.each([
  ["klondike-draw3", "klondike-draw3", true],
  ["klondike-draw3", "klondike-draw1", true],
  ["klondike-draw1", "klondike-draw3", false],
  ["klondike-draw4", "klondike-draw2", true],
  ["klondike-draw3", "klondike-draw2", false],
  ["klondike-draw3", "klondike-draw1-no-worry-back", false],
  ["king-albert", "king-albert-worry-back", true],
  ["king-albert-worry-back", "king-albert", false],
  ["klondike-draw1", undefined, true],
  [undefined, undefined, true],
])("won in %s and lost in %s: contradiction is %s", (wonIn, lostIn, expected) => {
  const [won, lost] = [side(wonIn, "won"), side(lostIn, "lost")];
  expect([contradicts(won, lost), contradicts(lost, won)]).toEqual([expected, expected]);
});

test("only proofs contradict", () => {
  const played = { strategy: "greedy" };
  const game = "king-albert";
  expect(contradicts(side(game, "won"), side(game, "unsettled"))).toBe(false);
  expect(contradicts(side(game, "lost"), side(game, "unsettled"))).toBe(false);
  expect(contradicts(side(game, "won"), side(game, "lost", played))).toBe(false);
  expect(contradicts(side(game, "won", played), side(game, "lost"))).toBe(true);
});
