import { expect, test } from "vitest";
import { unprunedSearch, unprunedVerdict } from "../../scripts/soundness/unpruned.js";
import { searchPlainly } from "../../src/audit/search.js";
import { dealPosition } from "../../src/engine/deals.js";
import { parseRules } from "../../src/engine/games.js";
import { Twister } from "../../src/engine/twister.js";
import { solvePosition } from "../../src/solver/choose.js";
import { prove } from "../../src/solver/prove.js";
import { smallPosition as wholeBoard } from "../../src/soundness/positions.js";
import { CRAMPED, randomRules } from "../../src/soundness/random-rules.js";
import { smallPosition } from "../support/positions.js";
import { SAMPLE_RULE_SETS } from "../support/rule-sets.js";
import { SOAK } from "../support/soak.js";

test.each(SAMPLE_RULE_SETS.map(({ name }) => name))(
  "%s: it agrees with the other searches",
  (name) => {
    const rules = parseRules(name);
    const tally = { won: 0, lost: 0 };
    for (let seed = 0; seed < 40 * SOAK; seed++) {
      const position = smallPosition(rules, seed, { ranks: 4, columns: rules.draw > 0 ? 3 : 2 });
      const { verdict } = prove(searchPlainly, rules, position, {});
      expect(verdict).toBe(solvePosition(rules, position).verdict);
      if (verdict === "lost") expect(unprunedVerdict(rules, position, 500)).not.toBe("won");
      tally[verdict]++;
    }
    expect(Math.min(tally.won, tally.lost)).toBeGreaterThan(0);
  },
);

const OTHER_RULES = ["alternate", "same-suit", "any-suit"].flatMap((build) =>
  ["king", "any", "none"].flatMap((emptyColumnTakes) =>
    [true, false].map((movesRuns) => ({ build, emptyColumnTakes, movesRuns })),
  ),
);

test.each(OTHER_RULES)("under %j, it makes only the cuts that hold", (change) => {
  const tally = { won: 0, lost: 0, unsettled: 0 };
  for (let seed = 0; seed < 120 * SOAK; seed++) {
    const usual = SAMPLE_RULE_SETS.at(
      seed % 3 === 0 ? -5 - (seed % 2) : seed % SAMPLE_RULE_SETS.length,
    );
    const rules = { ...usual, ...change };
    const position = smallPosition(rules, seed, { ranks: 4, columns: 2 + (seed % 2) });
    const { verdict } = prove(searchPlainly, rules, position, { budget: 2000 });
    if (verdict === "lost") expect(unprunedVerdict(rules, position, 1000), seed).not.toBe("won");
    tally[verdict]++;
  }
  expect(Math.min(tally.won, tally.lost)).toBeGreaterThan(0);
});

test("it reaches a goal exactly when a search with no cuts does", () => {
  const chance = new Twister(1);
  let counted = 0;
  for (let seed = 0; seed < 600 * SOAK; seed++) {
    const usual = chance.pick(SAMPLE_RULE_SETS);
    const rules = seed % 2 === 0 ? usual : randomRules(chance, CRAMPED);
    const position =
      rules === usual
        ? smallPosition(rules, seed, { ranks: 5, columns: 2 })
        : wholeBoard(rules, chance, 4);
    const { verdict, cards } = unprunedSearch(rules, position, 300);
    if (verdict !== "lost") continue;
    const verdictAt = (goal) => prove(searchPlainly, { ...rules, goal }, position, {}).verdict;
    expect([cards, cards + 1].map(verdictAt), `seed ${seed}`).toEqual(["won", "lost"]);
    counted++;
  }
  expect(counted).toBeGreaterThan(100 * SOAK);
});

test("it stops at the budget and at the memory cap, and calls neither a loss", () => {
  const rules = parseRules("klondike-draw3");
  const position = dealPosition(rules, "8846");
  const stopped = (limits) => prove(searchPlainly, rules, position, limits);
  expect(stopped({ budget: 50 })).toEqual({ verdict: "unsettled", nodes: 50, cause: "budget" });
  expect(stopped({ memoryMb: 0.1 })).toMatchObject({ verdict: "unsettled", cause: "memory" });
});
