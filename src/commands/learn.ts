import { Chalk } from "chalk";
import type { Command } from "commander";
import { InputError } from "../engine/errors.js";
import { parseRules, type RuleOptions, USUAL_RULE_SETS } from "../engine/games.js";
import type { Rules } from "../engine/rules.js";
import { courseOf } from "../play/learn/course.js";
import { showScreens } from "../play/learn/page.js";
import { stepThrough } from "../play/learn/pager.js";
import { CONTENTS, TOPICS, type Topic } from "../play/learn/topics.js";
import { lacksUnicode, terminalColours } from "../play/terminal/terminal.js";
import { quote } from "../text.js";
import { withExamples } from "./shared/options.js";
import { print } from "./shared/output.js";
import { GAME_HELP, readRules, withRuleOptions } from "./shared/rules.js";

interface LearnOptions extends RuleOptions {
  readonly ascii?: boolean;
  readonly pause: boolean;
}

const TOPIC_NAMES = Object.keys(TOPICS) as Topic[];
const MAX_WIDTH = 79;
const MIN_WIDTH = 30;

export function register(program: Command): void {
  const command = program
    .command("learn")
    .description("read the rules, a guided first game, tips, questions and answers, and the odds")
    .argument("[game]", `${GAME_HELP}; without one, both games`)
    .argument("[topic]", `${TOPIC_NAMES.join(", ")}; without one, all of them`);
  withRuleOptions(command)
    .option("--ascii", "use ASCII characters only")
    .option("--no-pause", "print it all at once, as without a terminal")
    .action(run);
  withExamples(command, "learn", "learn klondike guide --draw 3", "learn king-albert tips");
}

async function run(
  first: string | undefined,
  second: string | undefined,
  options: LearnOptions,
): Promise<void> {
  const [game, topic] = topicNamed(first) ? [second, first] : [first, second];
  const ruleSets = game === undefined ? everyGame(options) : [readRules(game, options)];
  for (const rules of ruleSets) courseOf(rules);
  const topics = topic === undefined ? TOPIC_NAMES : [parseTopic(topic)];
  const pages = ruleSets.flatMap((rules) => topics.flatMap((name) => TOPICS[name](rules)));
  if (first === undefined) pages.unshift(CONTENTS);

  const { isTTY, columns, rows } = process.stdout;
  const ascii = options.ascii ?? lacksUnicode();
  const colours = terminalColours();
  const width = isTTY && columns > MIN_WIDTH ? Math.min(columns - 1, MAX_WIDTH) : MAX_WIDTH;
  const size = { width: Math.min(columns, MAX_WIDTH + 1), height: rows };
  const canDraw = isTTY && rows > 0 && process.env.TERM !== "dumb";
  const screen = canDraw ? { size, display: { colours, ascii } } : undefined;
  const style = { width, ascii, screen, chalk: new Chalk({ level: colours > 0 ? 1 : 0 }) };
  const shown = pages.flatMap((page) => showScreens(page, style));
  if (options.pause && isTTY && process.stdin.isTTY)
    await stepThrough(shown, process.stdin, process.stdout);
  else
    print(...shown.flatMap((lines) => (lines.at(-1) === "" ? lines : [...lines, ""])).slice(0, -1));
}

function topicNamed(text: string | undefined): Topic | undefined {
  return TOPIC_NAMES.find((name) => name === text?.trim().toLowerCase());
}

function parseTopic(text: string): Topic {
  const topic = topicNamed(text);
  if (topic) return topic;
  throw new InputError(`unknown topic ${quote(text)}: give one of ${TOPIC_NAMES.join(", ")}`);
}

/** Each game's usual rule set, with those of the options that it takes. */
function everyGame(options: RuleOptions): Rules[] {
  const { build, spaces, worryBack } = options;
  return USUAL_RULE_SETS.map(({ game, draw }) =>
    parseRules(game, draw ? options : { build, spaces, worryBack }),
  );
}
