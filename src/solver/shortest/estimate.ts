import { buildsOn, type Card, DECK_SIZE, KING, rankOf, suitOf } from "../../engine/cards.js";
import type { GameName, Rules } from "../../engine/rules.js";
import type { Pile } from "./piles.js";

/** What each feature of a position adds to the guess, in sixteenths of a move. None is negative. */
interface Weights {
  readonly columnCard: number;
  readonly faceDown: number;
  /** Times the square of a column's count of face-down cards. */
  readonly faceDownSquared: number;
  /** A column that could still be emptied to advantage: its bottom card is no King. */
  readonly columnWithoutKing: number;
  /** A run above a lower card of a suit that it holds. */
  readonly blockedRun: number;
  /** Any other run that starts above a lower card. */
  readonly runOverLower: number;
  readonly stockCard: number;
  readonly wasteCard: number;
  /** A waste card that is not blocked, but lies above a lower one. */
  readonly wasteOverLower: number;
}

/** Fitted to the lengths that narrow beams reach on numbered deals. */
const WEIGHTS: Readonly<Record<GameName, Weights>> = {
  klondike: {
    columnCard: 0,
    faceDown: 14,
    faceDownSquared: 1,
    columnWithoutKing: 4,
    blockedRun: 6,
    runOverLower: 5,
    stockCard: 14,
    wasteCard: 19,
    wasteOverLower: 5,
  },
  "king-albert": {
    columnCard: 7,
    faceDown: 0,
    faceDownSquared: 0,
    columnWithoutKing: 21,
    blockedRun: 9,
    runOverLower: 16,
    stockCard: 0,
    wasteCard: 0,
    wasteOverLower: 0,
  },
};

/**
 * What some cards will cost to play out, as two sums in one integer. The *bound* is a count of
 * moves that no line avoids, and proofs rest on it. The *guess* is what a good line spends beyond
 * the bound, in sixteenths of a move, and it only ranks positions.
 */
export type Cost = number;

const MOVE: Cost = 1 << 16;
export const GUESSES_PER_MOVE = 16;
export const MAX_GUESS = MOVE - 1;

export const boundOf = (cost: Cost): number => cost >> 16;
export const guessOf = (cost: Cost): number => cost & MAX_GUESS;

/** A reserve card need only go up. */
export const RESERVE_CARD_COST = MOVE;

/** Costs the piles one at a time. A position's cost is their sum. */
export class Estimator {
  private readonly weights: Weights;
  private readonly draw: number;
  private readonly lowestOfSuit = new Uint8Array(4);

  constructor(rules: Rules) {
    this.weights = WEIGHTS[rules.game];
    this.draw = rules.draw;
  }

  /**
   * The cost of a column's first `size` cards. Each goes up once. A run that holds a blocked card
   * also needs a move to a column, and no move serves two runs. A face-down card is a run of one.
   */
  column({ cards, faceDown }: Pile, size: number): Cost {
    if (size === 0) return 0;
    const { weights } = this;
    const stillDown = Math.min(faceDown, size - 1);
    let cost = size * (MOVE + weights.columnCard);
    cost += stillDown * (weights.faceDown + stillDown * weights.faceDownSquared);
    if (rankOf(cards[0]!) !== KING) cost += weights.columnWithoutKing;
    let lowestRank = KING;
    let runCost = 0;
    this.startPile();
    for (let index = 0; index < size; index++) {
      const card = cards[index]!;
      if (index <= stillDown || !buildsOn(card, cards[index - 1]!)) {
        cost += runCost;
        runCost = rankOf(card) > lowestRank ? weights.runOverLower : 0;
      }
      if (this.isBlocked(card)) runCost = MOVE + weights.blockedRun;
      lowestRank = Math.min(lowestRank, rankOf(card));
    }
    return cost + runCost;
  }

  /**
   * The cost of the talon's first `waste` cards as the waste and of `stock` more as the stock. Each
   * goes up once, and each of the stock is drawn. A blocked card of the waste either goes to a
   * column or is drawn again in a later pass.
   */
  talon({ cards }: Pile, waste: number, stock: number): Cost {
    if (waste + stock === 0) return 0;
    const { weights, draw } = this;
    let guess = stock * weights.stockCard + waste * weights.wasteCard;
    let blocked = 0;
    let lowestRank = KING;
    this.startPile();
    for (let index = 0; index < waste; index++) {
      const card = cards[index]!;
      if (this.isBlocked(card)) blocked++;
      else if (rankOf(card) > lowestRank) guess += weights.wasteOverLower;
      lowestRank = Math.min(lowestRank, rankOf(card));
    }
    return (stock + waste + Math.ceil(stock / draw) + Math.ceil(blocked / draw)) * MOVE + guess;
  }

  private startPile(): void {
    for (let suit = 0; suit < 4; suit++) this.lowestOfSuit[suit] = DECK_SIZE;
  }

  /** Whether the pile has so far had a lower card of this suit, which must go up first. */
  private isBlocked(card: Card): boolean {
    if (this.lowestOfSuit[suitOf(card)]! < card) return true;
    this.lowestOfSuit[suitOf(card)] = card;
    return false;
  }
}
