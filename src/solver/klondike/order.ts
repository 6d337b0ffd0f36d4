import { countBits } from "../search/count-bits.js";
import { bitX, bitY, type Code, cardCount, guestsOf, hostsOf, KINGS, lowestIndex } from "./bits.js";
import type { BitBoard } from "./board.js";
import { CODE_MASK, UP } from "./choice-stack.js";
import { PLACES } from "./talon.js";
import { WEIGHTS } from "./weights.js";

/** Under a limit on passes the order is plainer: tops first, then the nearest card of the talon. */
const LIMITED_TOP = 80;
const LIMITED_PER_CARD_UNDER_TOP = 10;
const LIMITED_PER_CARD_BROUGHT_IN = -20;
const PER_PLACE_PASSED_OVER = -20;
const LIMITED_NOISE = 60;

const when = (cards: number, weight: number): number => (cards === 0 ? 0 : weight);

/** Which of the exact search's choices to try first. No verdict depends on it. */
export class Ordering {
  /** Whether passes are limited, and the talon's cards that then cost a redeal. */
  isLimited = false;
  later = 0;
  private noise = 0;
  private random = 0;
  // The position in hand.
  private drawable = 0;
  private spare = 0;
  private nextX = 0;
  private nextY = 0;
  /** The stock's cards that could be played if they were drawn, or -1 until that is needed. */
  private playable = 0;

  constructor(private readonly board: BitBoard) {}

  /** The first attempt follows the scores; each later one has its own seeded noise. */
  start(attempt: number): void {
    this.noise = attempt === 0 ? 0 : this.isLimited ? LIMITED_NOISE : WEIGHTS.noise;
    this.random = Math.imul(attempt, 0x9e3779b1);
  }

  /** Takes in the position whose moves are to be scored. */
  survey(drawable: number, spare: number, nextX: number, nextY: number): void {
    this.drawable = drawable;
    this.spare = spare;
    this.nextX = nextX;
    this.nextY = nextY;
    this.playable = -1;
  }

  score(action: number, broughtX: number, broughtY: number): number {
    const { board } = this;
    const code = action & CODE_MASK;
    const isTop = ((board.topX & bitX(code)) | (board.topY & bitY(code))) !== 0;
    const place = board.stockBit(code) & board.stock;
    this.random = (Math.imul(this.random, 1664525) + 1013904223) | 0;
    let score = ((this.random >>> 22) * this.noise) >> 10;
    if (this.isLimited) {
      const passedOver = place === 0 ? 0 : lowestIndex(place) + when(place & this.later, PLACES);
      if (isTop) score += LIMITED_TOP + LIMITED_PER_CARD_UNDER_TOP * board.depth(code);
      score += PER_PLACE_PASSED_OVER * passedOver;
      return score + LIMITED_PER_CARD_BROUGHT_IN * cardCount(broughtX, broughtY);
    }
    if (isTop) score += this.ofTop(code, action >= UP);
    if (place !== 0) {
      score += action >= UP ? WEIGHTS.stockGoesUp : this.ofStockCardGoingDown(code);
      score += this.ofPlace(place);
    }
    if ((broughtX | broughtY) === 0) return score;
    return (
      score +
      WEIGHTS.perCardBroughtDown * cardCount(broughtX & board.upX, broughtY & board.upY) +
      WEIGHTS.perCardBought * cardCount(broughtX & ~board.upX, broughtY & ~board.upY)
    );
  }

  private ofTop(code: Code, goesUp: boolean): number {
    const { board, spare } = this;
    const tops = board.topX | board.topY;
    const underX = board.underX[code]!;
    const underY = board.underY[code]!;
    const under = underX | underY;
    let score = WEIGHTS.top + WEIGHTS.perCardUnderTop * board.depth(code);
    score += WEIGHTS.perRankOfTop * ((code & 15) - 6);
    score += when((underX & this.nextX) | (underY & this.nextY), WEIGHTS.uncoversCardThatGoesUp);
    score += when(hostsOf(under) & spare, WEIGHTS.uncoversCardWithSeat);
    score += when(guestsOf(under) & tops, WEIGHTS.uncoversHostOfTop);
    if (under === 0) score += WEIGHTS.opensColumn + when(tops & KINGS, WEIGHTS.opensColumnForTop);
    return score + (goesUp ? WEIGHTS.topGoesUp : when((1 << code) & KINGS, WEIGHTS.topIsKing));
  }

  private ofStockCardGoingDown(code: Code): number {
    const { board } = this;
    const kind = 1 << code;
    const guests = guestsOf(kind);
    const tops = board.topX | board.topY;
    let score = when(kind & KINGS, WEIGHTS.stockIsKing);
    if ((kind & this.spare) !== 0) score += WEIGHTS.hostIsNotNeeded;
    else if ((guests & tops) !== 0) score += WEIGHTS.hostsATop;
    else score += when(board.stockBits(guests, guests) & this.drawable, WEIGHTS.hostsADrawable);
    if ((kind & tops) !== 0) return score + WEIGHTS.takesTopsSeat;
    return score + (this.isBuried(code ^ 32) ? WEIGHTS.takesBuriedTwinsSeat : 0);
  }

  /** What taking the card from this place does to the rest of the stock. */
  private ofPlace(place: number): number {
    const { board, drawable } = this;
    const { stock, talon } = board;
    if (this.playable === -1) {
      const seated = guestsOf(this.spare);
      this.playable = board.stockBits(this.nextX | seated, this.nextY | seated) & stock;
    }
    const after = talon.drawable(stock ^ place, place);
    return (
      WEIGHTS.perPlace * lowestIndex(place) +
      (stock < 2 * place ? WEIGHTS.regroupsNothing : 0) +
      (place < 1 << talon.gap(stock) ? WEIGHTS.beforeGap : 0) +
      WEIGHTS.perDrawableAfter * (countBits(after) - countBits(drawable)) +
      WEIGHTS.perPlayableGained * countBits(this.playable & after & ~drawable) +
      WEIGHTS.perPlayableLost * countBits(this.playable & drawable & ~(after | place))
    );
  }

  /** Whether a card is unreleased in a column. */
  private isBuried(code: Code): boolean {
    const { board } = this;
    const isReleased = ((board.releasedX & bitX(code)) | (board.releasedY & bitY(code))) !== 0;
    return !isReleased && board.stockBit(code) === 0;
  }
}
