import { expect, test } from "vitest";
import { isAtLeastAsLoose, parseRules } from "../../src/engine/rules.js";

test.each([
  ["klondike-draw3", "klondike-draw3", true],
  ["klondike-draw1", "klondike-draw3", true],
  ["klondike-draw2", "klondike-draw4-no-worry-back", true],
  ["king-albert-worry-back", "king-albert", true],
  ["klondike-draw3", "klondike-draw1", false],
  ["klondike-draw2", "klondike-draw3", false],
  ["klondike-draw1-no-worry-back", "klondike-draw3", false],
  ["king-albert", "king-albert-worry-back", false],
  ["klondike-draw1", "king-albert", false],
])("%s wins whatever %s wins: %s", (loose, strict, expected) => {
  expect(isAtLeastAsLoose(parseRules(loose), parseRules(strict))).toBe(expected);
});
