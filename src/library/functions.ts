import { judgeEachMove } from "../analysis/each-move.js";
import { findFatalMove } from "../analysis/fatal-move.js";
import { hintOrCount } from "../analysis/hint.js";
import { countTidy, solveTidy } from "../analysis/solution.js";
import { explainLoss } from "../analysis/why.js";
import { InputError } from "../engine/errors.js";
import * as formats from "../engine/formats/board.js";
import { legalMoves as plainMoves } from "../engine/legality.js";
import type { Order } from "../engine/order.js";
import { play, replay } from "../engine/play.js";
import { isWon } from "../engine/position.js";
import { showValue } from "../engine/values.js";
import { unseenCards } from "../engine/view.js";
import { checkCountable, solverOf } from "../solver/choose.js";
import { solveShortest } from "../solver/shortest/shortest.js";
import { adviseOn } from "../strategies/advise.js";
import { type Difficulty, gradeOf } from "../strategies/difficulty.js";
import { ALL_NAMED, NEW_GAME, Referee } from "../strategies/referee.js";
import { quote } from "../text.js";
import { type Advice, adviceOf } from "./choices.js";
import {
  type IllegalMove,
  illegalMoveOf,
  type Mistake,
  type MostCards,
  type Move,
  type Moves,
  mistakeOf,
  mostCardsOf,
  moveOf,
  movesOf,
  readMoves,
  type Solution,
  solutionOf,
} from "./moves.js";
import {
  type Game,
  type Position,
  type PositionInput,
  positionOf,
  readPosition,
  readRules,
  shownView,
  type View,
} from "./position.js";
import {
  checkNoOptions,
  type Options,
  readDeal,
  readOrder,
  readRequest,
  readSeed,
  readSwitch,
} from "./request.js";
import { type Deadlocks, deadlocksOf, type Why, whyOf } from "./why.js";

export interface HintOptions extends Options {
  /** Once there is a verdict, spend the rest of the budget on the most cards that can go up. */
  readonly cards?: boolean;
}

export interface SolveOptions extends HintOptions {
  /** Spend the whole budget on a shorter line. */
  readonly shortest?: boolean;
  /** Spend the rest of the budget on why a lost game is lost. */
  readonly why?: boolean;
}

export interface AdviceOptions extends Options {
  /** Play for the most cards up, and not for the win alone. */
  readonly cards?: boolean;
  /** Take every card as known, in a position with no "??". */
  readonly known?: boolean;
  /** Seeds the guesses at the unknown cards; 1 by default. */
  readonly seed?: number;
}

/**
 * It has the most cards if they were asked for, or if a Vegas game is lost. A deadlock is that of the
 * position after the mistake, or with no mistake, of the start.
 */
export interface Hint extends Solution, Deadlocks, Partial<MostCards> {
  /** The first move of `line`, or else of `cardsLine`. Null if neither has one. */
  readonly move: Move | null;
  /** Where `moves` lost the game. Null unless it is lost, and null if it was lost before them. */
  readonly mistake: Mistake | null;
}

export interface JudgedMove extends Solution {
  /** The verdict and the line are those of the position after this move. */
  readonly move: Move;
}

export interface Verification<Named extends Game = string> {
  /** Whether every move is legal, and the last leaves all 52 cards up. */
  readonly won: boolean;
  readonly illegal: IllegalMove | null;
  /** After the last legal move. */
  readonly position: Position<Named>;
}

/** The fresh position of a numbered deal, such as 5 or "pysol:5", or of a deck string. */
export function deal(game: string, number: number | string): Position;
export function deal(game: Game, number: number | string): Position<Game>;
export function deal(game: Game, number: number | string, extra?: unknown): Position<Game> {
  const rules = readRules(game);
  const position = positionOf(rules, formats.parseDealOrBoard(rules, readDeal(number)).start);
  checkNoOptions("deal", rules, position, extra);
  return position;
}

/** Proves a position won or lost, as far as the budget allows. */
export function solve(
  input: PositionInput<Game>,
  options: SolveOptions = {},
): Solution & Partial<MostCards> & { readonly provedShortest: boolean; readonly why?: Why | null } {
  const { rules, position, limits } = readRequest(input, options);
  const cards = readSwitch(options, "cards");
  const asksWhy = readSwitch(options, "why");
  if (cards) checkCountable(rules);
  const outcome = readSwitch(options, "shortest")
    ? solveShortest(solverOf(rules).search, rules, position, limits)
    : { ...solveTidy(rules, position, limits), provedShortest: false };
  const count = cards ? countTidy(rules, position, outcome, limits) : undefined;
  const why =
    asksWhy && outcome.verdict === "lost"
      ? explainLoss(rules, position, (count ?? outcome).nodes, limits)
      : undefined;
  return {
    ...solutionOf(rules, position, outcome),
    provedShortest: outcome.provedShortest,
    ...(count && mostCardsOf(rules, position, count)),
    ...(asksWhy && {
      why: whyOf(rules, why, (after) => movesOf(rules, after.position, after.line)),
    }),
  };
}

