// Between steps and plain moves. An illegal step is spelled too, and fails when its line is replayed.
import type { Card } from "../../engine/cards.js";
import { type Line, type Move, toColumn, toFoundation } from "../../engine/moves.js";
import type { Position } from "../../engine/position.js";
import { buildsOn, fillsSpace, type Rules } from "../../engine/rules.js";
import { pushTurns } from "../../engine/talon.js";
import { countBits } from "../search/count-bits.js";
import { LineBoard } from "./board.js";
import {
  ANY_COLUMN,
  cardIn,
  FLOOR,
  FOUNDATION,
  type Plan,
  placeIn,
  type Step,
  stepOf,
  TALON,
} from "./step.js";

/** In place of a column: the card's foundation. */
const NO_COLUMN = -1;

/** The place on top of each column. A board names no columns, so these are kept beside it. */
export const topsOf = ({ columns }: Position): number[] =>
  Array.from(columns, ({ cards }) => cards.at(-1) ?? FLOOR);

/** Plays a card to a column, or up, if that is legal, and keeps track of each column's top. */
export function send(board: LineBoard, tops: number[], card: Card, column: number): boolean {
  const from = board.under[card]!;
  const top = board.topOver(card);
  const place = column === NO_COLUMN ? FOUNDATION : tops[column]!;
  if (place < FLOOR && !buildsOn(board.rules, card, place)) return false;
  const onlyChangesColumn = from === FLOOR && place === FLOOR;
  if (!onlyChangesColumn && !board.tryStep(card, place)) return false;
  if (from <= FLOOR) tops[tops.indexOf(top)] = from;
  if (column !== NO_COLUMN) tops[column] = top;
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
      pushTurns(line, board.waste, wanted, countBits(board.talon), board.rules.draw);
    }
    const column = place === FOUNDATION ? NO_COLUMN : this.columnFor(card, place);
    line.push(place === FOUNDATION ? toFoundation(card) : toColumn(card, column));
    send(board, tops, card, column);
  }

  private columnFor(card: Card, place: number): number {
    const { board, tops } = this;
    if (place !== ANY_COLUMN) return tops.indexOf(place);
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
    const column = move.kind === "column" ? move.column : NO_COLUMN;
    plan.push(stepOf(move.card, column === NO_COLUMN ? FOUNDATION : tops[column]!));
    send(board, tops, move.card, column);
  }
  return plan;
}
