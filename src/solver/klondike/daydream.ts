import {
  ALL,
  anyCode,
  bitX,
  bitY,
  cardCount,
  firstMissing,
  fromAce,
  highestBit,
  hostsOf,
  seatedKinds,
  surplus,
} from "./bits.js";
import type { BitBoard } from "./board.js";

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

  constructor(private readonly board: BitBoard) {}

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
    this.hostX = this.downX = (board.releasedX & ~upX) | (either & ~(upX | upY));
    this.hostY = this.downY = board.releasedY & ~upY;
    this.mayHostX = this.worryBack ? ALL : ~upX;
    this.mayHostY = this.worryBack ? ALL : ~upY;
    this.openColumns = board.openColumns();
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
    let reached = 0;
    let taken = 0;
    let waitingX = 0;
    let waitingY = 0;
    for (let offered = untried; ; ) {
      for (let rest = offered & ~reached; rest !== 0; rest &= rest - 1) {
        const code = talon.first(rest);
        waitingX |= bitX(code);
        waitingY |= bitY(code);
      }
      reached |= offered;
      this.freeX |= waitingX;
      this.freeY |= waitingY;
      const hasMoved = this.sweep();
      const atRisk =
        (this.kindsAtRisk & ~this.placeable) | (this.placesAtRisk & ordered & ~reached);
      if (atRisk === 0) return true;
      const takenX = waitingX & (this.placeable | this.upX);
      const takenY = waitingY & (this.placeable | this.upY);
      if ((takenX | takenY) !== 0) {
        waitingX ^= takenX;
        waitingY ^= takenY;
        const places = board.stockBits(takenX, takenY);
        taken |= places;
        offered = drawable | talon.mayEndDraw(ordered, taken) | talon.under(ordered, places);
      } else if (!hasMoved) return this.isDone();
    }
  }

  /** The same through the passes that are left, when no card before `drawable` can go in this one. */
  mayWinInPasses(drawable: number, redeals: number): boolean {
    const { stock, talon } = this.board;
    let left = stock;
    while (this.sweep());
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
        const x = bitX(code) & (this.placeable | firstMissing(this.upX));
        const y = bitY(code) & (this.placeable | firstMissing(this.upY));
        if ((x | y) !== 0) {
          this.freeX |= x;
          this.freeY |= y;
          left ^= place;
        } else if (left !== swept) {
          // The columns can wait until a card is about to be covered.
          swept = left;
          while (this.sweep());
        } else break;
      }
    }
    if (left !== swept) while (this.sweep());
    return left;
  }

  /** Makes at once every move that the columns and the free cards allow, and says if there was one. */
  private sweep(): boolean {
    const { freeX, freeY, topX, topY, downX, downY, either } = this;
    const hostX = this.hostX | topX;
    const hostY = this.hostY | topY;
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
