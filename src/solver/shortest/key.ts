import { type Card, DECK_SIZE, SUITS, suitOf } from "../../engine/cards.js";
import type { Position } from "../../engine/position.js";
import { talonOf } from "../../engine/talon.js";
import { cardIn, FLOOR, FOUNDATION, placeIn, STEP_BITS, type Step } from "../line/step.js";
import { EMPTY, type Piles } from "./piles.js";

/**
 * A whole position but for the order of its columns, which changes no line's length. Its first word has a bit
 * for each card left in the talon or the reserve, and the second four bits for each foundation, and above
 * them the turn. The rest are its piles, highest first.
 */
export type Key = Int32Array;

export const OFF_TABLE = 0;
const HEIGHTS = 1;
export const FIRST_PILE = 2;

/** The pass and the size of the waste. The talon keeps its order, so its cards and this describe it fully. */
export const turnOf = (pass: number, wasteSize: number): number => (pass << 5) | wasteSize;
export const passIn = (key: Key): number => key[HEIGHTS]! >> 21;
export const wasteSizeIn = (key: Key): number => (key[HEIGHTS]! >> 16) & 31;
export const heightIn = (key: Key, suit: number): number => (key[HEIGHTS]! >> (4 * suit)) & 15;

/** A step, and above its bits the turn after it. */
export type Edit = number;

export const editOf = (step: Step, turn: number): Edit => step | (turn << STEP_BITS);
export const stepIn = (edit: Edit): Step => edit & ((1 << STEP_BITS) - 1);

/** Makes and reads the keys of the positions that follow from one start. */
export class Keys {
  readonly first: Key;
  /** The start's talon or its reserve: no game here has both. */
  private readonly offTable: Uint8Array;
  readonly hasReserve: boolean;
  /** Each of those cards' bit in a key. */
  readonly bitOf = new Int32Array(DECK_SIZE);

  constructor(
    start: Position,
    readonly piles: Piles,
  ) {
    this.hasReserve = start.reserve.length > 0;
    this.offTable = Uint8Array.from(this.hasReserve ? start.reserve : talonOf(start));
    for (const [index, card] of this.offTable.entries()) this.bitOf[card] = 1 << index;
    const heights = SUITS.reduce<number>(
      (sum, suit) => sum + (start.foundations[suit]! << (4 * suit)),
      0,
    );
    this.first = Int32Array.of(
      (1 << this.offTable.length) - 1,
      heights | (turnOf(start.pass, start.waste.length) << 16),
      ...[...piles.first].sort((a, b) => b - a),
    );
  }

  /** The card of the lowest of these bits. */
  firstOffTable(bits: number): Card {
    return this.offTable[31 - Math.clz32(bits & -bits)]!;
  }

  isInReserve(key: Key, card: Card): boolean {
    return this.hasReserve && card < DECK_SIZE && (key[OFF_TABLE]! & this.bitOf[card]!) !== 0;
  }

  /** Changes a key by a legal step. */
  apply(key: Key, edit: Edit): void {
    const { piles } = this;
    const card = cardIn(stepIn(edit));
    const place = placeIn(stepIn(edit));
    const oneUp = 1 << (4 * suitOf(card));
    key[HEIGHTS] = (key[HEIGHTS]! & 0xffff) | ((edit >> STEP_BITS) << 16);
    let from = EMPTY;
    let base = EMPTY;
    if ((key[OFF_TABLE]! & this.bitOf[card]!) !== 0) key[OFF_TABLE]! ^= this.bitOf[card]!;
    else if (heightIn(key, suitOf(card)) > card >> 2) key[HEIGHTS]! -= oneUp;
    else {
      const at = this.columnWith(key, card);
      from = key[at]!;
      for (base = from; piles.top(base) !== card; ) base = piles.rest(base);
      base = piles.rest(base);
      replace(key, at, base);
    }
    if (place === FOUNDATION) key[HEIGHTS]! += oneUp;
    else {
      const at = place === FLOOR ? key.length - 1 : this.columnWith(key, place);
      replace(
        key,
        at,
        from === EMPTY ? piles.with(key[at]!, card) : piles.withRun(key[at]!, from, base),
      );
    }
  }

  position(key: Key): Position {
    const cards = [...this.offTable].filter((_, index) => (key[OFF_TABLE]! >> index) & 1);
    const talon = this.hasReserve ? [] : cards;
    return {
      columns: Array.from(key.subarray(FIRST_PILE), (pile) => this.piles.column(pile)),
      stock: talon.slice(wasteSizeIn(key)),
      waste: talon.slice(0, wasteSizeIn(key)),
      reserve: this.hasReserve ? cards : [],
      cells: [],
      foundations: Array.from(SUITS, (suit) => heightIn(key, suit)),
      pass: passIn(key),
    };
  }

  /** The index of the pile whose top run has this card. */
  private columnWith(key: Key, card: Card): number {
    const { piles } = this;
    let at = FIRST_PILE;
    while (!piles.hasInRun(key[at]!, card)) at++;
    return at;
  }
}

/** Changes one pile, and keeps them in order. */
function replace(key: Key, index: number, pile: number): void {
  let at = index;
  for (; at > FIRST_PILE && key[at - 1]! < pile; at--) key[at] = key[at - 1]!;
  for (; at < key.length - 1 && key[at + 1]! > pile; at++) key[at] = key[at + 1]!;
  key[at] = pile;
}
