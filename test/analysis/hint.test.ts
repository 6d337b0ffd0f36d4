import { describe, expect, test } from "vitest";
import { unprunedVerdict } from "../../scripts/soundness/unpruned.js";
import { Hinter, hintFor } from "../../src/analysis/hint.js";
import { normalFormOf } from "../../src/analysis/normal-form.js";
import { looseEnds } from "../../src/analysis/routes.js";
import { kingAlbert } from "../../src/engine/games.js";
import { legalMoves } from "../../src/engine/legality.js";
import { play } from "../../src/engine/play.js";
import { isWon, positionKey } from "../../src/engine/position.js";
import { solverOf } from "../../src/solver/choose.js";
import { prove } from "../../src/solver/prove.js";
import { wins } from "../support/lines.js";
import { smallPosition } from "../support/positions.js";
import { SAMPLE_RULE_SETS } from "../support/rule-sets.js";
import { SOAK } from "../support/soak.js";
import { wanderingSearch } from "../support/wandering.js";

const seeds = (count) => Array.from({ length: count * SOAK }, (_, index) => index + 1);

/** How a game ends when the first move of each answer is played. */
function follow(rules, start, answer) {
  const seen = new Set();
  let position = start;
  while (!isWon(position)) {
    if (seen.has(positionKey(position))) return "circle";
    const outcome = answer(position);
    if (outcome.verdict === "lost" && seen.size > 0) return "thrown away";
    if (outcome.verdict !== "won") return outcome.verdict;
    seen.add(positionKey(position));
    expect(wins(rules, position, outcome.line)).toBe(true);
    position = play(rules, position, outcome.line[0]);
  }
  return "won";
}

describe.each(SAMPLE_RULE_SETS)("$name", (rules) => {
  const { search } = solverOf(rules);

  test("hints with no memory win every position that can be won", () => {
    for (const seed of seeds(6)) {
      const start = smallPosition(rules, seed, { ranks: 6, columns: 5 });
      const ending = follow(rules, start, (position) => hintFor(rules, position, {}, search));
      expect(ending, `seed ${seed}`).toBe(prove(search, rules, start, {}).verdict);
    }
  });

  test("no move adds a loose end", () => {
    for (const seed of seeds(20)) {
      const position = smallPosition(rules, seed);
      for (const move of legalMoves(rules, position)) {
        const after = looseEnds(rules, play(rules, position, move));
        expect(after).toBeLessThanOrEqual(looseEnds(rules, position));
      }
    }
  });

  test("a position and its normal form have one verdict", () => {
    for (const seed of seeds(12)) {
      const position = smallPosition(rules, seed, { columns: 3 });
      const verdict = unprunedVerdict(rules, position, 1500);
      if (verdict === "unsettled") continue;
      expect(unprunedVerdict(rules, normalFormOf(rules, position).position)).toBe(verdict);
    }
  });
});

describe("with a search whose lines disagree with each other", () => {
  const rules = kingAlbert(true);
  const limits = { budget: 3000 };
  const starts = seeds(20).map((seed) => smallPosition(rules, seed, { ranks: 5 }));
  const endings = (answer) => starts.map((start) => follow(rules, start, answer));

  test("solving afresh walks in circles, and hints do not", () => {
    expect(endings((at) => prove(wanderingSearch, rules, at, limits))).toContain("circle");
    const hinted = endings((at) => hintFor(rules, at, limits, wanderingSearch));
    expect(hinted).toContain("won");
    expect(hinted).not.toContain("circle");
    expect(hinted).not.toContain("thrown away");
  });

  // On these, taking the first move of each position's own route, with no region, walks in a circle.
  test.each([100, 228, 483, 521, 629])(
    "hints win position %i, where tidy routes circle",
    (seed) => {
      const strict = kingAlbert();
      const start = smallPosition(strict, seed, { ranks: 5 });
      expect(follow(strict, start, (at) => hintFor(strict, at, {}, wanderingSearch))).toBe("won");
    },
  );

  test("a used hinter answers as a new one does", () => {
    const short = { budget: 300 };
    const used = new Hinter(wanderingSearch, rules, short);
    endings((position) => {
      const outcome = used.hint(position);
      expect(outcome).toEqual(new Hinter(wanderingSearch, rules, short).hint(position));
      return outcome;
    });
  });

  test("a hint found in n nodes is the same at a budget of n, and unsettled at n − 1", () => {
    for (const start of starts) {
      const outcome = hintFor(rules, start, limits, wanderingSearch);
      if (outcome.verdict === "unsettled" || outcome.nodes === 0) continue;
      const budget = outcome.nodes - 1;
      expect(hintFor(rules, start, { budget: budget + 1 }, wanderingSearch)).toEqual(outcome);
      expect(hintFor(rules, start, { budget }, wanderingSearch)).toEqual({
        verdict: "unsettled",
        nodes: budget,
        cause: "budget",
      });
    }
  });
});
