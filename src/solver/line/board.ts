import { type Card, DECK_SIZE } from "../../engine/cards.js";
import { cardsUp, type Position } from "../../engine/position.js";
import { buildsOn, fillsSpace, limitsPasses, type Rules, runLimit } from "../../engine/rules.js";
import { drawsBetween, isInThisPass, talonOf, UNREACHABLE } from "../../engine/talon.js";
import { countBits } from "../search/count-bits.js";
import {
  CELL,
  cardIn,
  FLOOR,
  FOUNDATION,
  PLACES,
  RESERVE,
  type Step,
  stepOf,
  TALON,
} from "./step.js";

const NOTHING = -1;
/** The talon's cards that one word has bits for. */
const TALON_WORD = 31;

/** A position that plays steps and takes them back, fast. It allows just what the plain engine does. */
export class LineBoard {
  /** The place where each card lies. */
  readonly under = new Int8Array(PLACES).fill(FOUNDATION, 0, DECK_SIZE);
  /** Each talon card's bit: the lowest is the first card of a pass. */
  readonly talonBit = new Int32Array(DECK_SIZE);
  /** The bits of the cards still in the talon, and how many of them are in the waste. */
  talon = 0;
  waste: number;
  /** The same bits for the cards past those of the first word, which only a rule file can have. */
  moreTalon = 0;
  /** As in a position: it is counted only under a limit. */
  pass: number;
  emptyColumns = 0;
  emptyCells: number;
  faceDownCards = 0;
  /** How many steps have been played, and how many moves they make with their draws. */
  depth = 0;
  moves = 0;
  private cardsUp: number;
  private readonly over = new Int8Array(PLACES).fill(NOTHING);
  private readonly faceDown = new Uint8Array(PLACES);
  private readonly isInMore = new Uint8Array(DECK_SIZE);
  private readonly steps: Step[] = [];
  /** For each step: the card's old place, whether that turned over, the old waste and pass, the draws. */
  private readonly undoing: number[] = [];

  constructor(
    readonly rules: Rules,
    position: Position,
    /** It may be earlier than the rules' last. */
    readonly lastPass = rules.passes,
  ) {
    for (const { cards, faceDown } of position.columns) {
      if (cards.length === 0) this.emptyColumns++;
      this.faceDownCards += faceDown;
      for (let index = 0; index < cards.length; index++) {
        const card = cards[index]!;
        this.under[card] = index > 0 ? cards[index - 1]! : FLOOR;
        if (index > 0) this.over[cards[index - 1]!] = card;
        this.faceDown[card] = index < faceDown ? 1 : 0;
      }
    }
    for (const card of position.reserve) this.under[card] = RESERVE;
    for (const card of position.cells) this.under[card] = CELL;
    this.emptyCells = rules.layout.cells - position.cells.length;
    const talon = talonOf(position);
    for (let index = 0; index < talon.length; index++) {
      const card = talon[index]!;
      this.under[card] = TALON;
      this.talonBit[card] = 1 << (index % TALON_WORD);
      this.isInMore[card] = index < TALON_WORD ? 0 : 1;
      this.flipInTalon(card);
    }
    this.waste = position.waste.length;
    this.pass = position.pass;
    this.cardsUp = cardsUp(position);
  }

  get isWon(): boolean {
    return this.cardsUp >= this.rules.goal;
  }

  get talonSize(): number {
    return countBits(this.talon) + (this.moreTalon === 0 ? 0 : countBits(this.moreTalon));
  }

  stepsSince(depth: number): Step[] {
    return this.steps.slice(depth, this.depth);
  }

  cardOn(card: Card): Card | undefined {
    return this.over[card] === NOTHING ? undefined : this.over[card];
  }

  /** The top of the card's column, or the card itself if it is in none. */
  topOver(card: Card): Card {
    const next = this.over[card]!;
    return next === NOTHING ? card : this.topOver(next);
  }

