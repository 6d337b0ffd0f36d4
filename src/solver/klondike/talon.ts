import type { Position } from "../../engine/position.js";
import { comesRound, talonOf } from "../../engine/talon.js";
import { bitX, bitY, type Code, codeOf, highestBit, lowestIndex } from "./bits.js";
import { Translation } from "./translation.js";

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
  /** From places to the cards in each word, and back. */
  readonly cardsX = new Translation();
  readonly cardsY = new Translation();
  private readonly placesX = new Translation();
  private readonly placesY = new Translation();
  /** The stock and the size of the waste in the starting position. */
  full = 0;
  wasteSize = 0;
  private drawableInFullPass = 0;
  private latestGap = 0;
  private byteEnds = byteEndsOf(1);

  load(position: Position, draw: number): void {
    const cards = talonOf(position);
    if (draw !== this.draw) this.byteEnds = byteEndsOf(draw);
    this.draw = draw;
    const translations = [this.cardsX, this.cardsY, this.placesX, this.placesY];
    for (const { images } of translations) images.fill(0);
    for (let place = 0; place < cards.length; place++) {
      const code = codeOf(cards[place]!);
      this.codes[place] = code;
      this.cardsX.images[place] = bitX(code);
      this.cardsY.images[place] = bitY(code);
      (code < 32 ? this.placesX : this.placesY).images[code & 31] = 1 << place;
    }
    for (const translation of translations) translation.load();
    for (let place = 0; place <= PLACES; place++) {
      this.tailX[place] = this.cardsX.of(-1 << place);
      this.tailY[place] = this.cardsY.of(-1 << place);
    }
    this.full = (1 << cards.length) - 1;
    this.wasteSize = position.waste.length;
    this.drawableInFullPass = this.drawable(this.full, 1);
    // A waste that is out of step with a fresh pass acts as a gap at its top.
    this.latestGap = draw === 1 ? 1 : comesRound(position, draw) ? 0 : 1 << this.wasteSize;
  }

  /** The card of a stock's lowest bit. */
  first(stock: number): Code {
    return this.codes[lowestIndex(stock)]!;
  }

  /** The places of those of these cards that started in the talon. */
  placesOf(x: number, y: number): number {
    return this.placesX.of(x) | this.placesY.of(y);
  }

  /**
   * The cards that draws alone can bring to the top of the waste, in this pass or a later one, when
   * the waste holds those whose bits are below `edge`.
   */
  drawable(stock: number, edge: number): number {
    return this.inThisPass(stock, edge) | this.drawEnds(stock);
  }

  /** Those of them that need no redeal. */
  inThisPass(stock: number, edge: number): number {
    const waste = stock & (edge - 1);
    return highestBit(waste) | highestBit(stock) | this.drawEnds(stock ^ waste);
  }

  /** The cards on which a draw of a fresh pass may end, if any of the `doubtful` ones have gone. */
  mayEndDraw(stock: number, doubtful: number): number {
    let ends = this.drawEnds(stock);
    let found = ends | highestBit(stock);
    // Each card that goes moves the ends from there on to the next card, by a carry over the holes.
    for (let rest = doubtful, more = this.draw - 1; rest !== 0 && more > 0; more--) {
      ends = (((ends & -(rest & -rest)) << 1) + ~stock) & stock;
      found |= ends;
      rest &= rest - 1;
    }
    return found;
  }

  /** The card that lies under each of these in the waste. */
  under(stock: number, cards: number): number {
    // Each bit slides down through the holes, by ever longer steps.
    let found = cards >> 1;
    for (let holes = ~stock, step = 1; step < PLACES; holes &= holes << step, step *= 2) {
      found |= (found & holes) >> step;
    }
    return found & stock;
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

  /** The cards on which full draws through these end. */
  private drawEnds(cards: number): number {
    const { byteEnds } = this;
    const first = byteEnds[cards & 0xff]!;
    const second = byteEnds[(first & 0xf00) | ((cards >> 8) & 0xff)]!;
    const third = byteEnds[(second & 0xf00) | (cards >> 16)]!;
    return (first & 0xff) | ((second & 0xff) << 8) | ((third & 0xff) << 16);
  }
}

/**
 * From 256 × the cards that a draw has turned so far, plus eight places of a stock: the same count
 * after those places, plus the places among them on which a draw ends.
 */
function byteEndsOf(draw: number): Int16Array {
  return Int16Array.from({ length: 256 * draw }, (_, index) => {
    let turned = index >> 8;
    let ends = 0;
    for (let rest = index & 0xff; rest !== 0; rest &= rest - 1) {
      turned = (turned + 1) % draw;
      if (turned === 0) ends |= rest & -rest;
    }
    return (turned << 8) | ends;
  });
}
