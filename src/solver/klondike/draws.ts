import { UNLIMITED } from "../../engine/rules.js";
import { firstMissing, highestBit } from "./bits.js";
import type { BitBoard } from "./board.js";
import { PLACES } from "./talon.js";

/**
 * Which of the talon's cards the exact search can take. A *drawable* card costs nothing to reach.
 * Under a limit on passes, a *later* card costs one of the redeals that are left.
 */
export class Draws {
  isLimited = false;
  /** The redeals that are left under a limit, at the start and now. With no limit both are 0. */
  firstRedeals = 0;
  redeals = 0;
  /** All that is drawable now, whether or not the search has lost with it. */
  inReach = 0;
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

  /** Whether more of the stock is loose once the card at this place has gone. */
  loosens(drawn: number): boolean {
    const firstLoose = this.firstLoosePlace();
    return firstLoose > this.orderedPlaces && drawn < 1 << firstLoose;
  }

  /**
   * The places from which a drawable card could have been taken first, with no harm to a line that takes
   * the `drawn` one next: those that it passes over, if that regroups nothing, or else the stock's last.
   */
  harmlessBefore(drawn: number, isLater: boolean): number {
    const { talon, stock } = this.board;
    const last = highestBit(stock);
    if (!this.isLimited) {
      const isOffered = (talon.drawable(stock ^ last, last) & drawn) !== 0;
      return isOffered && this.orderedPlaces >= PLACES ? last : 0;
    }
    if (talon.draw === 1 || this.redeals === 0) return isLater ? stock : drawn - 1;
    return isLater ? last : 0;
  }

  /**
   * The first drawable card that can go up and is of one of these kinds, as its bit in the stock.
   * It is 0 if there is none, or if taking one could change what a later pass shows.
   */
  firstToGoUp(drawable: number, kinds: number): number {
    const { board } = this;
    if (board.talon.draw > 1 && this.redeals > 0) return 0;
    const due = board.talon.placesOf(
      kinds & firstMissing(board.upX),
      kinds & firstMissing(board.upY),
    );
    const found = due & drawable;
    return found & -found;
  }
}
