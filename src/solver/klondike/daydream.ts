import {
  ALL,
  bitX,
  bitY,
  cardCount,
  firstMissing,
  fromAce,
  guestsOf,
  highestBit,
  hostsOf,
  KINGS,
  kingCount,
  surplus,
} from "./bits.js";
import type { BitBoard } from "./board.js";

/**
 * A game in which no move costs anything, so that it needs no search: it plays every card as soon as
 * it can, through the passes that are left. A card that it has moved is then up if it can be, and
 * a host if it can be, both at once, and takes up no room. Only the cards that are down when it
 * starts are in the way. Whatever a real line gets up, it gets up too.
 */
export class Daydream {
  worryBack = true;
  goal = 0;
  private upX = 0;
  private upY = 0;
  /** The cards that can have been face up in a column. */
  private hostX = 0;
  private hostY = 0;
  /** The cards that take up room until they are up. */
  private downX = 0;
  private downY = 0;
  /** The cards that could be played now, if they were free. */
  private playableX = 0;
  private playableY = 0;

  constructor(private readonly board: BitBoard) {}

  /** Whether it gets `goal` cards up, when the talon's next card to go is none before `drawable`. */
  reachesGoal(drawable: number, redeals: number): boolean {
    const { board } = this;
    const { releasedX, releasedY, topX, topY, dealt, stock, talon } = board;
    this.upX = board.upX;
    this.upY = board.upY;
    this.hostX = this.downX = releasedX & ~board.upX;
    this.hostY = this.downY = releasedY & ~board.upY;
    this.playColumns();
    if (drawable !== 0) this.playPass(talon.inThisPass(stock, 2 * (drawable & -drawable)));
    for (let left = redeals; left > 0 && !this.isDone(); left--) {
      const before = board.stock;
      this.playPass(talon.mayEndDraw(stock, stock ^ before));
      if (board.stock === before) break;
    }
    board.releasedX = releasedX;
    board.releasedY = releasedY;
    board.topX = topX;
    board.topY = topY;
    board.dealt = dealt;
    board.stock = stock;
    return this.isDone();
  }

  private isDone(): boolean {
    return cardCount(this.upX, this.upY) >= this.goal;
  }

  /** At each place where a draw may end, it plays from the top of the waste for as long as it can. */
  private playPass(ends: number): void {
    const { board } = this;
    let played = board.stock;
    for (let rest = ends; rest !== 0; rest &= rest - 1) {
      const turned = rest ^ (rest - 1);
      while ((board.stock & turned) !== 0) {
        const code = board.talon.first(highestBit(board.stock & turned));
        if (((this.playableX & bitX(code)) | (this.playableY & bitY(code))) !== 0) {
          board.flip(code);
        } else if (board.stock !== played) {
          // The columns can wait until a card is about to be covered.
          played = board.stock;
          this.playColumns();
        } else break;
      }
    }
    if (board.stock !== played) this.playColumns();
  }

  private playColumns(): void {
    const { board } = this;
    let { upX, upY, hostX, hostY, downX, downY } = this;
    const mayHostX = this.worryBack ? ALL : ~board.upX;
    const mayHostY = this.worryBack ? ALL : ~board.upY;
    for (;;) {
      const { releasedX, releasedY, topX, topY } = board;
      hostX |= topX;
      hostY |= topY;
      const spare = surplus(hostX, hostY, hostsOf(downX), hostsOf(downY));
      const kings = kingCount(downX, downY) < board.openColumns() ? KINGS : 0;
      const placeable = guestsOf(spare) | kings;
      const bareX = spare | ~hostX;
      const bareY = spare | ~hostY;
      upX = fromAce(upX | ((releasedX | topX) & bareX));
      upY = fromAce(upY | ((releasedY | topY) & bareY));
      const leavingX = topX & (placeable | upX);
      const leavingY = topY & (placeable | upY);
      const seatedX = releasedX & placeable & mayHostX & ~hostX;
      const seatedY = releasedY & placeable & mayHostY & ~hostY;
      if ((leavingX | leavingY | seatedX | seatedY | (downX & upX) | (downY & upY)) === 0) {
        this.playableX = placeable | firstMissing(upX);
        this.playableY = placeable | firstMissing(upY);
        break;
      }
      board.flipAll(leavingX, leavingY);
      // A King that is uncovered at the foot of a column is released with the card that was on it.
      const footX = board.releasedX ^ releasedX ^ leavingX;
      const footY = board.releasedY ^ releasedY ^ leavingY;
      hostX |= seatedX | footX;
      hostY |= seatedY | footY;
      downX = (downX | footX) & ~upX;
      downY = (downY | footY) & ~upY;
    }
    this.upX = upX;
    this.upY = upY;
    this.hostX = hostX;
    this.hostY = hostY;
    this.downX = downX;
    this.downY = downY;
  }
}
