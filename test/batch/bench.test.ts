import { expect, test } from "vitest";
import { measure } from "../../src/batch/bench.js";
import { dealPosition } from "../../src/engine/deals.js";
import { parseRules } from "../../src/engine/games.js";
import { solvePosition } from "../../src/solver/choose.js";

test("a workload's node count is that of its deals, every time", () => {
  const workload = { game: "klondike-draw1", kind: "ordinary", deals: "1-2" };
  const rules = parseRules(workload.game);
  const [first, second] = ["1", "2"].map((deal) => solvePosition(rules, dealPosition(rules, deal)));
  const expected = { won: 1, lost: 1, unsettled: 0, nodes: first.nodes + second.nodes };
  expect([measure(workload), measure(workload)]).toMatchObject([expected, expected]);
});
