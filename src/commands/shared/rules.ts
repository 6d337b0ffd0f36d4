// GAME, and the flags that change its rules.

import { type Command, Option } from "commander";
import { InputError } from "../../engine/errors.js";
import { parseRules, type RuleOptions, withOptions } from "../../engine/games.js";
import { MAX_DRAW, MAX_PASSES, type Rules } from "../../engine/rules.js";
import { ANY_RULES } from "../../engine/support.js";
import { isRuleFile, readRuleFile } from "../../files/rule-file.js";
import { quote } from "../../text.js";
import { wholeNumber } from "./options.js";

export const GAME_HELP =
  "klondike, king-albert, a rule set such as klondike-draw3, a game that rules lists, or FILE.json";

/** Adds the flags that `parseRules` takes as its options. */
export function withRuleOptions(command: Command): Command {
  return command
    .option(
      "--draw <n>",
      `cards turned by a draw, 1 to ${MAX_DRAW} (Klondike's default: 1)`,
      wholeNumber("--draw", 1, MAX_DRAW),
    )
    .addOption(
      new Option("--build <suits>", "what a card may go on, one rank higher").choices(
        ANY_RULES.build,
      ),
    )
    .addOption(
      new Option("--spaces <cards>", "what may fill an empty column").choices(
        ANY_RULES.emptyColumnTakes,
      ),
    )
    .option(
      "--passes <n>",
      `passes through the stock, 1 to ${MAX_PASSES} (default: no limit)`,
      wholeNumber("--passes", 1, MAX_PASSES),
    )
    .option("--vegas", "as many passes as a draw turns cards")
    .option("--worry-back", "allow moves from a foundation to a column (Klondike's default)")
    .option("--no-worry-back", "forbid them (King Albert's default)");
}

const FLAGS = ["draw", "build", "spaces", "passes", "vegas", "worryBack"] as const;

export const hasRuleFlags = (options: RuleOptions): boolean =>
  FLAGS.some((flag) => options[flag] !== undefined);

/** The rules that GAME names, or that its file holds. */
export function readRules(game: string, options: RuleOptions = {}): Rules {
  if (isRuleFile(game)) return withOptions(readRuleFile(game), options);
  if (!/[./\\]/.test(game)) return parseRules(game, options);
  throw new InputError(
    `${quote(game)} is not a game: give a name, or a rule file whose name ends in .json`,
  );
}
