import { expect, test } from "vitest";
import { kingAlbert, klondike } from "../../../src/engine/games.js";
import { makeLine } from "../../../src/engine/moves.js";
import { Twister } from "../../../src/engine/twister.js";
import { SimplePlayer } from "../../../src/strategies/simple/player.js";
import { habitsOfTips } from "../../../src/strategies/simple/tips.js";
import { sketch } from "../support.js";

/** Every first move that chance can lead to. */
function movesIn(rules, view, without) {
  const habits = habitsOfTips(rules, without);
  const moves = Array.from({ length: 30 }, (_, seed) =>
    makeLine(new SimplePlayer(rules, habits, new Twister(seed)).next(view)),
  );
  return [...new Set(moves)].sort();
}

const stock = "2S";

test.each([
  [1, sketch(["? 8H", "? 9S", "? 5S"], { stock, waste: "4H" }), "8H-2", ["4H-3", "8H-2"]],
  [2, sketch(["? 8H", "? ? 8D", "? 9S"], { stock }), "8D-3", ["8D-3", "8H-3"]],
  [3, sketch(["? ? 9C", "? 9S"], { stock, waste: "8H" }), "8H-2", ["8H-1", "8H-2"]],
  [4, sketch(["? 6S 5H"], { stock, up: [2, 2, 4, 1] }), "draw", ["5H-F"]],
  [5, sketch(["8H", "? 9S"], { stock }), "draw", ["8H-2"]],
  [6, sketch(["", "? KH", "? QD"], { stock }), "draw", ["KH-1"]],
  [7, sketch(["? 9S", "? 5S"], { stock: "JH JD 4H", waste: "8H" }), "draw", ["8H-1"]],
])("Klondike tip %i decides a move that is open without it", (tip, view, move, others) => {
  expect(movesIn(klondike(3), view)).toEqual([move]);
  expect(movesIn(klondike(3), view, tip)).toEqual(others);
});

test.each([
  [1, sketch(["3C 9S", "3D JC", "3H QD"], { reserve: "8H" }), "JC-3", ["8H-1", "JC-3"]],
  [2, sketch(["3C 8H", "3D 3H 8D", "3S 9S"]), "8H-3", ["8D-3", "8H-3"]],
  [3, sketch(["3C 8H", "3D AH 8D", "3S 9S"]), "8D-3", ["8H-3"]],
])("King Albert tip %i decides a move that is open without it", (tip, view, move, others) => {
  expect(movesIn(kingAlbert(), view)).toEqual([move]);
  expect(movesIn(kingAlbert(), view, tip)).toEqual(others);
});

test("a move that is held back is played after an idle pass, and then the player gives up", () => {
  const player = new SimplePlayer(klondike(3), habitsOfTips(klondike(3)), new Twister(1));
  const next = (columns, piles) => makeLine(player.next(sketch(columns, piles)));
  const [before, after] = [
    ["8H", "? 9S"],
    ["", "? 9S 8H"],
  ];
  expect([
    next(before, { waste: "2S" }),
    next(before, { stock }),
    next(before, { waste: "2S" }),
    next(after, { waste: "2S" }),
    next(after, { stock }),
    next(after, { waste: "2S" }),
  ]).toEqual(["redeal", "draw", "8H-2", "redeal", "draw", ""]);
});

test("part of a run moves only to let the card under it go up", () => {
  const columns = ["? 3H 2S", "? 3D"];
  expect(movesIn(klondike(), sketch(columns, { stock, up: [2, 0, 2, 0] }))).toEqual(["2S-2 3H-F"]);
  expect(movesIn(klondike(), sketch(columns, { stock }))).toEqual(["draw"]);
});
