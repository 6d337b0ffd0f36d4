import { expect, test } from "vitest";
import { locateLoss } from "../../src/analysis/fatal-move.js";
import { dealPosition } from "../../src/engine/deals.js";
import { klondike } from "../../src/engine/games.js";
import { DRAW, toFoundation } from "../../src/engine/moves.js";

const rules = klondike();
/** Each pair of moves draws a club and sends it up, so the foundation's height numbers the stretches. */
const clubs = [0, 4, 8, 12, 16, 20, 24, 28];
const line = clubs.flatMap((card) => [DRAW, toFoundation(card)]);
const start = { ...dealPosition(rules, "1"), columns: [], stock: clubs };

/** `verdicts` has a letter for the start and for the position after each club. */
function locate(verdicts) {
  const words = { w: "won", l: "lost", u: "unsettled" };
  return locateLoss(rules, start, line, ({ foundations }) => words[verdicts[foundations[0]]]);
}

test("a game that was never winnable blames no move", () => {
  expect(locate("lllllllll")).toEqual({ kind: "start" });
  expect(locateLoss(rules, start, [], () => "lost")).toEqual({ kind: "start" });
});

test.each([1, 2, 3, 4, 5, 6, 7, 8])("club %i is named, never the draw before it", (count) => {
  const index = 2 * count - 1;
  expect(locate("w".repeat(count).padEnd(9, "l"))).toEqual({
    kind: "move",
    index,
    move: line[index],
    undo: line.length - index,
  });
});

test("unsettled positions away from the fatal move do not hide it", () => {
  expect(locate("uwuwuwlul")).toMatchObject({ kind: "move", index: 11, undo: 5 });
});

test("an unsettled position before the first loss leaves a range", () => {
  const range = { kind: "at-latest", index: 9, move: line[9], undoAtLeast: 7 };
  expect(locate("wwwuullll")).toEqual({ ...range, undoAtMost: 11 });
  expect(locate("uuuuullll")).toEqual({ ...range, undoAtMost: undefined });
});
