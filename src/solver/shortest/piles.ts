import { alternatesOn, type Card, DECK_SIZE } from "../../engine/cards.js";
import type { Column, Position } from "../../engine/position.js";
import { doubled, type Meter } from "../search/meter.js";
import { scatter } from "../search/table.js";
import type { Cost, Estimator } from "./estimate.js";

/** A column's cards as one number. No two piles have the same cards, with the same ones face down. */
export type Pile = number;

export const EMPTY: Pile = 0;

// A pile's words.
const TOP = 0;
/** The pile that is left when the top has gone. */
const REST = 1;
const COST = 2;
const OUTLINE = 3;
const PLACES = 4;
/** The run on top: a bit for the rank of each of its cards, and 16 above it a bit for which twin it is. */
const RUN = 5;
/** The two piles that building on it makes, or `EMPTY` until one is needed. */
const BUILT_ON = 6;
const WORDS = 8;

/** Twins differ in this bit. */
const twinBit = (card: Card): number => (card >> 1) & 1;
/** The cards of a run all have the same one. */
const familyOf = (card: Card): number => (card ^ (card >> 1) ^ (card >> 2)) & 1;

/**
 * Every column that a search has met. Positions are many and their columns few, so all that a search asks of
 * a column is worked out once, here.
 */
export class Piles {
  /** The start's columns. */
  readonly first: readonly Pile[];
  private words = new Int32Array(WORDS * 1024);
  private readonly columns: Column[] = [{ cards: [], faceDown: 0 }];
  private readonly onFloor = new Int32Array(DECK_SIZE);

  constructor(
    start: Position,
    private readonly estimator: Estimator,
    private readonly meter: Meter,
  ) {
    this.first = start.columns.map(({ cards, faceDown }) =>
      cards.reduce((rest, card, index) => {
        const builds = index === 0 || (index > faceDown && alternatesOn(card, this.top(rest)));
        return builds ? this.with(rest, card) : this.add(rest, card, Math.min(faceDown, index));
      }, EMPTY),
    );
  }

  top(pile: Pile): Card {
    return this.words[pile * WORDS + TOP]!;
  }

  rest(pile: Pile): Pile {
    return this.words[pile * WORDS + REST]!;
  }

  /** Whether the top is built on a face-up card. */
  isBuilt(pile: Pile): boolean {
    return ((this.words[pile * WORDS + RUN]! >> (this.top(pile) >> 2)) & 2) !== 0;
  }

  /** Whether a card is in the run on top. */
  hasInRun(pile: Pile, card: Card): boolean {
    const bits = (this.words[pile * WORDS + RUN]! >> (card >> 2)) & 0x10001;
    return bits === 1 + (twinBit(card) << 16) && familyOf(card) === familyOf(this.top(pile));
  }

  cost(pile: Pile): Cost {
    return this.words[pile * WORDS + COST]!;
  }

  /** A hash of the cards that are face down or out of order. */
  outline(pile: Pile): number {
    return this.words[pile * WORDS + OUTLINE]!;
  }

  /** A hash of all the cards, which leaves out which of two twins each is built on. */
  places(pile: Pile): number {
    return this.words[pile * WORDS + PLACES]!;
  }

  column(pile: Pile): Column {
    return this.columns[pile]!;
  }

  /** The pile with a card built on it, or put in it if it is empty. */
  with(pile: Pile, card: Card): Pile {
    if (pile === EMPTY) return this.onFloor[card] || this.build(pile, card);
    return this.words[pile * WORDS + BUILT_ON + twinBit(card)] || this.build(pile, card);
  }

  /** The same with the run that `from` has on top of `base`. */
  withRun(pile: Pile, from: Pile, base: Pile): Pile {
    const rest = this.rest(from);
    return this.with(rest === base ? pile : this.withRun(pile, rest, base), this.top(from));
  }

  private build(rest: Pile, card: Card): Pile {
    const pile = this.add(rest, card, this.column(rest).faceDown);
    if (rest === EMPTY) this.onFloor[card] = pile;
    else this.words[rest * WORDS + BUILT_ON + twinBit(card)] = pile;
    return pile;
  }

  private add(rest: Pile, card: Card, faceDown: number): Pile {
    const pile = this.columns.length;
    if (pile * WORDS === this.words.length) this.words = doubled(this.meter, this.words);
    const column = { cards: [...this.column(rest).cards, card], faceDown };
    const isOnFaceUp = rest !== EMPTY && faceDown < column.cards.length - 1;
    const isBuilt = isOnFaceUp && alternatesOn(card, this.top(rest));
    const isInOrder = isBuilt || rest === EMPTY;
    const { words } = this;
    const at = pile * WORDS;
    this.columns.push(column);
    words[at + TOP] = card;
    words[at + REST] = rest;
    words[at + RUN] =
      (isBuilt ? words[rest * WORDS + RUN]! : 0) | ((1 + (twinBit(card) << 16)) << (card >> 2));
    words[at + COST] = this.estimator.column(column);
    words[at + OUTLINE] = this.outline(rest) ^ (isInOrder ? 0 : scatter(card));
    words[at + PLACES] =
      this.places(rest) ^ scatter(card + DECK_SIZE * (isBuilt ? 1 : isInOrder ? 2 : 3));
    return pile;
  }
}
