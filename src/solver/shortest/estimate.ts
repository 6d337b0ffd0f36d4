import { alternatesOn, type Card, DECK_SIZE, KING, rankOf } from "../../engine/cards.js";
import type { Column } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { chooseFor, KING_ALBERT, KLONDIKE, type Supporting } from "../../engine/support.js";
import { WEIGHTS as DRAW1 } from "./weights/draw1.js";
import { WEIGHTS as DRAW3 } from "./weights/draw3.js";
import { WEIGHTS as ALBERT } from "./weights/king-albert.js";

type Weights = typeof DRAW1;

/** The weights are read at each search, since the script that fits them changes them in place. */
const FITS: readonly (Supporting & { readonly weights: () => Weights })[] = [
  { support: { ...KLONDIKE, draw: [1] }, weights: () => DRAW1 },
  { support: KLONDIKE, weights: () => DRAW3 },
  // It has no talon and no face-down card, so the weights that it lacks count for nothing.
  { support: KING_ALBERT, weights: () => ({ ...DRAW1, ...ALBERT }) },
];

/**
 * What some cards will cost to play out, as two sums in one integer. The *bound* is a count of
 * moves that no line avoids, and proofs rest on it. The *guess* is what a good line spends beyond
 * the bound, in sixteenths of a move, and it only ranks positions.
 */
export type Cost = number;

const MOVE: Cost = 1 << 16;
export const GUESSES_PER_MOVE = 16;
const MAX_GUESS = MOVE - 1;

export const boundOf = (cost: Cost): number => cost >> 16;
export const guessOf = (cost: Cost): number => cost & MAX_GUESS;

/** A reserve card need only go up. */
export const RESERVE_CARD_COST = MOVE;

/** From 8 for an Ace down to 0 for a Nine or above. */
const lownessOf = (rank: number): number => Math.max(9 - rank, 0);

/**
 * Costs the piles one at a time. A position's cost is their sum. In the guess, `low` weights count
 * each card by its lowness, and `lowBuried` and `lowUnderWaste` once for each run or card over it.
 * Shifts give the smaller effects a finer scale.
 */
export class Estimator {
  private readonly weights: Weights;
  /** By a number of cards, the draws that turn them. */
  private readonly drawsFor: Uint8Array;
  /** By the size of the waste, in the talon in hand. */
  private readonly wasteGuesses = new Int32Array(DECK_SIZE);
  private readonly wasteBlocked = new Int32Array(DECK_SIZE);
  private readonly lownessBefore = new Int32Array(DECK_SIZE);
  private talonSize = 0;
  private readonly lowestOfSuit = new Uint8Array(4);

  constructor(rules: Rules) {
    this.weights = chooseFor(rules, "shortest lines", FITS).weights();
    this.drawsFor = Uint8Array.from({ length: DECK_SIZE }, (_, cards) =>
      Math.ceil(cards / rules.draw),
    );
  }

  /**
   * Each card of a column goes up once. A run that holds a blocked card
   * also needs a move to a column, and no move serves two runs. A face-down card is a run of one.
   */
  column({ cards, faceDown }: Column): Cost {
    const { weights } = this;
    const size = cards.length;
    let guess = size * weights.columnCard + faceDown * weights.faceDown;
    guess += (faceDown * faceDown * weights.faceDownSquared) >> 2;
    if (rankOf(cards[0]!) !== KING) guess += weights.columnWithoutKing;
    let moves = size;
    let lowestRank = KING;
    let isRunBlocked = false;
    let buried = 0;
    let lowness = 0;
    let runs = 0;
    this.startPile();
    for (let index = 0; index < size; index++) {
      const card = cards[index]!;
      const rank = rankOf(card);
      if (index > 0 && (index <= faceDown || !alternatesOn(card, cards[index - 1]!))) {
        isRunBlocked = false;
        runs++;
        buried += lowness;
        if (rank === KING) guess += weights.kingOverCards;
        if (rank > lowestRank)
          guess += weights.runOverLower + ((weights.runOverMuchLower * (rank - lowestRank)) >> 2);
      } else if (runs > 0) {
        guess += weights.builtOnPile + (rank > lowestRank ? weights.builtOverLower : 0);
      }
      if (this.isBlocked(card) && !isRunBlocked) {
        isRunBlocked = true;
        moves++;
        guess += weights.blockedRun;
      }
      lowness += lownessOf(rank);
      lowestRank = Math.min(lowestRank, rank);
    }
    guess += (buried * weights.lowBuried + lowness * weights.lowInColumn) >> 3;
    if (runs > 0) guess += weights.pile;
    return moves * MOVE + Math.max(guess, 0);
  }

  /** Takes in the talon that `talon` is to be asked about. */
  loadTalon(cards: Uint8Array, size: number): void {
    const { weights, wasteGuesses, wasteBlocked, lownessBefore } = this;
    let guess = 0;
    let blocked = 0;
    let lowestRank = KING;
    let lastRank = KING;
    let lowness = 0;
    let buried = 0;
    this.startPile();
    for (let index = 0; index < size; index++) {
      const card = cards[index]!;
      const rank = (card >> 2) + 1;
      const isBlocked = +this.isBlocked(card);
      blocked += isBlocked;
      guess +=
        weights.wasteCard +
        Math.imul(isBlocked, weights.wasteBlocked) +
        Math.imul((1 - isBlocked) & +(rank > lowestRank), weights.wasteOverLower);
      guess +=
        Math.imul(+(rank > lastRank), weights.wasteOnLower) +
        Math.imul(+(rank === KING), weights.wasteKing);
      buried += lowness;
      lowness += lownessOf(rank);
      lowestRank = Math.min(lowestRank, rank);
      lastRank = rank;
      const waste = index + 1;
      wasteGuesses[waste] =
        guess +
        ((Math.imul(buried, weights.lowUnderWaste) +
          Math.imul(waste * waste, weights.wasteSquared)) >>
          5) +
        (Math.imul(KING - lowestRank, weights.lowestInWaste) >> 2);
      wasteBlocked[waste] = blocked;
      lownessBefore[waste] = lowness;
    }
    this.talonSize = size;
  }

  /**
   * The cost of the talon's first `waste` cards as the waste and of its last `stock` as the stock. Each
   * goes up once, and each of the stock is drawn. A blocked card of the waste either goes to a
   * column or is drawn again in a later pass.
   */
  talon(waste: number, stock: number): Cost {
    const { weights, drawsFor, lownessBefore, talonSize } = this;
    const stockLowness = lownessBefore[talonSize]! - lownessBefore[talonSize - stock]!;
    const guess =
      this.wasteGuesses[waste]! +
      Math.imul(stock, weights.stockCard) +
      ((Math.imul(lownessBefore[waste]!, weights.lowInWaste) +
        Math.imul(stockLowness, weights.lowInStock)) >>
        3);
    const moves = stock + waste + drawsFor[stock]! + drawsFor[this.wasteBlocked[waste]!]!;
    return moves * MOVE + Math.max(guess, 0);
  }

  private startPile(): void {
    for (let suit = 0; suit < 4; suit++) this.lowestOfSuit[suit] = DECK_SIZE;
  }

  /** Whether the pile has so far had a lower card of this suit, which must go up first. */
  private isBlocked(card: Card): boolean {
    const lowest = this.lowestOfSuit[card & 3]!;
    this.lowestOfSuit[card & 3] = Math.min(lowest, card);
    return lowest < card;
  }
}