/** The next move of a winning line. Hints followed one by one never return to a position. */
export function hint(input: PositionInput<Game>, options: HintOptions = {}): Hint {
  const { rules, start, moves, position, limits } = readRequest(input, options);
  const cards = readSwitch(options, "cards");
  const { outcome, count, move } = hintOrCount(rules, position, limits, cards);
  const fatal = outcome.verdict === "lost" ? findFatalMove(rules, start, moves, limits) : undefined;
  return {
    ...solutionOf(rules, position, outcome),
    move: move ? moveOf(rules, position, move) : null,
    mistake: mistakeOf(fatal),
    ...deadlocksOf(rules, fatal?.deadlock),
    ...(count && mostCardsOf(rules, position, count)),
  };
}

/** The best play that does not peek. Any card that a player could not see may be "??". */
export function advise(input: PositionInput<Game>, options: AdviceOptions = {}): Advice {
  const { rules, position, limits } = readRequest(input, options, true);
  const cards = readSwitch(options, "cards");
  const advice = adviseOn(rules, position, { ...limits, seed: readSeed(options), cards });
  return adviceOf(advice, cards, (plan) => movesOf(rules, position, plan));
}

/** Every legal move with its own verdict. Each search gets the whole budget. */
export function judgeMoves(input: PositionInput<Game>, options: Options = {}): JudgedMove[] {
  const { rules, position, limits } = readRequest(input, options);
  return judgeEachMove(rules, position, limits).moves.map(({ move, outcome }) => ({
    move: moveOf(rules, position, move),
    ...solutionOf(rules, play(rules, position, move), outcome),
  }));
}

/** Every move that the rules allow, good or bad. The position may be a view. */
export function legalMoves(input: PositionInput<Game>): Move[];
export function legalMoves(input: PositionInput<Game>, extra?: unknown): Move[] {
  const { rules, position } = readPosition(input, true);
  checkNoOptions("legalMoves", rules, input, extra);
  return plainMoves(rules, position).map((move) => moveOf(rules, position, move));
}

/** What a player has seen after these moves, as a strategy is shown it. */
export function view(input: PositionInput<string>, moves?: Moves): View;
export function view(input: PositionInput<Game>, moves?: Moves): View<Game>;
export function view(
  input: PositionInput<Game>,
  moves?: Moves | number,
  extra?: unknown,
): View<Game> {
  const { rules, position } = readPosition(input, true);
  checkNoOptions("view", rules, input, extra);
  const game = new Referee(
    rules,
    position,
    unseenCards(position).length > 0 ? ALL_NAMED : NEW_GAME,
  );
  // `map` puts an index in the place of the moves.
  return shownView(
    rules,
    game.playLine(readMoves(typeof moves === "number" ? [] : (moves ?? []))).view,
  );
}

/** How readily simple play wins a position. It says nothing of whether the position can be won. */
export function grade(input: PositionInput<Game>): Difficulty;
export function grade(input: PositionInput<Game>, extra?: unknown): Difficulty {
  const { rules, position } = readPosition(input);
  checkNoOptions("grade", rules, input, extra);
  return gradeOf(rules, position);
}

/** Replays moves by the rules, up to the first illegal one. */
export function verify(input: PositionInput<string>, moves: Moves): Verification;
export function verify(input: PositionInput<Game>, moves: Moves): Verification<Game>;
export function verify(
  input: PositionInput<Game>,
  moves: Moves,
  extra?: unknown,
): Verification<Game> {
  const { rules, position: start } = readPosition(input);
  checkNoOptions("verify", rules, input, extra);
  const { position, illegal } = replay(rules, start, readMoves(moves));
  const won = !illegal && isWon(position);
  return { won, illegal: illegalMoveOf(illegal), position: positionOf(rules, position) };
}

/** Reads a board written as text, as Solvitaire's JSON or a deck string, or given an order, as 52 cards. */
export function parseBoard(game: string, board: string, order?: Order): Position;
export function parseBoard(game: Game, board: string, order?: Order): Position<Game>;
export function parseBoard(
  game: Game,
  board: string,
  order?: unknown,
  extra?: unknown,
): Position<Game> {
  const rules = readRules(game);
  if (typeof board !== "string") throw new InputError("the board is not text: give a string");
  const position = positionOf(rules, formats.parseBoard(rules, board, { order: readOrder(order) }));
  checkNoOptions("parseBoard", rules, position, extra);
  return position;
}

/** Writes a board. A position that the format cannot hold is refused. */
export function makeBoard(input: PositionInput<Game>, format?: formats.BoardFormat): string;
export function makeBoard(
  input: PositionInput<Game>,
  format: formats.BoardFormat = "text",
  extra?: unknown,
): string {
  const { rules, position } = readPosition(input);
  checkNoOptions("makeBoard", rules, input, extra);
  if (formats.BOARD_FORMATS.includes(format)) return formats.makeBoard(rules, position, format);
  const known = formats.BOARD_FORMATS.join(", ");
  const shown = typeof format === "string" ? quote(format) : showValue(format);
  throw new InputError(`${shown} is not a format: give one of ${known}`);
}
