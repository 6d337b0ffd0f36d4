import { expect, test } from "vitest";
import { unprunedVerdict } from "../../../scripts/soundness/unpruned.js";
import { Twister } from "../../../src/engine/twister.js";
import { BitBoard } from "../../../src/solver/king-albert/board.js";
import { Digging } from "../../../src/solver/king-albert/digging.js";
import { Start } from "../../../src/solver/king-albert/start.js";
import { smallPosition } from "../../support/positions.js";
import { childrenOf, openMeter, positionOf, RULE_SETS } from "./samples.js";

test.each(RULE_SETS)("every loss that it stores is a real loss in $name", (rules) => {
  const twister = new Twister(1);
  let losses = 0;
  for (let seed = 1; seed <= 200; seed++) {
    const start = new Start(smallPosition(rules, seed, { ranks: 5, columns: 4 }), rules.worryBack);
    const digging = new Digging(start, openMeter());
    let children = [BitBoard.atStart(start)];
    for (let step = 0; step < 6 && children.length > 0; step++) {
      const board = twister.pick(children);
      if (!digging.canWin(board.first.anchors, board.second.anchors)) {
        expect(unprunedVerdict(rules, positionOf(board, start), 1000), `seed ${seed}`).not.toBe(
          "won",
        );
        losses++;
      }
      children = childrenOf(board, start);
    }
  }
  expect(losses).toBeGreaterThan(100);
});
