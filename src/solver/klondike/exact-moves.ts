import {
  bitX,
  bitY,
  firstMissing,
  fromAce,
  guestsOf,
  hostsOf,
  KINGS,
  kingCount,
  lowestIndex,
  surplus,
} from "./bits.js";
import type { BitBoard } from "./board.js";
import { type ChoiceStack, CODE_MASK, UP } from "./choice-stack.js";
import type { Ordering } from "./order.js";
import type { Sleepers } from "./sleepers.js";

/**
 * The moves of the exact search. Worrying back, and in Draw 1 taking a card from the stock, are no
 * moves of their own: either can wait until some other move needs it, so each move *brings in* just
 * the hosts that it needs, in every way that there is.
 */
export class ExactMoves {
  worryBack = true;
  /** The cards that can be brought in, and the room for Kings, in the position in hand. */
  private idleX = 0;
  private idleY = 0;
  private openColumns = 0;

  constructor(
    private readonly board: BitBoard,
    private readonly choices: ChoiceStack,
    private readonly ordering: Ordering,
    private readonly sleepers: Sleepers,
  ) {}

  /** Pushes every choice. `looseX` and `looseY` are the stock cards that can be had at any time. */
  pushAll(drawable: number, later: number, looseX: number, looseY: number): void {
    const { board, worryBack } = this;
    const { upX, upY, topX, topY } = board;
    const downX = board.releasedX & ~upX;
    const downY = board.releasedY & ~upY;
    this.idleX = worryBack ? looseX | upX : looseX;
    this.idleY = worryBack ? looseY | upY : looseY;
    this.openColumns = board.openColumns();
    const spare = board.spareKinds();
    const kings = kingCount(downX, downY) < this.openColumns ? KINGS : 0;
    const placeable = guestsOf(spare | this.idleX | this.idleY) | kings;

    // A face-up card goes up, after the loose cards below it in its suit.
    const nextX = firstMissing(upX | looseX);
    const nextY = firstMissing(upY | looseY);
    this.ordering.survey(drawable, later, spare, nextX, nextY);
    this.pushEach(nextX & (downX | topX), UP, spare);
    this.pushEach(nextY & (downY | topY), UP + 32, spare);

    // A top moves onto a column. With worrying back, one that can go up at no cost does only that.
    const free = worryBack ? spare : 0;
    this.pushEach(topX & placeable & ~(firstMissing(upX) & free), 0, spare);
    this.pushEach(topY & placeable & ~(firstMissing(upY) & free), 32, spare);

    // A drawn card goes up or onto a column, and again going up at no cost serves for both. Loose
    // cards that go up first are a cost: they are in the way of any under them that must come down.
    const onlyUpX = worryBack ? firstMissing(upX) : 0;
    const onlyUpY = worryBack ? firstMissing(upY) : 0;
    for (let rest = drawable | later; rest !== 0; rest &= rest - 1) {
      const code = board.talon.first(rest);
      if (((nextX & bitX(code)) | (nextY & bitY(code))) !== 0) this.push(UP + code, 0, 0);
      if (((onlyUpX & bitX(code)) | (onlyUpY & bitY(code))) !== 0) continue;
      this.pushEach(placeable & (1 << code), code & 32, spare);
    }
  }

  /** Going up takes a spare card of the card's own kind; going onto a column, one of its hosts'. */
  private pushEach(cards: number, base: number, spare: number): void {
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      const lacking = (base >= UP ? bit : hostsOf(bit)) & ~spare;
      if (lacking === 0) this.push(base + lowestIndex(bit), 0, 0);
      else this.bringIn(base + lowestIndex(bit), lacking, 0, 0);
    }
  }

  /** Adds either twin of a kind to those brought in. A card that is up brings those on it too. */
  private bringIn(action: number, kind: number, x: number, y: number): void {
    const { upX, upY } = this.board;
    if ((kind & this.idleX & ~x) !== 0)
      this.seat(action, x | kind | (upX ^ fromAce(upX & ~kind)), y);
    if ((kind & this.idleY & ~y) !== 0)
      this.seat(action, x, y | kind | (upY ^ fromAce(upY & ~kind)));
  }

  /** Finds places for the cards brought in, which may take more. */
  private seat(action: number, x: number, y: number): void {
    const { board } = this;
    const downX = (board.releasedX & ~board.upX) | x;
    const downY = (board.releasedY & ~board.upY) | y;
    const guestX = action >= UP ? downX : downX | bitX(action & CODE_MASK);
    const guestY = action >= UP ? downY : downY | bitY(action & CODE_MASK);
    if (kingCount(guestX, guestY) > this.openColumns) return;
    const lacking = surplus(
      hostsOf(guestX),
      hostsOf(guestY),
      downX | board.topX,
      downY | board.topY,
    );
    if (lacking === 0) this.push(action, x, y);
    else this.bringIn(action, lacking & -lacking, x, y);
  }

  private push(action: number, x: number, y: number): void {
    if ((x | y) === 0 && this.sleepers.has(action & CODE_MASK)) return;
    this.choices.push(this.ordering.score(action, x, y), action, x, y, 0);
  }
}
