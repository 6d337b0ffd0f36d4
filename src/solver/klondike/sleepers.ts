import { bitX, bitY, type Code, firstMissing, hostsOf, seatedKinds, surplus } from "./bits.js";
import type { BitBoard } from "./board.js";
import { CODE_MASK, UP } from "./choice-stack.js";

/**
 * The unreleased cards whose moves have lost in an earlier position. No win moves such a card until something has
 * happened that its move would have been in the way of. See docs/method/klondike.md, "A card whose move has lost sleeps".
 */
export class Sleepers {
  /** The cards that lost by going onto a column, and those that lost by going up. */
  seatedX = 0;
  seatedY = 0;
  private raisedX = 0;
  private raisedY = 0;
  /** The stock cards among them that may wake when another is taken. */
  private dozingX = 0;
  private dozingY = 0;
  private readonly saved: number[] = [];
  private savedEnd = 0;

  constructor(private readonly board: BitBoard) {}

  get x(): number {
    return this.seatedX | this.raisedX;
  }

  get y(): number {
    return this.seatedY | this.raisedY;
  }

  has(code: Code): boolean {
    return ((this.x & bitX(code)) | (this.y & bitY(code))) !== 0;
  }

  /** Call when an action that brought nothing in has lost. Only a top or a `drawable` card falls asleep. */
  add(action: number, drawable: number): void {
    const { board } = this;
    const code = action & CODE_MASK;
    const x = bitX(code);
    const y = bitY(code);
    if ((board.stockBit(code) & drawable) !== 0) {
      this.dozingX |= x;
      this.dozingY |= y;
    } else if (((x & board.topX) | (y & board.topY)) === 0) return;
    if (action < UP) {
      this.seatedX |= x;
      this.seatedY |= y;
    } else {
      this.raisedX |= x & firstMissing(board.upX);
      this.raisedY |= y & firstMissing(board.upY);
    }
  }

  wake(x: number, y: number): void {
    this.seatedX &= ~x;
    this.seatedY &= ~y;
    this.raisedX &= ~x;
    this.raisedY &= ~y;
  }

  /** A stock card is taken. The dozing cards sleep on if they lie at these places, and else wake. */
  endDoze(places: number): void {
    const { talon } = this.board;
    this.wake(this.dozingX & ~talon.cardsX.of(places), this.dozingY & ~talon.cardsY.of(places));
    this.dozingX = this.dozingY = 0;
  }

  /**
   * Wakes each card whose move could have been in the way, if only the first set of cards has stayed face up, and
   * all the second has been down. Those of the second that are up on the board were worried back.
   */
  disturb(hostX: number, hostY: number, downX: number, downY: number): void {
    const { board } = this;
    const spare = surplus(hostX, hostY, hostsOf(downX), hostsOf(downY));
    const seated = seatedKinds(spare, downX, downY, board.openColumns());
    this.seatedX &= seated;
    this.seatedY &= seated;
    this.raisedX &= (spare | ~board.topX) & ~((downX & board.upX) << 1);
    this.raisedY &= (spare | ~board.topY) & ~((downY & board.upY) << 1);
  }

  /** Takes over those of another's cards that do more than doze. */
  copyFast(from: Sleepers): void {
    this.seatedX = from.seatedX & ~from.dozingX;
    this.seatedY = from.seatedY & ~from.dozingY;
    this.raisedX = from.raisedX & ~from.dozingX;
    this.raisedY = from.raisedY & ~from.dozingY;
  }

  clear(): void {
    this.wake(-1, -1);
    this.dozingX = this.dozingY = this.savedEnd = 0;
  }

  save(): void {
    const { saved, savedEnd } = this;
    saved[savedEnd] = this.seatedX;
    saved[savedEnd + 1] = this.seatedY;
    saved[savedEnd + 2] = this.raisedX;
    saved[savedEnd + 3] = this.raisedY;
    saved[savedEnd + 4] = this.dozingX;
    saved[savedEnd + 5] = this.dozingY;
    this.savedEnd += 6;
  }

  restore(): void {
    this.savedEnd -= 6;
    const { saved, savedEnd } = this;
    this.seatedX = saved[savedEnd]!;
    this.seatedY = saved[savedEnd + 1]!;
    this.raisedX = saved[savedEnd + 2]!;
    this.raisedY = saved[savedEnd + 3]!;
    this.dozingX = saved[savedEnd + 4]!;
    this.dozingY = saved[savedEnd + 5]!;
  }
}
