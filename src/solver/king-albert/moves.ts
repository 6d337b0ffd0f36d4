import { countBits } from "../search/count-bits.js";
import { FAMILY, guestsOf, hostsOf, twins } from "./bits.js";
import { BitBoard, type Family } from "./board.js";
import { type Blur, exchangeTwins, paired, reduceToShape } from "./shape.js";
import type { Start } from "./start.js";

/**
 * The moves that a search tries: one card at a time, since a run's move is a series of those.
 * docs/method/king-albert.md argues that each cut here loses no win.
 */
export class Moves {
  /** After `expand`, the first of these are the positions one move on, before any forced moves. */
  readonly children: BitBoard[] = [];
  private count = 0;
  /** The parent, with the mover and any reserve cards laid so far already in their new places. */
  private readonly prepared: BitBoard;
  private top = 0;
  private reserve = 0;
  private hasEmptyColumn = false;

  constructor(
    private readonly start: Start,
    private readonly blur: Blur,
  ) {
    this.prepared = new BitBoard(start);
  }

  /** Fills `children`, and says how many there are. */
  expand(board: BitBoard): number {
    const { first, second } = board;
    const inUse =
      countBits(first.anchors | first.onFloor()) + countBits(second.anchors | second.onFloor());
    this.hasEmptyColumn = inUse < this.start.columns;
    this.count = 0;
    this.moveCardsOf(first, board);
    this.moveCardsOf(second, board);
    return this.count;
  }

  /** Makes every forced move: a card goes up at once if nothing can need it as a host. */
  settle({ first, second }: BitBoard): void {
    while (this.force(first) || this.force(second));
    reduceToShape(first, this.blur);
    reduceToShape(second, this.blur);
  }

  private moveCardsOf(family: Family, board: BitBoard): void {
    const { prepared } = this;
    const { index } = family;
    const top = family.tops();
    const reserve = family.inReserve();
    this.top = top;
    this.reserve = reserve;
    let movers = top;
    if (this.start.worryBack) movers |= family.up & ~(family.other.up >> 2) & ~family.useless();
    if (!this.hasEmptyColumn) movers &= guestsOf(top | reserve);
    const moved = prepared.family(index);
    for (; movers !== 0; movers &= movers - 1) {
      const card = movers & -movers;
      prepared.copy(board);
      moved.lift(card);
      moved.up &= ~card;
      this.findPlaces(moved, card, (family.onFloor() & card) === 0);
    }
    for (let rest = this.ready(family); rest !== 0; rest &= rest - 1) {
      this.sendUp(this.addChild(board).family(index), rest & -rest);
    }
  }

  /** Sends up one card that nothing can need, if one can go. Mostly they are all still buried. */
  private force(family: Family): boolean {
    const guestsAreUp = this.start.worryBack ? 0 : ~hostsOf(FAMILY & ~family.up);
    const due = family.wanted() & (family.useless() | guestsAreUp);
    if ((due & (family.loose() | family.anchors | family.reserve)) === 0) return false;
    const cards = due & this.ready(family);
    if (cards !== 0) this.sendUp(family, cards & -cards);
    return cards !== 0;
  }

  /** The cards that can go up now. */
  private ready(family: Family): number {
    const top = family.tops();
    const exposed = top | twins(top & paired(family, this.blur));
    return (exposed | family.inReserve()) & family.wanted();
  }

  private sendUp(family: Family, card: number): void {
    if ((paired(family, this.blur) & ~family.tops() & card) !== 0) exchangeTwins(family, card);
    family.lift(card);
    family.up |= card;
  }

  /**
   * Tries each place for a lifted card. A reserve card enters the columns only here, as a host, at
   * the moment when something is put on it; it then needs a place in its turn.
   */
  private findPlaces(moved: Family, card: number, mayTakeFloor: boolean): void {
    const { prepared } = this;
    if (this.hasEmptyColumn && mayTakeFloor)
      this.addChild(prepared).family(moved.index).lay(card, 0);
    for (let rest = hostsOf(card) & (this.top | this.reserve); rest !== 0; rest &= rest - 1) {
      const host = rest & -rest;
      if ((host & this.top) !== 0) {
        this.addChild(prepared).family(moved.index).lay(card, host);
      } else {
        moved.lay(card, host);
        this.findPlaces(moved, host, true);
        moved.lift(card);
      }
    }
  }

  private addChild(from: BitBoard): BitBoard {
    if (this.count === this.children.length) this.children.push(new BitBoard(this.start));
    const child = this.children[this.count++]!;
    child.copy(from);
    return child;
  }
}
