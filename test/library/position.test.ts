import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/engine/errors.js";
import { klondike } from "../../src/engine/games.js";
import { positionOf, readPosition } from "../../src/library/position.js";
import {
  ENDGAME_BOARD,
  KLONDIKE_BOARD,
  positionAfter,
  reachable,
  refusalOf,
} from "../support/boards.js";

const GAME = positionOf(klondike(3), positionAfter(klondike(3), KLONDIKE_BOARD));

test("a position is plain data in the order of the text format", () => {
  expect(GAME).toMatchObject({
    game: "klondike-draw3",
    stock: ["9C", "4D", "TC"],
    reserve: [],
    foundations: ["3C", "AD", "6H", "3S"],
  });
  expect(GAME.waste.at(-1)).toBe("4C");
  expect(GAME.columns[5]).toEqual({ faceDown: ["6C"], faceUp: ["6D", "5S"] });
});

test("any position that play reaches reads back", () => {
  const property = fc.property(reachable, ({ rules, position }) => {
    expect(readPosition(positionOf(rules, position))).toEqual({ rules, position });
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("empty lists may be left out, and cards spelled freely", () => {
  const { position } = readPosition({
    game: "klondike",
    columns: [{ faceUp: ["kh"] }, { faceUp: ["K♠"] }, {}, {}, {}, {}, {}],
    stock: ["QS"],
    foundations: ["JS", "QH", "KD", "KC"],
  });
  expect(position).toEqual(positionAfter(klondike(), ENDGAME_BOARD));
});

test.each([
  [null, /not a position/],
  [{ ...GAME, game: undefined }, /no game is named/],
  [{ ...GAME, game: "king-albert" }, /looks like a Klondike board/],
  [{ ...GAME, stock: "9C 4D TC" }, /the stock needs a list of cards/],
  [{ ...GAME, stock: ["9C", "4D", "??"] }, /unknown card/],
  [{ ...GAME, stock: ["9C", "4D"] }, /TC is missing/],
  [{ ...GAME, columns: GAME.columns.with(0, ["KC", "QD"]) }, /column 1 is not a column/],
  [
    { ...GAME, columns: GAME.columns.with(5, { faceDown: ["6C", "6D", "5S"] }) },
    /5S is face down on top of column 6/,
  ],
])("a position that cannot be right is refused (%#)", (input, cause) => {
  expect(refusalOf(() => readPosition(input))).toMatch(cause);
});

test("any value in place of a pile or a column is refused as bad input", () => {
  const key = fc.constantFrom("columns", "stock", "waste", "foundations");
  const property = fc.property(key, fc.anything(), (key, value) => {
    expect(() => readPosition({ ...GAME, [key]: value })).toThrow(InputError);
    expect(() => readPosition({ ...GAME, columns: GAME.columns.with(0, value) })).toThrow(
      InputError,
    );
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
