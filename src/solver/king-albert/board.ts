import { DECK, rankOf, suitOf } from "../../engine/cards.js";
import { countBits } from "../search/count-bits.js";
import {
  bitOf,
  FAMILY,
  familyOf,
  nextUp,
  type Slot,
  slotAt,
  slotOf,
  twins,
  upToLowest,
} from "./bits.js";
import { BOTTOM, type Start } from "./start.js";

/** A position: the two families. */
export class BitBoard {
  readonly first: Family;
  readonly second: Family;

  /** A board with no cards, to copy or read into. */
  constructor(start: Start) {
    this.first = new Family(start, 0);
    this.second = new Family(start, 1);
    this.first.other = this.second;
    this.second.other = this.first;
  }

  static atStart(start: Start): BitBoard {
    const board = new BitBoard(start);
    const { columns, foundations } = start.position;
    for (const card of DECK) {
      const slot = slotOf(card);
      if (rankOf(card) <= foundations[suitOf(card)]!)
        board.family(familyOf(slot)).up |= bitOf(slot);
    }
    for (const { cards } of columns) {
      if (cards.length > 0) board.first.uncover(slotOf(cards.at(-1)!));
    }
    return board;
  }

  family(index: number): Family {
    return index === 0 ? this.first : this.second;
  }

  copy(from: BitBoard): void {
    this.first.copy(from.first);
    this.second.copy(from.second);
  }

  equals(other: BitBoard): boolean {
    return this.first.equals(other.first) && this.second.equals(other.second);
  }

  /** Whether it has the same anchors, and the same cards up. */
  isDugLike({ first, second }: BitBoard): boolean {
    const anchors = (first.anchors ^ this.first.anchors) | (second.anchors ^ this.second.anchors);
    return (anchors | (first.up ^ this.first.up) | (second.up ^ this.second.up)) === 0;
  }

  columnsInUse(): number {
    const { first, second } = this;
    return (
      countBits(first.anchors | first.onFloor()) + countBits(second.anchors | second.onFloor())
    );
  }

  cardsUp(): number {
    return countBits(this.first.up) + countBits(this.second.up);
  }
}

/**
 * Where one family's cards are, as four sets. A column is some buried cards, an *anchor* (its last
 * card that is out of order), and a run of *loose* cards on that; a column that is all in order has
 * only loose cards. The columns' order is not recorded.
 */
export class Family {
  /** Loose cards on the host two bits up. One that is also `crossed` is on the floor instead. */
  straight = 0;
  /** Loose cards on that host's twin. */
  crossed = 0;
  up = 0;
  anchors = 0;
  /** The cards that began in the reserve. Starting it at 0 lets V8 store it as an integer. */
  readonly reserve: number = 0;
  other: Family = this;

  constructor(
    private readonly start: Start,
    readonly index: number,
  ) {
    this.reserve = start.reserve[index]!;
  }

  copy(from: Family): void {
    this.straight = from.straight;
    this.crossed = from.crossed;
    this.up = from.up;
    this.anchors = from.anchors;
  }

  equals({ straight, crossed, up, anchors }: Family): boolean {
    const loose = (this.straight ^ straight) | (this.crossed ^ crossed);
    return (loose | (this.up ^ up) | (this.anchors ^ anchors)) === 0;
  }

  loose(): number {
    return this.straight | this.crossed;
  }

  onFloor(): number {
    return this.straight & this.crossed;
  }

  inReserve(): number {
    return this.reserve & ~(this.straight | this.crossed | this.up);
  }

  /** The cards at the uncovered ends of the columns. */
  tops(): number {
    return (this.loose() | this.anchors) & ~this.beneath(FAMILY);
  }

  wanted(): number {
    return nextUp(this.up, this.other.up);
  }

  /** The cards that will be wanted once the reserve's cards have gone up as far as they can. */
  wantedPastReserve(): number {
    const { other } = this;
    let { up } = this;
    let otherUp = other.up;
    for (;;) {
      const rising = nextUp(up, otherUp) & this.inReserve();
      const otherRising = nextUp(otherUp, up) & other.inReserve();
      if ((rising | otherRising) === 0) return nextUp(up, otherUp);
      up |= rising;
      otherUp |= otherRising;
    }
  }

  /** The cards that are no use as hosts, since every lower card of the family is up or wanted. */
  useless(): number {
    return upToLowest(FAMILY & ~(this.up | this.wanted()));
  }

  /** The cards that the loose ones among these lie on. */
  beneath(cards: number): number {
    const { straight, crossed } = this;
    return ((cards & straight & ~crossed) | twins(cards & crossed & ~straight)) << 2;
  }

  /** The loose cards that lie on these. */
  lyingOn(cards: number): number {
    const { straight, crossed } = this;
    return ((cards >> 2) & straight & ~crossed) | (twins(cards >> 2) & crossed & ~straight);
  }

  /** The whole run that is built on a card. */
  runOn(card: number): number {
    let run = 0;
    for (let next = this.lyingOn(card); next !== 0; next = this.lyingOn(next)) run |= next;
    return run;
  }

  /** Gives each of these loose cards a column of its own. */
  park(cards: number): void {
    this.straight |= cards;
    this.crossed |= cards;
  }

  /** Sends a card up, after any cards below it in its suit, which must be in the reserve. */
  raise(card: number): void {
    this.lift(card);
    this.up |= card;
    if ((card >> 2) & ~this.other.up) this.other.raise(card >> 2);
  }

  /** Takes a card out of the columns, if it is there. */
  lift(card: number): void {
    this.straight &= ~card;
    this.crossed &= ~card;
    if ((this.anchors & card) === 0) return;
    this.anchors ^= card;
    this.uncover(this.start.under[slotAt(this.index, card)]!);
  }

  /** Lays a lifted card on a host, or on the floor if `host` is 0: that sets both of its bits. */
  lay(card: number, host: number): void {
    this.straight |= card & ~twins(host >> 2);
    this.crossed |= card & ~(host >> 2);
  }

  /** Brings a buried card of either family into play, with any under it that it continues as a run. */
  uncover(top: Slot): void {
    const { under, inOrder } = this.start;
    for (let slot = top; slot !== BOTTOM; slot = under[slot]!) {
      const family = familyOf(slot) === this.index ? this : this.other;
      const card = bitOf(slot);
      if ((inOrder[family.index]! & card) === 0) {
        family.anchors |= card;
        return;
      }
      family.lay(card, under[slot] === BOTTOM ? 0 : bitOf(under[slot]!));
    }
  }
}
