import { type Card, DECK, DECK_SIZE, isRed, KING, rankOf } from "../../engine/cards.js";
import type { Position } from "../../engine/position.js";
import { BUILDING, fillsSpace, isTalonOpen, limitsPasses, type Rules } from "../../engine/rules.js";
import { talonOf } from "../../engine/talon.js";
import { CELL, FLOOR, FOUNDATION, RESERVE, TALON } from "../line/step.js";

/** Cards of one *kind* have the same hosts and the same guests. A rank has room for four kinds. */
const KINDS: Readonly<Record<Rules["build"], (card: Card) => number>> = {
  alternate: (card) => (card & ~3) + (Number(isRed(card)) ^ (rankOf(card) & 1)),
  "same-suit": (card) => card,
  "any-suit": (card) => card & ~3,
};

interface Building {
  /** The hosts of a kind are of the kind four above it. */
  readonly kind: Int8Array;
  readonly hosts: readonly (readonly Card[])[];
  readonly guests: readonly (readonly Card[])[];
  readonly twins: readonly (readonly Card[])[];
}

const buildings = new Map<Rules["build"], Building>();

function buildingOf(build: Rules["build"]): Building {
  const builds = BUILDING[build];
  const kindOf = KINDS[build];
  const building = buildings.get(build) ?? {
    kind: Int8Array.from(DECK, kindOf),
    hosts: Array.from(DECK, (card) => DECK.filter((host) => builds(card, host))),
    guests: Array.from(DECK, (card) => DECK.filter((guest) => builds(guest, card))),
    twins: Array.from(DECK, (card) =>
      DECK.filter((twin) => twin !== card && kindOf(twin) === kindOf(card)),
    ),
  };
  buildings.set(build, building);
  return building;
}

export const isKing = (card: Card): boolean => card >= (KING - 1) * 4;

/** The rules and the starting position, as the tables and switches that a search reads. */
export class Game implements Building {
  readonly kind: Int8Array;
  readonly hosts: readonly (readonly Card[])[];
  readonly guests: readonly (readonly Card[])[];
  readonly twins: readonly (readonly Card[])[];
  /** Building never mixes two families. Each has one kind of each rank. */
  readonly families: number;
  readonly columns: number;
  readonly cells: number;
  readonly movesRuns: boolean;
  readonly worryBack: boolean;
  readonly isInSuit: boolean;
  readonly floorTakesAny: boolean;
  readonly floorTakesKings: boolean;
  /** Whether an empty cell and an empty column are one sort of space, of which a card takes either. */
  readonly poolsSpaces: boolean;
  /** Whether a card on its host can only ever go up ("In suit, a card takes its host"). */
  readonly isFinal: boolean;
  readonly draw: number;
  /** 0 if there is no limit. */
  readonly lastPass: number;
  /** The cards that obey the rules of the draw. With no limit in Draw 1, they count as a reserve. */
  readonly talon: readonly Card[];
  /** The cards that can be had at any time. */
  readonly reserve: readonly Card[];
  /** The place where each card starts. */
  readonly dealtOn = new Int8Array(DECK_SIZE).fill(FOUNDATION);
  /** Whether a card starts in a column, at a place that no move could bring it back to. */
  readonly isStray = new Uint8Array(DECK_SIZE);

  constructor(
    readonly rules: Rules,
    readonly start: Position,
  ) {
    ({
      kind: this.kind,
      hosts: this.hosts,
      guests: this.guests,
      twins: this.twins,
    } = buildingOf(rules.build));
    this.families = 4 / this.hosts[0]!.length;
    this.columns = start.columns.length;
    this.cells = rules.layout.cells;
    this.movesRuns = rules.movesRuns;
    this.worryBack = rules.worryBack;
    this.isInSuit = rules.build === "same-suit";
    this.floorTakesAny = rules.emptyColumnTakes === "any";
    this.floorTakesKings = rules.emptyColumnTakes !== "none";
    this.poolsSpaces = this.floorTakesAny && !this.movesRuns;
    this.isFinal = this.isInSuit && !this.movesRuns && this.cells === 0 && !this.floorTakesAny;
    this.draw = rules.draw;
    this.lastPass = limitsPasses(rules) ? rules.passes | 0 : 0;
    const isLoose = isTalonOpen(rules);
    this.talon = isLoose ? [] : talonOf(start);
    this.reserve = isLoose ? start.reserve.concat(talonOf(start)) : start.reserve;
    for (const card of this.talon) this.dealtOn[card] = TALON;
    for (const card of this.reserve) this.dealtOn[card] = RESERVE;
    for (const card of start.cells) this.dealtOn[card] = CELL;
    for (const { cards, faceDown } of start.columns) {
      cards.forEach((card, row) => {
        const below = cards[row - 1];
        this.dealtOn[card] = below ?? FLOOR;
        // A face-down card turns up as soon as a single card could tell, so only a run feels it.
        const isHidden = this.movesRuns && row <= faceDown;
        const fits = row === 0 ? fillsSpace(rules, card) : !isHidden && this.builds(card, below!);
        this.isStray[card] = fits ? 0 : 1;
      });
    }
  }

  builds(card: Card, host: Card): boolean {
    return this.kind[card]! + 4 === this.kind[host];
  }

  /** Whether a card starts in the talon or the reserve. */
  isOutside(card: Card): boolean {
    return this.dealtOn[card] === TALON || this.dealtOn[card] === RESERVE;
  }
}
