import { RULE_SETS } from "../../scripts/rule-sets.js";
import { parseRules } from "../../src/engine/games.js";
import { limitsPasses } from "../../src/engine/rules.js";

const UNLIMITED_RULE_SETS = RULE_SETS.filter((rules) => !limitsPasses(rules));

/** Every rule set with no limit, and enough with one to meet a first, a middle and a last pass. */
export const SAMPLE_RULE_SETS = [
  ...UNLIMITED_RULE_SETS,
  ...[
    "klondike-draw1-passes1",
    "klondike-draw1-passes2-no-worry-back",
    "klondike-draw2-passes2",
    "klondike-draw3-passes3",
  ].map((name) => parseRules(name)),
];
