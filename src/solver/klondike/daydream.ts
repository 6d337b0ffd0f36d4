import {
  ALL,
  anyCode,
  bitX,
  bitY,
  cardCount,
  firstMissing,
  fromAce,
  guestsOf,
  highestBit,
  hostsOf,
  safeKinds,
  seatedKinds,
  surplus,
} from "./bits.js";
import type { BitBoard } from "./board.js";
import { Sleepers } from "./sleepers.js";

/**
 * A game in which no move costs anything, so that it needs no search: it plays every card as soon as
 * it can. A card that it has moved is then up if it can be, and a host if it can be, both at once,
 * and takes up no room. Only the cards that are down when it starts are in the way. Whatever a real
 * line gets up, it gets up too.
 */
export class Daydream {
  worryBack = true;
  goal = 0;
  /**
   * What the moves since the last daydream have put at risk: kinds that may now lack a seat, and
   * places that were drawable. Once those are mended, it would end as that one did, so it stops.
   */
  kindsAtRisk = 0;
  placesAtRisk = 0;

  /** The cards that it has released, with the stock cards that it can take at will. */
  private freeX = 0;
  private freeY = 0;
  private topX = 0;
  private topY = 0;
  private upX = 0;
  private upY = 0;
  /** The cards that can have been face up in a column, and those that are allowed to be. */
  private hostX = 0;
  private hostY = 0;
  private mayHostX = 0;
  private mayHostY = 0;
  /** The cards that take up room until they are up. For a kind in `either`, X stands in. */
  private downX = 0;
  private downY = 0;
  private either = 0;
  private openColumns = 0;
  /** The kinds that have a seat. */
  private placeable = 0;
  /** The cards that it must leave where they are for now, and all the others. */
  private readonly sleepers: Sleepers;
  private awakeX = 0;
  private awakeY = 0;

  constructor(private readonly board: BitBoard) {
    this.sleepers = new Sleepers(board);
  }

  /**
   * Starts from the board, with these cards up. Of each kind in `either`, one twin has left the stock
   * and is down, but which is not known.
   */
  start(upX: number, upY: number, either: number): void {
    const { board } = this;
    this.freeX = board.releasedX;
    this.freeY = board.releasedY;
    this.topX = board.topX;
    this.topY = board.topY;
    this.upX = upX;
    this.upY = upY;
    this.either = either;
    this.awakeX = this.awakeY = -1;
    this.hostX = this.downX = (board.releasedX & ~upX) | (either & ~(upX | upY));
    this.hostY = this.downY = board.releasedY & ~upY;
    this.mayHostX = this.worryBack ? ALL : ~upX;
    this.mayHostY = this.worryBack ? ALL : ~upY;
    this.openColumns = board.openColumns();
  }

  /** Call after `start`, if a search has cards asleep. */
  lull(sleepers: Sleepers): void {
    this.sleepers.copyFast(sleepers);
    this.awakeX = ~this.sleepers.x;
    this.awakeY = ~this.sleepers.y;
  }

  /**
   * With no limit on passes, and the stock loose from `firstLoose`: if not, the position is lost. The
   * first ordered card to go is one of `untried`, which are among the `drawable`.
   */
  mayWin(untried: number, drawable: number, firstLoose: number): boolean {
    const { board } = this;
    const { talon } = board;
    const ordered = board.stock & ((1 << firstLoose) - 1);
    this.freeX |= talon.tailX[firstLoose]!;
    this.freeY |= talon.tailY[firstLoose]!;
    let reached = untried;
    let taken = 0;
    let waitingX = talon.cardsX.of(untried);
    let waitingY = talon.cardsY.of(untried);
    for (;;) {
      this.freeX |= waitingX;
      this.freeY |= waitingY;
      const hasMoved = this.sweep();
      const atRisk =
        (this.kindsAtRisk & ~this.placeable) | (this.placesAtRisk & ordered & ~reached);
      const hasWoken = (atRisk === 0 || !hasMoved) && this.wake();
      if (atRisk === 0 && (this.awakeX & this.awakeY) === -1) return true;
      const takenX = waitingX & (this.placeable | this.upX) & this.awakeX;
      const takenY = waitingY & (this.placeable | this.upY) & this.awakeY;
      if ((takenX | takenY) !== 0 && reached !== ordered) {
        taken |= talon.placesOf(takenX, takenY);
        const offered =
          (drawable | talon.mayEndDraw(ordered, taken) | talon.under(ordered, taken)) & ~reached;
        reached |= offered;
        waitingX ^= takenX | talon.cardsX.of(offered);
        waitingY ^= takenY | talon.cardsY.of(offered);
      } else if (!hasMoved && !hasWoken) return this.isDone();
    }
  }

  /** The same through the passes that are left, when no card before `drawable` can go in this one. */
  mayWinInPasses(drawable: number, redeals: number): boolean {
    const { stock, talon } = this.board;
    let left = stock;
    this.settle();
    if (drawable !== 0) {
      left = this.playPass(left, talon.inThisPass(stock, 2 * (drawable & -drawable)));
    }
    for (let passes = redeals; passes > 0 && !this.isDone(); passes--) {
      const before = left;
      left = this.playPass(left, talon.mayEndDraw(stock, stock ^ left));
      if (left === before) break;
    }
    return this.isDone();
  }

