// The searches that a game needs. A question and its answer can be posted between threads.
import { randomInt } from "node:crypto";
import { type Deadlock, findDeadlock } from "../../analysis/deadlock.js";
import { findFatalMove } from "../../analysis/fatal-move.js";
import { hintOrCount } from "../../analysis/hint.js";
import { type Deal, dealPosition, MAX_DEAL } from "../../engine/deals.js";
import type { Line, Move } from "../../engine/moves.js";
import { replay } from "../../engine/play.js";
import type { Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { DEFAULT_SEED } from "../../engine/twister.js";
import { dailyDeal } from "../../files/daily.js";
import type { WinnableDeal } from "../../files/shipped.js";
import { BUDGETS } from "../../solver/budget.js";
import { solvePosition } from "../../solver/choose.js";
import type { Limits } from "../../solver/prove.js";
import { ADVICE_BUDGET, adviseOn } from "../../strategies/advise.js";
import { type Difficulty, gradeOf } from "../../strategies/difficulty.js";
import type { Thinking } from "../../strategies/expert/choices.js";
import { Referee } from "../../strategies/referee.js";
import { type Outlook, reviewGame } from "../../strategies/review.js";
import { type Game, playersView, positionOf, startOf } from "../game/game.js";

/** Some rule sets have hardly any deals of some grade. After this many winnable ones, any will do. */
const MOST_GRADED = 100;

/** What is known of the way back to a position that can be won. */
export type WayBack =
  /** There is no need: the position itself is won, or at least not proved lost. */
  | { readonly kind: "won" | "unsettled" }
  | { readonly kind: "lost-from-start"; readonly deadlock?: Deadlock }
  /** The position is lost, and no earlier one is proved won. */
  | { readonly kind: "unknown" }
  /** `exact` unless a position in between is unsettled. The deadlock is one that the move made. */
  | {
      readonly kind: "undo";
      readonly moves: number;
      readonly exact: boolean;
      readonly deadlock?: Deadlock;
    }
  /** From one who sees only what the player did: the move that gave up most, or that none gave up much. */
  | {
      readonly kind: "fault";
      readonly moves: number;
      readonly better: Move;
      readonly before: Outlook;
      readonly after: Outlook;
    }
  | { readonly kind: "no-fault" };

export type WayToGo = Extract<WayBack, { moves: number }>;

export type Hint =
  | { readonly kind: "win"; readonly line: Line }
  /** A Vegas game that is lost, but in which this many cards can go up. */
  | { readonly kind: "cards"; readonly move: Move; readonly cards: number }
  /** From one who sees only what the player does. `cards` is the number expected up in a Vegas game. */
  | {
      readonly kind: "fair";
      readonly move: Move;
      readonly chance: number;
      readonly isProved: boolean;
      readonly cards?: number;
    }
  | { readonly kind: "lost"; readonly deadlock?: Deadlock }
  /** "no-way" is a fair hint that finds no move worth making, and proves nothing. */
  | { readonly kind: "no-way" | "unsettled" };

interface HintRequest {
  /** For a fair hint, only a view. */
  readonly position: Position;
  readonly isFair: boolean;
  readonly vegas: boolean;
}

export function hintRequest(game: Game, isFair: boolean): HintRequest {
  return { position: isFair ? playersView(game) : positionOf(game), isFair, vegas: !!game.vegas };
}

interface GameSoFar {
  readonly start: Position;
  readonly moves: Line;
  readonly isFair: boolean;
  readonly vegas: boolean;
}

export const playedIn = (game: Game, isFair: boolean): GameSoFar => ({
  start: startOf(game),
  moves: game.moves,
  isFair,
  vegas: !!game.vegas,
});

const SEARCHES = { hint: findHint, wayBack: findWayBack, reshuffle, daily };

type Topic = keyof typeof SEARCHES;
type Given<T extends Topic> = Parameters<(typeof SEARCHES)[T]>[1];
type Answer<T extends Topic> = ReturnType<(typeof SEARCHES)[T]>;
type Searches = { [T in Topic]: (rules: Rules, given: Given<T>, limits: Limits) => Answer<T> };

/** Gets a question answered, on whichever thread. */
export type Ask = <T extends Topic>(topic: T, rules: Rules, given: Given<T>) => Promise<Answer<T>>;

export const askHere: Ask = async (topic, rules, given) =>
  (SEARCHES as Searches)[topic](rules, given, {});

export function findHint(
  rules: Rules,
  { position, isFair, vegas }: HintRequest,
  limits: Limits,
): Hint {
  if (isFair && rules.layout.faceDown) return fairHint(rules, position, vegas, limits);
  const { outcome, count, move } = hintOrCount(rules, position, limits);
  if (outcome.verdict === "won") return { kind: "win", line: outcome.line };
  if (vegas && count && move) return { kind: "cards", move, cards: count.cards };
  if (outcome.verdict === "unsettled") return { kind: "unsettled" };
  return { kind: "lost", deadlock: findDeadlock(rules, position) };
}

const thinkingFor = (vegas: boolean, limits: Limits): Thinking => ({
  ...limits,
  budget: ADVICE_BUDGET,
  seed: DEFAULT_SEED,
  cards: vegas,
});

function fairHint(rules: Rules, view: Position, vegas: boolean, limits: Limits): Hint {
  const { plan, chance, cards, proved } = adviseOn(rules, view, thinkingFor(vegas, limits));
  const [move] = plan;
  if (!move || chance === null) return { kind: proved === "lost" ? "lost" : "no-way" };
  return { kind: "fair", move, chance, isProved: !!proved, ...(vegas && { cards }) };
}

function fairReview(rules: Rules, { start, moves, vegas }: GameSoFar, limits: Limits): WayBack {
  const { worst } = reviewGame(new Referee(rules, start), moves, thinkingFor(vegas, limits));
  if (!worst) return { kind: "no-fault" };
  const { number, best, outlook } = worst;
  return {
    kind: "fault",
    moves: moves.length - number + 1,
    better: best.plan[0] as Move,
    before: best,
    after: outlook,
  };
}

export function findWayBack(rules: Rules, game: GameSoFar, limits: Limits): WayBack {
  if (game.isFair && rules.layout.faceDown) return fairReview(rules, game, limits);
  const { start, moves } = game;
  const { verdict } = solvePosition(rules, replay(rules, start, moves).position, limits);
  if (verdict !== "lost") return { kind: verdict };
  const fatal = findFatalMove(rules, start, moves, limits);
  const { deadlock } = fatal;
  if (fatal.kind === "start") return { kind: "lost-from-start", deadlock };
  if (fatal.kind === "move") return { kind: "undo", moves: fatal.undo, exact: true, deadlock };
  if (fatal.undoAtMost === undefined) return { kind: "unknown" };
  return { kind: "undo", moves: fatal.undoAtMost, exact: false };
}

export const anyDeal = (): Deal => String(randomInt(MAX_DEAL + 1));

function reshuffle(rules: Rules, wanted: Difficulty | "any"): WinnableDeal {
  for (let graded = 0; ; ) {
    const deal = anyDeal();
    const position = dealPosition(rules, deal);
    if (solvePosition(rules, position, { budget: BUDGETS.deal }).verdict !== "won") continue;
    const difficulty = gradeOf(rules, position);
    if (wanted === "any" || wanted === difficulty || ++graded === MOST_GRADED) {
      return { deal, difficulty };
    }
  }
}

function daily(rules: Rules, date: string): Deal {
  return dailyDeal(rules, date).deal;
}

export interface Task<T extends Topic> {
  readonly topic: T;
  readonly rules: Rules;
  readonly given: Given<T>;
  /** Shared with the main thread, which sets it to 1 to stop the search. */
  readonly stop: Int32Array;
}

/** What a `SearchThread` runs. */
export default function work<T extends Topic>({ topic, rules, given, stop }: Task<T>): Answer<T> {
  const shouldStop = (): boolean => Atomics.load(stop, 0) === 1;
  return (SEARCHES as Searches)[topic](rules, given, { shouldStop });
}
