import { type Command, Option } from "commander";
import { type JudgedMove, judgeEachMove } from "../analysis/each-move.js";
import { countTidy, solveTidy } from "../analysis/solution.js";
import { explainLoss } from "../analysis/why.js";
import { describeLine, describeMove } from "../engine/describe.js";
import { type Line, makeMove } from "../engine/moves.js";
import { playLine } from "../engine/play.js";
import type { Position } from "../engine/position.js";
import type { Rules } from "../engine/rules.js";
import { whyOf } from "../library/why.js";
import { checkCountable, solverOf } from "../solver/choose.js";
import type { Limits, Outcome } from "../solver/prove.js";
import { solveShortest } from "../solver/shortest/shortest.js";
import { gradeOf } from "../strategies/difficulty.js";
import { type LimitOptions, limitsFrom, withExamples, withLimitOptions } from "./shared/options.js";
import {
  countJson,
  outcomeJson,
  print,
  printJson,
  showCount,
  showIndented,
  showOutcome,
} from "./shared/output.js";
import { type PositionOptions, readGame, showGiven, withPosition } from "./shared/position.js";

interface SolveOptions extends PositionOptions, LimitOptions {
  readonly shortest?: boolean;
  readonly cards?: boolean;
  readonly why?: boolean;
  readonly grade?: boolean;
  readonly show?: boolean;
  readonly eachMove?: boolean;
  readonly json?: boolean;
}

type Answer = Outcome & { readonly provedShortest?: boolean; readonly moves?: JudgedMove[] };

export function register(program: Command): void {
  const command = withLimitOptions(withPosition(program.command("solve")))
    .description("prove a position won or lost, and print the moves of a win")
    .option("--shortest", "spend the whole budget on a shorter line")
    .option("--cards", "also find the most cards that can go up, and a line that gets them there")
    .option("--why", "explain a loss: cards that can never move, and a swap of two that wins")
    .option("--grade", "also give the difficulty: how readily simple play wins it")
    .addOption(new Option("--show", "print the board after each move").conflicts("json"))
    .addOption(
      new Option("--each-move", "list every legal move with its own verdict").conflicts([
        "shortest",
        "show",
      ]),
    )
    .option("--json", "print the result as JSON")
    .action(solve);
  withExamples(
    command,
    "solve klondike 5",
    "solve klondike 1 --why",
    "solve klondike 1 --draw 3 --vegas --cards",
    "solve king-albert --board game.txt --budget deep",
    "solve klondike 2 --draw 3 --moves draw --each-move",
  );
}

async function solve(
  game: string,
  number: string | undefined,
  options: SolveOptions,
): Promise<void> {
  const given = readGame(game, number, options);
  const { rules, deal } = given;
  const position = playLine(rules, given.start, given.moves);
  // Rules that lack one of these are refused before the search, and not after it.
  if (options.cards) checkCountable(rules);
  const difficulty = options.grade ? gradeOf(rules, position) : undefined;
  const search = options.shortest ? solveForShortest : options.eachMove ? judgeEachMove : solveTidy;
  const limits = limitsFrom(options);
  const answer: Answer = search(rules, position, limits);
  const count = options.cards ? countTidy(rules, position, answer, limits) : undefined;
  const why =
    options.why && answer.verdict === "lost"
      ? explainLoss(rules, position, (count ?? answer).nodes, limits)
      : undefined;

  if (options.json) {
    const { provedShortest } = answer;
    const moves = answer.moves?.map(({ move, outcome }) => ({
      move: makeMove(move),
      ...outcomeJson(outcome),
    }));
    printJson({
      game: rules.name,
      deal,
      ...outcomeJson(answer),
      provedShortest,
      moves,
      ...countJson(count),
      difficulty,
      ...(options.why && { why: whyOf(rules, why, ({ line }) => line.map(makeMove)) }),
    });
    return;
  }
  print(`${showGiven(given)}: ${why ? "lost" : showVerdict(answer)}`);
  if (difficulty) print(`Difficulty: ${difficulty}`);
  if (count) print(showCount(rules, count));
  if (answer.moves) printEachMove(position, answer.moves);
  else if (count) printLine(rules, position, count.line, options);
  else if (answer.verdict === "won") printLine(rules, position, answer.line, options);
  if (!why) return;
  const { showWhy } = await import("./shared/why.js");
  print(...(count || answer.moves ? [""] : []), ...showWhy(rules, position, why));
  if (options.show && why.rescue) printLine(rules, why.rescue.position, why.rescue.line, options);
}

function solveForShortest(rules: Rules, position: Position, limits: Limits): Answer {
  return solveShortest(solverOf(rules).search, rules, position, limits);
}

function showVerdict({ provedShortest, ...answer }: Answer): string {
  if (answer.verdict !== "won" || provedShortest === undefined) return showOutcome(answer);
  return `${showOutcome(answer)}; the line is ${provedShortest ? "" : "not "}proved shortest`;
}

function printEachMove(position: Position, moves: readonly JudgedMove[]): void {
  for (const { move, outcome } of moves) {
    const words = "card" in move ? describeMove(position, move) : "";
    print(`${makeMove(move).padEnd(8)}${outcome.verdict.padEnd(11)}${words}`.trimEnd());
  }
}

function printLine(rules: Rules, start: Position, line: Line, { show }: SolveOptions): void {
  const described = describeLine(rules, start, line);
  if (show) {
    print(
      showIndented(start),
      ...described.map(({ text, after }) => `\n${text}\n${showIndented(after)}`),
    );
  } else if (described.length > 0) {
    print(...described.map(({ text }) => text));
  }
}
