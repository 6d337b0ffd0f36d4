import { FOUNDATION, type Step, stepOf } from "../line/step.js";
import { ACES, anyCode, bitX, bitY, cardAt, highestBit } from "./bits.js";

/** The steps of a win, gathered last move first as the search returns. */
export class Trail {
  private steps: Step[] = [];

  /**
   * Adds a set of cards' steps. They go up lowest first, so that each has lost its guests by its turn, and
   * come onto the columns highest first, so that each finds its host there.
   */
  note(x: number, y: number, place: number): void {
    for (let ranks = (x | y | ((x | y) >> 16)) & 0xffff; ranks !== 0; ) {
      const rank = place === FOUNDATION ? highestBit(ranks) : ranks & -ranks;
      ranks ^= rank;
      for (let restX = x & (rank * ACES), restY = y & (rank * ACES); (restX | restY) !== 0; ) {
        const code = anyCode(restX, restY);
        this.steps.push(stepOf(cardAt(code), place));
        restX ^= bitX(code);
        restY ^= bitY(code);
      }
    }
  }

  /** The steps in the order of play. The trail is then empty. */
  take(): Step[] {
    const { steps } = this;
    this.steps = [];
    return steps.reverse();
  }
}
