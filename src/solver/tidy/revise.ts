import { type Card, DECK_SIZE } from "../../engine/cards.js";
import type { LineBoard } from "../line/board.js";
import { Follower } from "../line/follower.js";
import { cardIn, FOUNDATION, type Plan, placeIn, type Step, TALON } from "../line/step.js";

/** The steps that one plan's revisions may read in all. A usual line needs under a hundredth. */
const ALLOWANCE = 1_000_000;

/**
 * Shortens a winning plan by trial: change one step, follow the rest, and keep the result if it wins
 * in fewer moves. It works from the end, so that the rest is always short already.
 */
export class Reviser {
  private readonly follower: Follower;
  private readonly seen = new Uint8Array(DECK_SIZE);
  private plan: Step[] = [];
  private moves = 0;

  constructor(private readonly board: LineBoard) {
    this.follower = new Follower(board);
  }

  get isSpent(): boolean {
    return this.follower.work >= ALLOWANCE;
  }

  /** Tries leaving out each step. This also makes one step of a run that moved card by card. */
  prune(plan: Plan): Plan {
    return this.sweep(plan, (at) => this.leaveOut(at));
  }

  /** As `prune`, and also tries playing each step sooner. */
  rework(plan: Plan): Plan {
    return this.sweep(plan, (at) => this.leaveOut(at) || this.bringForward(at));
  }

  private sweep(plan: Plan, improve: (at: number) => boolean): Plan {
    const { board } = this;
    this.plan = [...plan];
    for (const step of plan) board.tryStep(cardIn(step), placeIn(step));
    this.moves = board.moves;
    for (let at = plan.length - 1; at >= 0 && !this.isSpent; ) {
      board.rewindTo(at);
      if (!improve(at)) at--;
    }
    board.rewindTo(0);
    return this.plan;
  }

  private leaveOut(at: number): boolean {
    const step = this.plan[at];
    if (step === undefined) return false;
    const card = cardIn(step);
    const isLast = placeIn(step) === FOUNDATION && !this.returnsAfter(at, card);
    return !isLast && this.adoptIfShorter(at, card, at);
  }

  private returnsAfter(at: number, card: Card): boolean {
    for (let later = at + 1; later < this.plan.length; later++) {
      if (cardIn(this.plan[later]!) === card) return true;
    }
    return false;
  }

  /** That can save a card's steps in between, or the draws of a later pass. */
  private bringForward(at: number): boolean {
    const { board, plan, seen } = this;
    if (at === plan.length) return false;
    const reach = board.drawsTo(cardIn(plan[at]!));
    seen.fill(0);
    for (let later = at; later < plan.length; later++) {
      const card = cardIn(plan[later]!);
      const maySave =
        seen[card] === 1 || (board.under[card] === TALON && board.drawsTo(card) < reach);
      seen[card] = 1;
      if (!maySave || !board.tryStep(card, placeIn(plan[later]!))) continue;
      if (this.adoptIfShorter(at, card, later)) return true;
    }
    return false;
  }

  /** Follows the plan from `at`, without the card's steps up to `until`. */
  private adoptIfShorter(at: number, card: Card, until: number): boolean {
    const { board } = this;
    const isShorter = this.follower.wins(this.plan, at, card, until) && board.moves < this.moves;
    if (isShorter) {
      this.moves = board.moves;
      this.plan.length = at;
      for (const step of board.stepsSince(at)) this.plan.push(step);
    }
    board.rewindTo(at);
    return isShorter;
  }
}
