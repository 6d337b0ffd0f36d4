import { expect, test } from "vitest";
import { evolve } from "../../scripts/fit-weights/evolve.js";
import { TASKS } from "../../scripts/fit-weights/tasks.js";

test("a fit finds the weights with the least loss, through deals that say nothing or far too much", () => {
  const weights = { first: 0, second: 40 };
  const lossOf = (deal) => {
    if (deal % 3 === 0) return undefined;
    const noise = deal % 50 === 1 ? 1e6 * weights.second : 0;
    return Math.abs(weights.first + 25) + Math.abs(weights.second - 12) + noise;
  };
  evolve({ weights, lossOf, deals: 2000, nudge: 3, cap: 10 }, () => undefined);
  expect(Math.abs(weights.first + 25) + Math.abs(weights.second - 12)).toBeLessThanOrEqual(2);
});

test.each(Object.entries(TASKS))(
  "%s: the shipped weights do better than their opposites",
  (_, task) => {
    const total = () =>
      Array.from({ length: 12 }, (_, index) => task.lossOf(index + 1) ?? 0).reduce((a, b) => a + b);
    const negate = () => {
      for (const name of Object.keys(task.weights)) task.weights[name] = 0 - task.weights[name];
    };
    const shipped = total();
    negate();
    const opposite = total();
    negate();
    expect(shipped).toBeLessThan(opposite);
  },
);
