import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DECK } from "../../src/engine/cards.js";
import { dealPosition } from "../../src/engine/deals.js";
import { parseBoard } from "../../src/engine/formats/board.js";
import { kingAlbert, klondike, parseRules } from "../../src/engine/games.js";
import { legalMoves, whyIllegal } from "../../src/engine/legality.js";
import {
  DRAW,
  makeMove,
  parseMove,
  REDEAL,
  toColumn,
  toFoundation,
} from "../../src/engine/moves.js";
import { play } from "../../src/engine/play.js";
import {
  ALBERT_BOARD,
  ENDGAME_BOARD,
  KLONDIKE_BOARD,
  positionAfter,
  reachable,
} from "../support/boards.js";

/** Why the last of the moves is illegal, once the others have been played. */
function reason(rules, board, moves) {
  const words = moves.split(" ");
  const last = parseMove(words.pop());
  return whyIllegal(rules, positionAfter(rules, board, words.join(" ")), last);
}

describe("Klondike", () => {
  test.each([
    ["4C-F", "the waste's top card goes up"],
    ["4C-7", "the waste's top card builds"],
    ["KS-2", "a King takes its run to an empty column"],
    ["6D-5", "a whole run moves"],
    ["6H-5", "a card is worried back"],
    ["6H-5 5S-5", "part of a run moves"],
    ["draw redeal", "the waste turns over"],
  ])("%s is legal: %s", (moves) => {
    expect(reason(klondike(3), KLONDIKE_BOARD, moves)).toBeUndefined();
  });

  test.each([
    ["9C-3", "9C is still in the stock"],
    ["4S-F", "4S is not on top of the waste"],
    ["2D-F", "2D is face down"],
    ["5H-7", "5H is not on top of its foundation"],
    ["6H-F", "6H is already on its foundation"],
    ["5S-F", "5S cannot go up before 4S"],
    ["6S-F", "6S is covered: only a top card goes to a foundation"],
    ["7S-8", "there is no column 8: there are 7"],
    ["7S-5", "7S is already in column 5"],
    ["QD-2", "an empty column takes only a King, not QD"],
    ["4C-6", "4C does not build on 5S: a card goes on one a rank higher and of the other colour"],
    ["7S-4", "7S does not build on 9D: a card goes on one a rank higher and of the other colour"],
    ["redeal", "a redeal needs the stock to be empty"],
    ["draw draw", "the stock is empty: redeal first"],
  ])("%s is illegal: %s", (moves, why) => {
    expect(reason(klondike(3), KLONDIKE_BOARD, moves)).toBe(why);
  });

  test.each(["draw", "redeal"])("%s is illegal with no cards left to turn", (move) => {
    expect(reason(klondike(), ENDGAME_BOARD, `draw QS-F ${move}`)).toBe(
      "the stock and the waste are both empty",
    );
  });

  test("worrying back can be forbidden", () => {
    expect(reason(klondike(3, false), KLONDIKE_BOARD, "6H-5")).toMatch(
      /worrying back is not allowed/,
    );
  });
});

describe("King Albert", () => {
  test.each([
    ["5C-F", "a reserve card goes up"],
    ["5D-8", "an empty column takes any card"],
    ["KH-8", "an empty column takes a reserve card"],
    ["TD-1", "two empty columns move four cards"],
    ["8D-8", "two cards go into one of two empty columns"],
    ["9H-8 9H-5", "one empty column moves two cards"],
    ["KH-8 7S-9", "one card goes into the last empty column"],
  ])("%s is legal: %s", (moves) => {
    expect(reason(kingAlbert(), ALBERT_BOARD, moves)).toBeUndefined();
  });

  test.each([
    ["draw", "King Albert has no stock"],
    ["redeal", "King Albert has no stock"],
    ["TH-1", "TH is covered by cards that are not a run on it"],
    ["8H-F", "8H is covered: only a top card goes to a foundation"],
    ["KH-F", "KH cannot go up before 8H"],
    ["7H-5", "7H is on its foundation, and worrying back is not allowed"],
    ["KH-10", "there is no column 10: there are 9"],
    ["KH-4", "KH does not build on KS: a card goes on one a rank higher and of the other colour"],
    ["9S-8", "the run from 9S has 3 cards, and the empty columns let only 2 move"],
    ["KH-8 TD-1", "the run from TD has 4 cards, and the empty columns let only 2 move"],
    ["KH-8 8D-9", "the run from 8D has 2 cards, and the empty columns let only 1 move"],
    ["9H-8 KH-9 9H-5", "the run from 9H has 2 cards, and the empty columns let only 1 move"],
  ])("%s is illegal: %s", (moves, why) => {
    expect(reason(kingAlbert(), ALBERT_BOARD, moves)).toBe(why);
  });

  test("worrying back can be allowed", () => {
    expect(reason(kingAlbert(true), ALBERT_BOARD, "7H-5")).toBeUndefined();
  });
});

test("legalMoves lists exactly the moves that break no rule, once each", () => {
  const onto = (card) => Array.from({ length: 10 }, (_, column) => toColumn(card, column));
  const all = [DRAW, REDEAL, ...DECK.map(toFoundation), ...DECK.flatMap(onto)];
  const property = fc.property(reachable, ({ rules, position }) => {
    const legal = all.filter((move) => whyIllegal(rules, position, move) === undefined);
    expect(legalMoves(rules, position).map(makeMove).sort()).toEqual(legal.map(makeMove).sort());
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

describe("the legal sequences of 1, 2, 3… moves", () => {
  function sequences(rules, position, depth) {
    const moves = legalMoves(rules, position);
    if (depth === 1) return moves.length;
    return moves.reduce(
      (sum, move) => sum + sequences(rules, play(rules, position, move), depth - 1),
      0,
    );
  }
  const STARTS = {
    "deal 5": (rules) => dealPosition(rules, "5"),
    "a Klondike game": (rules) => parseBoard(rules, KLONDIKE_BOARD),
    "a King Albert game": (rules) => parseBoard(rules, ALBERT_BOARD),
  };

  test.each([
    ["klondike-draw1", "deal 5", [2, 4, 8, 17, 38, 66, 108, 245, 493]],
    ["klondike-draw3", "deal 5", [2, 5, 11, 22, 33, 54, 117, 290, 720]],
    ["klondike-draw1", "a Klondike game", [10, 97, 921, 8616]],
    ["klondike-draw3", "a Klondike game", [10, 96, 894, 8138]],
    ["klondike-draw5", "a Klondike game", [10, 96, 894, 8137]],
    ["klondike-draw3-no-worry-back", "a Klondike game", [9, 77, 637, 5147]],
    ["king-albert", "deal 5", [7, 57, 475, 3672]],
    ["king-albert", "a King Albert game", [28, 535, 8244]],
    ["king-albert-worry-back", "a King Albert game", [38, 987, 19773]],
  ])("in %s from %s", (name, start, counts) => {
    const rules = parseRules(name);
    expect(counts.map((_, index) => sequences(rules, STARTS[start](rules), index + 1))).toEqual(
      counts,
    );
  });
});
