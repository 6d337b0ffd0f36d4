import { UNLIMITED } from "../../engine/rules.js";
import { firstMissing } from "./bits.js";
import type { BitBoard } from "./board.js";

/**
 * Which of the talon's cards the exact search can take. A *drawable* card costs nothing to reach.
 * Under a limit on passes, a *later* card costs one of the redeals that are left.
 */
export class Draws {
  isLimited = false;
  /** The redeals that are left under a limit, at the start and now. With no limit both are 0. */
  firstRedeals = 0;
  redeals = 0;
  private orderedPlaces = 0;

  constructor(private readonly board: BitBoard) {}

  /**
   * The talon's first `orderedPlaces` obey the rules of the draw, and so do all before its gap; the
   * rest are loose. With all places, the game is the real one. A limit on `redeals` needs them all.
   */
  reset(orderedPlaces: number, redeals: number): void {
    this.orderedPlaces = orderedPlaces;
    this.isLimited = redeals !== UNLIMITED;
    // The limit is a float, since it may be infinite; the search wants an integer.
    this.firstRedeals = this.isLimited ? redeals | 0 : 0;
  }

  firstLoosePlace(): number {
    return Math.max(this.orderedPlaces, this.board.talon.gap(this.board.stock));
  }

  /** The waste holds the cards whose bits are below `wasteEdge`. */
  drawable(wasteEdge: number): number {
    const { talon, stock } = this.board;
    if (this.isLimited) return talon.inThisPass(stock, wasteEdge);
    return talon.drawable(stock & ((1 << this.firstLoosePlace()) - 1), wasteEdge);
  }

  /** A drawable card is not offered again: an earlier pass is as good as a later one. */
  later(drawable: number): number {
    const { talon, stock } = this.board;
    return this.redeals === 0 ? 0 : talon.inThisPass(stock, 1) & ~drawable;
  }

  /**
   * The first drawable card that can go up and is of one of these kinds, as its bit in the stock.
   * It is 0 if there is none, or if taking one could change what a later pass shows.
   */
  firstToGoUp(drawable: number, kinds: number): number {
    const { board } = this;
    if (board.talon.draw > 1 && this.redeals > 0) return 0;
    const due = board.stockBits(kinds & firstMissing(board.upX), kinds & firstMissing(board.upY));
    const found = due & drawable;
    return found & -found;
  }
}
