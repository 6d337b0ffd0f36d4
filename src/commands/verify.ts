import type { Command } from "commander";
import { DECK_SIZE } from "../engine/cards.js";
import { describeIllegal, replay } from "../engine/play.js";
import { isWon } from "../engine/position.js";
import { foundationCards } from "../engine/setup.js";
import { illegalMoveOf } from "../library/moves.js";
import { counted } from "../text.js";
import { withExamples } from "./shared/options.js";
import { EXIT, print, printJson, showLength } from "./shared/output.js";
import { type PositionOptions, readGame, withPosition } from "./shared/position.js";

interface VerifyOptions extends PositionOptions {
  readonly json?: boolean;
}

export function register(program: Command): void {
  const command = withPosition(program.command("verify"))
    .description("replay --moves by the rules: status 0 for a win, else 1")
    .option("--json", "print the result as JSON")
    .action(verify);
  withExamples(
    command,
    'verify klondike 5 --moves "@line.json"',
    'solve klondike 5 --json | solitaire verify klondike 5 --moves "@-"',
  );
}

function verify(game: string, number: string | undefined, options: VerifyOptions): void {
  const { rules, deal, start, moves } = readGame(game, number, options);
  const { position, illegal } = replay(rules, start, moves);
  const won = !illegal && isWon(position);
  if (!won) process.exitCode = EXIT.found;

  if (options.json) {
    printJson({ game: rules.name, deal, won, illegal: illegalMoveOf(illegal) });
  } else if (illegal) {
    print(describeIllegal(illegal));
  } else if (won) {
    print(`won in ${showLength(moves)}`);
  } else {
    const left = counted(DECK_SIZE - foundationCards(position).length, "card");
    const played =
      moves.length > 0 ? "every move is legal, but the line ends" : "no --moves are given,";
    print(`unfinished: ${played} with ${left} not on the foundations`);
  }
}
