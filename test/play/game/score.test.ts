import { expect, test } from "vitest";
import { parseLine } from "../../../src/engine/formats/line.js";
import { rewound, withMoves } from "../../../src/play/game/game.js";
import { scoreOf } from "../../../src/play/game/score.js";
import { dealt, setUp } from "../support.js";

const scoresAlong = (start, moves) => {
  const game = withMoves(start, parseLine(moves));
  return game.moves.map((_, index) => scoreOf(rewound(game, index + 1)));
};

test("Standard scoring pays for each kind of move as Windows does", () => {
  const game = setUp("klondike", ["9C | AH", "3S", "TD", "TH"], { stock: "2H 2D AD" });
  const moves = "AH-F 9C-3 draw 2H-F 2H-2 2H-F draw 2D-2 draw AD-F";
  expect(scoresAlong(game, moves)).toEqual([15, 15, 15, 25, 10, 20, 20, 25, 25, 35]);
});

test.each([
  ["klondike-draw1", [0, 0, 0, 0, 0]],
  ["klondike-draw2", [30, 30, 10, 0, 0]],
  ["klondike-draw3", [30, 30, 30, 10, 0]],
  ["klondike-draw4", [30, 30, 30, 30, 10]],
])("in %s the later redeals cost, but a score stops at zero", (name, scores) => {
  const game = setUp(name, ["AC", "AD", "AH"], { stock: "9S" });
  const along = scoresAlong(game, `AC-F AD-F AH-F ${"draw redeal ".repeat(5)}`);
  expect([4, 6, 8, 10, 12].map((move) => along[move])).toEqual(scores);
});

test("every redeal of Draw 1 costs 100", () => {
  const hearts = [..."A23456789TJQ"].map((rank) => `${rank}H`);
  const game = setUp("klondike", [hearts.toReversed().join(" ")], { stock: "9S" });
  const along = scoresAlong(game, `${hearts.join("-F ")}-F draw redeal`);
  expect(along.slice(-2)).toEqual([120, 20]);
});

test("Vegas counts only the cards that are up, and King Albert has no score", () => {
  const game = { ...setUp("klondike-draw1-passes1", ["9C | AH"]), vegas: true };
  expect([scoreOf(game), ...scoresAlong(game, "AH-F")]).toEqual([-52, -47]);
  expect(scoreOf(dealt("king-albert", "3", "AD-F"))).toBeUndefined();
});
