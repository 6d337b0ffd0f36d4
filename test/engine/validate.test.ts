import { expect, test } from "vitest";
import { dealPosition } from "../../src/engine/deals.js";
import { parseBoard } from "../../src/engine/formats/board.js";
import { makeText } from "../../src/engine/formats/text.js";
import { kingAlbert, klondike } from "../../src/engine/games.js";
import { ALBERT_BOARD, KLONDIKE_BOARD, refusalOf } from "../support/boards.js";

const refusal = (rules, board) => refusalOf(() => parseBoard(rules, board));

function mirrored(rules) {
  const position = dealPosition(rules, "42");
  return { ...position, columns: position.columns.toReversed() };
}

/** A fresh deal with the top card of its last column moved to the end of its first line. */
function withOneMoreSpare(rules) {
  const [spare, ...columns] = makeText(dealPosition(rules, "42")).split("\n");
  const [card, ...rest] = columns.pop().split(" ");
  return [`${spare} ${card}`, ...columns, rest.join(" ") || "-"].join("\n");
}

test.each([
  [
    "KC QD",
    "KC QH",
    /^line 6: QH appears twice, in column 1 \(line 4\) and in column 3, and QD is missing/,
  ],
  ["9C 4D", "9C 4D 9C", /^line 1: 9C appears twice, in the stock: remove one/],
  [
    "9C 4D",
    "9C 4D 2H",
    /^line 3: 2H appears twice, in the stock \(line 1\) and in the foundations/,
  ],
  ["9C 4D TC", "4D", /^9C TC are missing/],
  ["\n-", "", /^the board has 6 columns, and Klondike has 7/],
  ["\n-", "\n-\n-", /^line 11: the board has 8 columns/],
  ["\n-", "\n-\n-\n-", /^line 11: the board has 9 columns/],
  ["<2D> <8C>", "2D <8C>", /^line 8: face-down 8C lies on face-up 2D in column 5/],
  ["<8H> 7S", "<8H> <7S>", /^line 8: 7S is face down on top of column 5/],
  ["KC QD", "<KC> QD", /^line 4: column 1 has 1 face-down card, and is dealt 0/],
  ["JC TD", "TD JC", /^line 6: TD does not build on face-up QH in column 3/],
  ["<6C>", "6C", /^line 9: 6D does not build on face-up 6C in column 6/],
  ["Stock:", "Reserve:", /^line 1: there are cards in the reserve, which Klondike does not have/],
])("Klondike with %j as %j is refused", (right, wrong, cause) => {
  expect(refusal(klondike(), KLONDIKE_BOARD.replace(right, wrong))).toMatch(cause);
});

test.each([
  [
    "TH 5D",
    "<TH> 5D",
    /^line 8: TH in column 6 is face down: in King Albert every card is face up/,
  ],
  ["Reserve:", "Waste:", /^line 1: there are cards in the waste, which King Albert does not have/],
  ["\n-\n-", "", /^the board has 7 columns, and King Albert has 9: list every column/],
])("King Albert with %j as %j is refused", (right, wrong, cause) => {
  expect(refusal(kingAlbert(), ALBERT_BOARD.replace(right, wrong))).toMatch(cause);
});

test("a board of the other game is named as one", () => {
  expect(refusal(klondike(), ALBERT_BOARD)).toMatch(/King Albert board.*give king-albert/);
  expect(refusal(kingAlbert(), KLONDIKE_BOARD)).toMatch(/Klondike board.*give klondike/);
});

test("the stock, the waste and the reserve hold no more than were dealt there", () => {
  const board = withOneMoreSpare(klondike());
  expect(refusal(klondike(), board)).toMatch(/^line 1: there are 25 cards in the stock, /);
  expect(refusal(klondike(), board.replace(/^Stock: ../, "$&\nWaste:"))).toMatch(
    /25 cards in the stock and the waste/,
  );
  expect(refusal(kingAlbert(), withOneMoreSpare(kingAlbert()))).toMatch(/8 cards in the reserve/);
});

test("mirrored Klondike columns have too many cards face down", () => {
  expect(refusal(klondike(), makeText(mirrored(klondike())))).toMatch(
    /^line 2: column 1 has 6 face-down cards.*left to right/,
  );
});

test("King Albert's columns may come in any order, since Solvitaire holds them mirrored", () => {
  const position = mirrored(kingAlbert());
  expect(parseBoard(kingAlbert(), makeText(position))).toEqual(position);
});
