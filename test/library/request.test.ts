import { expect, test } from "vitest";
import { deal } from "../../src/index.js";
import { readRequest } from "../../src/library/request.js";
import { refusalOf } from "../support/boards.js";

const limits = (options) => readRequest(deal("klondike", 1), options).limits;

test("a search fits a page's memory unless the caller asks for more than a hint", () => {
  expect(limits({})).toMatchObject({ budget: 2_000_000, memoryMb: 40 });
  expect(limits({ budget: "deal" })).toMatchObject({ budget: 20_000, memoryMb: 40 });
  expect(limits({ budget: Infinity })).toMatchObject({ budget: Infinity, memoryMb: 1024 });
  expect(limits({ budget: "deep", memoryMb: 200 })).toMatchObject({ memoryMb: 200 });
});

test.each([
  [null, /not an object/],
  [{ budget: 0 }, /not a budget/],
  [{ budget: Number.NaN }, /not a budget/],
  [{ budget: "lots" }, /not a budget/],
  [{ memoryMb: "64" }, /memoryMb cannot be/],
  [{ shouldStop: true }, /not a function/],
])("the options %j are refused", (options, cause) => {
  expect(refusalOf(() => limits(options))).toMatch(cause);
});

test.each([
  ["klondike", { draw: 3 }, /give klondike-draw3 as the game/],
  ["klondike", { draw: "3", worryBack: false }, /give klondike-draw3-no-worry-back as/],
  ["klondike-draw3-no-worry-back", { worryBack: true }, /give klondike-draw3 as/],
  ["king-albert", { worryBack: true }, /give king-albert-worry-back as/],
  ["king-albert", { draw: 3 }, /King Albert has no such rule set/],
])("%s with %j, in the options or the position, is refused", (game, keys, fix) => {
  expect(refusalOf(() => readRequest(deal(game, 19), keys))).toMatch(fix);
  expect(refusalOf(() => readRequest({ ...deal(game, 19), ...keys }, {}))).toMatch(fix);
});

test.each([{ draw: 3, worryBack: true }, { draw: undefined }, { draw: ["9D"] }, { colour: "red" }])(
  "%j is no contradiction",
  (keys) => {
    expect(readRequest({ ...deal("klondike-draw3", 19), ...keys }, keys).rules.draw).toBe(3);
  },
);
