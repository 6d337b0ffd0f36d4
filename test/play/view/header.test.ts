import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../../src/play/game/settings.js";
import { leastSize } from "../../../src/play/layout/measure.js";
import { headerOf } from "../../../src/play/view/header.js";
import { dealt, Seat } from "../support.js";

const DEALS = ["5", "2026123003", `pysol:${"9".repeat(20)}`, `microsoft:${"7".repeat(67)}`];

test.each([
  ["klondike-draw3-passes3", true, /3 passes/],
  ["klondike-draw7-passes7-no-worry-back", true, /7 passes/],
  ["klondike-draw1-passes9", false, /pass 1( of |\/)9/],
  ["klondike-draw1", false, /^(score 0|$)/],
  ["king-albert-worry-back", false, /100:00:00$/],
])("the two sides of the header of %s never meet", (name, vegas, kept) => {
  for (const deal of name.startsWith("king") ? DEALS.slice(0, 2) : DEALS) {
    for (const standing of [{ balance: 0 }, { balance: -123_456_789, dailyWin: "helped" }]) {
      const origin = { deal, daily: "2026-12-30" };
      const game = { ...dealt(name, deal), vegas, origin, standing, ms: 360_000_000 };
      for (let width = leastSize(game).width; width <= 200; width++) {
        const [left, right] = headerOf(game, DEFAULT_SETTINGS, width);
        expect(` ${left}  ${right} `.length).toBeLessThanOrEqual(width);
        expect(left).toContain(`Deal ${deal.slice(0, 23)}`);
        expect(right).toMatch(kept);
      }
    }
  }
});

test.each([
  [0, " Deal 2026123003   3 passes left · bal -$52 "],
  [-99_948, " Deal 2026123003   3 passes · bal -$100,000 "],
])("the narrowest Vegas header keeps a balance of %i", async (balance, header) => {
  const game = { ...dealt("klondike-draw3-passes3", "2026123003"), vegas: true };
  const seat = await Seat.at({ ...game, standing: { balance } }, { width: 44, height: 15 });
  expect(seat.lines[0]).toBe(header);
});
