import fc from "fast-check";
import { expect, test } from "vitest";
import { parseRules } from "../../../src/engine/games.js";
import { compareSides } from "../../../src/report/checks/comparison.js";
import { comparisonJson, comparisonPage } from "../../../src/report/checks/comparison-page.js";
import { VERDICTS } from "../../../src/solver/prove.js";

const side = (game, verdict, more = {}) => ({
  path: "side",
  rules: game && parseRules(game),
  results: () => [{ deal: "1", verdict }],
  ...more,
});
const contradicts = (a, b) => compareSides(a, b).differences[0].contradiction;

test.each([
  ["klondike-draw3", "klondike-draw3", true],
  ["klondike-draw3", "klondike-draw1", true],
  ["klondike-draw1", "klondike-draw3", false],
  ["klondike-draw4", "klondike-draw2", true],
  ["klondike-draw3", "klondike-draw2", false],
  ["klondike-draw3", "klondike-draw1-no-worry-back", false],
  ["king-albert", "king-albert-worry-back", true],
  ["king-albert-worry-back", "king-albert", false],
  ["klondike-draw1", undefined, true],
  [undefined, undefined, true],
])("won in %s and lost in %s: contradiction is %s", (wonIn, lostIn, expected) => {
  const [won, lost] = [side(wonIn, "won"), side(lostIn, "lost")];
  expect([contradicts(won, lost), contradicts(lost, won)]).toEqual([expected, expected]);
});

test("only proofs contradict", () => {
  const played = { strategy: { name: "greedy", seed: 1 } };
  const game = "king-albert";
  expect(contradicts(side(game, "won"), side(game, "unsettled"))).toBe(false);
  expect(contradicts(side(game, "lost"), side(game, "unsettled"))).toBe(false);
  expect(contradicts(side(game, "won"), side(game, "lost", played))).toBe(false);
  expect(contradicts(side(game, "won", played), side(game, "lost"))).toBe(true);
});

test("the counts and differences are those of the deals in common", () => {
  const results = fc.uniqueArray(fc.tuple(fc.nat(30), fc.constantFrom(...VERDICTS)), {
    selector: ([deal]) => deal,
  });
  const sideOf = (pairs) => ({
    path: "side",
    results: () =>
      pairs.toSorted(([a], [b]) => a - b).map(([deal, verdict]) => ({ deal: `${deal}`, verdict })),
  });
  const property = fc.property(results, results, (a, b) => {
    const inB = new Map(b);
    const common = a.filter(([deal]) => inB.has(deal)).sort(([one], [other]) => one - other);
    fc.pre(common.length > 0);
    const differing = common.filter(([deal, verdict]) => inB.get(deal) !== verdict);
    const comparison = compareSides(sideOf(a), sideOf(b));
    const json = JSON.parse([...comparisonJson(comparison)].join(""));
    expect([json.a.deals, json.b.deals, json.common]).toEqual([a.length, b.length, common.length]);
    expect(json.differences.map(({ deal }) => Number(deal))).toEqual(
      differing.map(([deal]) => deal),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a long list of differences is cut short, unless all are asked for", () => {
  const deals = Array.from({ length: 60 }, (_, index) => `${index}`);
  const [a, b] = ["won", "lost"].map((verdict) => ({
    path: verdict,
    results: () => deals.map((deal) => ({ deal, verdict })),
  }));
  const page = (all) => [...comparisonPage(compareSides(a, b), all)].join("");
  expect(page(false)).toContain(
    `- 60 won in A and lost in B: ${deals.slice(0, 50).join(", ")} and 10 more\n`,
  );
  expect(page(true)).toContain(`- 60 won in A and lost in B: ${deals.join(", ")}\n`);
});
