import { describe, expect, test } from "vitest";
import { unprunedSearch } from "../../scripts/soundness/unpruned.js";
import { hintOrCount } from "../../src/analysis/hint.js";
import { countTidy } from "../../src/analysis/solution.js";
import { dealPosition } from "../../src/engine/deals.js";
import { kingAlbert, klondike, VEGAS_RULE_SETS } from "../../src/engine/games.js";
import { play, replay } from "../../src/engine/play.js";
import { cardsUp, positionKey } from "../../src/engine/position.js";
import { UNLIMITED } from "../../src/engine/rules.js";
import { countAfter, solvePosition } from "../../src/solver/choose.js";
import { smallPosition } from "../support/positions.js";
import { SOAK } from "../support/soak.js";

const POSITIONS = 80 * SOAK;

const RULE_SETS = [true, false].flatMap((worryBack) => [
  ...[1, 2, 3].flatMap((draw) =>
    [1, 2, 3, UNLIMITED].map((passes) => klondike(draw, worryBack, passes)),
  ),
  kingAlbert(worryBack),
]);

function solveAndCount(rules, position, limits = {}) {
  const outcome = solvePosition(rules, position, limits);
  return { verdict: outcome.verdict, ...countAfter(rules, position, outcome, limits) };
}

test.each(RULE_SETS)("$name: verdicts and counts agree with the unpruned search", (rules) => {
  let confirmed = 0;
  for (let index = 0; index < POSITIONS; index++) {
    const seed = index * RULE_SETS.length + RULE_SETS.indexOf(rules);
    const shape = { ranks: 3 + (index % 4), columns: 2 + (index % 3) };
    const position = smallPosition(rules, seed, shape);
    const { verdict, cards, provedMost } = solveAndCount(rules, position);
    expect(provedMost).toBe(true);
    // A win is proved by its replay, so only the losses need the slow search.
    if (verdict === "won") continue;
    const truth = unprunedSearch(rules, position, 1500);
    expect(cards, `seed ${seed}`).toBeGreaterThanOrEqual(truth.cards);
    if (truth.verdict === "unsettled") continue;
    expect({ verdict, cards }, `seed ${seed}`).toEqual(truth);
    confirmed++;
  }
  expect(confirmed).toBeGreaterThan(POSITIONS / 8);
});

test.each([1, 3])("in Draw %i, more passes never lower a deal's count", (draw) => {
  let rises = 0;
  for (let deal = 1; deal <= 10 * SOAK; deal++) {
    const counts = [1, 2, 3, UNLIMITED]
      .map((passes) => klondike(draw, true, passes))
      .map((rules) => solveAndCount(rules, dealPosition(rules, `${deal}`), { budget: 50_000 }))
      .flatMap(({ cards, provedMost }) => (provedMost ? cards : []));
    expect(counts, `deal ${deal}`).toEqual(counts.toSorted((a, b) => a - b));
    if (counts.at(-1) > counts[0]) rises++;
  }
  expect(rises).toBeGreaterThan(5 * SOAK);
});

describe.each([...VEGAS_RULE_SETS, kingAlbert()])("$name", (rules) => {
  const lost = Array.from({ length: 25 }, (_, index) => dealPosition(rules, `${index + 1}`))
    .filter((position) => solvePosition(rules, position, { budget: 3000 }).verdict === "lost")
    .slice(0, 4);

  test("a count's line is legal, and ends with that many up", () => {
    expect(lost).toHaveLength(4);
    for (const position of lost) {
      const { line, cards } = countTidy(rules, position, solvePosition(rules, position), {});
      const end = replay(rules, position, line);
      expect([end.illegal, cardsUp(end.position)]).toEqual([undefined, cards]);
    }
  });

  test("a count that the budget cuts short is not proved", () => {
    for (const position of lost) {
      const whole = solveAndCount(rules, position);
      if (whole.nodes === 0) continue;
      expect(solveAndCount(rules, position, { budget: whole.nodes })).toEqual(whole);
      expect(solveAndCount(rules, position, { budget: whole.nodes - 1 }).provedMost).toBe(false);
    }
  });

  test("hints in a lost game get the most cards up, and meet no position twice", () => {
    for (const start of lost) {
      const seen = new Set();
      let position = start;
      for (;;) {
        expect(seen).not.toContain(positionKey(position));
        seen.add(positionKey(position));
        const { move } = hintOrCount(rules, position, {}, true);
        if (!move) break;
        position = play(rules, position, move);
      }
      expect(cardsUp(position)).toBe(solveAndCount(rules, start).cards);
    }
  });
});
