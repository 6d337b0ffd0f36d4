import fc from "fast-check";
import { expect, test } from "vitest";
import { ORDINARY_WORDS } from "../../src/engine/keys.js";
import * as library from "../../src/index.js";
import { readRequest } from "../../src/library/request.js";
import { refusalOf } from "../support/boards.js";
import { read } from "../support/pages.js";

const { advise, deal, grade, hint, legalMoves, makeBoard, solve, verify } = library;
const position = deal("klondike-draw3-passes3", 3);
const inOptions = (keys) => readRequest(position, keys);
const inPosition = (keys) => readRequest({ ...position, ...keys }, {});
const inColumn = (keys) =>
  inPosition({ columns: position.columns.with(1, { ...position.columns[1], ...keys }) });

test.each([
  [inOptions, { budgte: 5 }, /^"budgte" in the options is nearly budget: write budget/],
  [inOptions, { move: "draw" }, /nearly moves/],
  [inOptions, { move: legalMoves(position)[0] }, /nearly moves/],
  [inOptions, { memory_mb: 5 }, /nearly memoryMb/],
  [inOptions, { memoryMB: 5 }, /nearly memoryMb/],
  [inOptions, { "should-stop": 5 }, /nearly shouldStop/],
  [inOptions, { card: true }, /nearly cards/],
  [inOptions, { SEEDS: 2 }, /nearly seed/],
  [inPosition, { pas: 2 }, /^"pas" in the position is nearly pass/],
  [inPosition, { Pass: 2 }, /nearly pass/],
  [inPosition, { foundation: [] }, /nearly foundations/],
  [inColumn, { face_down: [] }, /^"face_down" in column 2 is nearly faceDown/],
])("a near miss is refused (%#)", (put, keys, cause) => {
  expect(refusalOf(() => put(keys))).toMatch(cause);
});

test("any one slip in a key is refused, unless it spells an ordinary word", () => {
  const cases = [
    [inOptions, { budget: 5, memoryMb: 5, moves: "draw", shortest: true, cards: true, seed: 2 }],
    [inOptions, { game: "king-albert", draw: 1, passes: 2, vegas: false, worryBack: false }],
    [inPosition, { columns: [], stock: [], waste: [], reserve: [], foundations: [], pass: 2 }],
    [inColumn, { faceDown: [], faceUp: [] }],
  ].flatMap(([put, keys]) => Object.entries(keys).map((entry) => [put, ...entry]));
  const slips = [
    (key, at, letter) => key.slice(0, at) + letter + key.slice(at),
    (key, at) => key.slice(0, at) + key.slice(at + 1),
    (key, at, letter) => key.slice(0, at) + letter + key.slice(at + 1),
    (key, at) => key.slice(0, at) + key.charAt(at + 1) + key[at] + key.slice(at + 2),
  ];
  const choices = [cases, slips, [..."abcdefghijklmnopqrstuvwxyz"]].map((list) =>
    fc.constantFrom(...list),
  );
  const property = fc.property(...choices, fc.nat(), ([put, key, value], slip, letter, place) => {
    const spelling = slip(key.toLowerCase(), place % key.length, letter);
    fc.pre(spelling !== key && !ORDINARY_WORDS.includes(spelling));
    expect(refusalOf(() => put({ [spelling]: value }))).toContain(spelling);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a host's own keys are ignored", () => {
  const keys = {
    ...{ id: 7, name: "Ann", score: 5, speed: 2, mode: "easy", time: 60, label: "x", deal: 3 },
    ...{ card: "9D", seeds: [1, 2], drawn: 6, games: 12, move: 12, past: [], stack: [], line: [] },
    ...{ stockX: 10, nMoves: 4, n_cards: 3, seed2: 1, _game: "x", _stock: [], draw3: true },
  };
  for (const put of [inOptions, inPosition, inColumn]) expect(put(keys)).toEqual(put({}));
});

test("a position may carry a view's moves, and any function's result", () => {
  const options = { budget: 100, cards: true };
  const results = [hint(position, options), advise(position, options), verify(position, [])];
  for (const keys of [{ moves: ["draw"] }, ...results])
    expect(inPosition(keys)).toEqual(inPosition({}));
});

test("the manual lists the ordinary words", () => {
  const [, list] = /The ordinary words are (.*?)\./s.exec(read("docs/library.md"));
  expect(list.match(/(?<=`)\w+(?=`)/g)).toEqual(ORDINARY_WORDS);
});

test.each([
  [solve, { cards: "false" }, /^cards cannot be the text "false": give true or false/],
  [solve, { shortest: "no" }, /^shortest cannot be/],
  [hint, { cards: 1 }, /^cards cannot be "1"/],
  [advise, { cards: [] }, /^cards cannot be a list/],
  [advise, { seed: "2" }, /^the seed cannot be the text "2"/],
])("a value of the wrong type is refused (%#)", (call, options, cause) => {
  expect(refusalOf(() => call(position, options))).toMatch(cause);
});

test.each([
  (extra) => deal(position.game, 3, extra),
  (extra) => verify(position, [], extra),
  (extra) => legalMoves(position, extra),
  (extra) => grade(position, extra),
  (extra) => makeBoard(position, "text", extra),
])("a function with no options refuses those that would change its answer (%#)", (call) => {
  expect(refusalOf(() => call({ draw: 1 }))).toMatch(/give klondike-draw1-passes3 as the game/);
  expect(refusalOf(() => call({ moves: "draw" }))).toMatch(/takes no options/);
  for (const harmless of [0, null, { budget: 5, vegas: true }])
    expect(call(harmless)).toEqual(call());
});

test("a deal is a number that has lost no digits, or text", () => {
  expect(refusalOf(() => deal("klondike", 2 ** 53))).toMatch(/give it as a string/);
  expect(refusalOf(() => deal("klondike", [5]))).toMatch(/a list is not a deal/);
  expect(deal("klondike", 5n)).toEqual(deal("klondike", "5"));
});

test("a list 60,000 deep is bad input wherever it stands", () => {
  const deep = JSON.parse("[".repeat(60_000) + "]".repeat(60_000));
  const calls = [
    ...["budget", "memoryMb", "shouldStop", "moves", "cards", "seed"].map(
      (key) => () => advise(position, { [key]: deep }),
    ),
    ...Object.keys(position).map((key) => () => inPosition({ [key]: deep })),
    ...[deal, library.parseBoard].flatMap((call) => [
      () => call(deep),
      () => call("klondike", deep),
    ]),
    ...[verify, makeBoard, solve].flatMap((call) => [() => call(deep), () => call(position, deep)]),
  ];
  for (const call of calls) expect(call).toThrow(library.InputError);
});
