import { KING, rankOf, SUITS } from "../../engine/cards.js";
import { foundationTop } from "../../engine/legality.js";
import type { Column, Position } from "../../engine/position.js";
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

  /** The Kings that were dealt at the foot of a column, and the card that was dealt under each. */
  footX = 0;
  footY = 0;
  readonly underX = new Int32Array(64);
  readonly underY = new Int32Array(64);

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
    this.footX = this.footY = 0;
    for (let rest = talon.full; rest !== 0; rest &= rest - 1) {
      this.rows[talon.first(rest) * ROW + STOCK] = rest & -rest;
      this.deal(talon.first(rest));
    }
    for (let column = 0; column < this.columns; column++) {
      this.dealColumn(position.columns[column]!, 3 * column);
    }
    for (const suit of SUITS) {
      const card = foundationTop(position, suit);
      if (card === undefined) continue;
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
  private dealColumn({ cards, faceDown }: Column, shift: number): void {
    const { rows } = this;
    if (cards.length === 0) return;
    const kings = rankOf(cards[0]!) === KING ? 1 : 0;
    let underX = kings * bitX(codeOf(cards[0]!));
    let underY = kings * bitY(codeOf(cards[0]!));
    this.footX |= underX;
    this.footY |= underY;
    for (let depth = 0; depth + kings <= faceDown; depth++) {
      const code = codeOf(cards[depth + kings]!);
      const row = code * ROW;
      rows[row + (depth === 0 ? RELEASED_X : TOP_X)] = this.underX[code] = underX;
      rows[row + (depth === 0 ? RELEASED_Y : TOP_Y)] = this.underY[code] = underY;
      underX = bitX(code);
      underY = bitY(code);
      rows[row + TOP_X]! |= underX;
      rows[row + TOP_Y]! |= underY;
      rows[row + DEALT] = (depth ^ (depth + 1)) << shift;
      rows[row + DEPTH] = depth;
      this.deal(code);
    }
  }
}
