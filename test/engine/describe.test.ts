import { expect, test } from "vitest";
import { describeLine } from "../../src/engine/describe.js";
import { parseLine } from "../../src/engine/formats/line.js";
import { kingAlbert, klondike } from "../../src/engine/games.js";
import { ALBERT_BOARD, KLONDIKE_BOARD, positionAfter } from "../support/boards.js";

test.each([
  [
    klondike(),
    KLONDIKE_BOARD,
    "4C-F draw 6H-5 draw draw redeal KS-2",
    [
      "1. 4♣ from the waste to the foundation",
      "2. draw",
      "3. 6♥ from the foundation to column 5",
      "4-5. draw 2 times",
      "6. redeal",
      "7. K♠ from column 3 to column 2",
    ],
  ],
  [
    kingAlbert(),
    ALBERT_BOARD,
    "TD-1 KH-9",
    ["1. 10♦ from column 3 to column 1", "2. K♥ from the reserve to column 9"],
  ],
])(
  "a line in words numbers every move, groups draws and reads back (%#)",
  (rules, board, moves, words) => {
    const steps = describeLine(rules, positionAfter(rules, board), parseLine(moves));
    expect(steps.map(({ text }) => text)).toEqual(words);
    expect(steps.at(-1).after).toEqual(positionAfter(rules, board, moves));
    expect(parseLine(words.join("\n"))).toEqual(parseLine(moves));
  },
);
