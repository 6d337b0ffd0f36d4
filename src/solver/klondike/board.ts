import { type Card, KING, rankOf, SUITS } from "../../engine/cards.js";
import { foundationTop } from "../../engine/legality.js";
import type { Position } from "../../engine/position.js";
import { ALL, bitX, bitY, type Code, codeOf, hostsOf, lowestIndex, surplus, upTo } from "./bits.js";
import { Talon } from "./talon.js";

// Each card has a row in `rows`: what its release changes in six of the board's fields, and how
// many cards were dealt under it.
const RELEASED_X = 0;
const RELEASED_Y = 1;
const TOP_X = 2;
const TOP_Y = 3;
const DEALT = 4;
const STOCK = 5;
const DEPTH = 6;
const ROW = 8;

/** The lowest of the three bits that each column has in `dealt`. */
const COLUMN_BITS = 0o1111111;

/**
 * A Klondike position with no layout. A card is *released* once it has left the place where the
 * search found it; it is then *up*, on its foundation, or *down*, on a face-up card or (a King) at
 * the foot of a column. Which of two twins a card sits on is not kept: whenever one of them is
 * bare, the card can hop across.
 */
export class BitBoard {
  releasedX = 0;
  releasedY = 0;
  upX = 0;
  upY = 0;
  /** The *tops*: each column's unreleased card that is face up. */
  topX = 0;
  topY = 0;
  /** Each column's count of unreleased cards, three bits a column. */
  dealt = 0;
  /** The talon's unreleased cards, one bit a place. */
  stock = 0;

  readonly talon = new Talon();
  private columns = 0;
  private readonly rows = new Int32Array(64 * ROW);

  load(position: Position, draw: number): void {
    const { talon } = this;
    talon.load(position, draw);
    this.columns = position.columns.length;
    this.rows.fill(0);
    this.releasedX = this.releasedY = ALL;
    this.upX = this.upY = this.topX = this.topY = this.dealt = this.stock = 0;
    for (let rest = talon.full; rest !== 0; rest &= rest - 1) {
      this.rows[talon.first(rest) * ROW + STOCK] = rest & -rest;
      this.deal(talon.first(rest));
    }
    for (const [column, { cards, faceDown }] of position.columns.entries()) {
      this.dealColumn(cards.slice(0, faceDown + 1), 3 * column);
    }
    for (const card of SUITS.flatMap((suit) => foundationTop(position, suit) ?? [])) {
      this.upX |= upTo(bitX(codeOf(card)));
      this.upY |= upTo(bitY(codeOf(card)));
    }
  }

  /** Releases a top or a stock card, or takes its release back. */
  flip(code: Code): void {
    const { rows } = this;
    const row = code * ROW;
    this.releasedX ^= rows[row + RELEASED_X]!;
    this.releasedY ^= rows[row + RELEASED_Y]!;
    this.topX ^= rows[row + TOP_X]!;
    this.topY ^= rows[row + TOP_Y]!;
    this.dealt ^= rows[row + DEALT]!;
    this.stock ^= rows[row + STOCK]!;
  }

  flipAll(x: number, y: number): void {
    for (let rest = x; rest !== 0; rest &= rest - 1) this.flip(lowestIndex(rest));
    for (let rest = y; rest !== 0; rest &= rest - 1) this.flip(32 + lowestIndex(rest));
  }

  /** A talon card's bit in `stock`; 0 for any other card. */
  stockBit(code: Code): number {
    return this.rows[code * ROW + STOCK]!;
  }

  /** How many unreleased cards lie under a top. */
  depth(code: Code): number {
    return this.rows[code * ROW + DEPTH]!;
  }

  /** The columns with no unreleased card. Each can hold one King that is down. */
  openColumns(): number {
    const { dealt } = this;
    const inUse = (dealt | (dealt >> 1) | (dealt >> 2)) & COLUMN_BITS;
    return this.columns - ((Math.imul(inUse, COLUMN_BITS) >> 18) & 7);
  }

  /** The kinds with more cards face up than guests, so that either twin can be laid bare. */
  spareKinds(): number {
    const downX = this.releasedX & ~this.upX;
    const downY = this.releasedY & ~this.upY;
    return surplus(downX | this.topX, downY | this.topY, hostsOf(downX), hostsOf(downY));
  }

  private deal(code: Code): void {
    this.rows[code * ROW + RELEASED_X]! |= bitX(code);
    this.rows[code * ROW + RELEASED_Y]! |= bitY(code);
    this.flip(code);
  }

  /** A King at the foot of a column has nowhere better to be: uncovering it releases it. */
  private dealColumn(cards: readonly Card[], shift: number): void {
    const { rows } = this;
    const codes = Array.from(cards, codeOf);
    const king = cards.length > 0 && rankOf(cards[0]!) === KING ? codes.shift() : undefined;
    for (const [depth, code] of codes.entries()) {
      const row = code * ROW;
      const under = codes[depth - 1];
      rows[row + TOP_X] = bitX(code) | (under === undefined ? 0 : bitX(under));
      rows[row + TOP_Y] = bitY(code) | (under === undefined ? 0 : bitY(under));
      rows[row + DEALT] = (depth ^ (depth + 1)) << shift;
      rows[row + DEPTH] = depth;
      if (under === undefined && king !== undefined) {
        rows[row + RELEASED_X] = bitX(king);
        rows[row + RELEASED_Y] = bitY(king);
      }
      this.deal(code);
    }
  }
}
