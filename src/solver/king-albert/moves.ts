import { DECK_SIZE } from "../../engine/cards.js";
import { countBits } from "../search/count-bits.js";
import { FAMILY, guestsOf, highest, hostsOf, twins } from "./bits.js";
import { BitBoard, type Family } from "./board.js";
import { type Blur, exchangeTwins, paired, reduceToShape } from "./shape.js";
import type { Start } from "./start.js";

/**
 * The moves that a search tries: one card at a time, since a run's move is a series of those. To
 * *park* a loose card is to move it from its host to an empty column. That can be undone, so it is no
 * move of its own: each move parks just the cards that are in its way.
 * docs/method/king-albert.md argues that each cut here loses no win.
 */
export class Moves {
  /** After `expand`, the first of these are the positions one move on, before any forced moves. */
  readonly children: BitBoard[] = [];
  private count = 0;
  /** The parent, with the mover and any reserve cards laid so far already in their new places. */
  private readonly prepared: BitBoard;
  /** The cards of the family in hand that parking can uncover, and those in the reserve. */
  private inReach = 0;
  private reserve = 0;
  /** The card that the mover was lifted from, if it was loose. */
  private origin = 0;

  constructor(
    private readonly start: Start,
    private readonly blur: Blur,
  ) {
    this.prepared = new BitBoard(start);
  }

  /** Fills `children`, and says how many there are. */
  expand(board: BitBoard): number {
    const room = this.start.columns - board.columnsInUse();
    this.count = 0;
    this.moveCardsOf(board.first, board, room);
    this.moveCardsOf(board.second, board, room);
    return this.count;
  }

  /** Makes every forced move. A card goes up if nothing can need it, and none stays parked. */
  settle({ first, second }: BitBoard): void {
    while (this.force(first) || this.force(second));
    this.tidy(first);
    this.tidy(second);
  }

  /** The same for each child of a settled board, without looking where the move changed nothing. */
  settleChildren(parent: BitBoard): void {
    for (let nth = 0; nth < this.count; nth++) {
      const child = this.children[nth]!;
      if (!child.isDugLike(parent)) this.settle(child);
      else this.tidy(child.first.equals(parent.first) ? child.second : child.first);
    }
  }

  private tidy(family: Family): void {
    unpark(family);
    reduceToShape(family, this.blur);
  }

  private moveCardsOf(family: Family, board: BitBoard, room: number): void {
    const { prepared } = this;
    const { index } = family;
    const reserve = family.inReserve();
    const top = family.tops();
    let inReach = top;
    for (let parked = 0; parked < room; parked++) inReach |= family.beneath(inReach);
    this.inReach = inReach;
    this.reserve = reserve;

    let movers = inReach;
    if (this.start.worryBack) movers |= family.up & ~(family.other.up >> 2) & ~family.useless();
    movers &= guestsOf(inReach | reserve) | (room === 0 ? 0 : ~family.loose());
    const moved = prepared.family(index);
    for (; movers !== 0; movers &= movers - 1) {
      const card = movers & -movers;
      const inTheWay = family.runOn(card);
      prepared.copy(board);
      moved.park(inTheWay);
      moved.lift(card);
      moved.up &= ~card;
      this.origin = family.beneath(card);
      // Any other card would only be parked on the floor.
      const mayTakeFloor = (card & ~family.loose() & ~guestsOf(top)) !== 0;
      this.findPlaces(
        moved,
        card,
        inTheWay === 0 ? room : room - countBits(inTheWay),
        mayTakeFloor,
      );
    }

    const pairs = paired(family, this.blur);
    // Short of a win, a line may end with a reserve card going up.
    const rising = this.start.goal === DECK_SIZE ? family.wantedPastReserve() : family.wanted();
    for (let rest = rising; rest !== 0; rest &= rest - 1) {
      const card = rest & -rest;
      if ((card & (inReach | reserve)) !== 0) this.addRise(board, family, card, card);
      if ((twins(card) & pairs & inReach) !== 0) this.addRise(board, family, card, twins(card));
    }
  }

  /** Sends a card up from its own place, or from its blurred twin's. */
  private addRise(board: BitBoard, family: Family, card: number, from: number): void {
    const child = this.addChild(board).family(family.index);
    child.park(family.runOn(from));
    if (from !== card) exchangeTwins(child, card);
    child.raise(card);
  }

  /** Sends up one card that nothing can need, if one can go. Mostly they are all still buried. */
  private force(family: Family): boolean {
    const guestsAreUp = this.start.worryBack ? 0 : ~hostsOf(FAMILY & ~family.up);
    const due = family.wanted() & (family.useless() | guestsAreUp);
    if ((due & (family.loose() | family.anchors | family.reserve)) === 0) return false;
    const top = family.tops();
    const standIns = twins(top & paired(family, this.blur));
    const cards = due & (top | standIns | family.inReserve());
    if (cards === 0) return false;
    const card = cards & -cards;
    if ((card & standIns & ~top) !== 0) exchangeTwins(family, card);
    family.raise(card);
    return true;
  }

  /**
   * Tries each place for a lifted card, with `room` empty columns. A reserve card enters the columns
   * only here, as a host, at the moment when something is put on it; it then needs a place in its turn.
   */
  private findPlaces(moved: Family, card: number, room: number, mayTakeFloor: boolean): void {
    if (room > 0 && mayTakeFloor) this.addMove(moved, 0, card, 0);
    for (let rest = hostsOf(card) & (this.inReach | this.reserve); rest !== 0; rest &= rest - 1) {
      const host = rest & -rest;
      if ((host & this.reserve) !== 0) {
        moved.lay(card, host);
        this.findPlaces(moved, host, room, true);
        moved.lift(card);
        continue;
      }
      const inTheWay = moved.runOn(host);
      // To get at the card that the mover lay on, the mover must be parked too.
      const left = room - countBits(inTheWay) - (((inTheWay | host) & this.origin) === 0 ? 0 : 1);
      if (left >= 0 && host !== this.origin) this.addMove(moved, inTheWay, card, host);
      if (left > 0 && moved.beneath(host) !== 0) this.addMove(moved, inTheWay | host, card, host);
    }
  }

  private addMove({ index }: Family, parked: number, card: number, host: number): void {
    const child = this.addChild(this.prepared).family(index);
    child.park(parked);
    child.lay(card, host);
  }

  private addChild(from: BitBoard): BitBoard {
    if (this.count === this.children.length) this.children.push(new BitBoard(this.start));
    const child = this.children[this.count++]!;
    child.copy(from);
    return child;
  }
}

/** Moves each card that is alone in its column onto a host, if it has one: a loose one for choice. */
function unpark(family: Family): void {
  for (;;) {
    const top = family.tops();
    const parked = top & family.onFloor() & guestsOf(top);
    if (parked === 0) return;
    const card = highest(parked);
    const hosts = hostsOf(card) & top;
    family.lift(card);
    family.lay(card, highest(hosts & ~family.anchors || hosts));
  }
}
