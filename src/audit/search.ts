import { stockMove } from "../engine/legality.js";
import { type Line, type Move, toCell, toColumn, toFoundation } from "../engine/moves.js";
import { play } from "../engine/play.js";
import type { Position } from "../engine/position.js";
import { limitsPasses, type Rules, UNLIMITED } from "../engine/rules.js";
import { talonOf } from "../engine/talon.js";
import type { Meter, Search } from "../solver/search/meter.js";
import { Board, CELL, FLOOR, type Step, UP } from "./board.js";
import { movesOf, type Series, sendSafeCardsUp } from "./moves.js";
import { Seen } from "./seen.js";

/** About what a move takes while it waits its turn, with its share of the board's history. */
const BYTES_A_MOVE = 250;

/**
 * The second solver. Cut 6: it takes turns with a search of Draw 1 with no limit on passes, which can
 * copy any line, so a loss there is a loss. A win there says nothing.
 */
export const searchPlainly: Search = (rules, start, meter) => {
  const real = explore(new Board(rules, start), meter);
  const isLoosest = rules.draw <= 1 && !limitsPasses(rules);
  let loose = isLoosest
    ? undefined
    : explore(new Board({ ...rules, draw: 1, passes: UNLIMITED }, start), meter);
  for (;;) {
    const turn = real.next();
    if (turn.done) return turn.value && lineOf(rules, start, turn.value);
    const looseTurn = loose?.next();
    if (looseTurn?.done && looseTurn.value === null) return null;
    if (looseTurn?.done) loose = undefined;
  }
};

/**
 * A depth-first search that expands each position once, and pauses after each. It marks none as lost,
 * so circles do no harm. It ends with steps that reach the rules' goal, or with null when no move is left to try.
 */
function* explore(board: Board, meter: Meter): Generator<void, readonly Step[] | null> {
  const seen = new Seen(meter);
  /** Each move still to try, after how many steps of the board's history. */
  const untried: { after: number; move: Series }[] = [{ after: 0, move: [] }];
  let deepest = 0;
  for (let next = untried.pop(); next; next = untried.pop()) {
    board.rewind(next.after);
    for (const step of next.move) board.play(step);
    sendSafeCardsUp(board);
    if (board.foundations.reduce((up, height) => up + height) >= board.rules.goal)
      return board.history;
    if (!seen.add(board)) continue;
    meter.tick();
    for (const move of movesOf(board)) untried.push({ after: board.history.length, move });
    for (; deepest < untried.length; deepest++) meter.claim(BYTES_A_MOVE);
    yield;
  }
  return null;
}

/** Puts back the draws, and names the columns. */
function lineOf(rules: Rules, start: Position, steps: readonly Step[]): Line {
  const line: Move[] = [];
  let position = start;
  const make = (move: Move): void => {
    line.push(move);
    position = play(rules, position, move);
  };
  for (const { card, onto } of steps) {
    while (talonOf(position).includes(card) && position.waste.at(-1) !== card)
      make(stockMove(position));
    const column = position.columns.findIndex(({ cards }) => (cards.at(-1) ?? FLOOR) === onto);
    make(onto === UP ? toFoundation(card) : onto === CELL ? toCell(card) : toColumn(card, column));
  }
  return line;
}
