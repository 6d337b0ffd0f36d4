import { expect, test } from "vitest";
import { findDeadlock } from "../../src/analysis/deadlock.js";
import { showDeadlock } from "../../src/analysis/deadlock-words.js";
import { dealPosition } from "../../src/engine/deals.js";
import { parseLine } from "../../src/engine/formats/line.js";
import { parseRules } from "../../src/engine/games.js";
import { playLine } from "../../src/engine/play.js";
import { unseenCards } from "../../src/engine/view.js";
import { positionOf } from "../../src/play/game/game.js";
import { setUp } from "../play/support.js";

test.each([
  [
    "klondike-draw1 500041",
    "5♣ can never move. It needs a red Six or 2♣, and all three lie under it.",
  ],
  [
    "klondike-draw1 1",
    "J♦ can never move. It needs 5♦ or a red King (to hold a black Queen), and all three lie under it.",
  ],
  [
    "klondike-draw1 433 9C-1",
    "9♠ can never move. It needs 10♥, 3♠ or 6♣ (to get 9♣ off 10♦), and all three lie under it.",
  ],
  [
    "klondike-draw1 500016",
    "9♣, 6♥ and 9♠ can never move: all that they need lies under them. 9♣ needs 10♦, A♣ or a red Queen (to build down to 10♥). 6♥ needs a black Seven or 4♥. 9♠ needs 10♦, 7♠ or a red Queen (to build down to 10♥).",
  ],
  [
    "klondike-draw1-passes1 196 draw draw draw draw draw",
    "J♣ can never move. Nor can 5♠ in the waste, so no other card before 5♠ there ever comes to the top. All that they need is buried. J♣ needs a red Queen or 7♣. 5♠ needs a red Six or 4♠.",
  ],
  [
    "king-albert 26 7H-9",
    "3♣, K♣, 7♣, 7♦, 9♦, 3♠, K♦, 9♥ and 7♥ can never move: all that they need lies under them. Each column has one, so no column can be emptied. To go up, they need A♣, A♦, A♥ or 2♠. To move to another column, they need a red Four, an empty column, a red Eight, a black Eight, 10♠ or a red Jack (to hold 10♣).",
  ],
  ["klondike-draw3-same-suit 2", "8♣ can never move. It needs 9♣ or 7♣, and both lie under it."],
  ["klondike-draw3-no-space 1", "K♦ can never move. It needs 5♦, which lies under it."],
])("%s", (game, words) => {
  const [name, deal, ...moves] = game.split(" ");
  const rules = parseRules(name);
  const position = playLine(rules, dealPosition(rules, deal), parseLine(moves.join(" ")));
  expect(showDeadlock(rules, findDeadlock(rules, position))).toBe(words);
});

test.each([
  [
    "klondike-draw1",
    ["8H", "8D 3C 2S 7C | 7S"],
    {},
    "7♣ can never move. It needs 8♦, 3♣ or 2♠ (or else 7♠ takes 8♥), and all three lie under it.",
  ],
  [
    "klondike-draw1-no-worry-back",
    ["8D 3C | 7C"],
    { up: "8H" },
    "7♣ can never move. It needs 8♦ or 3♣, and both lie under it. 8♥ cannot come back from the foundations.",
  ],
  [
    "klondike-draw1-no-space",
    ["KD 3C | QC"],
    {},
    "Q♣ can never move. It needs K♦ or 3♣, and both lie under it. No King can be laid out to build on.",
  ],
])("in %s, %j", (name, columns, piles, words) => {
  const game = setUp(name, columns, piles);
  const position = { ...positionOf(game), stock: unseenCards(positionOf(game)) };
  expect(showDeadlock(game.rules, findDeadlock(game.rules, position))).toBe(words);
});
