import type { LineBoard } from "../line/board.js";
import { cardIn, type Plan, placeIn } from "../line/step.js";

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
