import { countBits } from "../search/count-bits.js";
import type { Meter } from "../search/meter.js";
import { Table } from "../search/table.js";
import { FAMILY, homeless, hostsOf, nextUp, slotAt } from "./bits.js";
import { BitBoard } from "./board.js";
import type { Start } from "./start.js";

const WON = 1;
const LOST = 2;

const verdicts = new Table();

/**
 * A relaxed game whose position is only the anchors. Loose cards may be rearranged at will, and a
 * card that is in the reserve or up can be a host whenever that helps. Its one move takes an anchor
 * off its column. No move can be undone, so every stored verdict is exact.
 */
export class Digging {
  private readonly scratch: BitBoard;

  constructor(
    private readonly start: Start,
    private readonly meter: Meter,
  ) {
    this.scratch = new BitBoard(start);
    verdicts.reset(meter);
  }

  /** If not, every real position with these anchors is lost. */
  canWin(anchors0: number, anchors1: number): boolean {
    if ((anchors0 | anchors1) === 0) return true;
    const known = verdicts.get(anchors0, anchors1);
    if (known !== 0) return known === WON;
    this.meter.tick();
    const isWon = this.search(anchors0, anchors1);
    verdicts.set(anchors0, anchors1, isWon ? WON : LOST);
    return isWon;
  }

  private search(anchors0: number, anchors1: number): boolean {
    const { reserve, columns, goal } = this.start;
    const unmoved0 = this.piles(anchors0, anchors1, 0);
    const unmoved1 = this.piles(anchors0, anchors1, 1);
    let up0 = 0;
    let up1 = 0;
    for (let more = 1; more !== 0; ) {
      const more0 = nextUp(up0, up1) & ~unmoved0;
      const more1 = nextUp(up1, up0) & ~unmoved1;
      up0 |= more0;
      up1 |= more1;
      more = more0 | more1;
    }
    if (countBits(up0) + countBits(up1) >= goal) return true;
    const spare0 = up0 | reserve[0]!;
    const spare1 = up1 | reserve[1]!;
    const loose0 = FAMILY & ~(unmoved0 | spare0);
    const loose1 = FAMILY & ~(unmoved1 | spare1);
    const room = columns - countBits(anchors0) - countBits(anchors1);
    const room0 = room - floorsNeeded(loose1, loose1 | anchors1, spare1);
    const room1 = room - floorsNeeded(loose0, loose0 | anchors0, spare0);
    const free0 = movable(anchors0, loose0, spare0, nextUp(up0, up1), room0);
    const free1 = movable(anchors1, loose1, spare1, nextUp(up1, up0), room1);
    return this.tryEach(anchors0, anchors1, 0, free0) || this.tryEach(anchors0, anchors1, 1, free1);
  }

  private tryEach(anchors0: number, anchors1: number, family: number, cards: number): boolean {
    const { first, second } = this.scratch;
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      first.anchors = anchors0;
      second.anchors = anchors1;
      this.scratch.family(family).lift(rest & -rest);
      if (this.canWin(first.anchors, second.anchors)) return true;
    }
    return false;
  }

  /** One family's cards in the piles of all the anchors. */
  private piles(anchors0: number, anchors1: number, family: number): number {
    const { pile } = this.start;
    let cards = 0;
    for (let rest = anchors0; rest !== 0; rest &= rest - 1)
      cards |= pile[slotAt(0, rest & -rest) * 2 + family]!;
    for (let rest = anchors1; rest !== 0; rest &= rest - 1)
      cards |= pile[slotAt(1, rest & -rest) * 2 + family]!;
    return cards;
  }
}

/** A moving anchor is uncovered, so it is no host; and it needs a place unless it can go up. */
function movable(
  anchors: number,
  loose: number,
  spare: number,
  wanted: number,
  room: number,
): number {
  let cards = 0;
  for (let rest = anchors; rest !== 0; rest &= rest - 1) {
    const card = rest & -rest;
    if (floorsNeeded(loose | (card & ~wanted), loose | (anchors ^ card), spare) <= room)
      cards |= card;
  }
  return cards;
}

/**
 * The fewest columns in which the guests that find no host can be put. Laying out a spare card as a
 * host never costs more than it saves, so one is used wherever it can be, lowest first.
 */
function floorsNeeded(guests: number, hosts: number, spare: number): number {
  for (let laid = 0; ; ) {
    const left = homeless(guests | laid, hosts | laid);
    const helpful = hostsOf(left) & spare & ~laid;
    if (helpful === 0) return countBits(left);
    laid |= helpful & -helpful;
  }
}
