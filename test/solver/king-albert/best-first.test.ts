import { expect, test } from "vitest";
import { Twister } from "../../../src/engine/twister.js";
import { FAMILY, twins } from "../../../src/solver/king-albert/bits.js";
import { lineThrough } from "../../../src/solver/king-albert/line.js";
import { byPromise, Cost } from "../../../src/solver/king-albert/order.js";
import { FULL_BLUR, NO_BLUR } from "../../../src/solver/king-albert/shape.js";
import { BestFirst, DIGGING_FROM } from "../../../src/solver/king-albert/solver.js";
import { Start } from "../../../src/solver/king-albert/start.js";
import { checkedWin } from "../../../src/solver/prove.js";
import { smallPosition } from "../../support/positions.js";
import { openMeter, RULE_SETS } from "./samples.js";

function findWin(start, blur, nodesSpent) {
  const meter = openMeter();
  while (meter.nodes < nodesSpent) meter.tick();
  return new BestFirst(start, meter).findWin(blur, byPromise(new Cost(start)));
}

test.each(RULE_SETS)("the relaxed games together lose no real win of $name", (rules) => {
  const twister = new Twister(1);
  let wins = 0;
  for (let seed = 1; seed <= 1500; seed++) {
    const position = smallPosition(rules, seed, { ranks: 8, columns: 6 });
    const start = new Start(position, rules.worryBack);
    const path = findWin(start, NO_BLUR, 0);
    if (path === "lost") continue;
    checkedWin(rules, position, lineThrough(rules, start, path));
    const somePairs = [twister.below(FAMILY), twister.below(FAMILY)].map(
      (cards) => cards | twins(cards),
    );
    for (const blur of [FULL_BLUR, somePairs]) {
      expect(findWin(start, blur, DIGGING_FROM), `seed ${seed}`).not.toBe("lost");
    }
    wins++;
  }
  expect(wins).toBeGreaterThan(300);
});

test.each([0.5, -7.25, 1e9 + 0.5, Number.NaN])("a cost that is off by %d loses no win", (off) => {
  const [rules] = RULE_SETS;
  let wins = 0;
  for (let seed = 1; seed <= 80; seed++) {
    const start = new Start(smallPosition(rules, seed, { ranks: 6, columns: 4 }), rules.worryBack);
    const isWon = findWin(start, NO_BLUR, 0) !== "lost";
    const order = byPromise(new Cost(start));
    const path = new BestFirst(start, openMeter()).findWin(NO_BLUR, (board) => order(board) + off);
    expect(path !== "lost", `seed ${seed}`).toBe(isWon);
    wins += Number(isWon);
  }
  expect(wins).toBeGreaterThan(10);
});
