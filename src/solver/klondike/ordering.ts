import { bitX, bitY, cardCount, guestsOf, lowestIndex } from "./bits.js";
import type { BitBoard } from "./board.js";
import { CODE_MASK, UP } from "./choice-stack.js";

const TOP = 80;
const PER_CARD_UNDER_TOP = 10;
const STOCK_CARD_GOES_UP = 30;
const STOCK_CARD_HOSTS_A_TOP = 50;
const PER_CARD_BROUGHT_IN = -20;
/** Enough to upset any order, since a hard win usually hides behind a move that looks worse. */
const NOISE = 300;

/** Which of the exact search's choices to try first. No verdict depends on it. */
export class Ordering {
  private noise = 0;
  private random = 0;

  constructor(private readonly board: BitBoard) {}

  /** The first attempt follows the scores; each later one has its own seeded noise. */
  start(attempt: number): void {
    this.noise = attempt === 0 ? 0 : NOISE;
    this.random = Math.imul(attempt, 0x9e3779b1);
  }

  score(action: number, broughtX: number, broughtY: number): number {
    this.random = (Math.imul(this.random, 1664525) + 1013904223) | 0;
    const noise = ((this.random >>> 22) * this.noise) >> 10;
    return this.worth(action) + PER_CARD_BROUGHT_IN * cardCount(broughtX, broughtY) + noise;
  }

  private worth(action: number): number {
    const { board } = this;
    const code = action & CODE_MASK;
    if (((board.topX & bitX(code)) | (board.topY & bitY(code))) !== 0) {
      return TOP + PER_CARD_UNDER_TOP * board.depth(code);
    }
    const stockBit = board.stockBit(code) & board.stock;
    if (stockBit === 0) return 0;
    const hostsATop = (guestsOf(1 << code) & (board.topX | board.topY)) !== 0;
    // A late card is better than an early one: taking it regroups fewer.
    return (
      lowestIndex(stockBit) +
      (action >= UP ? STOCK_CARD_GOES_UP : 0) +
      (hostsATop ? STOCK_CARD_HOSTS_A_TOP : 0)
    );
  }
}
