import { type Card, cardOf, DECK, DECK_SIZE, SUITS } from "../../engine/cards.js";
import { fillsSpace, limitsPasses, type Rules, runLimit } from "../../engine/rules.js";
import { drawsBetween, isInThisPass, UNREACHABLE } from "../../engine/talon.js";
import { isSafe, isUseless } from "../line/safe.js";
import { FLOOR, FOUNDATION, stepOf } from "../line/step.js";
import { countBits } from "../search/count-bits.js";
import { mix } from "../search/table.js";
import type { Views } from "./crowds.js";
import { type Cost, type Estimator, RESERVE_CARD_COST } from "./estimate.js";
import {
  type Edit,
  editOf,
  FIRST_PILE,
  heightIn,
  type Key,
  type Keys,
  OFF_TABLE,
  passIn,
  turnOf,
  wasteSizeIn,
} from "./key.js";
import { EMPTY, type Pile } from "./piles.js";

/** Takes each step's edit, the number of moves in it, and the cost and views of the position that it leads to. */
export interface Visitor {
  weigh(edit: Edit, moves: number, cost: Cost, views: Views): void;
}

/** The lower numbered of the two cards that a card builds on. */
const firstHostOf = (card: Card): Card => (card & ~3) + 5 - ((card ^ (card >> 1)) & 1);

const NO_CARD = -1;

/** Lists the steps from a position. It leaves out only steps that some shortest line does without. */
export class Successors {
  /** For each card, the pile that it is on top of, or `EMPTY`. Ranks above King have room too. */
  private readonly pileUnder = new Int32Array(DECK_SIZE + 4);
  private readonly heights = new Uint8Array(4);
  private readonly talon = new Uint8Array(DECK_SIZE);
  /** By the sizes of the talon and of the waste, the draws that bring each card to the top of the waste. */
  private readonly draws = new Array<Int8Array | undefined>(DECK_SIZE * DECK_SIZE).fill(undefined);
  /** An empty column takes the cards from this one up. */
  private readonly lowestFiller: Card;
  private emptyColumns = 0;
  /** The position in hand, and the sums of its piles' costs and hashes. */
  private key: Key;
  private tableCost = 0;
  private talonCost = 0;
  private tablePlaces = 0;
  private tableOutline = 0;
  // The step in hand: the cards that it lifts are those that `from` has on top of `base`, or else one card.
  private from = EMPTY;
  private base = EMPTY;
  private moves = 1;
  private turn = 0;
  /** Of all the other cards. */
  private cost = 0;
  private places = 0;
  private readonly views: Views = { places: 0, progress: 0, outline: 0 };

  constructor(
    private readonly rules: Rules,
    private readonly keys: Keys,
    private readonly estimator: Estimator,
    private readonly visitor: Visitor,
  ) {
    this.key = keys.first;
    this.lowestFiller = DECK.findIndex((card) => fillsSpace(rules, card));
  }

  visitAll(key: Key): void {
    const { keys, pileUnder } = this;
    const end = this.survey(key);
    const safe = this.safeCard();
    if (keys.hasReserve) this.talonCost = countBits(key[OFF_TABLE]!) * RESERVE_CARD_COST;
    else this.fromTalon(safe === NO_CARD);
    this.moves = 1;
    this.turn = turnOf(passIn(key), wasteSizeIn(key));
    if (safe === NO_CARD) {
      for (let at = FIRST_PILE; at < end; at++) this.fromColumn(key[at]!);
      if (keys.hasReserve) this.fromReserve();
      if (this.rules.worryBack) this.fromFoundations();
    } else {
      const pile = pileUnder[safe]!;
      if (pile === EMPTY) this.liftOne(keys.bitOf[safe]!, this.talonCost - RESERVE_CARD_COST);
      else this.liftRun(pile, keys.piles.rest(pile));
      this.sendUp(safe);
    }
    for (let at = FIRST_PILE; at < end; at++) pileUnder[keys.piles.top(key[at]!)] = EMPTY;
  }

