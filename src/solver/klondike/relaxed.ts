import type { Meter } from "../search/meter.js";
import { Table } from "../search/table.js";
import { anyCode, bitX, bitY, firstMissing, safeKinds } from "./bits.js";
import type { BitBoard } from "./board.js";
import { ChoiceStack } from "./choice-stack.js";
import { Losses } from "./losses.js";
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

  constructor(private readonly board: BitBoard) {
    this.moves = new RelaxedMoves(board, this.choices);
  }

  reset(meter: Meter): void {
    this.meter = meter;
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
