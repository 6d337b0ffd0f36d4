import { type Command, Option } from "commander";
import { BOARD_FORMATS, type BoardFormat, makeBoard } from "../engine/formats/board.js";
import { playLine } from "../engine/play.js";
import { withExamples } from "./shared/options.js";
import { print } from "./shared/output.js";
import { type PositionOptions, readGame, withPosition } from "./shared/position.js";

interface DealOptions extends PositionOptions {
  readonly format: BoardFormat;
}

export function register(program: Command): void {
  const command = withPosition(program.command("deal"))
    .description("print a board, or convert one to another format")
    .addOption(
      new Option("--format <format>", "json is Solvitaire's; deck is MinimalKlondike's digits")
        .choices(BOARD_FORMATS)
        .default("text"),
    )
    .action(deal);
  withExamples(
    command,
    "deal klondike 5",
    'deal klondike pysol:1 --moves "AS-F draw" --format json',
  );
}

function deal(game: string, number: string | undefined, options: DealOptions): void {
  const { rules, start, moves } = readGame(game, number, options);
  print(makeBoard(rules, playLine(rules, start, moves), options.format));
}
