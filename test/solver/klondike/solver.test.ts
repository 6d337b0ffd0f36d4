import { describe, expect, test } from "vitest";
import { unprunedVerdict } from "../../../scripts/soundness/unpruned.js";
import { dealPosition } from "../../../src/engine/deals.js";
import { klondike } from "../../../src/engine/games.js";
import { play } from "../../../src/engine/play.js";
import { isAtLeastAsLoose, UNLIMITED } from "../../../src/engine/rules.js";
import { Twister } from "../../../src/engine/twister.js";
import { solvePosition } from "../../../src/solver/choose.js";
import { BitBoard } from "../../../src/solver/klondike/board.js";
import { ExactSearch } from "../../../src/solver/klondike/exact.js";
import { RelaxedSearch } from "../../../src/solver/klondike/relaxed.js";
import { meterFor } from "../../../src/solver/prove.js";
import { afterRandomMoves, SUIT_SWAPS, smallPosition, withSuits } from "../../support/positions.js";
import { SAMPLE_RULE_SETS } from "../../support/rule-sets.js";
import { SOAK } from "../../support/soak.js";

const RULE_SETS = SAMPLE_RULE_SETS.filter(({ game }) => game === "klondike");
const POSITIONS = 120 * SOAK;

const board = new BitBoard();
const relaxed = new RelaxedSearch(board);
const easier = new ExactSearch(board, relaxed);

const solveDeal = (rules, deal, limits) =>
  solvePosition(rules, dealPosition(rules, `${deal}`), limits);

/** Small positions rarely search long enough to consult the easier games, so they are asked here. */
function easierGamesWin(rules, position, orderedPlaces) {
  const meter = meterFor({});
  board.load(position, rules.draw);
  relaxed.reset(meter, rules.goal);
  easier.reset(meter, rules, rules.draw === 1 ? 0 : orderedPlaces, UNLIMITED);
  return relaxed.attempt(Number.POSITIVE_INFINITY) && easier.attempt(0, 3000) !== null;
}

describe.each(RULE_SETS)("$name", (rules) => {
  test("agrees with the unpruned search", () => {
    const counts = { won: 0, lost: 0, unsettled: 0 };
    for (let index = 0; index < POSITIONS; index++) {
      const seed = index * RULE_SETS.length + RULE_SETS.indexOf(rules);
      const shape = { ranks: 3 + (index % 4), columns: 2 + (index % 3) };
      const position = smallPosition(rules, seed, shape);
      const { verdict } = solvePosition(rules, position);
      // A win is proved by its replay, so only the losses need the slow search.
      const truth = verdict === "won" ? verdict : unprunedVerdict(rules, position, 3000);
      counts[truth]++;
      if (truth !== "unsettled") expect(verdict, `seed ${seed}`).toBe(truth);
      if (truth === "won")
        expect(easierGamesWin(rules, position, index % 7), `seed ${seed}`).toBe(true);
    }
    expect(counts.won).toBeGreaterThan(POSITIONS / 5);
    expect(counts.lost).toBeGreaterThan(POSITIONS / 5);
    expect(counts.unsettled).toBeLessThan(POSITIONS / 20);
  });

  test("calls no position on a winning line lost, in any game", () => {
    const twister = new Twister(rules.draw);
    let checked = 0;
    for (let deal = 1; checked < 100 * SOAK; deal++) {
      let position = afterRandomMoves(rules, dealPosition(rules, `${deal}`), 15, twister);
      const outcome = solvePosition(rules, position, { budget: 3000 });
      if (outcome.verdict !== "won") continue;
      for (const [index, move] of outcome.line.entries()) {
        position = play(rules, position, move);
        if (index % 3 !== 0 || index > 90) continue;
        expect(solvePosition(rules, position, { budget: 3000 }).verdict).not.toBe("lost");
        expect(easierGamesWin(rules, position, checked % 20)).toBe(true);
        checked++;
      }
    }
  });
});

test("a deal won under one rule set is not lost under a looser one", () => {
  let pairs = 0;
  for (let deal = 1; deal <= 16 * SOAK; deal++) {
    const verdicts = RULE_SETS.map((rules) => solveDeal(rules, deal, { budget: 5000 }).verdict);
    for (const [s, strict] of RULE_SETS.entries()) {
      for (const [l, loose] of RULE_SETS.entries()) {
        if (s === l || verdicts[s] !== "won" || !isAtLeastAsLoose(loose, strict)) continue;
        expect(verdicts[l], `deal ${deal}: ${strict.name}, ${loose.name}`).not.toBe("lost");
        pairs++;
      }
    }
  }
  expect(pairs).toBeGreaterThan(150 * SOAK);
});

test.each([klondike(1), klondike(3), klondike(3, false)])(
  "swapping suits changes no verdict in $name",
  (rules) => {
    for (let deal = 100; deal < 100 + 12 * SOAK; deal++) {
      const position = dealPosition(rules, `${deal}`);
      const { verdict } = solvePosition(rules, position);
      expect(verdict).not.toBe("unsettled");
      for (const suits of SUIT_SWAPS) {
        expect(solvePosition(rules, withSuits(position, suits)).verdict, `deal ${deal}`).toBe(
          verdict,
        );
      }
    }
  },
);

test("a win survives the losses stored before each restart", () => {
  // Each takes many attempts, which all share one table. Another solver wins them too.
  for (const deal of [3, 76, 469, 877, 1140]) {
    const outcome = solveDeal(klondike(3), deal);
    expect(outcome.verdict).toBe("won");
    expect(outcome.nodes).toBeGreaterThan(1000);
  }
});

test("a smaller budget only stops the same search sooner", () => {
  for (const deal of [1, 3, 22]) {
    const whole = solveDeal(klondike(3), deal);
    expect(solveDeal(klondike(3), deal, { budget: whole.nodes })).toEqual(whole);
    expect(solveDeal(klondike(3), deal, { budget: whole.nodes - 1 })).toEqual({
      verdict: "unsettled",
      nodes: whole.nodes - 1,
      cause: "budget",
    });
  }
});

test("nothing that one search leaves behind changes the next", () => {
  const solveSome = () => [3, 7, 22].map((deal) => solveDeal(klondike(3), deal));
  const before = solveSome();
  solveDeal(klondike(1), 719);
  solveDeal(klondike(3, false), 8846, { budget: 77_777 });
  expect(solveSome()).toEqual(before);
});

test("a full table leaves a deal unsettled", () => {
  const outcome = solveDeal(klondike(3), 8846, { memoryMb: 1 });
  expect(outcome).toMatchObject({ verdict: "unsettled", cause: "memory" });
});

test("stops when asked", () => {
  let polls = 0;
  const outcome = solveDeal(klondike(3), 8846, { shouldStop: () => ++polls > 2 });
  expect(outcome).toMatchObject({ verdict: "unsettled", cause: "asked" });
});
