import { buildsOn, type Card } from "../../engine/cards.js";
import type { Position } from "../../engine/position.js";
import type { LineBoard } from "../line/board.js";
import { cardIn, FLOOR, FOUNDATION, type Plan, placeIn } from "../line/step.js";

const NO_COLUMN = -1;

/**
 * Leaves out a step if the rest, each sent to the same column as before, still wins. That is how a
 * reader would test a move, and it can differ from sending each card to the same host.
 */
export function dropKeepingColumns(board: LineBoard, start: Position, plan: Plan): Plan {
  const tops = start.columns.map(({ cards }) => cards.at(-1) ?? FLOOR);
  const topsBefore: number[][] = [];
  const columns = plan.map((step) => {
    const column = tops.indexOf(placeIn(step));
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

/** Plays a card to a column, or up, if that is legal, and keeps track of each column's top. */
function send(board: LineBoard, tops: number[], card: Card, column: number): boolean {
  const from = board.under[card]!;
  const top = board.topOver(card);
  const place = column === NO_COLUMN ? FOUNDATION : tops[column]!;
  if (place < FLOOR && !buildsOn(card, place)) return false;
  const onlyChangesColumn = from === FLOOR && place === FLOOR;
  if (!onlyChangesColumn && !board.tryStep(card, place)) return false;
  if (from <= FLOOR) tops[tops.indexOf(top)] = from;
  if (column !== NO_COLUMN) tops[column] = top;
  return true;
}
