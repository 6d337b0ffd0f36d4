import { buildsOn } from "../../engine/cards.js";
import { legalMoves } from "../../engine/legality.js";
import type { Line, Move } from "../../engine/moves.js";
import { play } from "../../engine/play.js";
import type { Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { LineBoard } from "../line/board.js";
import { Follower } from "../line/follower.js";
import { planOf, spell } from "../line/spell.js";
import { FLOOR, FOUNDATION, type Plan, stepOf } from "../line/step.js";
import type { Outcome } from "../prove.js";
import { tidyLine } from "../tidy/tidy.js";

export interface JudgedMove {
  readonly move: Move;
  /** Of the position after the move, so a win's line does not include it. */
  readonly outcome: Outcome;
}

/**
 * The position's own outcome, `before`, settles many moves with no search: every move from a lost
 * position, and each after which a win's plan still works, at once or when the move is taken back.
 */
export function judgeMoves(
  rules: Rules,
  start: Position,
  before: Outcome,
  solve: (position: Position) => Outcome,
): JudgedMove[] {
  const plan = before.verdict === "won" ? planOf(start, before.line) : undefined;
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
  const isOpen = place < FLOOR ? buildsOn(move.card, place) : place <= FOUNDATION;
  return isOpen ? [stepOf(move.card, place)] : [];
}
