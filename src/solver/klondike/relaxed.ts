import { DECK_SIZE } from "../../engine/cards.js";
import { doubled, type Meter } from "../search/meter.js";
import { Table } from "../search/table.js";
import { ALL, bitX, bitY, cardCount, firstMissing, fromAce, KINGS, safeKinds } from "./bits.js";
import type { BitBoard } from "./board.js";
import { ChoiceStack } from "./choice-stack.js";
import { Daydream } from "./daydream.js";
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
  private readonly daydream: Daydream;
  private meter!: Meter;
  private goal = DECK_SIZE;
  private attemptEnd = 0;
  /** The attempt has run out of nodes, and leaves as if it had won. */
  private isCut = false;

  constructor(private readonly board: BitBoard) {
    this.moves = new RelaxedMoves(board, this.choices);
    this.daydream = new Daydream(board);
  }

  reset(meter: Meter, goal: number): void {
    this.meter = meter;
    this.goal = this.daydream.goal = goal;
    this.losses.reset(meter);
    this.wins.reset(meter);
    this.choices.end = 0;
  }

  /**
   * False if the board as it stands is lost in the relaxed game, or undefined if the meter passes `end`
   * first. What it has proved by then is kept.
   */
  attempt(end: number): boolean | undefined {
    this.attemptEnd = end;
    this.isCut = false;
    const { board } = this;
    const { releasedX, releasedY, stock, talon } = board;
    const gap = talon.gap(stock);
    const looseX = talon.tailX[gap]!;
    const looseY = talon.tailY[gap]!;
    // Each loose card goes back, unless its seat may be what a buried twin or King lacks. A loss then
    // covers far more positions.
    const contestedX = (KINGS | ~(releasedY | looseY)) & ~fromAce(releasedX | looseX);
    const contestedY = (KINGS | ~(releasedX | looseX)) & ~fromAce(releasedY | looseY);
    const pastGap = (-2 << gap) & talon.full & ~stock;
    const wins = this.winsAfter(
      talon.cardsX.of(pastGap) & ~contestedX,
      talon.cardsY.of(pastGap) & ~contestedY,
      0,
      ALL,
    );
    return this.isCut ? undefined : wins;
  }

  /** Whether a loss that it has proved already covers the board. */
  isKnownLost(): boolean {
    const { dealt, stock, talon, releasedX, releasedY } = this.board;
    return this.losses.covers(dealt, talon.gap(stock), stock, releasedX | releasedY);
  }

  /** `open` has the kinds of which either twin was bought. `atRisk` is for the daydream. */
  private search(open: number, atRisk: number): boolean {
    const { board, choices, daydream } = this;
    const { dealt, stock, talon, releasedX, releasedY } = board;
    const gap = talon.gap(stock);
    // With nothing buried and the whole stock loose, the lowest card left can always go up.
    if (dealt === 0 && gap === 0) return true;

    const either = open & ~(releasedX | releasedY);
    const looseX = talon.tailX[gap]! & ~releasedX;
    const looseY = talon.tailY[gap]! & ~releasedY;
    const mostUpX = fromAce(releasedX | looseX);
    const mostUpY = fromAce(releasedY | looseY);
    if (this.goal !== DECK_SIZE && cardCount(mostUpX, mostUpY) >= this.goal) return true;
    const safe = safeKinds(releasedX, releasedY);
    const safeX = safe & firstMissing(releasedX) & (board.topX | looseX);
    const safeY = safe & firstMissing(releasedY) & (board.topY | looseY);
    if ((safeX | safeY) !== 0) return this.winsAfter(safeX, safeY, either, atRisk);

    if (this.losses.covers(dealt, gap, stock, either | releasedX | releasedY)) return false;
    // A wrong win would only cost time, so this key need not be whole.
    const mixed = stock ^ Math.imul(either, 0x9e3779b1);
    if (this.wins.get(dealt, mixed) !== 0) return true;
    this.isCut = this.meter.nodes > this.attemptEnd;
    if (this.isCut) return true;

    const drawable = talon.drawableBefore(gap);
    daydream.start(mostUpX, mostUpY, either);
    daydream.kindsAtRisk = atRisk;
    const first = choices.end;
    if (daydream.mayWin(drawable, drawable, gap)) {
      this.meter.tick();
      this.moves.pushAll(drawable, looseX, looseY, either);
    }
    while (choices.end > first) {
      choices.takeBest(first);
      const x = choices.x | bitX(choices.action);
      const y = choices.y | bitY(choices.action);
      if (this.winsAfter(x, y, choices.either, x | y | (choices.either & ~either))) {
        choices.end = first;
        if (!this.isCut) this.wins.set(dealt, mixed, 1);
        return true;
      }
    }
    this.losses.add(dealt, gap, stock, either);
    return false;
  }

  private winsAfter(x: number, y: number, either: number, atRisk: number): boolean {
    this.board.flipAll(x, y);
    const wins = this.search(either, atRisk);
    this.board.flipAll(x, y);
    return wins;
  }
}

const LINK_WORDS = 3;
const FIRST_LENGTH = 2048 * LINK_WORDS;

/**
 * The positions known to be lost in the relaxed game. There a loose card is at least as good as the
 * same card released, so a loss also covers every position with the same columns, the same gap and
 * only part of its stock, if it too has a card out of each kind in the loss's `either`.
 */
class Losses {
  /** From `dealt` and the gap to the index of their latest loss in `links`. */
  private readonly heads = new Table();
  /** A loss is its stock, its `either`, and the index of the loss before it under the same head. */
  private links = new Int32Array(FIRST_LENGTH);
  private end = LINK_WORDS;
  private meter: Meter | undefined;

  reset(meter: Meter): void {
    this.meter = meter;
    this.heads.reset(meter);
    if (this.links.length > FIRST_LENGTH) this.links = new Int32Array(FIRST_LENGTH);
    this.end = LINK_WORDS;
  }

  covers(dealt: number, gap: number, stock: number, kindsOut: number): boolean {
    const { links } = this;
    for (let at = this.heads.get(dealt, gap); at !== 0; at = links[at + 2]!) {
      if (((stock & ~links[at]!) | (links[at + 1]! & ~kindsOut)) === 0) return true;
    }
    return false;
  }

  add(dealt: number, gap: number, stock: number, either: number): void {
    if (this.end === this.links.length) this.links = doubled(this.meter!, this.links);
    this.links[this.end] = stock;
    this.links[this.end + 1] = either;
    this.links[this.end + 2] = this.heads.get(dealt, gap);
    this.heads.set(dealt, gap, this.end);
    this.end += LINK_WORDS;
  }
}
