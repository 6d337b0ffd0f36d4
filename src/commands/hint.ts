import type { Command } from "commander";
import { showDeadlock } from "../analysis/deadlock-words.js";
import { findFatalMove } from "../analysis/fatal-move.js";
import { hintOrCount } from "../analysis/hint.js";
import { makeMove } from "../engine/moves.js";
import { playLine } from "../engine/play.js";
import { KLONDIKE, supports } from "../engine/support.js";
import { type Mistake, mistakeOf } from "../library/moves.js";
import { deadlocksOf } from "../library/why.js";
import { counted } from "../text.js";
import { type LimitOptions, limitsFrom, withExamples, withLimitOptions } from "./shared/options.js";
import {
  countJson,
  note,
  outcomeJson,
  print,
  printJson,
  STOP_REMEDIES,
  showCount,
  showMove,
} from "./shared/output.js";
import { type PositionOptions, readGame, withPosition } from "./shared/position.js";

interface HintOptions extends PositionOptions, LimitOptions {
  readonly cards?: boolean;
  readonly json?: boolean;
}

export function register(program: Command): void {
  const command = withLimitOptions(withPosition(program.command("hint")))
    .description("give the next move of a winning line, or the move that threw the game away")
    .option("--cards", "with no win left, aim for the most cards up, as in a Vegas game")
    .option("--json", "print the answer as JSON")
    .action(hint);
  withExamples(
    command,
    "hint klondike 5",
    'hint klondike-draw3 --board game.txt --moves "draw 9D-3"',
  );
}

function hint(game: string, number: string | undefined, options: HintOptions): void {
  const { rules, deal, start, moves } = readGame(game, number, options);
  const position = playLine(rules, start, moves);
  const limits = limitsFrom(options);
  const { outcome, count, move } = hintOrCount(rules, position, limits, options.cards);
  const { verdict, nodes } = outcome;
  const fatal = verdict === "lost" ? findFatalMove(rules, start, moves, limits) : undefined;
  const mistake = mistakeOf(fatal);

  if (options.json) {
    printJson({
      game: rules.name,
      deal,
      verdict,
      nodes,
      move: move ? makeMove(move) : null,
      mistake,
      ...outcomeJson(outcome),
      ...deadlocksOf(rules, fatal?.deadlock),
      ...countJson(count),
    });
  } else if (verdict === "won") {
    print(move ? showMove(position, move) : "the game is already won");
  } else if (verdict === "lost") {
    print("no winning line from here", ...(moves.length > 0 ? [showMistake(mistake)] : []));
    if (mistake && rules.layout.faceDown && supports(KLONDIKE, rules))
      note("That is with every card in view. advise --review judges by what a player could see.");
    if (count)
      print(
        `${showCount(rules, count)}: ${move ? showMove(position, move) : "they are up already"}`,
      );
    if (fatal?.deadlock) print(showDeadlock(rules, fatal.deadlock));
  } else {
    print("not settled within the budget");
    note(STOP_REMEDIES[outcome.cause]);
  }
}

function showMistake(mistake: Mistake | null): string {
  if (!mistake) return "the game was lost before the first move, so undoing cannot help";
  const { number, text, undoAtLeast, undoAtMost } = mistake;
  const move = `move ${number}, ${text},`;
  const least = counted(undoAtLeast, "move");
  if (undoAtMost === undoAtLeast) return `${move} threw the game away: undo ${least}`;
  const most =
    undoAtMost === null
      ? "no earlier position is proved winnable within the budget"
      : `undoing ${undoAtMost} is proved to be enough`;
  return `the game was lost by ${move} if not before: undo at least ${least}; ${most}`;
}