  private isDone(): boolean {
    return cardCount(this.upX, this.upY) >= this.goal;
  }

  /**
   * At each place where a draw may end, it plays from the top of the waste for as long as it can. It
   * gives the stock that is left.
   */
  private playPass(stock: number, ends: number): number {
    let left = stock;
    let swept = stock;
    for (let rest = ends; rest !== 0; rest &= rest - 1) {
      const turned = rest ^ (rest - 1);
      while ((left & turned) !== 0) {
        const place = highestBit(left & turned);
        const code = this.board.talon.first(place);
        const x = bitX(code) & (this.placeable | firstMissing(this.upX)) & this.awakeX;
        const y = bitY(code) & (this.placeable | firstMissing(this.upY)) & this.awakeY;
        if ((x | y) !== 0) {
          this.freeX |= x;
          this.freeY |= y;
          left ^= place;
        } else if (left !== swept) {
          // The columns can wait until a card is about to be covered.
          swept = left;
          this.settle();
        } else break;
      }
    }
    if (left !== swept) this.settle();
    return left;
  }

  private settle(): void {
    do while (this.sweep());
    while (this.wake());
  }

  /** Wakes each card that a real line could have woken by now, and could then move. Says if there was one. */
  private wake(): boolean {
    const { board, sleepers, awakeX, awakeY, upX, upY, hostX, hostY } = this;
    if ((awakeX & awakeY) === -1) return false;
    const { seatedX, seatedY } = sleepers;
    const safe = safeKinds(board.upX, board.upY);
    const stayedX = ((board.releasedX & ~board.upX) | board.topX) & ~upX;
    const stayedY = ((board.releasedY & ~board.upY) | board.topY) & ~upY;
    const downX = hostX & awakeX & ~(board.upX & safe);
    const downY = hostY & awakeY & ~(board.upY & safe);
    sleepers.disturb(stayedX, stayedY, downX, downY);
    // A twin that has taken the only seat keeps it until it goes up.
    const seatless = guestsOf((stayedX | stayedY) & ~(hostX & hostY)) & ~(upX | upY);
    sleepers.seatedX |= seatedX & seatless & ~firstMissing(upX);
    sleepers.seatedY |= seatedY & seatless & ~firstMissing(upY);
    this.awakeX = ~sleepers.x;
    this.awakeY = ~sleepers.y;
    return this.awakeX !== awakeX || this.awakeY !== awakeY;
  }

  /** Makes at once every move that the columns and the free cards allow, and says if there was one. */
  private sweep(): boolean {
    const { downX, downY, either } = this;
    const hostX = this.hostX | this.topX;
    const hostY = this.hostY | this.topY;
    const freeX = this.freeX & this.awakeX;
    const freeY = this.freeY & this.awakeY;
    const topX = this.topX & this.awakeX;
    const topY = this.topY & this.awakeY;
    const spare = surplus(hostX, hostY, hostsOf(downX), hostsOf(downY));
    const placeable = seatedKinds(spare, downX, downY, this.openColumns);
    const upX = fromAce(this.upX | ((freeX | topX) & (spare | ~hostX | either)));
    const upY = fromAce(this.upY | ((freeY | topY) & (spare | ~hostY)));
    const leavingX = topX & (placeable | upX);
    const leavingY = topY & (placeable | upY);
    const seatedX = freeX & placeable & this.mayHostX & ~hostX;
    const seatedY = freeY & placeable & this.mayHostY & ~hostY;
    const risenX = downX & (upX | (upY & either));
    const risenY = downY & upY;
    this.placeable = placeable;
    this.upX = upX;
    this.upY = upY;
    this.hostX = hostX | seatedX;
    this.hostY = hostY | seatedY;
    this.downX = downX ^ risenX;
    this.downY = downY ^ risenY;
    if ((leavingX | leavingY) === 0) return (seatedX | seatedY | risenX | risenY) !== 0;
    this.release(leavingX, leavingY);
    return true;
  }

  /** A King that is uncovered at the foot of a column is released with the card that was on it. */
  private release(leavingX: number, leavingY: number): void {
    const { board } = this;
    let underX = 0;
    let underY = 0;
    for (let x = leavingX, y = leavingY; (x | y) !== 0; ) {
      const code = anyCode(x, y);
      underX |= board.underX[code]!;
      underY |= board.underY[code]!;
      if (board.depth(code) === 0) this.openColumns++;
      if (x !== 0) x &= x - 1;
      else y &= y - 1;
    }
    const footX = underX & board.footX;
    const footY = underY & board.footY;
    this.topX ^= leavingX ^ underX ^ footX;
    this.topY ^= leavingY ^ underY ^ footY;
    this.freeX |= leavingX | footX;
    this.freeY |= leavingY | footY;
    this.hostX |= footX;
    this.hostY |= footY;
    this.downX |= footX;
    this.downY |= footY;
  }
}
