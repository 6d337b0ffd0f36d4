import { legalMoves } from "../engine/legality.js";
import type { Line, Move } from "../engine/moves.js";
import { play } from "../engine/play.js";
import { isWon, type Position } from "../engine/position.js";
import type { Rules } from "../engine/rules.js";
import { buildsOn } from "../engine/rules.js";
import { LineBoard } from "../solver/line/board.js";
import { Follower } from "../solver/line/follower.js";
import { planOf, spell } from "../solver/line/spell.js";
import { FLOOR, type Plan, RESERVE, stepOf, TALON } from "../solver/line/step.js";
import type { Limits, Outcome } from "../solver/prove.js";
import { tidyLine } from "../solver/tidy/tidy.js";
import { solveTidy } from "./solution.js";

export interface JudgedMove {
  readonly move: Move;
  /** Of the position after the move, so a win's line does not include it. */
  readonly outcome: Outcome;
}

/**
 * The position's outcome, and every legal move with its own. Each search gets the whole budget. Where
 * the position's own falls short, it is won if one move is, and lost if all are.
 */
export function judgeEachMove(
  rules: Rules,
  position: Position,
  limits: Limits = {},
): Outcome & { readonly moves: JudgedMove[] } {
  const solve = (at: Position): Outcome => solveTidy(rules, at, limits);
  const own = solve(position);
  const moves = isWon(position) ? [] : judgeMoves(rules, position, own, solve);
  if (own.verdict !== "unsettled") return { ...own, moves };
  const nodes = moves.reduce((sum, { outcome }) => sum + outcome.nodes, own.nodes);
  for (const { move, outcome } of moves) {
    if (outcome.verdict !== "won") continue;
    return { verdict: "won", nodes, line: [move, ...outcome.line], moves };
  }
  const allLost = moves.every(({ outcome }) => outcome.verdict === "lost");
  return allLost ? { verdict: "lost", nodes, moves } : { ...own, nodes, moves };
}

/**
 * The position's own outcome, `before`, settles many moves with no search: every move from a lost
 * position, and each after which a win's plan still works, at once or when the move is taken back.
 */
function judgeMoves(
  rules: Rules,
  start: Position,
  before: Outcome,
  solve: (position: Position) => Outcome,
): JudgedMove[] {
  const plan = before.verdict === "won" ? planOf(rules, start, before.line) : undefined;
  const judge = (move: Move): Outcome => {
    if (before.verdict === "lost") return { verdict: "lost", nodes: 0 };
    const after = play(rules, start, move);
    const line =
      plan &&
      (winByPlan(rules, after, plan) ??
        winByPlan(rules, after, wayBack(rules, start, move).concat(plan)));
    return line ? { verdict: "won", nodes: 0, line } : solve(after);
  };
  return legalMoves(rules, start).map((move) => ({ move, outcome: judge(move) }));
}

function winByPlan(rules: Rules, position: Position, plan: Plan): Line | undefined {
  const board = new LineBoard(rules, position);
  if (!new Follower(board).wins(plan)) return undefined;
  return tidyLine(rules, position, spell(rules, position, board.stepsSince(0)));
}

/** The step that returns a move's card to where it lay, if a card could ever be put there. */
function wayBack(rules: Rules, start: Position, move: Move): Plan {
  if (move.kind === "draw" || move.kind === "redeal") return [];
  const place = new LineBoard(rules, start).under[move.card]!;
  const isOpen =
    place < FLOOR ? buildsOn(rules, move.card, place) : place !== RESERVE && place !== TALON;
  return isOpen ? [stepOf(move.card, place)] : [];
}
