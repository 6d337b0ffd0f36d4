import { describe, expect, test } from "vitest";
import { unprunedVerdict } from "../../../scripts/soundness/unpruned.js";
import { dealPosition } from "../../../src/engine/deals.js";
import { replay } from "../../../src/engine/play.js";
import { Twister } from "../../../src/engine/twister.js";
import { searchKingAlbert } from "../../../src/solver/king-albert/solver.js";
import { prove } from "../../../src/solver/prove.js";
import { afterRandomMoves, SUIT_SWAPS, smallPosition, withSuits } from "../../support/positions.js";
import { SOAK } from "../../support/soak.js";
import { RULE_SETS } from "./samples.js";

const [PLAIN, WORRY_BACK] = RULE_SETS;
const solve = (rules, position, limits = {}) => prove(searchKingAlbert, rules, position, limits);
const solveDeal = (rules, deal, limits) => solve(rules, dealPosition(rules, String(deal)), limits);

describe.each(RULE_SETS)("$name", (rules) => {
  test.each([
    { ranks: 4, columns: 3, seeds: 300 * SOAK },
    { ranks: 5, columns: 4, seeds: 250 * SOAK },
    { ranks: 7, columns: 5, seeds: 120 * SOAK },
  ])("agrees with the unpruned search on $ranks ranks in $columns columns", (size) => {
    const counts = { won: 0, lost: 0, unsettled: 0 };
    for (let seed = 1; seed <= size.seeds; seed++) {
      const position = smallPosition(rules, seed, size);
      const { verdict } = solve(rules, position);
      // A win has been replayed, so only a loss needs a second opinion.
      const truth = verdict === "won" ? verdict : unprunedVerdict(rules, position, 1000);
      if (truth !== "unsettled") expect(verdict, `seed ${seed}`).toBe(truth);
      counts[truth]++;
    }
    expect(Math.min(counts.won, counts.lost)).toBeGreaterThan(size.seeds / 20);
    expect(counts.unsettled).toBeLessThan(size.seeds / 10);
  });

  test("no exchange of suits changes a verdict, even after bad moves", () => {
    const twister = new Twister(1);
    for (let deal = 1; deal <= 12 * SOAK; deal++) {
      const position = afterRandomMoves(
        rules,
        dealPosition(rules, String(deal)),
        deal % 5,
        twister,
      );
      const { verdict } = solve(rules, position);
      expect(verdict).not.toBe("unsettled");
      for (const suits of SUIT_SWAPS) {
        expect(solve(rules, withSuits(position, suits)).verdict, `deal ${deal}`).toBe(verdict);
      }
    }
  });

  test("every position on a winning line is won", () => {
    const start = dealPosition(rules, "52");
    const { line } = solve(rules, start);
    for (let moves = 1; moves <= line.length; moves += 3) {
      const { position } = replay(rules, start, line.slice(0, moves));
      expect(solve(rules, position).verdict).toBe("won");
    }
  });

  test("settles most deals at the deal budget, with lines that do not wander", () => {
    const outcomes = Array.from({ length: 100 }, (_, at) =>
      solveDeal(rules, at + 1, { budget: 20_000 }),
    );
    expect(outcomes.filter(({ verdict }) => verdict === "unsettled").length).toBeLessThan(5);
    expect(Math.max(...outcomes.map(({ line = [] }) => line.length))).toBeLessThan(250);
  });

  test("a search is the same whatever came before it, and under any budget that is enough", () => {
    for (const deal of [2, 17, 52, 87]) {
      const first = solveDeal(rules, deal);
      solveDeal(PLAIN, 458, { budget: 10_000 });
      expect(solveDeal(rules, deal, { budget: first.nodes })).toEqual(first);
      expect(solveDeal(rules, deal, { budget: first.nodes - 1 }).cause).toBe("budget");
    }
  });

  test("too little memory leaves a deal unsettled, always at the same node", () => {
    const cramped = solveDeal(rules, 458, { memoryMb: 1 });
    expect(cramped).toMatchObject({ verdict: "unsettled", cause: "memory" });
    solveDeal(rules, 458, { budget: 2 * cramped.nodes });
    expect(solveDeal(rules, 458, { memoryMb: 1 })).toEqual(cramped);
    expect(solveDeal(rules, 52, { memoryMb: 0.01 }).cause).toBe("memory");
  });
});

test("worrying back loses no win, and is sometimes the only way to one", () => {
  let onlyByWorrying = 0;
  for (let seed = 1; seed <= 1500; seed++) {
    const position = smallPosition(PLAIN, seed, { ranks: 6, columns: 4 });
    const [without, withIt] = RULE_SETS.map((rules) => solve(rules, position).verdict);
    if (without === "won") expect(withIt).toBe("won");
    else if (withIt === "won") onlyByWorrying++;
  }
  expect(onlyByWorrying).toBeGreaterThan(20);
});

test.each([
  [17, "won", "won"],
  [52, "won", "won"],
  [87, "lost", "lost"],
  [565, "lost", "won"],
])("deal %i is %s, and %s with worrying back", (deal, without, withIt) => {
  expect(solveDeal(PLAIN, deal).verdict).toBe(without);
  expect(solveDeal(WORRY_BACK, deal).verdict).toBe(withIt);
});

test("a sketch that the real game cannot follow leads to a sharper game", () => {
  // The fully blurred game is won, and the real game alone takes over 200,000 nodes to exhaust.
  expect(solveDeal(PLAIN, 201_908, { budget: 120_000 }).verdict).toBe("lost");
});
