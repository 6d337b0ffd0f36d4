import { expect, test } from "vitest";
import { ENDGAME_BOARD, WON_BOARD } from "../support/boards.js";
import { solitaire } from "../support/cli.js";

const hint = (args, input) => solitaire(["hint", ...args.split(" ")], { input });
const LAST_CARD = "klondike --board - --moves draw,QS-F,KS-F";

test.each([
  [LAST_CARD, ENDGAME_BOARD, "K♥ from column 1 to the foundation (KH-F)"],
  ["klondike --board -", WON_BOARD, "the game is already won"],
  ["king-albert 20", "", "no winning line from here"],
  ["klondike 5 --budget 1", "", "not settled within the budget"],
  [
    "king-albert 34 --moves AD-F,3S-9,AS-F",
    "",
    "no winning line from here\nmove 2, 3S-9, threw the game away: undo 2 moves",
  ],
  [
    "klondike-draw3 21 --moves draw",
    "",
    "no winning line from here\nthe game was lost before the first move, so undoing cannot help",
  ],
])("hint %s", (args, board, answer) => {
  const { status, stdout } = hint(args, board);
  expect(stdout.replace(/^.* can never move.*\n/m, "")).toBe(`${answer}\n`);
  expect(status).toBe(0);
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
