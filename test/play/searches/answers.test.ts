import { expect, test } from "vitest";
import { DRAW, REDEAL } from "../../../src/engine/moves.js";
import { unseenCards } from "../../../src/engine/view.js";
import { positionOf, withMoves } from "../../../src/play/game/game.js";
import { showHint } from "../../../src/play/searches/answers.js";
import { hintRequest } from "../../../src/play/searches/questions.js";
import { setUp } from "../support.js";

/** Only the stock's two Kings can be unseen. */
function ending(name, pass, moves) {
  const game = setUp(name, ["KC", "KD"], { stock: "KH KS", up: "QC QD QH QS" });
  return withMoves({ ...game, positions: [{ ...positionOf(game), pass }] }, moves);
}

test.each([
  ["on the first pass", "klondike-draw1-passes3", 1, [], false],
  ["on a board that starts on its second pass", "klondike-draw1-passes3", 2, [], true],
  ["after a redeal with no limit on passes", "klondike-draw1", 1, [DRAW, DRAW, REDEAL], true],
])("both kinds of hint agree on what is seen %s", (_, name, pass, moves, isSeen) => {
  const game = ending(name, pass, moves);
  expect(unseenCards(hintRequest(game, true).position)).toHaveLength(isSeen ? 0 : 2);
  expect(showHint(game, { kind: "win", line: [DRAW] })).toBe(
    isSeen ? "" : "The solver sees the hidden cards.",
  );
});
