import { ruleSetsOf, USUAL_RULE_SETS } from "../src/engine/games.js";
import { MAX_PASSES, type Rules, UNLIMITED } from "../src/engine/rules.js";
import { between } from "../src/engine/support.js";

/** Every rule set that has a name. Each game's usual one is its first. */
export const RULE_SETS: readonly Rules[] = USUAL_RULE_SETS.flatMap(({ game }) =>
  ruleSetsOf(game, [UNLIMITED, ...between(1, MAX_PASSES)]),
);
