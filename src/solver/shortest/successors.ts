import {
  alternatesOn,
  type Card,
  cardOf,
  DECK_SIZE,
  KING,
  rankOf,
  SUITS,
  suitOf,
  twinOf,
} from "../../engine/cards.js";
import { fillsSpace, limitsPasses, type Rules, runLimit } from "../../engine/rules.js";
import { drawsBetween, isInThisPass, UNREACHABLE } from "../../engine/talon.js";
import { isSafe } from "../line/safe.js";
import { FLOOR, FOUNDATION, stepOf } from "../line/step.js";
import { type Cost, Estimator, RESERVE_CARD_COST } from "./estimate.js";
import { type Edit, editOf, firstBaseOf, NO_CARD, turnOf } from "./key.js";
import type { Pile, Piles } from "./piles.js";

/** Takes a step's edit, the number of moves in it, and the cost of the position that it leads to. */
type Visitor = (edit: Edit, moves: number, cost: Cost) => void;

/** A size of the waste that draws can reach, and how many it takes. */
interface Stop {
  readonly drawn: number;
  readonly draws: number;
  /** 1 if they need a redeal and the rules count it, and otherwise 0. */
  readonly passes: number;
}

/** Lists the steps from a position. It leaves out only steps that some shortest line does without. */
export class Successors {
  private readonly estimator: Estimator;
  private readonly columnCosts: Int32Array;
  /** For each card, the column that it is on top of, or -1. Ranks above King have room too. */
  private readonly topOf = new Int8Array(NO_CARD + 4);
  /** By the sizes of the talon and of the waste, the stops ahead, nearest first. */
  private readonly stops = new Array<Stop[] | undefined>(DECK_SIZE * DECK_SIZE).fill(undefined);
  /** The card to send up before all else, or `NO_CARD`. */
  private forced = NO_CARD;

  // The step in hand: the cards that move, lowest first, and what else it does.
  private readonly hand = new Uint8Array(KING);
  private handSize = 1;
  private moves = 1;
  private uncovered = NO_CARD;
  private turn = 0;

  constructor(
    private readonly rules: Rules,
    private readonly piles: Piles,
    private readonly visit: Visitor,
  ) {
    this.estimator = new Estimator(rules);
    this.columnCosts = new Int32Array(piles.columns.length);
  }

  visitAll(): void {
    const { columns, occupied, talon, wasteSize, pass, reserve, foundations } = this.piles;
    const { worryBack } = this.rules;
    const tableCost = this.surveyColumns() + reserve.size * RESERVE_CARD_COST;
    const cost = tableCost + this.estimator.talon(talon, wasteSize, talon.size - wasteSize);
    this.forced = safeCard(this.piles, this.rules);
    this.moves = 1;
    this.turn = turnOf(pass, wasteSize);
    for (let index = 0; index < occupied; index++) {
      this.fromColumn(columns[index]!, cost - this.columnCosts[index]!);
    }
    this.handSize = 1;
    this.uncovered = NO_CARD;
    for (let index = 0; index < reserve.size; index++) {
      if (this.pickUp(reserve.cards[index]!)) this.putDown(cost - RESERVE_CARD_COST);
    }
    if (this.forced !== NO_CARD) return;
    for (const suit of SUITS) {
      const height = foundations[suit]!;
      if (worryBack && height > 0 && this.pickUp(cardOf(height, suit))) this.putDown(cost);
    }
    this.fromTalon(tableCost);
  }

  /** Fills `columnCosts` and `topOf`, and gives the cost of all the columns. */
  private surveyColumns(): Cost {
    let cost = 0;
    this.topOf.fill(-1);
    for (let index = 0; index < this.piles.occupied; index++) {
      const column = this.piles.columns[index]!;
      this.topOf[column.top] = index;
      this.columnCosts[index] = this.estimator.column(column, column.size);
      cost += this.columnCosts[index]!;
    }
    return cost;
  }

  private fromColumn(column: Pile, otherCost: Cost): void {
    const { cards, size, faceDown } = column;
    for (let index = size - 1; index >= faceDown; index--) {
      if (this.pickUp(cards[index]!)) {
        this.handSize = size - index;
        for (let at = index; at < size; at++) this.hand[at - index] = cards[at]!;
        this.uncovered = index > 0 ? cards[index - 1]! : NO_CARD;
        this.putDown(otherCost + this.estimator.column(column, index), index === 0);
      }
      if (index === 0 || !alternatesOn(cards[index]!, cards[index - 1]!)) break;
    }
  }

