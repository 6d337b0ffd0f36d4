// The second solver's position. docs/method/audit.md argues all that this folder leaves out.

import { type Card, DECK, DECK_SIZE, rankOf, suitOf } from "../engine/cards.js";
import type { Position } from "../engine/position.js";
import { buildsOn, isTalonOpen, limitsPasses, type Rules } from "../engine/rules.js";
import { isInThisPass, talonOf } from "../engine/talon.js";
import { type Cuts, cutsFor } from "./cuts.js";

/** Where a card lies: on another card, or at one of these. */
export type Place = number;
export const FLOOR: Place = 52;
export const UP: Place = 53;
const TALON: Place = 54;
const RESERVE: Place = 55;
export const CELL: Place = 56;

export const NO_CARD: Card = -1;

const HOSTS: Partial<Record<Rules["build"], Card[][]>> = {};

/** A card, with any that lie on it, goes to a place. The draws that reach it are left out. */
export interface Step {
  readonly card: Card;
  readonly onto: Place;
}

interface PlayedStep extends Step {
  readonly from: Place;
  readonly turnedCard: boolean;
  readonly waste: number;
  readonly pass: number;
}

/** Where every card lies. It makes steps and takes them back, and checks nothing. */
export class Board {
  readonly under: Place[] = Array.from(DECK, () => UP);
  readonly over: Card[] = Array.from(DECK, () => NO_CARD);
  readonly isFaceDown: boolean[] = Array.from(DECK, () => false);
  readonly foundations: number[];
  /** The waste and then the stock. */
  readonly talon: Card[];
  waste: number;
  pass: number;
  emptyColumns = 0;
  emptyCells: number;
  readonly history: PlayedStep[] = [];
  readonly cuts: Cuts;
  /** For each card, those that it may be built on. */
  readonly hosts: readonly Card[][];

  constructor(
    readonly rules: Rules,
    start: Position,
  ) {
    this.cuts = cutsFor(rules);
    HOSTS[rules.build] ??= DECK.map((card) => DECK.filter((host) => buildsOn(rules, card, host)));
    this.hosts = HOSTS[rules.build]!;
    this.foundations = [...start.foundations];
    this.talon = talonOf(start);
    this.waste = start.waste.length;
    this.pass = start.pass;
    for (const card of this.talon) this.under[card] = TALON;
    for (const card of start.reserve) this.under[card] = RESERVE;
    for (const card of start.cells) this.under[card] = CELL;
    this.emptyCells = rules.layout.cells - start.cells.length;
    for (const { cards, faceDown } of start.columns) {
      if (cards.length === 0) this.emptyColumns++;
      for (const [row, card] of cards.entries()) {
        this.under[card] = cards[row - 1] ?? FLOOR;
        this.over[card] = cards[row + 1] ?? NO_CARD;
        this.isFaceDown[card] = row < faceDown;
      }
    }
  }

  isInColumn(card: Card): boolean {
    return this.under[card]! <= FLOOR;
  }

  /** Whether a card is the top of a column. */
  isBare(card: Card): boolean {
    return this.isInColumn(card) && this.over[card] === NO_CARD;
  }

  /** Whether a card is bare, waiting or in a cell. */
  isFree(card: Card): boolean {
    return this.isBare(card) || this.isWaiting(card) || this.under[card] === CELL;
  }

  /** Whether all that lies on a card of a column is a run. */
  headsRun(card: Card): boolean {
    const guest = this.over[card]!;
    return guest === NO_CARD || (this.hosts[guest]!.includes(card) && this.headsRun(guest));
  }

  /** Whether a card can be had at any time, and taking it changes no other card's reach. */
  isWaiting(card: Card): boolean {
    const place = this.under[card];
    return place === RESERVE || (place === TALON && isTalonOpen(this.rules));
  }

  isNextUp(card: Card): boolean {
    return this.foundations[suitOf(card)] === rankOf(card) - 1;
  }

  /** Whether draws can bring the talon's card at this index to the top, from a waste of this size. */
  isInPass(index: number, waste = this.waste): boolean {
    return isInThisPass(waste, index + 1, this.talon.length, this.rules.draw);
  }

  play({ card, onto }: Step): void {
    const { waste, pass } = this;
    const from = this.under[card]!;
    const turnedCard = from < DECK_SIZE && this.isFaceDown[from]!;
    this.history.push({ card, onto, from, turnedCard, waste, pass });
    if (turnedCard) this.isFaceDown[from] = false;
    if (from === TALON) {
      const index = this.talon.indexOf(card);
      if (limitsPasses(this.rules) && !this.isInPass(index)) this.pass++;
      this.talon.splice(index, 1);
      this.waste = index;
    }
    this.carry(card, from, onto);
  }

  /** Takes steps back until this many are left. */
  rewind(steps: number): void {
    while (this.history.length > steps) {
      const { card, onto, from, turnedCard, waste, pass } = this.history.pop()!;
      this.carry(card, onto, from);
      if (turnedCard) this.isFaceDown[from] = true;
      if (from === TALON) this.talon.splice(this.waste, 0, card);
      this.waste = waste;
      this.pass = pass;
    }
  }

  private carry(card: Card, from: Place, onto: Place): void {
    if (from < DECK_SIZE) this.over[from] = NO_CARD;
    else if (from === FLOOR) this.emptyColumns++;
    else if (from === CELL) this.emptyCells++;
    else if (from === UP) this.foundations[suitOf(card)]!--;
    if (onto < DECK_SIZE) this.over[onto] = card;
    else if (onto === FLOOR) this.emptyColumns--;
    else if (onto === CELL) this.emptyCells--;
    else if (onto === UP) this.foundations[suitOf(card)]!++;
    this.under[card] = onto;
  }
}
