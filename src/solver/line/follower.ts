import { type Card, twinOf } from "../../engine/cards.js";
import { buildsOn } from "../../engine/rules.js";
import type { LineBoard } from "./board.js";
import { cardIn, FLOOR, FOUNDATION, type Plan, placeIn, type Step } from "./step.js";

const MAX_WAITING = 8;
const NO_CARD = -1;

/**
 * Follows a plan from a position that it was not made for. A step that is already done is passed
 * over, a host may be replaced by its twin, and a step that is not yet legal waits until it is.
 */
export class Follower {
  /** How many steps it has read: the measure of tidying's work. */
  work = 0;
  private readonly waiting = new Int16Array(MAX_WAITING);
  private waitingCount = 0;

  constructor(private readonly board: LineBoard) {}

  /** Whether the steps from `first` on win, without those of the card `left` up to index `until`. */
  wins(plan: Plan, first = 0, left: Card = NO_CARD, until = -1): boolean {
    this.waitingCount = 0;
    for (let index = first; index < plan.length; index++) {
      const step = plan[index]!;
      if (cardIn(step) === left && index <= until) continue;
      this.work++;
      this.forget(cardIn(step));
      if (this.achieve(step)) this.retryWaiting();
      else if (this.waitingCount < MAX_WAITING) this.waiting[this.waitingCount++] = step;
      else if (placeIn(step) === FOUNDATION) return false;
    }
    return this.board.isWon;
  }

  private achieve(step: Step): boolean {
    const { board } = this;
    const card = cardIn(step);
    const place = placeIn(step);
    if (board.under[card] === place || board.tryStep(card, place)) return true;
    const twin = twinOf(place);
    if (place >= FLOOR || !buildsOn(board.rules, card, twin)) return false;
    return board.under[card] === twin || board.tryStep(card, twin);
  }

  private retryWaiting(): void {
    for (let index = 0; index < this.waitingCount; index++) {
      if (!this.achieve(this.waiting[index]!)) continue;
      this.remove(index);
      index = -1;
    }
  }

  /** A card's later step takes the place of one that is still waiting. */
  private forget(card: Card): void {
    for (let index = 0; index < this.waitingCount; index++) {
      if (cardIn(this.waiting[index]!) === card) this.remove(index);
    }
  }

  private remove(index: number): void {
    this.waitingCount--;
    for (let at = index; at < this.waitingCount; at++) this.waiting[at] = this.waiting[at + 1]!;
  }
}
