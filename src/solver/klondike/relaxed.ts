import { DECK_SIZE } from "../../engine/cards.js";
import type { Meter } from "../search/meter.js";
import { Table } from "../search/table.js";
import { anyCode, bitX, bitY, cardCount, firstMissing, fromAce, safeKinds } from "./bits.js";
import type { BitBoard } from "./board.js";
import { ChoiceStack } from "./choice-stack.js";
import { RelaxedMoves } from "./relaxed-moves.js";

/**
 * A complete search of an easier game, so that what it loses is lost. It always allows worrying
 * back, it forgets which released cards are up, and every stock card past the gap is *loose*: there
 * for the taking, at any time. Each move releases a card, so no line meets a position twice.
 */
export class RelaxedSearch {
  private readonly losses = new Losses();
  private readonly wins = new Table();
  private readonly choices = new ChoiceStack();
  private readonly moves: RelaxedMoves;
  private meter!: Meter;
  private goal = DECK_SIZE;

  constructor(private readonly board: BitBoard) {
    this.moves = new RelaxedMoves(board, this.choices);
  }

  reset(meter: Meter, goal: number): void {
    this.meter = meter;
    this.goal = goal;
    this.losses.reset(meter);
    this.wins.reset(meter);
    this.choices.end = 0;
  }

  /** Whether the board as it stands can be won in the relaxed game. */
  isWinnable(): boolean {
    const { board, choices } = this;
    const { dealt, stock, talon, releasedX, releasedY } = board;
    const gap = talon.gap(stock);
    // With nothing buried and the whole stock loose, the lowest card left can always go up.
    if (dealt === 0 && gap === 0) return true;

    const looseX = talon.tailX[gap]! & ~releasedX;
    const looseY = talon.tailY[gap]! & ~releasedY;
    if (this.goal !== DECK_SIZE) {
      const mostUp = cardCount(fromAce(releasedX | looseX), fromAce(releasedY | looseY));
      if (mostUp >= this.goal) return true;
    }
    const safe = safeKinds(releasedX, releasedY);
    const safeX = safe & firstMissing(releasedX) & (board.topX | looseX);
    const safeY = safe & firstMissing(releasedY) & (board.topY | looseY);
    if ((safeX | safeY) !== 0) return this.winsAfter(anyCode(safeX, safeY), 0, 0);

    if (this.losses.covers(dealt, gap, stock)) return false;
    if (this.wins.get(dealt, stock) !== 0) return true;

    this.meter.tick();
    const first = choices.end;
    this.moves.pushAll(talon.drawableBefore(gap), looseX, looseY);
    while (choices.end > first) {
      choices.takeBest(first);
      if (this.winsAfter(choices.action, choices.x, choices.y)) {
        choices.end = first;
        this.wins.set(dealt, stock, 1);
        return true;
      }
    }
    this.losses.add(dealt, gap, stock);
    return false;
  }

  private winsAfter(code: number, boughtX: number, boughtY: number): boolean {
    const x = boughtX | bitX(code);
    const y = boughtY | bitY(code);
    this.board.flipAll(x, y);
    const wins = this.isWinnable();
    this.board.flipAll(x, y);
    return wins;
  }
}

const FIRST_LENGTH = 4096;

/**
 * The positions known to be lost in the relaxed game. There a loose card is at least as good as the
 * same card released, so a loss also covers every position with the same columns, the same gap and
 * only part of its stock.
 */
class Losses {
  /** From `dealt` and the gap to the index of their latest loss in `links`. */
  private readonly heads = new Table();
  /** Two words a loss: its stock, then the index of the loss before it under the same head. */
  private links = new Int32Array(FIRST_LENGTH);
  private end = 2;
  private meter: Meter | undefined;

  reset(meter: Meter): void {
    this.meter = meter;
    this.heads.reset(meter);
    if (this.links.length > FIRST_LENGTH) this.links = new Int32Array(FIRST_LENGTH);
    this.end = 2;
  }

  covers(dealt: number, gap: number, stock: number): boolean {
    const { links } = this;
    for (let at = this.heads.get(dealt, gap); at !== 0; at = links[at + 1]!) {
      if ((stock & ~links[at]!) === 0) return true;
    }
    return false;
  }

  add(dealt: number, gap: number, stock: number): void {
    if (this.end === this.links.length) {
      this.meter!.claim(2 * this.links.byteLength);
      const longer = new Int32Array(2 * this.end);
      longer.set(this.links);
      this.links = longer;
    }
    this.links[this.end] = stock;
    this.links[this.end + 1] = this.heads.get(dealt, gap);
    this.heads.set(dealt, gap, this.end);
    this.end += 2;
  }
}
