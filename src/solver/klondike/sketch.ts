import { cardIn, FOUNDATION, type Plan, placeIn } from "../line/step.js";
import { bitX, bitY, type Code, cardCount, codeOf } from "./bits.js";
import type { BitBoard } from "./board.js";

/** More cards ahead than this make no difference. */
const MOST_AHEAD = 6;

/** A win of an easier game, which steers the real one: the cards that it put on columns, and in what order. */
export class Sketch {
  isEmpty = true;
  private seatedX = 0;
  private seatedY = 0;
  /** For each of those cards, the ones that came before it. */
  private readonly earlierX = new Int32Array(64);
  private readonly earlierY = new Int32Array(64);

  constructor(private readonly board: BitBoard) {}

  load(plan: Plan): void {
    this.isEmpty = false;
    this.seatedX = this.seatedY = 0;
    const isMoved = new Uint8Array(64);
    for (const step of plan) {
      const code = codeOf(cardIn(step));
      const isFirst = isMoved[code] === 0;
      isMoved[code] = 1;
      if (!isFirst || placeIn(step) === FOUNDATION) continue;
      this.earlierX[code] = this.seatedX;
      this.earlierY[code] = this.seatedY;
      this.seatedX |= bitX(code);
      this.seatedY |= bitY(code);
    }
  }

  seats(code: Code): boolean {
    return ((this.seatedX & bitX(code)) | (this.seatedY & bitY(code))) !== 0;
  }

  /** How many of the cards that it seats before this one are still unreleased. */
  ahead(code: Code): number {
    const { releasedX, releasedY } = this.board;
    const cards = cardCount(this.earlierX[code]! & ~releasedX, this.earlierY[code]! & ~releasedY);
    return Math.min(cards, MOST_AHEAD);
  }
}
