import {
  bitX,
  bitY,
  type Code,
  cardCount,
  fromAce,
  guestsOf,
  hostsOf,
  KINGS,
  kingCount,
  lowestIndex,
  surplus,
  upTo,
} from "./bits.js";
import type { BitBoard } from "./board.js";
import type { ChoiceStack } from "./choice-stack.js";

const PER_CARD_UNDER_TOP = 8;
const PER_CARD_BOUGHT = -4;
/** Cards before the gap are tried after the tops, earliest first: that loosens the most. */
const BEFORE_GAP = -40;

/**
 * The moves of the relaxed game. A card may be released whenever all the released cards could then
 * be *arranged*, each up or seated, however they lie now. A move may buy loose stock cards to make
 * that so, and is listed once for each least set that does.
 */
export class RelaxedMoves {
  private looseX = 0;
  private looseY = 0;
  private openColumns = 0;
  /** The card in hand: its code, its score, and where its choices begin. */
  private code: Code = 0;
  private score = 0;
  private first = 0;

  constructor(
    private readonly board: BitBoard,
    private readonly choices: ChoiceStack,
  ) {}

  pushAll(drawable: number, looseX: number, looseY: number): void {
    const { board } = this;
    this.looseX = looseX;
    this.looseY = looseY;
    this.openColumns = board.openColumns();
    for (let rest = board.topX; rest !== 0; rest &= rest - 1) this.pushTop(lowestIndex(rest));
    for (let rest = board.topY; rest !== 0; rest &= rest - 1) this.pushTop(32 + lowestIndex(rest));
    for (let rest = drawable; rest !== 0; rest &= rest - 1) {
      this.pushCard(board.talon.first(rest), BEFORE_GAP - 2 * lowestIndex(rest));
    }
  }

  private pushTop(code: Code): void {
    this.pushCard(code, PER_CARD_UNDER_TOP * this.board.depth(code));
  }

  private pushCard(code: Code, score: number): void {
    this.code = code;
    this.score = score;
    this.first = this.choices.end;
    this.arrange(this.board.releasedX | bitX(code), this.board.releasedY | bitY(code), 0, 0);
  }

  /**
   * Puts up all of `x` and `y` that can be, then mends the lowest lack of a seat in each way that a
   * real arrangement could be free of it. `pinned` cards were brought in as hosts, and stay down.
   * The card under the one in hand is not yet face up, nor is its column yet open.
   */
  private arrange(x: number, y: number, pinnedX: number, pinnedY: number): void {
    const { board, choices, looseX, looseY } = this;
    const boughtX = x & looseX;
    const boughtY = y & looseY;
    if (choices.hasSubset(this.first, boughtX, boughtY)) return;

    const upX = fromAce(x & ~pinnedX);
    const upY = fromAce(y & ~pinnedY);
    const downX = x & ~upX;
    const downY = y & ~upY;
    const faceUpX = (board.topX & ~x) | downX;
    const faceUpY = (board.topY & ~y) | downY;
    const lacking = surplus(hostsOf(downX), hostsOf(downY), faceUpX, faceUpY);
    const host = lacking & -lacking;
    if (host === 0 && kingCount(downX, downY) <= this.openColumns) {
      choices.dropSupersets(this.first, boughtX, boughtY);
      choices.push(
        this.score + PER_CARD_BOUGHT * cardCount(boughtX, boughtY),
        this.code,
        boughtX,
        boughtY,
      );
      return;
    }

    // Either a host comes down from its foundation or out of the stock,
    if ((host & (upX | (looseX & ~x))) !== 0) this.arrange(x | host, y, pinnedX | host, pinnedY);
    if ((host & (upY | (looseY & ~y))) !== 0) this.arrange(x, y | host, pinnedX, pinnedY | host);

    // or a guest goes up, after the stock cards below it in its suit.
    const guests = host === 0 ? KINGS : guestsOf(host);
    const leavingX = guests & downX & fromAce((x | looseX) & ~pinnedX);
    const leavingY = guests & downY & fromAce((y | looseY) & ~pinnedY);
    for (let rest = leavingX; rest !== 0; rest &= rest - 1) {
      this.arrange(x | upTo(rest & -rest), y, pinnedX, pinnedY);
    }
    for (let rest = leavingY; rest !== 0; rest &= rest - 1) {
      this.arrange(x, y | upTo(rest & -rest), pinnedX, pinnedY);
    }
  }
}
