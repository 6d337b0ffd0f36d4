import { expect, test } from "vitest";
import { klondike } from "../../../src/engine/games.js";
import { isWon } from "../../../src/engine/position.js";
import { onlyGoesBackAndForth } from "../../../src/play/game/endings.js";
import { startOf } from "../../../src/play/game/game.js";
import { solvePosition } from "../../../src/solver/choose.js";
import { smallPosition } from "../../support/positions.js";
import { setUp } from "../support.js";

test.each([
  ["a card hops between twins", true, 1, ["QS | 6H 5S", "QC | 6D"], {}],
  ["a King hops between empty columns", true, 1, ["KS", "QC | 6D"], {}],
  ["a hop frees a card for its foundation", false, 1, ["QS | 6H 5S", "QC | 6D"], { up: "5H" }],
  ["a card can come down and go up again", true, 1, ["QS | 6H"], { up: "5S" }],
  [
    "a card that comes down takes one from the stock",
    false,
    1,
    ["QS | 6H"],
    { up: "5S", stock: "4D" },
  ],
  ["a column can be emptied", false, 1, ["5S", "QC | 6D"], {}],
  ["an Ace that no draw turns up", true, 3, ["QC | 6D"], { stock: "9C AD 9D" }],
  [
    "an Ace that comes up in this pass",
    false,
    3,
    ["QC | 6D"],
    { waste: "9S", stock: "9C 9D AD 9H" },
  ],
  [
    "an Ace that comes up in the next",
    false,
    3,
    ["QC | 6D"],
    { waste: "9S", stock: "9C AD 9D 9H" },
  ],
])("%s: %s", (_, stuck, draw, columns, piles) => {
  const game = setUp(`klondike-draw${draw}`, columns, piles);
  expect(onlyGoesBackAndForth(game.rules, startOf(game))).toBe(stuck);
});

test.each([1, 3])("a stuck position of Draw %i is always a lost one", (draw) => {
  const rules = klondike(draw);
  const stuck = Array.from({ length: 400 }, (_, seed) =>
    smallPosition(rules, seed, { ranks: 6, columns: 7 }),
  ).filter((position) => !isWon(position) && onlyGoesBackAndForth(rules, position));
  expect(stuck.length).toBeGreaterThan(0);
  for (const position of stuck) expect(solvePosition(rules, position).verdict).toBe("lost");
});
