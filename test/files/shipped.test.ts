import { describe, expect, test } from "vitest";
import { readBaseline } from "../../src/batch/checks/baseline.js";
import { dealPosition } from "../../src/engine/deals.js";
import { MAIN_RULE_SETS, parseRules, VEGAS_RULE_SETS } from "../../src/engine/games.js";
import { shippedDailyDeals } from "../../src/files/daily.js";
import { dataPath, winnableDeals } from "../../src/files/shipped.js";
import { solvePosition } from "../../src/solver/choose.js";
import { DIFFICULTIES } from "../../src/strategies/difficulty.js";

const cases = [...readBaseline(dataPath("baseline.csv")).cases()];

describe.each([...MAIN_RULE_SETS, ...VEGAS_RULE_SETS])("$name", (rules) => {
  const verdictOf = (deal) => solvePosition(rules, dealPosition(rules, deal)).verdict;

  test("ships a graded list that has none of the baseline's losses", () => {
    const list = winnableDeals(rules);
    const deals = list.map(({ deal }) => Number(deal));
    expect(deals.length).toBeGreaterThan(rules.passes === 1 ? 2000 : 6000);
    expect(deals.every((deal, index) => deal > (deals[index - 1] ?? 0) && deal <= 10_000)).toBe(
      true,
    );
    expect(new Set(list.map(({ difficulty }) => difficulty))).toEqual(new Set(DIFFICULTIES));
    const lost = cases.filter((each) => each.rules === rules && each.verdict === "lost");
    expect(
      lost.filter(({ deal, after, start }) => !after && !start && deals.includes(Number(deal))),
    ).toEqual([]);
  });

  test("ships a deal of its own for each day of 2026 to 2035", () => {
    const days = [...shippedDailyDeals(rules)];
    expect([days.length, days[0][0], days.at(-1)[0]]).toEqual([3652, "2026-01-01", "2035-12-31"]);
    expect(days.filter(([date, deal]) => deal.slice(0, -2) !== date.replaceAll("-", ""))).toEqual(
      [],
    );
    const sample = days.filter((_, index) => index % 500 === 0);
    expect(sample.filter(([, deal]) => verdictOf(deal) !== "won")).toEqual([]);
  });
});

test("other rule sets have no list", () => {
  expect(winnableDeals(parseRules("klondike-draw5"))).toBeUndefined();
});

test("every case of the baseline has its proof and its effort", () => {
  const proofs = {
    won: /^replay$/,
    lost: /^(lonelybot|Solvitaire|plain C\+\+ search|second solver)/,
  };
  const lacking = cases.filter(
    ({ verdict, proof, effort }) => !proofs[verdict]?.test(proof) || !effort,
  );
  expect(lacking).toEqual([]);
});

test("the baseline has proved counts in every family of rules that counts", () => {
  const families = cases
    .filter(({ verdict, proved, start }) => verdict === "lost" && proved && !start)
    .map(({ rules }) => [Math.min(rules.draw, 2), rules.passes < 10, rules.worryBack].join());
  // No stock, Draw 1 or more; a limit on passes, where there is a stock; and worrying back.
  expect(new Set(families).size).toBe(10);
});
