import { type Command, Option } from "commander";
import { type Deal, dealPosition } from "../engine/deals.js";
import { BOARD_FORMATS, type BoardFormat, makeBoard } from "../engine/formats/board.js";
import { playLine } from "../engine/play.js";
import type { Rules } from "../engine/rules.js";
import { checkSetFits } from "../runs/deals/deal-set.js";
import { checkOnlyOne, DEALS_HELP, withExamples } from "./shared/options.js";
import { print, printPieces } from "./shared/output.js";
import { type PositionOptions, readGame, withPosition } from "./shared/position.js";
import { readRules } from "./shared/rules.js";

interface DealOptions extends PositionOptions {
  readonly format: BoardFormat;
  readonly deals?: string;
}

export function register(program: Command): void {
  const command = withPosition(program.command("deal"))
    .description("print a board, or convert one to another format")
    .addOption(
      new Option("--format <format>", "json is Solvitaire's; deck is MinimalKlondike's digits")
        .choices(BOARD_FORMATS)
        .default("text"),
    )
    .addOption(
      new Option("--deals <set>", `print many, as --boards reads them: ${DEALS_HELP}`).conflicts([
        "board",
        "moves",
      ]),
    )
    .action(deal);
  withExamples(
    command,
    "deal klondike 5",
    'deal klondike pysol:1 --moves "AS-F draw" --format json',
    "deal klondike --deals greenfelt:1-100 --format deck",
  );
}

async function deal(game: string, number: string | undefined, options: DealOptions): Promise<void> {
  if (options.deals === undefined) {
    const { rules, start, moves } = readGame(game, number, options);
    return print(makeBoard(rules, playLine(rules, start, moves), options.format));
  }
  checkOnlyOne({ "a deal": number, "--deals": options.deals });
  const rules = readRules(game, options);
  // Only a set needs the readers of lists, which are slow to load.
  const deals = (await import("../runs/deals/deal-list.js")).readDealSet(options.deals);
  checkSetFits(rules, deals);
  await printPieces(manyBoards(rules, deals, options.format));
}

/** One a line, or as text with a line of --- between them. */
function* manyBoards(rules: Rules, deals: Iterable<Deal>, format: BoardFormat): Generator<string> {
  let divider = "";
  for (const name of deals) {
    const board = makeBoard(rules, dealPosition(rules, name), format);
    yield format === "text"
      ? `${divider}# deal ${name}\n${board}\n`
      : `${board.replace(/\n */g, "")}\n`;
    divider = "---\n";
  }
}
