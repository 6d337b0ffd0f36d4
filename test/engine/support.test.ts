import { describe, expect, test } from "vitest";
import { dealPosition } from "../../src/engine/deals.js";
import { kingAlbert, klondike } from "../../src/engine/games.js";
import { gameSettingsOf } from "../../src/play/game/settings.js";
import { courseOf } from "../../src/play/learn/course.js";
import { solvePosition } from "../../src/solver/choose.js";
import { solveShortest } from "../../src/solver/shortest/shortest.js";
import { adviseOn } from "../../src/strategies/advise.js";
import { gradeOf } from "../../src/strategies/difficulty.js";
import { chooseStrategy } from "../../src/strategies/simulate.js";
import { refusalOf } from "../support/boards.js";

const neverSearch = () => expect.unreachable();

const FEATURES = [
  ["shortest lines", (rules, start) => solveShortest(neverSearch, rules, start)],
  ["advice", (rules, start) => adviseOn(rules, start, { budget: 100, seed: 1 })],
  ["grades", gradeOf],
  ["tips", (rules) => chooseStrategy(rules, { name: "tips" })],
  ["terminal game", gameSettingsOf],
  ["course", courseOf],
];

describe.each([
  ["rule for empty columns", klondike(), { emptyColumnTakes: "any" }],
  ["way of building", klondike(3), { build: "same-suit" }],
  ["rule for moving runs", klondike(), { movesRuns: false }],
  ["draw size", klondike(), { draw: 8 }],
  ["rule for empty columns", kingAlbert(), { emptyColumnTakes: "king" }],
  ["rule for moving runs", kingAlbert(), { movesRuns: true }],
])("another %s", (rule, usual, change) => {
  const rules = { ...usual, ...change, title: "Mine" };
  test.each(FEATURES)(`in ${usual.name} has no %s`, (feature, use) => {
    expect(refusalOf(() => use(rules, dealPosition(rules, "1")))).toBe(
      `Mine has no ${feature}, because of its ${rule}: give Klondike Draw 1 to 7 or King Albert`,
    );
  });
});

test("the expert refuses other rules", () => {
  const rules = { ...klondike(), build: "any-suit" };
  expect(refusalOf(() => chooseStrategy(rules, { name: "expert" }))).toMatch(/has no expert/);
});

test("the search is chosen by the rules, and not by the game's name", () => {
  const start = dealPosition(kingAlbert(), "3");
  expect(solvePosition({ ...kingAlbert(), game: "klondike" }, start)).toEqual(
    solvePosition(kingAlbert(), start),
  );
});
