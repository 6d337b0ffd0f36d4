import { klondike, parseRules, ruleSetsOf, USUAL_RULE_SETS } from "../src/engine/games.js";
import { NAMED_GAMES } from "../src/engine/named-games.js";
import { MAX_DRAW, MAX_PASSES, type Rules, UNLIMITED } from "../src/engine/rules.js";
import { ANY_RULES, between, MAX_PLAYED_DRAW } from "../src/engine/support.js";
import { solverOf } from "../src/solver/choose.js";
import type { Ranges } from "../src/soundness/random-rules.js";

/** Every rule set that can be played. Each game's usual one is its first. */
export const RULE_SETS: readonly Rules[] = USUAL_RULE_SETS.flatMap(({ game }) =>
  ruleSetsOf(game, [UNLIMITED, ...between(1, MAX_PASSES)]),
);

/** Every named game, Draw 3 with each way to build and each rule for spaces, and the largest draws. */
export const VARIED_RULE_SETS: readonly Rules[] = [
  ...Object.keys(NAMED_GAMES).map((game) => parseRules(game)),
  ...ANY_RULES.build.flatMap((build) =>
    ANY_RULES.emptyColumnTakes.map((spaces) => parseRules("klondike-draw3", { build, spaces })),
  ),
  ...between(MAX_PLAYED_DRAW + 1, MAX_DRAW).map((draw) => klondike(draw)),
];

export const GENERAL_RULE_SETS = VARIED_RULE_SETS.filter(
  (rules) => solverOf(rules).name === "general",
);

/** Like the games that people play. */
export const ROOMY: Ranges = {
  columns: [4, 5, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 10, 10, 12, 13, 16, 20],
  cells: [0, 0, 0, 0, 1, 1, 2, 3, 4],
  reserve: [0, 0, 0, 0, 2, 4, 7, 12],
  stock: [0, 0, 0, 0, 10, 16, 24, 24, 32],
  draw: [1, 1, 2, 3, 3, 3, 5, 8],
};
