import type { Line } from "../../engine/moves.js";
import type { Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { LineBoard } from "../line/board.js";
import { planOf, spell } from "../line/spell.js";
import type { Plan } from "../line/step.js";
import { checkedWin } from "../prove.js";
import { orderForDraws } from "./draw-order.js";
import { cutLoops } from "./loops.js";
import { Reviser } from "./revise.js";
import { dropKeepingColumns } from "./same-columns.js";

/** Shortens a winning line. The result is never longer, and the plain engine has replayed it. */
export function tidyLine(rules: Rules, start: Position, line: Line): Line {
  const plan = tidyPlan(rules, start, planOf(start, line));
  return checkedWin(rules, start, spell(rules, start, plan));
}

/** The passes of docs/method/lines.md. Each starts and ends with the board at the start. */
export function tidyPlan(rules: Rules, start: Position, untidy: Plan): Plan {
  const board = new LineBoard(rules, start);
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
