import { expect, test } from "vitest";
import { parseLine } from "../../src/engine/formats/line.js";
import { makeText } from "../../src/engine/formats/text.js";
import { kingAlbert, klondike } from "../../src/engine/games.js";
import { DRAW, REDEAL } from "../../src/engine/moves.js";
import { play, replay } from "../../src/engine/play.js";
import { isWon, positionKey } from "../../src/engine/position.js";
import {
  ALBERT_BOARD,
  ENDGAME_BOARD,
  KLONDIKE_BOARD,
  positionAfter,
  refusalOf,
} from "../support/boards.js";

const rows = (rules, board, moves) => makeText(positionAfter(rules, board, moves)).split("\n");

test.each([
  [1, "4C 9C"],
  [2, "4C 9C 4D"],
  [3, "4C 9C 4D TC"],
  [7, "4C 9C 4D TC"],
])("Draw %i turns that many cards one by one, or as many as are left", (draw, top) => {
  const waste = rows(klondike(draw), KLONDIKE_BOARD, "draw").find((row) => row.startsWith("Waste"));
  expect(waste).toBe(`Waste: 8D JH KH 7C QS 5C 7H JS 9S 4S 3D ${top}`);
});

test("a redeal keeps the order of the cards that are left", () => {
  expect(rows(klondike(3), KLONDIKE_BOARD, "4C-F draw redeal").slice(0, 2)).toEqual([
    "Stock: 8D JH KH 7C QS 5C 7H JS 9S 4S 3D 9C 4D TC",
    "Foundations: 4C AD 6H 3S",
  ]);
});

test("a face-down card turns over when it is uncovered, and no sooner", () => {
  expect(rows(klondike(), KLONDIKE_BOARD, "6D-5").slice(7, 9)).toEqual([
    "<2D> <8C> <8H> 7S 6D 5S",
    "6C",
  ]);
  expect(rows(klondike(), KLONDIKE_BOARD, "6H-5 5S-5").slice(7, 9)).toEqual([
    "<2D> <8C> <8H> 7S 6H 5S",
    "<6C> 6D",
  ]);
});

test("a card leaves the reserve or its foundation", () => {
  const after = rows(kingAlbert(true), ALBERT_BOARD, "KH-8 7H-9");
  expect(after.slice(0, 2)).toEqual(["Reserve: 5C", "Foundations: 4C 4D 6H 5S"]);
  expect(after.slice(-2)).toEqual(["KH", "7H"]);
});

test("a move leaves the position before it as it was", () => {
  const position = positionAfter(klondike(), KLONDIKE_BOARD);
  replay(klondike(), position, parseLine("4C-F 6D-5 draw KS-2"));
  expect(makeText(position)).toBe(KLONDIKE_BOARD);
});

test("the game is won by the last card and no sooner", () => {
  expect(isWon(positionAfter(klondike(), ENDGAME_BOARD, "draw QS-F KS-F"))).toBe(false);
  expect(isWon(positionAfter(klondike(), ENDGAME_BOARD, "draw QS-F KS-F KH-F"))).toBe(true);
});

test("a replay stops before the first illegal move", () => {
  const start = positionAfter(klondike(), KLONDIKE_BOARD);
  expect(replay(klondike(), start, [DRAW, REDEAL, DRAW])).toEqual({
    position: play(klondike(), start, DRAW),
    illegal: { index: 1, move: REDEAL, reason: "a redeal needs the stock to be empty" },
  });
  expect(refusalOf(() => play(klondike(), start, REDEAL))).toMatch(/^redeal is illegal: a redeal/);
});

test("the reserve's order is no part of a position", () => {
  const key = (board, moves) => positionKey(positionAfter(kingAlbert(), board, moves));
  expect(key(ALBERT_BOARD.replace("5C KH", "KH 5C"))).toBe(key(ALBERT_BOARD));
  expect(key(ALBERT_BOARD, "KH-8")).not.toBe(key(ALBERT_BOARD, "KH-9"));
});
