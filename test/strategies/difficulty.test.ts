import { expect, test } from "vitest";
import { MAIN_RULE_SETS } from "../../src/engine/games.js";
import { DIFFICULTIES, gradeOf } from "../../src/strategies/difficulty.js";
import { chooseStrategy, playOut } from "../../src/strategies/simulate.js";
import { firstDeals } from "./support.js";

test.each(MAIN_RULE_SETS)(
  "$name has every grade, and a greedy player gets further on the easier",
  (rules) => {
    const greedy = chooseStrategy(rules, { name: "greedy" });
    const cardsUp = (start) =>
      playOut(rules, start, greedy).line.filter(({ kind }) => kind === "foundation").length;
    const deals = firstDeals(rules, 200).map((start) => ({ start, grade: gradeOf(rules, start) }));
    const [easy, medium, hard] = DIFFICULTIES.map((difficulty) => {
      const graded = deals.filter(({ grade }) => grade === difficulty);
      expect(graded.length).toBeGreaterThan(15);
      return graded.reduce((sum, { start }) => sum + cardsUp(start), 0) / graded.length;
    });
    expect(easy).toBeGreaterThan(medium);
    expect(medium).toBeGreaterThan(hard);
  },
);

test.each(MAIN_RULE_SETS)("a grade in $name depends on the position alone", (rules) => {
  const grades = (starts) => starts.map((start) => gradeOf(rules, start));
  expect(grades(firstDeals(rules, 20).reverse()).reverse()).toEqual(grades(firstDeals(rules, 20)));
});