  /** Takes the position in hand, and gives the index of its first empty pile. */
  private survey(key: Key): number {
    const { piles } = this.keys;
    let end = FIRST_PILE;
    this.key = key;
    this.tableCost = this.tablePlaces = this.tableOutline = 0;
    for (; end < key.length && key[end] !== EMPTY; end++) {
      const pile = key[end]!;
      this.pileUnder[piles.top(pile)] = pile;
      this.tableCost += piles.cost(pile);
      this.tablePlaces ^= piles.places(pile);
      this.tableOutline ^= piles.outline(pile);
    }
    for (let suit = 0; suit < 4; suit++) this.heights[suit] = heightIn(key, suit);
    this.emptyColumns = key.length - end;
    return end;
  }

  /**
   * A card that some shortest line sends up at once, or `NO_CARD`. Whatever could be built on it can
   * go up instead, by the move that it would have needed later. See docs/method/shortest.md.
   */
  private safeCard(): Card {
    const { heights, key, keys } = this;
    for (let suit = 0; suit < 4; suit++) {
      const card = 4 * heights[suit]! + suit;
      const isAtHand = this.pileUnder[card] !== EMPTY || keys.isInReserve(key, card);
      if (isAtHand && isSafe(this.rules, card, heights)) return card;
    }
    return NO_CARD;
  }

  private fromColumn(pile: Pile): void {
    const { piles } = this.keys;
    for (let led = pile, size = 1; ; led = piles.rest(led), size++) {
      if (this.mayMove(piles.top(led)) && !this.canWait(led, size)) {
        this.liftRun(pile, piles.rest(led));
        this.putDown(piles.top(led), size);
      }
      if (!piles.isBuilt(led)) return;
    }
  }

  /**
   * Whether a run's move to another column can be put off, since nothing could yet use the place that it leaves.
   * Where runs move only through empty columns, the order matters.
   */
  private canWait(led: Pile, size: number): boolean {
    const { piles } = this.keys;
    const card = piles.top(led);
    if (!this.rules.movesRuns || (size === 1 && this.isNextUp(card))) return false;
    const base = piles.rest(led);
    if (base === EMPTY) return this.emptyColumns > 0;
    return piles.isBuilt(led) && !this.isNextUp(piles.top(base)) && !this.isAtHand(card ^ 3);
  }

  /** Whether a card is off the table, in the run on a column, or there to be worried back. */
  private isAtHand(card: Card): boolean {
    const { key, keys } = this;
    if ((key[OFF_TABLE]! & keys.bitOf[card]!) !== 0) return true;
    if (this.rules.worryBack && this.heights[card & 3] === (card >> 2) + 1) return true;
    for (let at = FIRST_PILE; at < key.length; at++)
      if (keys.piles.hasInRun(key[at]!, card)) return true;
    return false;
  }

  private fromReserve(): void {
    for (let rest = this.key[OFF_TABLE]!; rest !== 0; rest &= rest - 1) {
      const card = this.keys.firstOffTable(rest);
      if (!this.mayMove(card)) continue;
      this.liftOne(rest & -rest, this.talonCost - RESERVE_CARD_COST);
      this.putDown(card, 1);
    }
  }

  private fromFoundations(): void {
    this.liftOne(0, this.talonCost);
    for (const suit of SUITS) {
      const height = this.heights[suit]!;
      const card = cardOf(height, suit);
      if (height > 0 && !isUseless(this.rules, card, this.heights)) this.putDown(card, 1);
    }
  }

  /** Draws change nothing on the table, so a line may put them off until it takes a card. */
  private fromTalon(mayTake: boolean): void {
    const { estimator, key, keys, rules, talon } = this;
    const wasteSize = wasteSizeIn(key);
    let size = 0;
    for (let rest = key[OFF_TABLE]!; rest !== 0; rest &= rest - 1)
      talon[size++] = keys.firstOffTable(rest);
    estimator.loadTalon(talon, size);
    this.talonCost = estimator.talon(wasteSize, size - wasteSize);
    const draws = this.draws[size * DECK_SIZE + wasteSize] ?? this.findDraws(wasteSize, size);
    for (let index = 0; mayTake && index < size; index++) {
      const card = talon[index]!;
      if (draws[index] === UNREACHABLE || !this.mayMove(card)) continue;
      const isLater = limitsPasses(rules) && !isInThisPass(wasteSize, index + 1, size, rules.draw);
      const pass = passIn(key) + Number(isLater);
      if (pass > rules.passes) continue;
      this.moves = 1 + draws[index]!;
      this.turn = turnOf(pass, index);
      this.liftOne(keys.bitOf[card]!, estimator.talon(index, size - index - 1));
      if (isSafe(rules, card, this.heights)) this.sendUp(card);
      else this.putDown(card, 1);
    }
  }

