import { type Card, DECK_SIZE } from "../../engine/cards.js";
import type { Game } from "./game.js";

const KING_KINDS = DECK_SIZE - 4;

/**
 * Whether the cards that have moved can be *seated*: each one up, or on a host, a floor or a cell. How they
 * would get there is ignored, so only the counts of each kind matter (docs/method/general.md, "The digging
 * game").
 */
export class Seating {
  /** The foundations, with every card up that can be. */
  readonly heights = new Int8Array(4);
  // By kind: the anchors, the other cards that must be down, and all that need a seat. The last are those
  // others, and any card that is about to move.
  private readonly anchors = new Int8Array(DECK_SIZE);
  private readonly loose = new Int8Array(DECK_SIZE);
  private readonly guests = new Int8Array(DECK_SIZE);
  /** Whether a card may be laid out as a host, and need not be; and how many of each kind may. */
  private readonly isSpare = new Int8Array(DECK_SIZE);
  private readonly spare = new Int8Array(DECK_SIZE);
  /** The places that take any card, and those that take only a King. */
  private spaces = 0;
  private kingsFloors = 0;

  constructor(
    private readonly game: Game,
    /** The cards below this one need no seat. */
    private readonly firstSeated: Card,
    /** Whether a card can be had at any time, and so need never have left the talon or the reserve. */
    private readonly isAtHand: Uint8Array,
  ) {}

  /** The buried cards include the first `count` of the tops, which are the anchors. */
  survey(isBuried: Uint8Array, tops: Int8Array, count: number): void {
    const { game, anchors, loose, guests, spare, isSpare, heights } = this;
    const floors = game.columns - count;
    this.spaces = game.cells + (game.floorTakesAny ? floors : 0);
    this.kingsFloors = game.floorTakesKings && !game.floorTakesAny ? floors : 0;
    for (let card = 0; card < DECK_SIZE; card++) {
      anchors[card] = loose[card] = guests[card] = spare[card] = isSpare[card] = 0;
    }
    heights[0] = heights[1] = heights[2] = heights[3] = 0;
    for (let nth = 0; nth < count; nth++) anchors[game.kind[tops[nth]!]!]!++;
    for (let card = 0; card < DECK_SIZE; card++) {
      if (isBuried[card] === 1) continue;
      const mayBeUp = this.isWanted(card);
      if (mayBeUp) heights[card & 3]!++;
      if (mayBeUp || this.isAtHand[card] === 1) this.lend(card, 1);
      else this.lay(card, 1);
    }
  }

  isWanted(card: Card): boolean {
    return this.heights[card & 3] === card >> 2;
  }

  /** An anchor goes up or to a cell with nothing on it. To a seat, it may take its run. */
  freesAnchor(anchor: Card): boolean {
    if (this.game.movesRuns && this.seatsOneMore(anchor)) return true;
    this.anchors[this.game.kind[anchor]!]!--;
    const isFree = this.takes(anchor);
    this.anchors[this.game.kind[anchor]!]!++;
    return isFree;
  }

  /** Whether a card that is no host has a place to go. To go up, it needs the rest of its suit there. */
  takes(card: Card): boolean {
    if (!this.isWanted(card)) return this.seatsOneMore(card);
    for (let below = card & 3; below < card; below += 4) this.lend(below, -1);
    const fits = this.fits(0);
    for (let below = card & 3; below < card; below += 4) this.lend(below, 1);
    return fits || this.seatsOneMore(card);
  }

  private seatsOneMore(card: Card): boolean {
    this.guests[this.game.kind[card]!]!++;
    const fits = this.fits(0);
    this.guests[this.game.kind[card]!]!--;
    return fits;
  }

  /** With no space to fall back on, it tries each host for the lowest lack of one, from this kind up. */
  private fits(lowest: number): boolean {
    const { game, heights } = this;
    let kind = Math.max(lowest, this.firstSeated + 4);
    if (!this.mayFit(kind & ~3)) return false;
    if (this.spaces > 0) return game.floorTakesAny || this.fitsCells();
    while (kind < DECK_SIZE && this.lackOf(kind) <= 0) kind++;
    if (kind === DECK_SIZE) return true;
    for (let host = kind & ~3; host <= (kind | 3); host++) {
      if (game.kind[host] !== kind || this.isSpare[host] === 0) continue;
      const height = heights[host & 3]!;
      const end = Math.max(height * 4, host + 1);
      heights[host & 3] = Math.min(height, host >> 2);
      this.bring(host, end, 1);
      const fits = this.fits(kind);
      this.bring(host, end, -1);
      heights[host & 3] = height;
      if (fits) return true;
    }
    return false;
  }

  /** The same, if each spare card could be laid out alone. It then saves a place, and costs at most one. */
  private mayFit(lowest: number): boolean {
    const { game, guests, spare } = this;
    let homeless = 0;
    let kings = 0;
    for (let family = 0; family < game.families; family++) {
      let laid = 0;
      for (let kind = lowest + family; kind < DECK_SIZE; kind += 4) {
        const lack = Math.max(0, laid + this.lackOf(kind));
        laid = Math.min(lack, spare[kind]!);
        homeless += lack - laid;
      }
      kings += laid + guests[KING_KINDS + family]!;
    }
    return homeless + Math.max(0, kings - this.kingsFloors) <= this.spaces;
  }

  /** A card in a cell is no host. So going down the ranks, each kind offers only the seats that it finds. */
  private fitsCells(): boolean {
    const { game, anchors, loose, guests, spare } = this;
    let homeless = 0;
    for (let family = 0; family < game.families; family++) {
      let seats = this.kingsFloors;
      for (let kind = KING_KINDS + family; kind >= this.firstSeated; kind -= 4) {
        homeless += Math.max(0, guests[kind]! - seats);
        seats = anchors[kind]! + Math.min(seats, loose[kind]! + spare[kind]!);
      }
    }
    return homeless <= game.cells;
  }

  /** By how many the guests of this kind outnumber its cards in the columns. */
  private lackOf(kind: number): number {
    return this.guests[kind - 4]! - this.anchors[kind]! - this.loose[kind]!;
  }

  /** Lays a host out, or takes it back. The cards over it on its foundation, up to `end`, go with it. */
  private bring(host: Card, end: Card, change: number): void {
    for (let card = host; card < end; card += 4) {
      if (card !== host && this.isAtHand[card] === 1) continue;
      this.lend(card, -change);
      this.lay(card, change);
    }
  }

  private lend(card: Card, change: number): void {
    this.isSpare[card]! += change;
    this.spare[this.game.kind[card]!]! += change;
  }

  private lay(card: Card, change: number): void {
    this.loose[this.game.kind[card]!]! += change;
    this.guests[this.game.kind[card]!]! += change;
  }
}
