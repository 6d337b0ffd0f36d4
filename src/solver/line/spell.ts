// Between steps and plain moves. Nothing is checked here, since the plain engine replays each line.
import { buildsOn, type Card, KING, rankOf } from "../../engine/cards.js";
import { type Line, type Move, toColumn, toFoundation } from "../../engine/moves.js";
import type { Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { talonOf, turnsBetween } from "../../engine/talon.js";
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
  private readonly columns: Card[][];
  private readonly talon: Card[];
  private waste: number;

  constructor(
    private readonly rules: Rules,
    start: Position,
  ) {
    this.columns = columnsOf(start);
    this.talon = talonOf(start);
    this.waste = start.waste.length;
  }

  /** A card that must go up from under another lets that one hop across to its twin first. */
  play(card: Card, place: number): void {
    this.drawTo(card);
    const cover = place === FOUNDATION ? this.cardOn(card) : undefined;
    if (cover !== undefined) this.play(cover, ANY_COLUMN);
    const column = this.columns.findIndex((cards) => this.fits(card, place, cards.at(-1) ?? FLOOR));
    this.line.push(place === FOUNDATION ? toFoundation(card) : toColumn(card, column));
    carry(this.columns, card, this.columns[column]);
  }

  cardOn(card: Card): Card | undefined {
    const cards = columnWith(this.columns, card);
    return cards?.[cards.indexOf(card) + 1];
  }

  /** Whether the card is in a column, at this place. */
  liesAt(card: Card, place: number): boolean {
    const cards = columnWith(this.columns, card);
    return cards !== undefined && (cards[cards.indexOf(card) - 1] ?? FLOOR) === place;
  }

  private drawTo(card: Card): void {
    const { talon } = this;
    const index = talon.indexOf(card);
    if (index < 0) return;
    this.line.push(...turnsBetween(this.waste, index + 1, talon.length, this.rules.draw));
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
  const columns = columnsOf(start);
  const plan: Step[] = [];
  for (const move of line) {
    if (move.kind === "draw" || move.kind === "redeal") continue;
    const target = move.kind === "column" ? columns[move.column] : undefined;
    plan.push(stepOf(move.card, target ? (target.at(-1) ?? FLOOR) : FOUNDATION));
    carry(columns, move.card, target);
  }
  return plan;
}

function columnsOf(position: Position): Card[][] {
  return Array.from(position.columns, ({ cards }) => [...cards]);
}

function columnWith(columns: readonly Card[][], card: Card): Card[] | undefined {
  return columns.find((cards) => cards.includes(card));
}

function carry(columns: readonly Card[][], card: Card, target: Card[] | undefined): void {
  const source = columnWith(columns, card);
  const run = source?.splice(source.indexOf(card)) ?? [card];
  target?.push(...run);
}