  /** The draws that must come before the card is played: none, unless it is in the talon. */
  drawsTo(card: Card): number {
    if (this.under[card] !== TALON) return 0;
    if (this.pass === this.lastPass && this.needsRedeal(card)) return UNREACHABLE;
    const wanted = this.talonCardsBefore(card) + 1;
    return drawsBetween(this.waste, wanted, this.talonSize, this.rules.draw);
  }

  /** Plays a step if it is legal. A card given as the place must be one that `card` builds on. */
  tryStep(card: Card, place: number): boolean {
    const from = this.under[card]!;
    if (from === place || !this.allows(card, from, place)) return false;
    const { waste, pass } = this;
    const draws = this.drawsTo(card);
    if (draws === UNREACHABLE) return false;
    if (from === TALON) {
      if (limitsPasses(this.rules) && this.needsRedeal(card)) this.pass++;
      this.waste = this.talonCardsBefore(card);
      this.flipInTalon(card);
    }
    const turned = this.faceDown[from]!;
    this.faceDown[from] = 0;
    this.faceDownCards -= turned;
    this.shift(card, from, place);
    this.moves += draws + 1;
    this.steps[this.depth] = stepOf(card, place);
    this.undoing[this.depth++] = from | (turned << 6) | (waste << 7) | (pass << 13) | (draws << 17);
    return true;
  }

  rewindTo(depth: number): void {
    while (this.depth > depth) {
      const record = this.undoing[--this.depth]!;
      const card = cardIn(this.steps[this.depth]!);
      const from = record & 63;
      const turned = (record >> 6) & 1;
      this.shift(card, this.under[card]!, from);
      this.faceDown[from] = turned;
      this.faceDownCards += turned;
      if (from === TALON) this.flipInTalon(card);
      this.waste = (record >> 7) & 63;
      this.pass = (record >> 13) & 15;
      this.moves -= (record >> 17) + 1;
    }
  }

  private needsRedeal(card: Card): boolean {
    const wanted = this.talonCardsBefore(card) + 1;
    return !isInThisPass(this.waste, wanted, this.talonSize, this.rules.draw);
  }

  talonCardsBefore(card: Card): number {
    const earlier = this.talonBit[card]! - 1;
    if (this.isInMore[card] === 0) return countBits(this.talon & earlier);
    return countBits(this.talon) + countBits(this.moreTalon & earlier);
  }

  private flipInTalon(card: Card): void {
    if (this.isInMore[card] === 0) this.talon ^= this.talonBit[card]!;
    else this.moreTalon ^= this.talonBit[card]!;
  }

  private shift(card: Card, from: number, to: number): void {
    this.under[card] = to;
    this.over[from] = NOTHING;
    this.over[to] = card;
    if (from === FLOOR) this.emptyColumns++;
    if (to === FLOOR) this.emptyColumns--;
    if (from === CELL) this.emptyCells++;
    if (to === CELL) this.emptyCells--;
    if (from === FOUNDATION) this.cardsUp--;
    if (to === FOUNDATION) this.cardsUp++;
  }

  private allows(card: Card, from: number, place: number): boolean {
    const { under, over, rules } = this;
    if (place === FOUNDATION) {
      return over[card] === NOTHING && (card < 4 || under[card - 4] === FOUNDATION);
    }
    if (place === FLOOR) {
      if (this.emptyColumns === 0 || !fillsSpace(rules, card)) return false;
    } else if (place === CELL) {
      if (this.emptyCells === 0 || over[card] !== NOTHING) return false;
    } else if (under[place]! > FLOOR || over[place] !== NOTHING) {
      return false;
    }
    if (from === FOUNDATION) return rules.worryBack && under[card + 4] !== FOUNDATION;
    if (this.faceDown[card] === 1) return false;
    let size = 1;
    for (let base = card; over[base] !== NOTHING; base = over[base]!, size++) {
      if (!buildsOn(rules, over[base]!, base)) return false;
    }
    if (size === 1) return true;
    return size <= runLimit(rules, this.emptyColumns - (place === FLOOR ? 1 : 0), this.emptyCells);
  }
}
