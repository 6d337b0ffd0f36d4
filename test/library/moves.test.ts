import { expect, test } from "vitest";
import { parseLine } from "../../src/engine/formats/line.js";
import { kingAlbert, klondike } from "../../src/engine/games.js";
import { movesOf } from "../../src/library/moves.js";
import { ALBERT_BOARD, KLONDIKE_BOARD, positionAfter } from "../support/boards.js";

const moves = (rules, board, line) => movesOf(rules, positionAfter(rules, board), parseLine(line));

test("a move says which cards go from where to where", () => {
  const line = moves(klondike(2), KLONDIKE_BOARD, "4C-F draw draw redeal KS-2 6H-5");
  expect(line.map(({ card, from, to, count, text }) => [card, from, to, count, text])).toEqual([
    ["4C", "waste", "foundation", 1, "4C-F"],
    [null, "stock", "waste", 2, "draw"],
    [null, "stock", "waste", 1, "draw"],
    [null, "waste", "stock", 14, "redeal"],
    ["KS", 3, 2, 4, "KS-2"],
    ["6H", "foundation", 5, 1, "6H-5"],
  ]);
  expect(moves(kingAlbert(), ALBERT_BOARD, "KH-9")).toEqual([
    {
      card: "KH",
      from: "reserve",
      to: 9,
      count: 1,
      text: "KH-9",
      description: "K♥ from the reserve to column 9",
    },
  ]);
});
