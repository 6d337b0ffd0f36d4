import type { Line } from "../../engine/moves.js";
import type { Position } from "../../engine/position.js";
import { limitsPasses, type Rules, UNLIMITED } from "../../engine/rules.js";
import { LineBoard } from "../line/board.js";
import { planOf, send, spell, targetOf, topsOf } from "../line/spell.js";
import { cardIn, type Plan, placeIn } from "../line/step.js";
import { checkedWin } from "../prove.js";
import { orderForDraws } from "./draw-order.js";
import { Reviser } from "./revise.js";

/** Shortens a winning line. The result is never longer, and the plain engine has replayed it. */
export function tidyLine(rules: Rules, start: Position, line: Line): Line {
  const plan = tidyPlan(rules, start, planOf(rules, start, line));
  return checkedWin(rules, start, spell(rules, start, plan));
}

/** The passes of docs/method/lines.md. Each starts and ends with the board at the start. */
export function tidyPlan(rules: Rules, start: Position, untidy: Plan): Plan {
  const board = new LineBoard(rules, start, lastPassOf(rules, start, untidy));
  const reviser = new Reviser(board);
  let plan = reviser.prune(cutLoops(board, untidy));
  plan = reviser.rework(orderForDraws(board, plan));
  // Each change may leave another step needless, so the last round is one that finds none.
  for (let previous = ""; plan.join() !== previous; ) {
    previous = plan.join();
    plan = reviser.prune(cutLoops(board, orderForDraws(board, plan)));
    if (!reviser.isSpent) plan = dropKeepingColumns(board, start, plan);
  }
  return plan;
}

/** Under a limit, a shorter line is not worth another pass. */
function lastPassOf(rules: Rules, start: Position, plan: Plan): number {
  if (!limitsPasses(rules)) return UNLIMITED;
  const board = new LineBoard(rules, start);
  for (const step of plan) board.tryStep(cardIn(step), placeIn(step));
  return board.pass;
}

/** Leaves out every stretch that returns to a position, even with the columns in another order. */
export function cutLoops(board: LineBoard, plan: Plan): Plan {
  const keys = [keyOf(board)];
  const depths = new Map([[keys[0]!, 0]]);
  for (const step of plan) {
    if (!board.tryStep(cardIn(step), placeIn(step))) continue;
    const key = keyOf(board);
    const depth = depths.get(key);
    if (depth === undefined) {
      depths.set(key, keys.push(key) - 1);
    } else {
      for (const undone of keys.splice(depth + 1)) depths.delete(undone);
      board.rewindTo(depth);
    }
  }
  const kept = board.stepsSince(0);
  board.rewindTo(0);
  return kept;
}

function keyOf(board: LineBoard): string {
  return Reflect.apply(String.fromCharCode, null, board.under) + board.faceDownCards;
}

/**
 * Leaves out a step if the rest, each sent to the same column as before, still wins. That is how a
 * reader would test a move, and it can differ from sending each card to the same host.
 */
function dropKeepingColumns(board: LineBoard, start: Position, plan: Plan): Plan {
  const tops = topsOf(start);
  const topsBefore: number[][] = [];
  const columns = plan.map((step) => {
    const column = targetOf(tops, placeIn(step));
    topsBefore.push([...tops]);
    send(board, tops, cardIn(step), column);
    return column;
  });
  const { moves } = board;
  let shorter: Plan | undefined;
  for (let left = plan.length - 1; left >= 0 && !shorter; left--) {
    board.rewindTo(left);
    const trial = topsBefore[left]!;
    let next = left + 1;
    while (next < plan.length && send(board, trial, cardIn(plan[next]!), columns[next]!)) next++;
    if (board.moves < moves && board.isWon) shorter = board.stepsSince(0);
  }
  board.rewindTo(0);
  return shorter ?? plan;
}
