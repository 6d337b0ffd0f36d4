import { type Card, KING, rankOf, suitOf } from "../../engine/cards.js";
import { countBits } from "../search/count-bits.js";
import type { Meter } from "../search/meter.js";
import { Table } from "../search/table.js";
import { FAMILY, guestsOf, homeless, SLOTS, type Slot, slotAt, slotOf } from "./bits.js";
import { BitBoard, type Family } from "./board.js";
import type { Start } from "./start.js";

/** Gives a new position its place in the queue: the lower, the sooner. It may change the board. */
export type Order = (board: BitBoard) => number;

/** In the units of `Cost`: for each doubling of a crowd, and for each 4 of its square root. */
const CROWD_DOUBLING = 19;
const CROWD_ROOT = 3;

const crowds = new Table();

/**
 * Cheapest first, but a position waits longer the more have been met with its anchors. Otherwise
 * one promising dead end would be rearranged in every way before anything else was tried.
 */
export function byPromise(cost: Cost, meter: Meter): Order {
  crowds.reset(meter);
  return (board) => {
    const crowd = meet(crowds, board.first.anchors, board.second.anchors);
    return (
      cost.of(board) + CROWD_DOUBLING * doublings(crowd) + ((CROWD_ROOT * Math.sqrt(crowd)) >> 2)
    );
  };
}

/** Counts one more meeting with a key, and returns the count. */
export function meet(counts: Table, a: number, b: number): number {
  const times = counts.get(a, b) + 1;
  counts.set(a, b, times);
  return times;
}

export const doublings = (times: number): number => 31 - Math.clz32(times);

/** The cost of each thing that stands between a position and a win, fitted to cut node counts. */
const WEIGHTS = {
  unmoved: 6,
  unmovedOverLowerOfSuit: 6,
  unmovedLowness: 1,
  unmovedKing: 22,
  anchor: 78,
  anchorStuck: 8,
  onAnchor: 13,
  overWanted: 14,
  overWantedNext: 5,
  notUp: 18,
  lowNotUp: 8,
  reserveSpent: 31,
  onFloor: 32,
  builtOnFloor: 38,
  homeless: 37,
};

const BELOW_FIVE = 2 ** 8 - 1;
const BELOW_KING = 2 ** 24 - 1;

/** Guesses how far a position is from a win. It orders the search and can change no verdict. */
export class Cost {
  /** For each card, the cost of the pile that it is the anchor of. */
  private readonly ofPile = new Int32Array(SLOTS);
  private readonly height = new Int8Array(SLOTS);
  /**
   * Most moves change neither the anchors nor the foundations, so what depends on those alone is
   * kept from the last board: its cost, and by anchor the cost of each card that is built on it.
   */
  private readonly weighed: BitBoard;
  private ofBuried = 0;
  private readonly perCardOn = new Int32Array(SLOTS);

  constructor(private readonly start: Start) {
    for (const { cards } of start.position.columns) {
      let cost = WEIGHTS.anchor;
      cards.forEach((card, index) => {
        if (index > 0) cost += unmovedCost(card, cards.slice(0, index));
        this.ofPile[slotOf(card)] = cost;
        this.height[slotOf(card)] = index;
      });
    }
    this.weighed = BitBoard.atStart(start);
    this.weigh();
  }

  of(board: BitBoard): number {
    const { first, second } = this.weighed;
    const changes =
      (first.anchors ^ board.first.anchors) |
      (first.up ^ board.first.up) |
      (second.anchors ^ board.second.anchors) |
      (second.up ^ board.second.up);
    if (changes !== 0) {
      this.weighed.copy(board);
      this.weigh();
    }
    return this.ofBuried + this.ofLoose(board.first) + this.ofLoose(board.second);
  }

  private ofLoose(family: Family): number {
    const { anchors } = family;
    const loose = family.loose();
    const top = family.tops();
    const reserve = family.inReserve();
    const floor = family.onFloor();
    let cost =
      WEIGHTS.anchorStuck * countBits(anchors & ~(top & guestsOf(top | reserve))) +
      WEIGHTS.reserveSpent * countBits(family.reserve ^ reserve) +
      WEIGHTS.onFloor * countBits(floor) +
      WEIGHTS.builtOnFloor * countBits(floor & ~top & BELOW_KING) +
      WEIGHTS.homeless * countBits(homeless(loose, loose | anchors));
    for (let rest = anchors & ~top; rest !== 0; rest &= rest - 1) {
      const each = this.perCardOn[slotAt(family.index, rest & -rest)]!;
      for (let card = rest & -rest; (card & top) === 0; card = family.lyingOn(card)) cost += each;
    }
    return cost;
  }

  private weigh(): void {
    const { first, second } = this.weighed;
    const wanted0 = first.wanted();
    const wanted1 = second.wanted();
    this.ofBuried = 0;
    this.weighFamily(first, wanted0, wanted1);
    this.weighFamily(second, wanted0, wanted1);
  }

  private weighFamily({ index, anchors, up }: Family, wanted0: number, wanted1: number): void {
    const { pile } = this.start;
    this.ofBuried +=
      WEIGHTS.notUp * countBits(FAMILY & ~up) + WEIGHTS.lowNotUp * countBits(BELOW_FIVE & ~up);
    for (let rest = anchors; rest !== 0; rest &= rest - 1) {
      const anchor = slotAt(index, rest & -rest);
      this.ofBuried += this.ofPile[anchor]!;
      this.perCardOn[anchor] = WEIGHTS.onAnchor;
      this.weighCover(anchor, 0, pile[anchor * 2]! & (wanted0 | (wanted1 << 2)), wanted0);
      this.weighCover(anchor, 1, pile[anchor * 2 + 1]! & (wanted1 | (wanted0 << 2)), wanted1);
    }
  }

  /** Adds the cost of covering these cards of an anchor's pile, which are wanted now or next. */
  private weighCover(anchor: Slot, family: number, cards: number, wanted: number): void {
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      const card = rest & -rest;
      const weight = (card & wanted) !== 0 ? WEIGHTS.overWanted : WEIGHTS.overWantedNext;
      this.ofBuried += weight * (this.height[anchor]! - this.height[slotAt(family, card)]!);
      this.perCardOn[anchor]! += weight;
    }
  }
}

function unmovedCost(card: Card, beneath: readonly Card[]): number {
  const rank = rankOf(card);
  const blocksItsSuit = beneath.some((other) => suitOf(other) === suitOf(card) && other < card);
  return (
    WEIGHTS.unmoved +
    WEIGHTS.unmovedLowness * (7 - rank) +
    (rank === KING ? WEIGHTS.unmovedKing : 0) +
    (blocksItsSuit ? WEIGHTS.unmovedOverLowerOfSuit : 0)
  );
}
