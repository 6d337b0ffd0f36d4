// Between steps and plain moves. Nothing is checked here, since the plain engine replays each line.
import { buildsOn, type Card, DECK_SIZE, KING, rankOf } from "../../engine/cards.js";
import { type Line, type Move, toColumn, toFoundation } from "../../engine/moves.js";
import type { Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { pushTurns, talonOf } from "../../engine/talon.js";
import {
  ANY_COLUMN,
  cardIn,
  FLOOR,
  FOUNDATION,
  type Plan,
  placeIn,
  type Step,
  stepOf,
} from "./step.js";

/** Turns steps into moves. It puts back the fewest draws, and takes the leftmost column that fits. */
export class Speller {
  readonly line: Move[] = [];
  private readonly columns: Columns;
  private readonly talon: Card[];
  private waste: number;

  constructor(
    private readonly rules: Rules,
    start: Position,
  ) {
    this.columns = new Columns(start);
    this.talon = talonOf(start);
    this.waste = start.waste.length;
  }

  /** A card that must go up from under another lets that one hop across to its twin first. */
  play(card: Card, place: number): void {
    const { columns } = this;
    if (columns.with(card) === undefined) this.drawTo(card);
    if (place === FOUNDATION) {
      const cover = this.cardOn(card);
      if (cover !== undefined) this.play(cover, ANY_COLUMN);
      this.line.push(toFoundation(card));
      columns.carry(card, NO_COLUMN);
    } else {
      const column = columns.piles.findIndex((cards) => this.fits(card, place, topOf(cards)));
      this.line.push(toColumn(card, column));
      columns.carry(card, column);
    }
  }

  cardOn(card: Card): Card | undefined {
    const cards = this.columns.with(card);
    return cards && topOf(cards) !== card ? cards[cards.indexOf(card) + 1] : undefined;
  }

  /** Whether the card is in a column, at this place. */
  liesAt(card: Card, place: number): boolean {
    const cards = this.columns.with(card);
    return (
      cards !== undefined && (cards[0] === card ? FLOOR : cards[cards.indexOf(card) - 1]) === place
    );
  }

  private drawTo(card: Card): void {
    const { talon } = this;
    const index = talon.indexOf(card);
    if (index < 0) return;
    pushTurns(this.line, this.waste, index + 1, talon.length, this.rules.draw);
    talon.splice(index, 1);
    this.waste = index;
  }

  private fits(card: Card, place: number, top: number): boolean {
    if (place !== ANY_COLUMN) return top === place;
    if (top !== FLOOR) return buildsOn(card, top);
    return this.rules.emptyColumnTakes === "any" || rankOf(card) === KING;
  }
}

/** The moves of a legal plan. */
export function spell(rules: Rules, start: Position, plan: Plan): Line {
  const speller = new Speller(rules, start);
  for (const step of plan) speller.play(cardIn(step), placeIn(step));
  return speller.line;
}

/** The steps of a legal line. */
export function planOf(start: Position, line: Line): Plan {
  const columns = new Columns(start);
  const plan: Step[] = [];
  for (const move of line) {
    if (move.kind === "draw" || move.kind === "redeal") continue;
    const column = move.kind === "column" ? move.column : NO_COLUMN;
    plan.push(stepOf(move.card, column === NO_COLUMN ? FOUNDATION : topOf(columns.piles[column]!)));
    columns.carry(move.card, column);
  }
  return plan;
}

const NO_COLUMN = -1;

const topOf = (cards: readonly Card[]): number =>
  cards.length === 0 ? FLOOR : cards[cards.length - 1]!;

/** The columns' cards, and the column that each card is in. */
class Columns {
  readonly piles: Card[][] = [];
  private readonly homes = new Int8Array(DECK_SIZE).fill(NO_COLUMN);

  constructor(position: Position) {
    for (const { cards } of position.columns) {
      for (const card of cards) this.homes[card] = this.piles.length;
      this.piles.push(cards.slice());
    }
  }

  with(card: Card): Card[] | undefined {
    const home = this.homes[card]!;
    return home === NO_COLUMN ? undefined : this.piles[home];
  }

  /** Moves a card, with all that is on it, to a column or out of them all. */
  carry(card: Card, column: number): void {
    const source = this.with(card);
    const cover =
      source && topOf(source) !== card ? source.splice(source.indexOf(card) + 1) : undefined;
    source?.pop();
    this.put(card, column);
    if (cover) for (const other of cover) this.put(other, column);
  }

  private put(card: Card, column: number): void {
    this.homes[card] = column;
    if (column !== NO_COLUMN) this.piles[column]!.push(card);
  }
}
