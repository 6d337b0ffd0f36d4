import type { Position } from "../../engine/position.js";
import { comesRound, talonOf } from "../../engine/talon.js";
import { bitX, bitY, type Code, codeOf, highestBit, lowestIndex } from "./bits.js";

export const PLACES = 24;

/**
 * The starting waste and stock, in the order that a pass turns them. A *stock* is what is left of
 * them: a mask with one bit a place. Draws are not moves of the search; it asks here which cards
 * they can reach. This is engine/talon.ts again on masks, for speed, and is tested against it.
 */
export class Talon {
  draw = 1;
  /** The card at each place. */
  readonly codes = new Int32Array(PLACES);
  /** The cards from each place on. */
  readonly tailX = new Int32Array(PLACES + 1);
  readonly tailY = new Int32Array(PLACES + 1);
  /** The stock and the size of the waste in the starting position. */
  full = 0;
  wasteSize = 0;
  private drawableInFullPass = 0;
  private latestGap = 0;

  load(position: Position, draw: number): void {
    const codes = Array.from(talonOf(position), codeOf);
    this.draw = draw;
    this.codes.set(codes);
    this.tailX.fill(0);
    this.tailY.fill(0);
    for (let place = codes.length - 1; place >= 0; place--) {
      this.tailX[place] = this.tailX[place + 1]! | bitX(codes[place]!);
      this.tailY[place] = this.tailY[place + 1]! | bitY(codes[place]!);
    }
    this.full = (1 << codes.length) - 1;
    this.wasteSize = position.waste.length;
    this.drawableInFullPass = this.drawable(this.full, 1);
    // A waste that is out of step with a fresh pass acts as a gap at its top.
    this.latestGap = draw === 1 ? 1 : comesRound(position, draw) ? 0 : 1 << this.wasteSize;
  }

  /** The card of a stock's lowest bit. */
  first(stock: number): Code {
    return this.codes[lowestIndex(stock)]!;
  }

  /**
   * The cards that draws alone can bring to the top of the waste, in this pass or a later one, when
   * the waste holds those whose bits are below `edge`.
   */
  drawable(stock: number, edge: number): number {
    const { draw } = this;
    let found = 0;
    let wasteTop = 0;
    let thisPass = draw;
    let nextPass = draw;
    let bit = 0;
    for (let rest = stock; rest !== 0; rest ^= bit) {
      bit = rest & -rest;
      if (--nextPass === 0) {
        found |= bit;
        nextPass = draw;
      }
      if (bit < edge) wasteTop = bit;
      else if (--thisPass === 0) {
        found |= bit;
        thisPass = draw;
      }
    }
    return found | wasteTop | bit;
  }

  /** Those of them that need no redeal. */
  inThisPass(stock: number, edge: number): number {
    const { draw } = this;
    const waste = stock & (edge - 1);
    let found = highestBit(waste) | highestBit(stock);
    if (draw === 1) return found | (stock ^ waste);
    for (let rest = stock ^ waste, toGo = draw; rest !== 0; rest &= rest - 1) {
      if (--toGo !== 0) continue;
      found |= rest & -rest;
      toGo = draw;
    }
    return found;
  }

  /** The cards on which a draw of a fresh pass may end, if any of the `doubtful` ones have gone. */
  mayEndDraw(stock: number, doubtful: number): number {
    const { draw } = this;
    if (draw === 1) return stock;
    let found = highestBit(stock);
    // Bit n is set if a draw may have turned n cards so far.
    let turned = 1;
    for (let rest = stock; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      const ends = turned >> (draw - 1);
      if (ends !== 0) found |= bit;
      turned = (((turned << 1) | ends) & ~(1 << draw)) | ((bit & doubtful) === 0 ? 0 : turned);
    }
    return found;
  }

  /** The *gap*: the first place whose card has gone. Draw 1 has its gap at the very start. */
  gap(stock: number): number {
    return lowestIndex(~stock | this.latestGap);
  }

  /**
   * All that can ever be drawn before the gap, whatever is taken after it. Those cards keep their
   * places, so a draw ends on the same ones in every pass; and only the last can be uncovered.
   */
  drawableBefore(gap: number): number {
    const bit = 1 << gap;
    return (this.drawableInFullPass | (bit >> 1)) & (bit - 1);
  }
}
