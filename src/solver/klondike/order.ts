import { countBits } from "../search/count-bits.js";
import { bitX, bitY, type Code, cardCount, guestsOf, hostsOf, KINGS, lowestIndex } from "./bits.js";
import type { BitBoard } from "./board.js";
import { CODE_MASK, UP } from "./choice-stack.js";
import type { Draws } from "./draws.js";
import { Sketch } from "./sketch.js";
import { FAMILIES, type Weights } from "./weights.js";

const when = (cards: number, weight: number): number => (cards === 0 ? 0 : weight);

/** Which of the exact search's choices to try first. No verdict depends on it. */
export class Ordering {
  readonly sketch: Sketch;
  private weights = FAMILIES[0]!.weights;
  private noise = 0;
  private random = 0;
  // The position in hand.
  private drawable = 0;
  private later = 0;
  private spare = 0;
  private nextX = 0;
  private nextY = 0;
  /** The stock's cards that could be played if they were drawn, or -1 until that is needed. */
  private playable = 0;

  constructor(
    private readonly board: BitBoard,
    private readonly draws: Draws,
  ) {
    this.sketch = new Sketch(board);
  }

  reset(weights: Weights): void {
    this.weights = weights;
    this.sketch.isEmpty = true;
  }

  /** The first attempt follows the scores; each later one has its own seeded noise. */
  start(attempt: number): void {
    this.noise = attempt === 0 ? 0 : this.weights.noise;
    this.random = Math.imul(attempt, 0x9e3779b1);
  }

  /** Takes in the position whose moves are to be scored. */
  survey(drawable: number, later: number, spare: number, nextX: number, nextY: number): void {
    this.drawable = drawable;
    this.later = later;
    this.spare = spare;
    this.nextX = nextX;
    this.nextY = nextY;
    this.playable = -1;
  }

  score(action: number, broughtX: number, broughtY: number): number {
    const { board, weights } = this;
    const code = action & CODE_MASK;
    const isTop = ((board.topX & bitX(code)) | (board.topY & bitY(code))) !== 0;
    const place = board.stockBit(code) & board.stock;
    this.random = (Math.imul(this.random, 1664525) + 1013904223) | 0;
    let score = ((this.random >>> 22) * this.noise) >> 10;
    if (isTop) score += this.ofTop(code, action >= UP);
    if (place !== 0) {
      score += action >= UP ? weights.stockGoesUp : this.ofStockCardGoingDown(code);
      score += Math.imul(weights.perRankOfStock, (code & 15) - 6) + this.ofPlace(place);
    }
    if (action < UP && !this.sketch.isEmpty) score += this.bySketch(code);
    if ((broughtX | broughtY) === 0) return score;
    return (
      score +
      Math.imul(weights.perCardBroughtDown, cardCount(broughtX & board.upX, broughtY & board.upY)) +
      Math.imul(weights.perCardBought, cardCount(broughtX & ~board.upX, broughtY & ~board.upY))
    );
  }

  private bySketch(code: Code): number {
    const { sketch, weights } = this;
    if (!sketch.seats(code)) return weights.offSketch;
    return weights.onSketch + Math.imul(weights.perCardAheadInSketch, sketch.ahead(code));
  }

  private ofTop(code: Code, goesUp: boolean): number {
    const { board, spare, weights } = this;
    const kind = 1 << code;
    const tops = board.topX | board.topY;
    const underX = board.underX[code]!;
    const underY = board.underY[code]!;
    const under = underX | underY;
    let score = weights.top + Math.imul(weights.perCardUnderTop, board.depth(code));
    score += Math.imul(weights.perRankOfTop, (code & 15) - 6);
    score += when((underX & this.nextX) | (underY & this.nextY), weights.uncoversCardThatGoesUp);
    score += when(hostsOf(under) & spare, weights.uncoversCardWithSeat);
    score += when(guestsOf(under) & tops, weights.uncoversHostOfTop);
    if (under === 0) score += weights.opensColumn + when(tops & KINGS, weights.opensColumnForTop);
    if (goesUp) return score + weights.topGoesUp;
    if ((kind & KINGS) !== 0) return score + weights.topIsKing;
    // Its twin cannot want the same seat.
    const { releasedX, releasedY, topX, topY } = board;
    const unrivalled = releasedX | releasedY | guestsOf((releasedX | topX) & (releasedY | topY));
    return score + when(kind & unrivalled, weights.topHasNoRival);
  }

  private ofStockCardGoingDown(code: Code): number {
    const { board, weights } = this;
    const kind = 1 << code;
    const guests = guestsOf(kind);
    const tops = board.topX | board.topY;
    let score = when(kind & KINGS, weights.stockIsKing);
    if ((kind & this.spare) !== 0) score += weights.hostIsNotNeeded;
    else if ((guests & tops) !== 0) score += weights.hostsATop;
    else
      score += when(board.talon.placesOf(guests, guests) & this.drawable, weights.hostsADrawable);
    if ((kind & tops) !== 0) return score + weights.takesTopsSeat;
    return score + (this.isBuried(code ^ 32) ? weights.takesBuriedTwinsSeat : 0);
  }

  /** What taking the card from this place does to the rest of the stock. */
  private ofPlace(place: number): number {
    const { board, drawable, weights } = this;
    const { stock, talon } = board;
    if (this.playable === -1) {
      const seated = guestsOf(this.spare);
      this.playable = board.talon.placesOf(this.nextX | seated, this.nextY | seated) & stock;
    }
    const { playable } = this;
    const rest = stock ^ place;
    const after = this.draws.isLimited
      ? talon.inThisPass(rest, place)
      : talon.drawable(rest, place);
    const passed = (place & this.later) === 0 ? drawable & (place - 1) : drawable;
    return (
      Math.imul(weights.perPlace, lowestIndex(place)) +
      Math.imul(weights.perDrawablePassed, countBits(passed)) +
      Math.imul(weights.perPlayablePassed, countBits(passed & playable)) +
      when(place & this.later, weights.needsRedeal) +
      (stock < 2 * place ? weights.regroupsNothing : 0) +
      (place < 1 << talon.gap(stock) ? weights.beforeGap : 0) +
      Math.imul(weights.perDrawableAfter, countBits(after) - countBits(drawable)) +
      Math.imul(weights.perPlayableGained, countBits(playable & after & ~drawable)) +
      Math.imul(weights.perPlayableLost, countBits(playable & drawable & ~(after | place)))
    );
  }

  /** Whether a card is unreleased in a column. */
  private isBuried(code: Code): boolean {
    const { board } = this;
    const isReleased = ((board.releasedX & bitX(code)) | (board.releasedY & bitY(code))) !== 0;
    return !isReleased && board.stockBit(code) === 0;
  }
}
