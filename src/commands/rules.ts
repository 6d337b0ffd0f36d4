import type { Command } from "commander";
import { InputError } from "../engine/errors.js";
import { parseRules, type RuleOptions } from "../engine/games.js";
import { NAMED_GAMES } from "../engine/named-games.js";
import { makeRuleFile } from "../engine/rule-file.js";
import { limitsPasses, type Rules } from "../engine/rules.js";
import { counted } from "../text.js";
import { withExamples } from "./shared/options.js";
import { print, printJson } from "./shared/output.js";
import { GAME_HELP, hasRuleFlags, readRules, withRuleOptions } from "./shared/rules.js";

interface Options extends RuleOptions {
  readonly json?: boolean;
}

const BUILDS: Readonly<Record<Rules["build"], string>> = {
  alternate: "alternate colours",
  "same-suit": "in suit",
  "any-suit": "any suit",
};
const SPACES: Readonly<Record<Rules["emptyColumnTakes"], string>> = {
  king: "Kings to spaces",
  any: "any card to spaces",
  none: "no spaces",
};

export function register(program: Command): void {
  const command = withRuleOptions(program.command("rules"))
    .description("list the games, or print one's rule file, to copy and change")
    .argument("[game]", GAME_HELP)
    .option("--json", "list the games as JSON, each with its rule file")
    .action(rules);
  withExamples(command, "rules", "rules klondike --draw 3 > mine.json", "rules freecell");
}

function rules(game: string | undefined, options: Options): void {
  if (game !== undefined) {
    print(JSON.stringify(makeRuleFile(readRules(game, options)), null, 2));
    return;
  }
  if (hasRuleFlags(options)) {
    throw new InputError("no game is given for the flags to change: add one, such as klondike");
  }
  const games = Object.keys(NAMED_GAMES).map((name) => parseRules(name));
  if (options.json) {
    printJson(
      games.map((each) => ({ game: each.game, title: each.gameTitle, rules: makeRuleFile(each) })),
    );
    return;
  }
  const width = Math.max(...games.map(({ game }) => game.length));
  print(...games.map((each) => `${each.game.padEnd(width)}  ${outline(each)}`));
}

function outline(rules: Rules): string {
  const { heights, faceDown, cells, reserve, stock, acesUp } = rules.layout;
  return [
    `${counted(heights.length, "column")}${faceDown ? " face down" : ""}`,
    cells > 0 && counted(cells, "cell"),
    reserve > 0 && `reserve of ${reserve}`,
    stock > 0 && `stock of ${stock}`,
    limitsPasses(rules) && counted(rules.passes, "pass", "passes"),
    BUILDS[rules.build],
    SPACES[rules.emptyColumnTakes],
    rules.movesRuns && "runs move",
    acesUp && "Aces up",
    rules.worryBack && "worrying back",
  ]
    .filter(Boolean)
    .join(", ");
}
