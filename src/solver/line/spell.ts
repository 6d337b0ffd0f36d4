// Between steps and plain moves. An illegal step is spelled too, and fails when its line is replayed.
import type { Card } from "../../engine/cards.js";
import { type Line, type Move, toCell, toColumn, toFoundation } from "../../engine/moves.js";
import type { Position } from "../../engine/position.js";
import { buildsOn, fillsSpace, type Rules } from "../../engine/rules.js";
import { pushTurns } from "../../engine/talon.js";
import { LineBoard } from "./board.js";
import {
  ANY_COLUMN,
  CELL,
  cardIn,
  FLOOR,
  FOUNDATION,
  type Plan,
  placeIn,
  type Step,
  stepOf,
  TALON,
} from "./step.js";

/** Where a card is sent: a column's index, or a place that is in no column, negated. */
type Target = number;

/** The leftmost column that offers a place, if it is in one. */
export const targetOf = (tops: readonly number[], place: number): Target =>
  place > FLOOR ? -place : tops.indexOf(place);

/** The place on top of each column. A board names no columns, so these are kept beside it. */
export const topsOf = ({ columns }: Position): number[] =>
  Array.from(columns, ({ cards }) => cards.at(-1) ?? FLOOR);

/** Plays a card to a target if that is legal, and keeps track of each column's top. */
export function send(board: LineBoard, tops: number[], card: Card, column: Target): boolean {
  const from = board.under[card]!;
  const top = board.topOver(card);
  const place = column < 0 ? -column : tops[column]!;
  if (place < FLOOR && !buildsOn(board.rules, card, place)) return false;
  const onlyChangesColumn = from === FLOOR && place === FLOOR;
  if (!onlyChangesColumn && !board.tryStep(card, place)) return false;
  if (from <= FLOOR) tops[tops.indexOf(top)] = from;
  if (column >= 0) tops[column] = top;
  return true;
}

/** Turns steps into moves. It puts back the fewest draws, and takes the leftmost column that fits. */
export class Speller {
  readonly line: Move[] = [];
  readonly board: LineBoard;
  private readonly tops: number[];

  constructor(rules: Rules, start: Position) {
    this.board = new LineBoard(rules, start);
    this.tops = topsOf(start);
  }

  /** A card that must go up from under another lets that one hop across to its twin first. */
  play(card: Card, place: number): void {
    const { board, tops, line } = this;
    const cover = place === FOUNDATION ? board.cardOn(card) : undefined;
    if (cover !== undefined) this.play(cover, ANY_COLUMN);
    if (board.under[card] === TALON) {
      const wanted = board.talonCardsBefore(card) + 1;
      pushTurns(line, board.waste, wanted, board.talonSize, board.rules.draw);
    }
    const target = place === ANY_COLUMN ? this.columnFor(card) : targetOf(tops, place);
    if (place === CELL) line.push(toCell(card));
    else line.push(place === FOUNDATION ? toFoundation(card) : toColumn(card, target));
    send(board, tops, card, target);
  }

  private columnFor(card: Card): number {
    const { board, tops } = this;
    const { rules } = board;
    return tops.findIndex((top) =>
      top < FLOOR ? buildsOn(rules, card, top) : fillsSpace(rules, card),
    );
  }
}

/** The moves of a legal plan. */
export function spell(rules: Rules, start: Position, plan: Plan): Line {
  const speller = new Speller(rules, start);
  for (const step of plan) speller.play(cardIn(step), placeIn(step));
  return speller.line;
}

/** The steps of a legal line. */
export function planOf(rules: Rules, start: Position, line: Line): Plan {
  const board = new LineBoard(rules, start);
  const tops = topsOf(start);
  const plan: Step[] = [];
  for (const move of line) {
    if (move.kind === "draw" || move.kind === "redeal") continue;
    const target =
      move.kind === "column" ? move.column : -(move.kind === "cell" ? CELL : FOUNDATION);
    plan.push(stepOf(move.card, target < 0 ? -target : tops[target]!));
    send(board, tops, move.card, target);
  }
  return plan;
}
