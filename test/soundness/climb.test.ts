import { expect, test } from "vitest";
import { makeBoard, parseBoard } from "../../src/engine/formats/board.js";
import { contradicts } from "../../src/soundness/claim.js";
import { climb } from "../../src/soundness/climb.js";
import { Examiner } from "../../src/soundness/examiner.js";

test("every position of a climb is a board that a user could type, and none is wrong", () => {
  const examiner = new (class extends Examiner {
    examine(manner, position) {
      const { rules } = manner;
      expect(parseBoard(rules, makeBoard(rules, position, "text"))).toEqual(position);
      return super.examine(manner, position);
    }
  })();
  for (let number = 0; number < 18; number++) climb({ seed: 3 }, number, examiner);
  expect(examiner.faults).toEqual([]);
  expect(examiner.confirmed).toBeGreaterThan(200);
});

const lost = (cards, proved) => ({ verdict: "lost", cards, proved });

test.each([
  [{ verdict: "won" }, { verdict: "lost" }, true],
  [{ verdict: "won" }, { verdict: "unsettled", cards: 7, proved: true }, true],
  [{ verdict: "unsettled" }, lost(7, true), false],
  [lost(7, true), lost(7, true), false],
  [lost(7, true), lost(6, false), false],
  [lost(7, true), lost(8, false), true],
  [lost(7, false), lost(8, true), false],
  [{ verdict: "unsettled" }, lost(52, false), true],
  [{ verdict: "unsettled", failure: "a bad line" }, { verdict: "unsettled" }, true],
])("whether %j contradicts %j", (answer, claim, expected) => {
  expect(contradicts(answer, claim)).toBe(expected);
});
