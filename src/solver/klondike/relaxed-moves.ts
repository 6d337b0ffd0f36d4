import {
  bitX,
  bitY,
  type Code,
  cardCount,
  firstMissing,
  fromAce,
  guestsOf,
  hostsOf,
  KINGS,
  kingCount,
  lowestIndex,
  seatedKinds,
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
 * that so, and is listed once for each least set that does. When both twins are loose,
 * a host is bought as *either* of them, and which one is left open until it matters.
 */
export class RelaxedMoves {
  private looseX = 0;
  private looseY = 0;
  private either = 0;
  private openColumns = 0;
  /** The card in hand: its code, its score, and where its choices begin. */
  private code: Code = 0;
  private score = 0;
  private first = 0;

  constructor(
    private readonly board: BitBoard,
    private readonly choices: ChoiceStack,
  ) {}

  pushAll(drawable: number, looseX: number, looseY: number, either: number): void {
    const { board } = this;
    const { releasedX, releasedY, topX, topY } = board;
    this.looseX = looseX;
    this.looseY = looseY;
    this.either = either;
    this.openColumns = board.openColumns();

    // Most cards have no seat even if all that can be up is, and each such card can be a host as well.
    const upX = fromAce(releasedX | looseX);
    const upY = fromAce(releasedY | looseY);
    const downX = releasedX & ~upX;
    const downY = releasedY & ~upY;
    const spare = surplus(downX | topX, downY | topY, hostsOf(downX), hostsOf(downY));
    const idle = upX | upY | looseX | looseY;
    let seated = seatedKinds(spare, downX, downY, this.openColumns);
    for (let more = seated; more !== 0; seated |= more) more = guestsOf(more & idle) & ~seated;
    const hopefulX = seated | firstMissing(upX);
    const hopefulY = seated | firstMissing(upY);

    for (let rest = topX & hopefulX; rest !== 0; rest &= rest - 1) this.pushTop(lowestIndex(rest));
    for (let rest = topY & hopefulY; rest !== 0; rest &= rest - 1) {
      this.pushTop(32 + lowestIndex(rest));
    }
    for (let rest = drawable; rest !== 0; rest &= rest - 1) {
      const code = board.talon.first(rest);
      if (((hopefulX & bitX(code)) | (hopefulY & bitY(code))) === 0) continue;
      this.pushCard(code, BEFORE_GAP - 2 * lowestIndex(rest));
    }
  }

  private pushTop(code: Code): void {
    this.pushCard(code, PER_CARD_UNDER_TOP * this.board.depth(code));
  }

  private pushCard(code: Code, score: number): void {
    this.code = code;
    this.score = score;
    this.first = this.choices.end;
    const { releasedX, releasedY } = this.board;
    this.arrange(releasedX | bitX(code), releasedY | bitY(code), this.either, 0, 0);
  }

  /**
   * Puts up all of `x` and `y` that can be, then mends the lowest lack of a seat in each way that a
   * real arrangement could be free of it. `pinned` cards were brought in as hosts, and stay down.
   * The card under the one in hand is not yet face up, nor is its column yet open.
   */
  private arrange(x: number, y: number, open: number, pinnedX: number, pinnedY: number): void {
    const { board, choices, looseX, looseY } = this;
    // The first twin to be bought by name is the one that was left open.
    const either = open & ~(x | y);
    const boughtX = x & looseX;
    const boughtY = y & looseY;
    if (choices.hasSubset(this.first, boughtX, boughtY, either)) return;

    const upX = fromAce(x & ~pinnedX);
    const upY = fromAce(y & ~pinnedY);
    const downX = (x & ~upX) | either;
    const downY = y & ~upY;
    const faceUpX = (board.topX & ~x) | downX;
    const faceUpY = (board.topY & ~y) | downY;
    const lacking = surplus(hostsOf(downX), hostsOf(downY), faceUpX, faceUpY);
    const host = lacking & -lacking;
    if (host === 0 && kingCount(downX, downY) <= this.openColumns) {
      const score = this.score + PER_CARD_BOUGHT * cardCount(boughtX | either, boughtY);
      choices.dropSupersets(this.first, boughtX, boughtY, either);
      choices.push(score, this.code, boughtX, boughtY, either);
      return;
    }

    // Either a host comes down from its foundation or out of the stock,
    if ((host & either) !== 0) {
      this.arrange(x | host, y | host, either, pinnedX | host, pinnedY | host);
    } else if ((host & looseX & looseY & ~(x | y)) !== 0) {
      this.arrange(x, y, either | host, pinnedX, pinnedY);
    } else {
      if ((host & (upX | (looseX & ~x))) !== 0) {
        this.arrange(x | host, y, either, pinnedX | host, pinnedY);
      }
      if ((host & (upY | (looseY & ~y))) !== 0) {
        this.arrange(x, y | host, either, pinnedX, pinnedY | host);
      }
    }

    // or a guest goes up, after the stock cards below it in its suit.
    const guests = host === 0 ? KINGS : guestsOf(host);
    const leavingX = guests & downX & fromAce((x | looseX) & ~pinnedX);
    const leavingY = guests & (downY | either) & fromAce((y | looseY) & ~pinnedY);
    for (let rest = leavingX; rest !== 0; rest &= rest - 1) {
      this.arrange(x | upTo(rest & -rest), y, either, pinnedX, pinnedY);
    }
    for (let rest = leavingY; rest !== 0; rest &= rest - 1) {
      this.arrange(x, y | upTo(rest & -rest), either, pinnedX, pinnedY);
    }
  }
}
