import { expect, test } from "vitest";
import { DECK, makeCard, parseCard } from "../../src/engine/cards.js";
import { klondike, parseRules } from "../../src/engine/games.js";
import { fitsOn, isAtLeastAsLoose, isRun, runLimit } from "../../src/engine/rules.js";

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

const fitting = (change, top) =>
  DECK.filter((card) => fitsOn({ ...klondike(), ...change }, card, top && parseCard(top)));

test.each([
  [{}, "TS", "9D 9H"],
  [{ build: "same-suit" }, "TS", "9S"],
  [{ build: "any-suit" }, "TS", "9C 9D 9H 9S"],
  [{ build: "any-suit" }, "AS", ""],
  [{}, undefined, "KC KD KH KS"],
  [{ emptyColumnTakes: "none" }, undefined, ""],
  [{ emptyColumnTakes: "any" }, undefined, DECK.map(makeCard).join(" ")],
])("under %j, %s takes %s", (change, top, cards) => {
  expect(fitting(change, top).map(makeCard).join(" ")).toBe(cards);
});

test("a run descends in alternating colours", () => {
  const isRunOf = (text) => isRun(klondike(), text.match(/\w+/g)?.map(parseCard) ?? []);
  expect(["", "KS QH JC", "KS QH JD", "JC QH KS"].map(isRunOf)).toEqual([true, true, false, false]);
});

test("single cards make a longer move only through columns that take any card", () => {
  const limit = (emptyColumnTakes) => runLimit({ movesRuns: false, emptyColumnTakes }, 3);
  expect(["any", "king", "none"].map(limit)).toEqual([8, 1, 1]);
});
