import { expect, test } from "vitest";
import { inDealOrder } from "../../src/runs/rows.js";
import { row } from "../support/runs.js";

test("a later row replaces an earlier one, but never takes a verdict away", () => {
  const earlier = [row(1, "unsettled"), row(2, "lost"), row(10, "unsettled", 5)];
  const later = [row(1, "won"), row(2, "unsettled"), row(9), row(10, "unsettled", 0)];
  expect([...inDealOrder([earlier, [], later])]).toEqual([
    row(1, "won"),
    row(2, "lost"),
    row(9),
    row(10, "unsettled", 0),
  ]);
});

test("a source is not read beyond its first row before that row's turn", () => {
  let opened = 0;
  function* block(first) {
    yield row(first);
    opened++;
    for (let deal = first + 1; deal < first + 10; deal++) yield row(deal);
  }
  for (const { deal } of inDealOrder([30, 0, 20, 10].map(block))) if (deal === "15") break;
  expect(opened).toBe(2);
});
