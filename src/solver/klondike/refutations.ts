import { MAX_PASSES } from "../../engine/rules.js";
import type { Meter } from "../search/meter.js";
import { Table } from "../search/table.js";
import type { BitBoard } from "./board.js";

/** Set in every refutation, so that one with no drawable card is not 0. */
export const REFUTED = 1 << 24;
export const REFUTED_WITH_ANY_WASTE = -1;

/**
 * What the exact search has proved lost. The key is all of a position but its waste: `dealt` with
 * two foundations' heights, then `stock` with the other two. The waste matters only through the
 * cards that it makes drawable, so the value, a *refutation*, lists the drawable cards that lose.
 *
 * With worrying back, one twin can come down so that the other goes up, and back again. The
 * positions that this joins are a *cluster*: they stay open until all their moves have failed.
 */
export class Refutations {
  /** The end of the open positions' keys; a search notes it where a cluster starts. */
  openEnd = 0;
  private readonly openKeys: number[] = [];
  /** By the redeals that are left once the card is taken. With no limit, only the first is used. */
  private readonly tables = Array.from({ length: MAX_PASSES }, () => new Table());
  private mostRedeals = 0;
  /** The key of the position in hand. */
  private keyA = 0;
  private keyB = 0;

  constructor(private readonly board: BitBoard) {}

  reset(meter: Meter, mostRedeals: number): void {
    for (let redeals = Math.max(mostRedeals, this.mostRedeals); redeals >= 0; redeals--) {
      this.tables[redeals]!.reset(meter);
    }
    this.mostRedeals = mostRedeals;
  }

  /**
   * Takes the board in hand, and gives its refutation, or 0. A card that loses also loses in a later pass.
   */
  get(redeals: number): number {
    const { dealt, stock, upX, upY } = this.board;
    this.keyA = (dealt << 8) | heights(upX);
    this.keyB = (stock << 8) | heights(upY);
    let known = this.getExactly(redeals);
    for (let more = redeals + 1; more <= this.mostRedeals; more++) known |= this.getExactly(more);
    return known;
  }

  getExactly(redeals: number): number {
    return this.tables[redeals]!.get(this.keyA, this.keyB);
  }

  isOpen(clusterStart: number): boolean {
    for (let at = clusterStart; at < this.openEnd; at += 2) {
      if (this.openKeys[at] === this.keyA && this.openKeys[at + 1] === this.keyB) return true;
    }
    return false;
  }

  open(): void {
    this.openKeys[this.openEnd++] = this.keyA;
    this.openKeys[this.openEnd++] = this.keyB;
  }

  /** Records a refutation of every position in a cluster. */
  refute(clusterStart: number, redeals: number, refutation: number): void {
    const table = this.tables[redeals]!;
    for (let at = clusterStart; at < this.openEnd; at += 2) {
      table.set(this.openKeys[at]!, this.openKeys[at + 1]!, refutation);
    }
  }
}

/** The heights of a word's two foundations, four bits each. */
function heights(up: number): number {
  return ((32 - Math.clz32(up >> 16)) << 4) | (32 - Math.clz32(up & 0xffff));
}
