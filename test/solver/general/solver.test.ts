import { describe, expect, test } from "vitest";
import { GENERAL_RULE_SETS } from "../../../scripts/rule-sets.js";
import { unprunedVerdict } from "../../../scripts/soundness/unpruned.js";
import { solveTidy } from "../../../src/analysis/solution.js";
import { searchPlainly } from "../../../src/audit/search.js";
import { dealPosition } from "../../../src/engine/deals.js";
import { parseBoard } from "../../../src/engine/formats/board.js";
import { makeText } from "../../../src/engine/formats/text.js";
import { parseRules, textOfRules } from "../../../src/engine/games.js";
import { lineLength } from "../../../src/engine/moves.js";
import { play } from "../../../src/engine/play.js";
import { Twister } from "../../../src/engine/twister.js";
import { solvePosition, solverOf } from "../../../src/solver/choose.js";
import { searchAnyRules } from "../../../src/solver/general/solver.js";
import { prove } from "../../../src/solver/prove.js";
import { smallPosition } from "../../../src/soundness/positions.js";
import { CRAMPED, randomRules } from "../../../src/soundness/random-rules.js";
import { SOAK } from "../../support/soak.js";

const solve = (rules, position, limits = {}) => prove(searchAnyRules, rules, position, limits);

test("in rule sets drawn at random, it agrees with the second solver and a search with no cuts", () => {
  const chance = new Twister(1);
  const tally = { won: 0, lost: 0, withNoCuts: 0 };
  for (let drawn = 0; drawn < 300 * SOAK; drawn++) {
    const rules = randomRules(chance, CRAMPED);
    for (let nth = 0; nth < 10; nth++) {
      const position = smallPosition(rules, chance, 3 + chance.below(4));
      const board = `${textOfRules(rules)}\n${makeText(position)}`;
      const { verdict } = solve(rules, position);
      tally[verdict]++;
      expect(solvePosition(rules, position, { isHasty: true }).verdict, board).toBe(verdict);
      const second = prove(searchPlainly, rules, position, { budget: 500 });
      expect([verdict, "unsettled"], board).toContain(second.verdict);
      if (verdict === "won" || second.nodes > 20) continue;
      const third = unprunedVerdict(rules, position, 200);
      expect(third, board).not.toBe("won");
      if (third === "lost") tally.withNoCuts++;
    }
  }
  expect(Math.min(tally.won, tally.lost, tally.withNoCuts)).toBeGreaterThan(1000);
});

test.each(["klondike-draw1", "klondike-draw3-passes3", "klondike-draw13", "raglan", "king-albert"])(
  "it agrees with the tuned search in %s",
  (name) => {
    const rules = parseRules(name);
    expect(solverOf(rules).name).not.toBe("general");
    const verdicts = Array.from({ length: 30 }, (_, deal) => {
      const position = dealPosition(rules, String(deal));
      const { verdict } = solve(rules, position, { budget: 15_000 });
      expect([solvePosition(rules, position).verdict, "unsettled"]).toContain(verdict);
      return verdict;
    });
    expect(verdicts.filter((verdict) => verdict === "unsettled").length).toBeLessThan(12);
  },
);

test.each(GENERAL_RULE_SETS)(
  "$name: a line is one to play, and no position on it is lost",
  (rules) => {
    const outcomes = ["1", "2", "3", "4"].map((deal) => {
      let position = dealPosition(rules, deal);
      const { verdict, line = [] } = solveTidy(rules, position, { budget: 20_000 });
      expect(lineLength(line)).toBeLessThan(300);
      for (const [index, move] of line.entries()) {
        position = play(rules, position, move);
        if (index % 30 === 5)
          expect(solve(rules, position, { budget: 3000 }).verdict).not.toBe("lost");
      }
      return verdict;
    });
    expect(outcomes).not.toEqual(["unsettled", "unsettled", "unsettled", "unsettled"]);
  },
);

describe("positions that an unsound cut loses", () => {
  test("a run may have to go into the cells, to free its floor", () => {
    const rules = parseRules("bakers-game");
    expect(solve(rules, dealPosition(rules, "52")).verdict).toBe("won");
  });

  test("a run may have to be broken up while there is still a space to spare", () => {
    const rules = parseRules({
      "tableau piles": { count: 3, "build policy": "same-suit" },
      cells: { count: 3 },
    });
    const board =
      "Cells: QC\nFoundations: TC 6D 8H JS\nJH KS JD QS KH 9H 8D KD TH\nJC QH 7D QD KC\nTD 9D";
    expect(solve(rules, parseBoard(rules, board)).verdict).toBe("won");
  });

  test("a card that was dealt where it fits is still buried under a stray", () => {
    const rules = parseRules("klondike-draw3-same-suit-any-space");
    for (const deal of ["14", "21", "26"])
      expect(solve(rules, dealPosition(rules, deal)).verdict).toBe("won");
  });

  test("a run on a floor hops away once its top is uncovered", () => {
    const rules = parseRules({
      "tableau piles": { count: 2, "move built group": "yes" },
      foundations: { removable: true },
    });
    const board = "Foundations: JC KD QH 7S\nTS 9S QS JS\nQC KH KC 8S KS";
    expect(solve(rules, parseBoard(rules, board)).verdict).toBe("won");
  });
});

test("the one lost game among Microsoft's first 32,000 is lost", () => {
  const rules = parseRules("freecell");
  const verdicts = [11981, 11982, 11983].map((game) =>
    solve(rules, dealPosition(rules, `pysol:${game}`)),
  );
  expect(verdicts.map(({ verdict }) => verdict)).toEqual(["won", "lost", "won"]);
});

test.each([
  ["beleaguered-castle", "56", "only with the twins blurred"],
  ["klondike-draw3-any-suit-no-space", "34", "only by the order of its talon"],
  ["klondike-draw3-any-suit-no-space", "305", "only if a host from the talon stays out"],
  ["fan", "245", "only with the daydream"],
])("%s %s is proved lost in few nodes, %s", (name, deal) => {
  const rules = parseRules(name);
  expect(solve(rules, dealPosition(rules, deal), { budget: 100_000 }).verdict).toBe("lost");
});

test("it stops at the budget and at the memory cap, and no search changes the next", () => {
  const rules = parseRules("freecell");
  const hard = dealPosition(rules, "pysol:11982");
  const first = solve(rules, dealPosition(rules, "7"));
  expect(solve(rules, hard, { budget: 50 })).toEqual({
    verdict: "unsettled",
    nodes: 50,
    cause: "budget",
  });
  const capped = solve(rules, hard, { memoryMb: 0.2 });
  expect(capped).toMatchObject({ verdict: "unsettled", cause: "memory" });
  expect(solve(rules, dealPosition(rules, "7"))).toEqual(first);
  expect(solve(rules, hard, { memoryMb: 0.2 })).toEqual(capped);
});

test.each([
  ["a stock of 45", { stock: { size: 45, "deal count": 3, redeal: true } }],
  [
    "no card in a column",
    { stock: { size: 40, "deal count": 2, redeal: true }, reserve: { size: 12 } },
  ],
  ["20 columns and 52 cells", { "tableau piles": { count: 20 }, cells: { count: 52 } }],
  ["one column", { "tableau piles": { count: 1 }, cells: { count: 40, "pre-filled": 20 } }],
])("it wins with %s", (_, file) => {
  const rules = parseRules(file);
  expect(solveTidy(rules, dealPosition(rules, "1")).verdict).toBe("won");
});
