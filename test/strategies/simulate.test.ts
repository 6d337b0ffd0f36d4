import { describe, expect, test } from "vitest";
import { InputError } from "../../src/engine/errors.js";
import { kingAlbert, klondike } from "../../src/engine/games.js";
import { lineLength } from "../../src/engine/moves.js";
import { replay } from "../../src/engine/play.js";
import { isWon } from "../../src/engine/position.js";
import { Twister } from "../../src/engine/twister.js";
import { viewOf } from "../../src/engine/view.js";
import { MOVE_LIMIT } from "../../src/strategies/referee.js";
import {
  chooseStrategy,
  playerFor,
  playOut,
  STRATEGY_NAMES,
} from "../../src/strategies/simulate.js";
import { SAMPLE_RULE_SETS } from "../support/rule-sets.js";
import { firstDeals, wins, withUnseenShuffled } from "./support.js";

const quick = (rules, name) =>
  chooseStrategy(rules, { name, budget: name === "expert" ? 70_000 : undefined });

describe.each(STRATEGY_NAMES)("%s", (name) => {
  test.each([[1], [3], [3, 3]])(
    "never changes a move when the unseen cards are shuffled, in Draw %i %#",
    (draw, passes) => {
      const rules = klondike(draw, true, passes);
      const choice = quick(rules, name);
      const twister = new Twister(draw);
      for (const start of firstDeals(rules, 3)) {
        const { line } = playOut(rules, start, choice);
        const player = playerFor(rules, choice);
        const made = [];
        for (let position = start; !isWon(position); ) {
          const stockSeen = made.some(({ kind }) => kind === "redeal");
          const moves = player.next(
            viewOf(withUnseenShuffled(position, stockSeen, twister), stockSeen),
          );
          if (moves.length === 0) break;
          made.push(...moves);
          position = replay(rules, position, moves).position;
        }
        expect(made).toEqual(line);
      }
    },
  );

  test("plays legal games that end by themselves, in every rule set", () => {
    for (const rules of SAMPLE_RULE_SETS.filter(({ draw }) => name !== "expert" || draw > 0)) {
      for (const start of firstDeals(rules, name === "expert" ? 2 : 20)) {
        const { won, line } = playOut(rules, start, quick(rules, name));
        const { position, illegal } = replay(rules, start, line);
        expect(illegal).toBeUndefined();
        expect(won).toBe(isWon(position));
        expect(lineLength(line)).toBeLessThan(MOVE_LIMIT);
      }
    }
  });

  test("repeats a game with the same seed, and plays others with another", () => {
    const rules = klondike(3);
    const games = (seed) =>
      firstDeals(rules, 5).map((start) => playOut(rules, start, { ...quick(rules, name), seed }));
    expect(games(7)).toEqual(games(7));
    expect(games(7)).not.toEqual(games(8));
  });
});

test("the tips beat the baselines, and the expert beats the tips", () => {
  const rules = klondike(3);
  const deals = firstDeals(rules, 1000);
  const tips = wins(rules, deals, { name: "tips" });
  expect(tips).toBeGreaterThan(wins(rules, deals, { name: "greedy" }) + 20);
  expect(tips).toBeGreaterThan(wins(rules, deals, { name: "random" }) + 20);
  expect(tips).toBeLessThan(200);
  expect(wins(rules, deals.slice(0, 80), { name: "expert", budget: 1 })).toBeGreaterThan(30);
});

test("the expert spends more of a larger budget, and keeps close to it", () => {
  const rules = klondike(3);
  const nodes = (budget) =>
    firstDeals(rules, 3).map(
      (start) => playOut(rules, start, chooseStrategy(rules, { name: "expert", budget })).nodes,
    );
  const [small, large] = [Math.max(...nodes(60_000)), Math.max(...nodes(300_000))];
  expect(large).toBeGreaterThan(2 * small);
  expect(large).toBeLessThan(1.2 * 300_000);
});

test("a choice is plain JSON with its defaults filled in", () => {
  expect(chooseStrategy(klondike(3), { name: " Tips ", without: 7 })).toStrictEqual({
    name: "tips",
    without: 7,
    seed: 1,
  });
  expect(chooseStrategy(klondike(), { name: "expert", seed: 0 })).toStrictEqual({
    name: "expert",
    budget: 2_000_000,
    seed: 0,
  });
});

test.each([
  [
    klondike(),
    { name: "clever" },
    /unknown strategy "clever": give one of random, greedy, tips, expert/,
  ],
  [klondike(), { name: "greedy", without: 1 }, /leave out --without/],
  [klondike(), { name: "expert", without: 1 }, /leave out --without/],
  [klondike(), { name: "tips", budget: 100 }, /leave out --budget/],
  [klondike(1), { name: "tips", without: 7 }, /Draw 1 has no tip 7: give --without 1 to 6/],
  [kingAlbert(), { name: "tips", without: 4 }, /1 to 3/],
  [kingAlbert(), { name: "expert" }, /run survey/],
  [klondike(), { name: "expert", budget: Number.POSITIVE_INFINITY }, /give a count/],
])("refuses request %#", (rules, request, cause) => {
  expect(() => chooseStrategy(rules, request)).toThrow(InputError);
  expect(() => chooseStrategy(rules, request)).toThrow(cause);
});