  /** Draws change nothing on the table, so a line may put them off until it takes a card. */
  private fromTalon(tableCost: Cost): void {
    const { talon, wasteSize, pass } = this.piles;
    const { size } = talon;
    const stops = this.stops[size * DECK_SIZE + wasteSize] ?? this.findStops(wasteSize, size);
    for (const { drawn, draws, passes } of stops) {
      if (pass + passes > this.rules.passes || !this.pickUp(talon.cards[drawn - 1]!)) continue;
      this.moves = 1 + draws;
      this.turn = turnOf(pass + passes, drawn - 1);
      this.putDown(tableCost + this.estimator.talon(talon, drawn - 1, size - drawn));
    }
  }

  private findStops(waste: number, size: number): Stop[] {
    const { rules } = this;
    const stops = Array.from({ length: size }, (_, index) => ({
      drawn: index + 1,
      draws: drawsBetween(waste, index + 1, size, rules.draw),
      passes: Number(limitsPasses(rules) && !isInThisPass(waste, index + 1, size, rules.draw)),
    }))
      .filter(({ draws }) => draws !== UNREACHABLE)
      .sort((a, b) => a.draws - b.draws);
    this.stops[size * DECK_SIZE + waste] = stops;
    return stops;
  }

  /** Takes a card in hand, and says whether it may have somewhere to go. */
  private pickUp(card: Card): boolean {
    this.hand[0] = card;
    if (this.forced !== NO_CARD) return card === this.forced;
    const base = firstBaseOf(card);
    const hasBase = this.topOf[base]! >= 0 || this.topOf[twinOf(base)]! >= 0;
    return hasBase || this.isNextUp(card) || this.fitsEmptyColumn(card);
  }

  /** Visits each place that takes the hand. `cost` is that of all the other cards. */
  private putDown(cost: Cost, isWholeColumn = false): void {
    const { piles, handSize, rules } = this;
    const card = this.hand[0]!;
    if (handSize === 1 && this.isNextUp(card)) this.finish(FOUNDATION, cost);
    if (this.forced !== NO_CARD) return;
    const empty = piles.columns.length - piles.occupied;
    if (handSize > runLimit(rules, empty)) return;
    this.buildOn(firstBaseOf(card), cost);
    this.buildOn(twinOf(firstBaseOf(card)), cost);
    // The columns' order counts for nothing, so one empty column stands for them all.
    if (!isWholeColumn && this.fitsEmptyColumn(card) && handSize <= runLimit(rules, empty - 1)) {
      this.finish(FLOOR, cost + this.costWithHand(piles.columns[piles.occupied]!));
    }
  }

  private buildOn(base: Card, cost: Cost): void {
    const index = this.topOf[base]!;
    if (index < 0) return;
    const added = this.costWithHand(this.piles.columns[index]!) - this.columnCosts[index]!;
    this.finish(base, cost + added);
  }

  private costWithHand(column: Pile): Cost {
    for (let at = 0; at < this.handSize; at++) column.cards[column.size + at] = this.hand[at]!;
    return this.estimator.column(column, column.size + this.handSize);
  }

  private finish(place: number, cost: Cost): void {
    const step = stepOf(this.hand[0]!, place);
    this.visit(editOf(step, this.uncovered, this.turn), this.moves, cost);
  }

  private isNextUp(card: Card): boolean {
    return this.piles.foundations[suitOf(card)] === rankOf(card) - 1;
  }

  private fitsEmptyColumn(card: Card): boolean {
    return this.piles.occupied < this.piles.columns.length && fillsSpace(this.rules, card);
  }
}

/**
 * A card that some shortest line sends up at once, or `NO_CARD`. Whatever could be built on it can
 * go up instead, by the move that it would have needed later. See docs/method/shortest.md.
 */
function safeCard(piles: Piles, rules: Rules): Card {
  const { columns, occupied, reserve, foundations } = piles;
  for (let index = 0; index < occupied; index++) {
    const card = columns[index]!.top;
    if (isSafe(rules, card, foundations)) return card;
  }
  for (let index = 0; index < reserve.size; index++) {
    const card = reserve.cards[index]!;
    if (isSafe(rules, card, foundations)) return card;
  }
  return NO_CARD;
}
