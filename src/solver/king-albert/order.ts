import { DECK_SIZE, KING, rankOf } from "../../engine/cards.js";
import { countBits } from "../search/count-bits.js";
import { doublings, Tally } from "../search/tally.js";
import { guestsOf, homeless, SLOTS, type Slot, slotAt, slotOf } from "./bits.js";
import { BitBoard, type Family } from "./board.js";
import type { Start } from "./start.js";
import { WEIGHTS } from "./weights.js";

/** Gives a new position its place in the queue: the lower, the sooner. It may change the board. */
export type Priority = (board: BitBoard) => number;

const crowds = new Tally(14);

/**
 * Cheapest first, but a position waits longer the more have been met with its anchors. Otherwise
 * one promising dead end would be rearranged in every way before anything else was tried.
 */
export function byPromise(cost: Cost): Priority {
  crowds.clear();
  return (board) => {
    const crowd = crowds.meet(board.first.anchors, board.second.anchors);
    const wait = WEIGHTS.crowdDoubling * doublings(crowd);
    return cost.of(board) + wait + ((WEIGHTS.crowdRoot * Math.sqrt(crowd)) >> 4);
  };
}

const BELOW_KING = 2 ** 24 - 1;
/** No family has this set of cards. */
const STALE = -1;

/** Guesses how far a position is from a win. It orders the search and can change no verdict. */
export class Cost {
  /** For each card, the cost of the pile that it is the anchor of. */
  private readonly ofPile = new Int32Array(SLOTS);
  private readonly height = new Int8Array(SLOTS);
  /** The last board. A move changes little, so each part of its cost below is kept while it holds. */
  private readonly weighed: BitBoard;
  private wanted0 = 0;
  private wanted1 = 0;
  private ofBuried = 0;
  private readonly ofAnchor = new Int32Array(SLOTS);
  private readonly perCardOn = new Int32Array(SLOTS);
  private readonly ofLoose = new Int32Array(2);

  constructor(private readonly start: Start) {
    for (const { cards } of start.position.columns) {
      let cost = WEIGHTS.anchor;
      cards.forEach((card, index) => {
        if (index > 0) cost += WEIGHTS.unmoved + (rankOf(card) === KING ? WEIGHTS.unmovedKing : 0);
        this.ofPile[slotOf(card)] = cost;
        this.height[slotOf(card)] = index;
      });
    }
    this.weighed = new BitBoard(start);
    this.weighed.first.up = STALE;
  }

  of(board: BitBoard): number {
    const { first, second } = this.weighed;
    if (board.first.up !== first.up || board.second.up !== second.up) this.weighFoundations(board);
    if (!board.first.equals(first)) this.weighFamily(board.first, first);
    if (!board.second.equals(second)) this.weighFamily(board.second, second);
    return this.ofBuried + this.ofLoose[0]! + this.ofLoose[1]!;
  }

  /** Every other part depends on the foundations, so all are dropped. */
  private weighFoundations(board: BitBoard): void {
    const { first, second } = this.weighed;
    this.weighed.copy(board);
    first.anchors = second.anchors = 0;
    first.straight = second.straight = STALE;
    this.wanted0 = first.wantedPastReserve();
    this.wanted1 = second.wantedPastReserve();
    this.ofBuried = WEIGHTS.notUp * (DECK_SIZE - board.cardsUp());
  }

  private weighFamily(family: Family, last: Family): void {
    const { anchors, straight, crossed, up, reserve, index } = family;
    if (anchors !== last.anchors) this.weighAnchors(family, last.anchors);
    last.copy(family);
    const loose = straight | crossed;
    const floor = straight & crossed;
    const top = family.tops();
    const spent = reserve & (loose | up);
    let cost =
      WEIGHTS.anchorStuck * countBits(anchors & top & ~guestsOf(top | (reserve ^ spent))) +
      WEIGHTS.reserveSpent * countBits(spent) +
      WEIGHTS.onFloor * countBits(floor) +
      WEIGHTS.builtOnFloor * countBits(floor & ~top & BELOW_KING) +
      WEIGHTS.homeless * countBits(homeless(loose, loose | anchors));
    for (let rest = anchors & ~top; rest !== 0; rest &= rest - 1) {
      const each = this.perCardOn[slotAt(index, rest & -rest)]!;
      for (let card = rest & -rest; (card & top) === 0; card = family.lyingOn(card)) cost += each;
    }
    this.ofLoose[index] = cost;
  }

  private weighAnchors({ anchors, index }: Family, before: number): void {
    for (let rest = before ^ anchors; rest !== 0; rest &= rest - 1) {
      const anchor = slotAt(index, rest & -rest);
      if ((anchors & rest & -rest) === 0) this.ofBuried -= this.ofAnchor[anchor]!;
      else this.ofBuried += this.weighAnchor(anchor);
    }
  }

  /** Its pile's cost, with that of covering the cards in it that are wanted now or next. */
  private weighAnchor(anchor: Slot): number {
    const { height, wanted0, wanted1 } = this;
    const { pile } = this.start;
    let cost = this.ofPile[anchor]!;
    let each = WEIGHTS.onAnchor;
    let rest0 = pile[anchor * 2]! & (wanted0 | (wanted1 << 2));
    let rest1 = pile[anchor * 2 + 1]! & (wanted1 | (wanted0 << 2));
    while ((rest0 | rest1) !== 0) {
      const family = rest0 === 0 ? 1 : 0;
      const card = family === 0 ? rest0 & -rest0 : rest1 & -rest1;
      const weight =
        (card & (family === 0 ? wanted0 : wanted1)) !== 0
          ? WEIGHTS.overWanted
          : WEIGHTS.overWantedNext;
      cost += weight * (height[anchor]! - height[slotAt(family, card)]!);
      each += weight;
      if (family === 0) rest0 ^= card;
      else rest1 ^= card;
    }
    this.perCardOn[anchor] = each;
    this.ofAnchor[anchor] = cost;
    return cost;
  }
}
