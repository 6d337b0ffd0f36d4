import { expect, test } from "vitest";
import { ENDGAME_BOARD, WON_BOARD } from "../support/boards.js";
import { solitaire } from "../support/cli.js";

const hint = (args, input) => solitaire(["hint", ...args.split(" ")], { input });
const LAST_CARD = "klondike --board - --moves draw,QS-F,KS-F";

test.each([
  [LAST_CARD, ENDGAME_BOARD, "K♥ from column 1 to the foundation (KH-F)"],
  ["klondike --board -", WON_BOARD, "the game is already won"],
  [
    "king-albert 20",
    "",
    "no winning line from here\n2♥, 4♠, 9♣, 9♥, 6♣, 7♣, 7♠, 9♠ and J♦ can never move: all that they need lies under them. Each column has one, so no column can be emptied. To go up, they need A♥, A♠, 2♣ or 4♦. To move to another column, they need a black Three, a red Five, 10♦, a black Ten, a red Seven, a red Eight, J♣ (to hold 10♥), Q♦ (to hold J♠), a black King (to hold Q♥), K♦ (to hold a black Queen) or an empty column (to hold K♥).",
  ],
  ["klondike 5 --budget 1", "", "not settled within the budget"],
  [
    "king-albert 34 --moves AD-F,3S-9,AS-F",
    "",
    "no winning line from here\nmove 2, 3S-9, threw the game away: undo 2 moves\nJ♥, 5♣, 7♦, K♦, J♦, 3♣, 5♠, K♠ and 3♠ can never move: all that they need lies under them. Each column has one, so no column can be emptied. To go up, they need A♣, A♥, 2♠ or 4♦. To move to another column, they need a black Queen, a red Six, a black Eight, an empty column or a red Four.",
  ],
  [
    "klondike-draw3 21 --moves draw",
    "",
    "no winning line from here\nthe game was lost before the first move, so undoing cannot help\n10♠, 10♣, K♠, 5♥, 6♥, 6♦ and 4♥ can never move. Nor can K♥ and 5♦ in the stock, so no other card before 5♦ there ever comes to the top. All that they need is buried. Each column has one, so no column can be emptied. To go up, they need A♦, 2♣, 2♥ or 5♠. To move to another column, they need a red Jack, an empty column, a black Six, a black Seven or a black Five.",
  ],
])("hint %s", (args, board, answer) => {
  expect(hint(args, board)).toMatchObject({ status: 0, stdout: `${answer}\n` });
});

test("a move is blamed only as far as the budget proves", () => {
  const { nodes } = JSON.parse(hint("king-albert 34 --moves 3S-9 --json").stdout);
  expect(hint(`king-albert 34 --moves 3S-9 --budget ${nodes + 1}`).stdout).toMatch(
    /\nthe game was lost by move 1, 3S-9, if not before: undo at least 1 move; no earlier position/,
  );
});

test("--json has the move, or null and the mistake", () => {
  const json = (args, board) => JSON.parse(hint(`${args} --json`, board).stdout);
  expect(json(LAST_CARD, ENDGAME_BOARD)).toMatchObject({
    verdict: "won",
    move: "KH-F",
    mistake: null,
  });
  expect(json("king-albert 34 --moves 3S-9")).toMatchObject({
    verdict: "lost",
    move: null,
    mistake: { number: 1, text: "3S-9", undoAtLeast: 1, undoAtMost: 1 },
  });
});
