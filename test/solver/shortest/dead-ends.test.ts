import { expect, test } from "vitest";
import { dealPosition } from "../../../src/engine/deals.js";
import { klondike } from "../../../src/engine/games.js";
import { solvePosition, solverOf } from "../../../src/solver/choose.js";
import { meterFor } from "../../../src/solver/prove.js";
import { STOP } from "../../../src/solver/search/meter.js";
import { DeadEnds } from "../../../src/solver/shortest/dead-ends.js";

const rules = klondike(3);

function isDeadEnd(position, meter) {
  const deadEnds = new DeadEnds(solverOf(rules).search, rules, meter);
  return deadEnds.has(1, () => position);
}

test("a dead end is a position that a short search loses, and that search's nodes count", () => {
  const verdicts = Array.from({ length: 60 }, (_, index) => {
    const position = dealPosition(rules, String(index + 1));
    const { verdict, nodes } = solvePosition(rules, position, { budget: 500 });
    const meter = meterFor({});
    expect([isDeadEnd(position, meter), meter.nodes]).toEqual([verdict === "lost", nodes]);
    return verdict;
  });
  expect(new Set(verdicts).size).toBe(3);
});

test("the budget of the whole search ends a question", () => {
  const meter = meterFor({ budget: 3 });
  expect(() => isDeadEnd(dealPosition(rules, "2"), meter)).toThrow(STOP);
  expect([meter.nodes, meter.cause]).toEqual([3, "budget"]);
});
