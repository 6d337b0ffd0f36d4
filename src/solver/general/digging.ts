import { type Card, cardOf, DECK_SIZE } from "../../engine/cards.js";
import { isInThisPass } from "../../engine/talon.js";
import { isUseless } from "../line/safe.js";
import type { Meter } from "../search/meter.js";
import type { Table } from "../search/table.js";
import { CardSet, HALF } from "./board.js";
import type { Game } from "./game.js";
import { Seating } from "./seating.js";

export const WON = 1;
export const LOST = 2;
/** Never stored: the game ran out of its share of the nodes. */
const OPEN = 3;

/** How much of the real game a digging game keeps. */
export interface Rung {
  /** A card of a lower rank needs no seat. */
  readonly lowestRank: number;
  /** How many of the talon's first places are in order. The cards after them can be had at any time. */
  readonly places: number;
}

/**
 * A relaxed game whose position is only the unmoved cards of the columns and of the talon's first places,
 * with the waste. Its one move takes such a card away, so no move can be undone, and every stored verdict
 * is exact (docs/method/general.md, "The digging game").
 */
export class Digging {
  private readonly firstSeated: Card;
  private readonly ordered: readonly Card[];
  private readonly tracked = new CardSet();
  private readonly seating: Seating;
  private readonly isBuried = new Uint8Array(DECK_SIZE);
  private readonly anchors = new Int8Array(DECK_SIZE);
  /** The moves of each open position: a card, plus 64 × the waste that it leaves. */
  private readonly moves: number[] = [];
  private lastNode = 0;

  constructor(
    private readonly game: Game,
    private readonly meter: Meter,
    private readonly verdicts: Table,
    { lowestRank, places }: Rung,
    /** What this one loses is lost here too, and is far quicker to prove. */
    private readonly easier: Digging | undefined,
  ) {
    verdicts.reset(meter);
    this.firstSeated = cardOf(lowestRank, 0);
    this.ordered = game.talon.slice(0, places);
    const isAtHand = new Uint8Array(DECK_SIZE);
    for (let card = 0; card < DECK_SIZE; card++) {
      if (game.isStray[card] === 1 || this.ordered.includes(card)) this.tracked.flip(card);
      else if (game.isOutside(card)) isAtHand[card] = 1;
    }
    this.seating = new Seating(game, this.firstSeated, isAtHand);
  }

  /** What is known of a position with these unmoved cards, or is found by the meter's `lastNode`. */
  judge(unmovedLow: number, unmovedHigh: number, waste: number, lastNode: number): number {
    const low = unmovedLow & this.tracked.low;
    const high = unmovedHigh & this.tracked.high;
    this.lastNode = lastNode;
    return this.verdict(low, high, this.wasteOf(waste, this.countOrdered(low, high)));
  }

  private verdict(low: number, high: number, waste: number): number {
    if ((low | high) === 0) return WON;
    const { meter, moves, verdicts } = this;
    let verdict = verdicts.get(low | (waste << HALF), high);
    if (verdict !== 0) return verdict;
    if (this.easier?.judge(low, high, waste, this.lastNode) === LOST) return LOST;
    if (meter.nodes >= this.lastNode) return OPEN;
    meter.tick();
    const first = moves.length;
    this.addMoves(low, high, waste);
    for (verdict = LOST; moves.length > first; ) {
      const move = moves.pop()!;
      const card = move & 63;
      if (verdict !== LOST) continue;
      if (card < HALF) verdict = this.verdict(low ^ (1 << card), high, move >> 6);
      else verdict = this.verdict(low, high ^ (1 << (card - HALF)), move >> 6);
    }
    if (verdict !== OPEN) verdicts.set(low | (waste << HALF), high, verdict);
    return verdict;
  }

  private addMoves(low: number, high: number, waste: number): void {
    const { game, moves, anchors, seating } = this;
    const count = this.findAnchors(low, high);
    seating.survey(this.isBuried, anchors, count);
    for (let nth = 0; nth < count; nth++) {
      const anchor = anchors[nth]!;
      if (!this.isNoHost(anchor) || !seating.freesAnchor(anchor)) continue;
      moves.push(anchor | (waste << 6));
      return;
    }
    const size = this.countOrdered(low, high);
    let place = 0;
    for (const card of this.ordered) {
      if (!has(low, high, card)) continue;
      place++;
      const isDrawn = isInThisPass(waste, place, size, game.draw) || place % game.draw === 0;
      if (isDrawn && seating.takes(card))
        moves.push(card | (this.wasteOf(place - 1, size - 1) << 6));
    }
    for (let nth = 0; nth < count; nth++) {
      if (seating.freesAnchor(anchors[nth]!)) moves.push(anchors[nth]! | (waste << 6));
    }
  }

  /** Whether nothing can need an anchor where it is, so that it leaves without a choice. */
  private isNoHost(anchor: Card): boolean {
    const { game, seating } = this;
    if (anchor < this.firstSeated) return true;
    return seating.isWanted(anchor) && isUseless(game.rules, anchor, seating.heights);
  }

  /** Lists them, and marks the buried cards. */
  private findAnchors(low: number, high: number): number {
    const { isBuried, anchors } = this;
    for (let card = 0; card < DECK_SIZE; card++) isBuried[card] = 0;
    let count = 0;
    for (const { cards } of this.game.start.columns) {
      let row = cards.length - 1;
      while (row >= 0 && !has(low, high, cards[row]!)) row--;
      if (row >= 0) anchors[count++] = cards[row]!;
      for (; row >= 0; row--) isBuried[cards[row]!] = 1;
    }
    for (const card of this.ordered) if (has(low, high, card)) isBuried[card] = 1;
    return count;
  }

  private countOrdered(low: number, high: number): number {
    let size = 0;
    for (const card of this.ordered) if (has(low, high, card)) size++;
    return size;
  }

  /** A waste that a fresh pass comes round to is as good as none. */
  private wasteOf(waste: number, size: number): number {
    return waste >= size || waste % this.game.draw === 0 ? 0 : waste;
  }
}

const has = (low: number, high: number, card: Card): boolean =>
  ((card < HALF ? low >> card : high >> (card - HALF)) & 1) === 1;
