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
  [{ budget: ["deal"] }, /^a list is not a budget/],
  [{ budget: { toString: 1 } }, /^an object is not a budget/],
  [{ shouldStop: true }, /not a function/],
])("the options %j are refused", (options, cause) => {
  expect(refusalOf(() => limits(options))).toMatch(cause);
});

test.each([
  ["klondike", { draw: 3 }, /give klondike-draw3 as the game/],
  ["klondike", { draw: "3", worryBack: false }, /give klondike-draw3-no-worry-back as/],
  ["klondike-draw3-no-worry-back", { worryBack: true }, /give klondike-draw3 as/],
  ["king-albert", { worryBack: true }, /give king-albert-worry-back as/],
  ["klondike", { vegas: true }, /^vegas "true" contradicts .* give klondike-draw1-passes1 as/],
  ["klondike", { vegas: true, draw: 3 }, /give klondike-draw3-passes3 as/],
  ["klondike-draw3-passes3", { vegas: false }, /give klondike-draw3 as/],
  ["klondike", { vegas: "yes" }, /vegas cannot be the text "yes": give true or false/],
  ["king-albert", { vegas: true }, /King Albert has no such rule set/],
  ["klondike", { Draw: 3 }, /^Draw "3" contradicts .* give klondike-draw3 as/],
  ["klondike", { draws: 3n }, /give klondike-draw3 as/],
  ["klondike", { pases: 2 }, /give klondike-draw1-passes2 as/],
  ["klondike", { worry_back: false }, /give klondike-draw1-no-worry-back as/],
  ["klondike", { Game: "king-albert" }, /give king-albert as/],
  ["king-albert", { draw: 3 }, /King Albert has no such rule set/],
])("%s with %o, in the options or the position, is refused", (game, keys, fix) => {
  expect(refusalOf(() => readRequest(deal(game, 19), keys))).toMatch(fix);
  expect(refusalOf(() => readRequest({ ...deal(game, 19), ...keys }, {}))).toMatch(fix);
});

test.each([
  { draw: 3, worryBack: true },
  { draw: undefined },
  { draw: ["9D"] },
  { colour: "red" },
  { Draw: 3, worry_back: true, vegas: false },
  { vegas: null },
  { game: "klondike-draw3" },
])("%j is no contradiction", (keys) => {
  expect(readRequest({ ...deal("klondike-draw3", 19), ...keys }, keys).rules.draw).toBe(3);
});

test.each([
  ["klondike", { game: "klondike-draw3" }, /give klondike-draw3 as the game/],
  ["klondike-draw3", { game: "klondike" }, /give klondike-draw1 as the game/],
  ["klondike", { game: "klondike-draw1-passes2", vegas: false }, /give klondike-draw1-passes2 as/],
  ["klondike", { game: "spider" }, /unknown game "spider"/],
  ["klondike", { pass: 1 }, /pass is not an option/],
  ["klondike-draw3-passes3", { pass: 3 }, /pass is not an option/],
])("%s with the options %j is refused", (game, options, fix) => {
  expect(refusalOf(() => readRequest(deal(game, 19), options))).toMatch(fix);
});

test("options may repeat the position, or name its game as the command line would", () => {
  const position = deal("klondike-draw3-passes3", 19);
  for (const options of [position, { game: "klondike", draw: 3, vegas: true }])
    expect(readRequest(position, options).rules.name).toBe(position.game);
});

test("a rule is seen through a getter", () => {
  const options = Object.create({ draw: 3 });
  expect(refusalOf(() => limits(options))).toMatch(/give klondike-draw3 as/);
});

test("null is an option left out", () => {
  const options = { budget: null, memoryMb: null, shouldStop: null, moves: null, move: null };
  expect(limits(options)).toEqual(limits({}));
});
