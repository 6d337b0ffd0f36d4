import { existsSync } from "node:fs";
import type { Command } from "commander";
import type { Deal } from "../../engine/deals.js";
import { atPlace, InputError } from "../../engine/errors.js";
import { BOARD_LIMIT_MB, parseBoard, parseDealOrBoard } from "../../engine/formats/board.js";
import { parseLine } from "../../engine/formats/line.js";
import type { RuleOptions } from "../../engine/games.js";
import type { Line } from "../../engine/moves.js";
import type { Order } from "../../engine/order.js";
import type { Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { readUserText, sourceName, warnOfRules } from "../../files/read.js";
import { counted } from "../../text.js";
import { checkOnlyOne, orderOption } from "./options.js";
import { note, showIndented } from "./output.js";
import { GAME_HELP, readRules, withRuleOptions } from "./rules.js";

/** Room for the longest line allowed, with every move in words. */
const LINE_LIMIT_MB = 16;

export const DEAL_HELP = "a number, pysol:N, greenfelt:N, microsoft:N or a deck string";

export interface PositionOptions extends RuleOptions {
  readonly board?: string;
  readonly order?: Order;
  readonly moves?: string;
}

/** What GAME and POSITION name. The moves have been read, and not yet played. */
export interface GivenGame {
  readonly rules: Rules;
  /** Null for a board. */
  readonly deal: Deal | null;
  readonly start: Position;
  readonly moves: Line;
}

/** Adds GAME and POSITION, so the action takes `(game, deal, options)`. */
export function withPosition(command: Command, game: "<game>" | "[game]" = "<game>"): Command {
  return withRuleOptions(command)
    .argument(game, GAME_HELP)
    .argument("[deal]", `${DEAL_HELP}; leave it out with --board`)
    .option("--board <file>", "a board as text, JSON or a deck string; - for standard input")
    .addOption(orderOption())
    .option(
      "--moves <line>",
      'moves to play first, such as "draw 9D-3", or @FILE (@- for standard input)',
    );
}

export function readGame(
  game: string,
  dealText: string | undefined,
  options: PositionOptions,
  mayBeView = false,
): GivenGame {
  const rules = readRules(game, options);
  const { board } = options;
  checkOnlyOne({ "a deal": dealText, "--board": board });
  if (board === "-" && options.moves === "@-") {
    throw new InputError("--board and --moves both read standard input: put one in a file");
  }
  let given: Pick<GivenGame, "deal" | "start">;
  if (dealText !== undefined) given = readDeal(rules, dealText, mayBeView);
  else if (board !== undefined)
    given = { deal: null, start: readBoard(rules, board, options.order, mayBeView) };
  else throw new InputError("no position is given: add a deal number such as 5, or --board FILE");
  const moves = options.moves === undefined ? [] : readMoves(options.moves);
  return { rules, ...given, moves };
}

export function showGiven({ rules, deal, moves }: GivenGame): string {
  const after = moves.length > 0 ? ` after ${counted(moves.length, "move")}` : "";
  return `${rules.title}, ${deal === null ? "this board" : `deal ${deal}`}${after}`;
}

/** The board in a file, or on standard input for "-". */
export function readBoard(rules: Rules, path: string, order?: Order, mayBeView = false): Position {
  const text = readUserText(path, BOARD_LIMIT_MB);
  let named = rules;
  const onNamed = (own: Rules): void => {
    named = own;
  };
  const position = atPlace({ source: sourceName(path) }, () =>
    parseBoard(rules, text, { order, onNamed, mayBeView }),
  );
  warnOfRules(path, named, rules);
  showAsDealt(position, order);
  return position;
}

/** A wrong `--order` gives a sound verdict on the wrong board, which only the user can see. */
export function showAsDealt(first: Position, order: Order | undefined): void {
  if (!order || !process.stderr.isTTY) return;
  note(`With --order ${order}, the first board is this. Check it against your program's:`);
  note(`${showIndented(first)}\n`);
}

export function readDeal(
  rules: Rules,
  text: string,
  mayBeView = false,
): Pick<GivenGame, "deal" | "start"> {
  return unlessFile(text, `--board ${text}`, () => parseDealOrBoard(rules, text, { mayBeView }));
}

function readMoves(argument: string): Line {
  if (!argument.startsWith("@")) {
    const read = (): Line => atPlace({ source: "--moves" }, () => parseLine(argument));
    return unlessFile(argument, `--moves @${argument}`, read);
  }
  const path = argument.slice(1);
  if (path === "") throw new InputError("--moves @ names no file: give @FILE, with no space");
  const text = readUserText(path, LINE_LIMIT_MB);
  return atPlace({ source: sourceName(path) }, () => parseLine(text));
}

/** An argument that cannot be read, and is a file's name, was meant as one. */
function unlessFile<T>(argument: string, fix: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError && existsSync(argument))) throw error;
    throw new InputError(`${argument} is a file: to read it, give ${fix}`);
  }
}
