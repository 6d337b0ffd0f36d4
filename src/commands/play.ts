import { constants } from "node:os";
import { type Command, Option } from "commander";
import { looksLikeDeal } from "../engine/deals.js";
import { InputError } from "../engine/errors.js";
import type { RuleOptions } from "../engine/games.js";
import type { Order } from "../engine/order.js";
import type { Rules } from "../engine/rules.js";
import { readLines } from "../files/read.js";
import type { Launch, WantedGame } from "../play/dealer.js";
import { variantOf } from "../play/game/game.js";
import { DIFFICULTY_CHOICES, gameSettingsOf, type Settings } from "../play/game/settings.js";
import { Profile } from "../play/profile/profile.js";
import { loginPlayer, parsePlayer, profileFolder } from "../play/profile/store.js";
import { printable, withCommas } from "../text.js";
import { checkOnlyOne, orderOption, withExamples } from "./shared/options.js";
import { note, print } from "./shared/output.js";
import { DEAL_HELP, readBoard, readDeal } from "./shared/position.js";
import { GAME_HELP, hasRuleFlags, readRules, withRuleOptions } from "./shared/rules.js";

interface PlayOptions extends RuleOptions {
  readonly board?: string;
  readonly order?: Order;
  readonly daily?: boolean;
  readonly new?: boolean;
  readonly difficulty?: Settings["difficulty"];
  readonly player?: string;
  readonly plain?: boolean;
  readonly ascii?: boolean;
}

const FIRST_GAME = "klondike";
const LONGEST_LINE = 50_000;
const atTerminal = (): boolean => process.stdin.isTTY && process.stdout.isTTY;

export function register(program: Command): void {
  const command = program
    .command("play")
    .description("play in the terminal, by mouse or by keys; with no game, resumes the last one")
    .argument("[game]", GAME_HELP)
    .argument("[deal]", `${DEAL_HELP}; without one, the saved game or a winnable deal`);
  withRuleOptions(command)
    .option("--board <file>", "play a board given as text, JSON or a deck string")
    .addOption(orderOption())
    .option("--daily", "play today's daily deal")
    .option("--new", "deal a new winnable game in place of the saved one")
    .addOption(
      new Option("--difficulty <grade>", "the same, of this grade").choices(DIFFICULTY_CHOICES),
    )
    .option("--player <name>", "whose settings, games and statistics (default: your login name)")
    .option("--plain", "print the board and read moves as lines, as without a terminal")
    .option("--ascii", "draw with ASCII characters only")
    .action(run);
  withExamples(command, "play", "play klondike 5 --draw 3", "play king-albert --daily");
}

async function run(
  first: string | undefined,
  second: string | undefined,
  options: PlayOptions,
): Promise<void> {
  const startsWithDeal = second === undefined && looksLikeDeal(first ?? "");
  const [game, deal] = startsWithDeal ? [undefined, first] : [first, second];
  const player = options.player === undefined ? loginPlayer() : parsePlayer(options.player);
  const profile = new Profile(player, await profileFolder(player));
  try {
    // Given cards or given rules mean the same whatever was played last.
    const { board, vegas } = options;
    const isOpen =
      [game, deal, board].every((given) => given === undefined) && !hasRuleFlags(options);
    const last = isOpen ? profile.lastSlot() : undefined;
    const variant = variantOf(last ?? { rules: readRules(game ?? FIRST_GAME, options), vegas });
    gameSettingsOf(variant.rules);
    const asked = { ...gameAsked(variant.rules, deal, options), ...variant };
    const wanted =
      asked.kind === "resume" ? { ...asked, ...(last ?? profile.filledSlot(variant)) } : asked;
    const stored = profile.preferences();
    const settings = { ...stored, difficulty: options.difficulty ?? stored.difficulty };
    const launch = { profile, settings, wanted };
    await (atTerminal() && !options.plain && process.env.TERM !== "dumb"
      ? playOnScreen(launch, options)
      : playByLines(launch));
  } finally {
    tellNotices(profile);
  }
}

function gameAsked(rules: Rules, deal: string | undefined, options: PlayOptions): WantedGame {
  const { board, daily, difficulty } = options;
  const fresh = difficulty ?? options.new;
  const freshFlag = difficulty ? "--difficulty" : "--new";
  checkOnlyOne({ "a deal": deal, "--board": board, "--daily": daily, [freshFlag]: fresh });
  if (board === "-") {
    throw new InputError("play reads its moves from standard input: put the board in a file");
  }
  if (board !== undefined)
    return { kind: "board", rules, start: readBoard(rules, board, options.order) };
  if (deal === undefined) return { kind: daily ? "daily" : fresh ? "winnable" : "resume", rules };
  const { deal: name, start } = readDeal(rules, deal);
  return name === null ? { kind: "board", rules, start } : { kind: "deal", rules, deal: name };
}

async function playOnScreen(launch: Launch, { ascii }: PlayOptions): Promise<void> {
  const { ScreenGame } = await import("../play/screen-game.js");
  const { lacksUnicode, Terminal, terminalColours } = await import("../play/terminal/terminal.js");
  const display = { colours: terminalColours(), ascii: ascii ?? lacksUnicode() };
  const signal = await new ScreenGame(launch, new Terminal(), display).play();
  if (signal) process.exitCode = 128 + constants.signals[signal];
}

async function playByLines(launch: Launch): Promise<void> {
  const { LineGame } = await import("../play/line/game.js");
  const game = await LineGame.open(launch, atTerminal());
  const say = (lines: readonly string[]): void => {
    tellNotices(launch.profile);
    if (lines.length > 0) print(...lines);
    if (atTerminal()) process.stdout.write("> ");
  };
  say(game.greeting());
  for await (const line of readLines(process.stdin, LONGEST_LINE)) {
    if (line === undefined) {
      throw new InputError(
        `a line is over the limit of ${withCommas(LONGEST_LINE)} characters: give a move or a command on each`,
      );
    }
    const reply = await game.replyTo(line);
    if (!reply) break;
    say(reply);
  }
}

function tellNotices(profile: Profile): void {
  for (const notice of profile.takeNotices()) note(`solitaire: ${printable(notice)}`);
}
