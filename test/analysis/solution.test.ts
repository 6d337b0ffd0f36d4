import { describe, expect, test } from "vitest";
import { findDeadlock } from "../../src/analysis/deadlock.js";
import { judgeEachMove } from "../../src/analysis/each-move.js";
import { findFatalMove } from "../../src/analysis/fatal-move.js";
import { hintFor } from "../../src/analysis/hint.js";
import { dealPosition } from "../../src/engine/deals.js";
import { MAIN_RULE_SETS } from "../../src/engine/games.js";
import { legalMoves } from "../../src/engine/legality.js";
import { play } from "../../src/engine/play.js";
import { isWon, positionKey } from "../../src/engine/position.js";
import { Twister } from "../../src/engine/twister.js";
import { solvePosition } from "../../src/solver/choose.js";
import { positionsOn, wins } from "../support/lines.js";
import { smallPosition } from "../support/positions.js";
import { SAMPLE_RULE_SETS } from "../support/rule-sets.js";

function randomLine(rules, start, twister) {
  const line = [];
  for (let position = start; line.length < 25; position = play(rules, position, line.at(-1))) {
    const moves = legalMoves(rules, position);
    if (moves.length === 0) break;
    line.push(twister.pick(moves));
  }
  return line;
}

describe.each(SAMPLE_RULE_SETS)("$name", (rules) => {
  const verdictOf = (position) => solvePosition(rules, position).verdict;
  const small = (seed) => smallPosition(rules, seed, { ranks: 6 });

  test("each legal move gets the verdict of the position after it", () => {
    for (let seed = 1; seed <= 20; seed++) {
      const start = small(seed);
      const judged = judgeEachMove(rules, start).moves;
      expect(judged.map(({ move }) => move)).toEqual(legalMoves(rules, start));
      for (const { move, outcome } of judged) {
        const after = play(rules, start, move);
        expect(outcome.verdict).toBe(verdictOf(after));
        if (outcome.verdict === "won") expect(wins(rules, after, outcome.line)).toBe(true);
      }
    }
  });

  test("the fatal move is the first after which the game is lost", () => {
    const kinds = new Set();
    for (let seed = 1; seed <= 150 && kinds.size < 2; seed++) {
      const start = small(seed);
      const line = randomLine(rules, start, new Twister(seed));
      const positions = positionsOn(rules, start, line);
      if (verdictOf(positions.at(-1)) !== "lost") continue;
      const index = positions.findIndex((position) => verdictOf(position) === "lost") - 1;
      const fatal = findFatalMove(rules, start, line);
      const named = { kind: "move", index, move: line[index], undo: line.length - index };
      const deadlock = findDeadlock(rules, positions[index + 1]);
      expect(fatal).toEqual({ ...(index < 0 ? { kind: "start" } : named), deadlock });
      kinds.add(fatal.kind);
    }
    expect(kinds.size).toBe(2);
  });
});

test.each(MAIN_RULE_SETS)("$name: hints alone win a whole deal, without wandering", (rules) => {
  let position = ["1", "2", "3", "4", "5", "6", "7", "8"]
    .map((deal) => dealPosition(rules, deal))
    .find((start) => solvePosition(rules, start, { budget: 5000 }).verdict === "won");
  const seen = new Set();
  while (!isWon(position)) {
    expect(seen.has(positionKey(position))).toBe(false);
    seen.add(positionKey(position));
    position = play(rules, position, hintFor(rules, position).line[0]);
  }
  expect(seen.size).toBeLessThan(200);
  expect(hintFor(rules, position)).toEqual({ verdict: "won", nodes: 0, line: [] });
});

test("a hint stops when asked", () => {
  const [rules] = MAIN_RULE_SETS;
  const outcome = hintFor(rules, dealPosition(rules, "1"), { shouldStop: () => true });
  expect(outcome).toMatchObject({ verdict: "unsettled", cause: "asked" });
});