  private findDraws(waste: number, size: number): Int8Array {
    const draws = Int8Array.from({ length: size }, (_, index) =>
      drawsBetween(waste, index + 1, size, this.rules.draw),
    );
    this.draws[size * DECK_SIZE + waste] = draws;
    return draws;
  }

  /** Whether a card may have somewhere to go. */
  private mayMove(card: Card): boolean {
    const host = firstHostOf(card);
    const hasHost = (this.pileUnder[host]! | this.pileUnder[host ^ 3]!) !== EMPTY;
    return hasHost || this.isNextUp(card) || this.fitsEmptyColumn(card);
  }

  /** Lifts a card that is in no column: its bit if it has one, and what is then left off the table will cost. */
  private liftOne(bit: number, talonCost: Cost): void {
    this.from = this.base = EMPTY;
    this.lifted(
      this.tableCost + talonCost,
      this.tablePlaces,
      this.tableOutline,
      this.key[OFF_TABLE]! ^ bit,
    );
  }

  private liftRun(from: Pile, base: Pile): void {
    const { piles } = this.keys;
    this.from = from;
    this.base = base;
    this.lifted(
      this.tableCost + this.talonCost - piles.cost(from) + piles.cost(base),
      this.tablePlaces ^ piles.places(from) ^ piles.places(base),
      this.tableOutline ^ piles.outline(from) ^ piles.outline(base),
      this.key[OFF_TABLE]!,
    );
  }

  private lifted(cost: Cost, places: number, outline: number, offTable: number): void {
    this.cost = cost;
    this.places = places ^ mix(offTable, this.turn);
    this.views.progress = mix(outline, offTable);
    this.views.outline = outline;
  }

  /** Visits each place that takes the lifted cards, which this one leads. */
  private putDown(card: Card, size: number): void {
    const { rules, emptyColumns, pileUnder } = this;
    if (size === 1 && this.isNextUp(card)) this.sendUp(card);
    if (size > 1 && size > runLimit(rules, emptyColumns)) return;
    const host = firstHostOf(card);
    if (pileUnder[host] !== EMPTY) this.buildOn(pileUnder[host]!, card);
    if (pileUnder[host ^ 3] !== EMPTY) this.buildOn(pileUnder[host ^ 3]!, card);
    // The columns' order counts for nothing, so one empty column stands for them all.
    const isWholeColumn = this.from !== EMPTY && this.base === EMPTY;
    if (!isWholeColumn && this.fitsEmptyColumn(card) && size <= runLimit(rules, emptyColumns - 1)) {
      this.buildOn(EMPTY, card);
    }
  }

  private buildOn(pile: Pile, card: Card): void {
    const { from, views } = this;
    const { piles } = this.keys;
    const built = from === EMPTY ? piles.with(pile, card) : piles.withRun(pile, from, this.base);
    const edit = editOf(stepOf(card, pile === EMPTY ? FLOOR : piles.top(pile)), this.turn);
    views.places = this.places ^ piles.places(pile) ^ piles.places(built);
    this.visitor.weigh(edit, this.moves, this.cost - piles.cost(pile) + piles.cost(built), views);
  }

  private sendUp(card: Card): void {
    this.views.places = this.places;
    this.visitor.weigh(
      editOf(stepOf(card, FOUNDATION), this.turn),
      this.moves,
      this.cost,
      this.views,
    );
  }

  private isNextUp(card: Card): boolean {
    return this.heights[card & 3] === card >> 2;
  }

  private fitsEmptyColumn(card: Card): boolean {
    return this.emptyColumns > 0 && card >= this.lowestFiller;
  }
}
