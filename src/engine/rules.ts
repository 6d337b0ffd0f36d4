import { alternatesOn, type Card, DECK_SIZE, KING, rankOf, suitOf } from "./cards.js";

/** How a game lays out a fresh deal. */
export interface Layout {
  /** Cards dealt to each column, left to right. */
  readonly heights: readonly number[];
  /** Whether each of the first rows is a card shorter than the one before. */
  readonly diagonal: boolean;
  /** Whether all but the top card of each column are dealt face down. */
  readonly faceDown: boolean;
  readonly stock: number;
  readonly reserve: number;
  /** How many free cells there are, and how many of them are dealt a card. */
  readonly cells: number;
  readonly filledCells: number;
  /** Whether the Aces start on the foundations. */
  readonly acesUp: boolean;
}

/** All that the plain engine needs to know about a game. It is plain data, which a worker can be sent. */
export interface Rules {
  /** The game, whatever its options: "klondike". */
  readonly game: string;
  /** The game's name for people: "Klondike". */
  readonly gameTitle: string;
  /** The name that files record: "klondike-draw3-no-worry-back". */
  readonly name: string;
  /** The name for people: "Klondike Draw 3 without worrying back". */
  readonly title: string;
  readonly layout: Layout;
  /** Cards turned by one draw; 0 in a game with no stock. */
  readonly draw: number;
  /** How many passes through the stock a game may make, or `UNLIMITED`. */
  readonly passes: number;
  readonly worryBack: boolean;
  /** The suits of the cards, one rank higher, that a card may go on. */
  readonly build: "alternate" | "same-suit" | "any-suit";
  readonly emptyColumnTakes: "king" | "any" | "none";
  /** Whether a run of any length moves as one. */
  readonly movesRuns: boolean;
  /** How many cards a solver's line must leave up: all, unless it is looking for the most. */
  readonly goal: number;
}

/** What a rule file says: the rules, with no names and no goal. */
export type BareRules = Omit<Rules, "game" | "gameTitle" | "name" | "title" | "goal">;

export const MAX_COLUMNS = 20;
export const MAX_DRAW = 13;
export const MAX_PASSES = 9;
export const UNLIMITED = Number.POSITIVE_INFINITY;

export const limitsPasses = ({ passes }: Rules): boolean => passes !== UNLIMITED;

/** Whether draws can bring any card of the talon to the top at any time. */
export const isTalonOpen = (rules: Rules): boolean => rules.draw === 1 && !limitsPasses(rules);

type Building = (card: Card, base: Card) => boolean;

/** A hot loop looks its own up once. */
export const BUILDING: Readonly<Record<Rules["build"], Building>> = {
  alternate: alternatesOn,
  "same-suit": (card, base) => rankOf(card) === rankOf(base) - 1 && suitOf(card) === suitOf(base),
  "any-suit": (card, base) => rankOf(card) === rankOf(base) - 1,
};

/** Whether `card` may go on `base` in a column. */
export const buildsOn = (rules: Rules, card: Card, base: Card): boolean =>
  BUILDING[rules.build](card, base);

/** Whether `card` may go in an empty column. */
export function fillsSpace({ emptyColumnTakes }: Rules, card: Card): boolean {
  return emptyColumnTakes === "king" ? rankOf(card) === KING : emptyColumnTakes === "any";
}

/** Whether `card` may go on the column with this top card, or with none. */
export function fitsOn(rules: Rules, card: Card, top: Card | undefined): boolean {
  return top === undefined ? fillsSpace(rules, card) : buildsOn(rules, card, top);
}

/** Whether each card, bottom first, builds on the one under it. */
export function isRun(rules: Rules, cards: readonly Card[]): boolean {
  return cards.every((card, at) => at === 0 || buildsOn(rules, card, cards[at - 1] as Card));
}

/**
 * The most cards that move as one, given the empty cells and the empty columns other than the
 * destination. Where runs do not move, that is as many as could go one by one.
 */
export function runLimit(
  { movesRuns, emptyColumnTakes }: Rules,
  emptyColumns: number,
  emptyCells = 0,
): number {
  if (movesRuns) return DECK_SIZE;
  return (emptyCells + 1) * (emptyColumnTakes === "any" ? 2 ** emptyColumns : 1);
}

/** Whether a deal's number gives the same piles under both. */
export function isDealtAlike({ layout: a }: BareRules, { layout: b }: BareRules): boolean {
  const piles = ["diagonal", "stock", "reserve", "filledCells", "acesUp"] as const;
  return a.heights.length === b.heights.length && piles.every((pile) => a[pile] === b[pile]);
}

/** From the strictest to the loosest. */
const SPACE_RULES: readonly Rules["emptyColumnTakes"][] = ["none", "king", "any"];

/** Whether every deal won under `strict` is won under `loose`, which can copy each of its moves. */
export function isAtLeastAsLoose(loose: Rules, strict: Rules): boolean {
  // A face-down card can be no part of a run, which matters only where a run cannot go card by card.
  const hidesRuns = loose.layout.faceDown && !strict.layout.faceDown;
  return (
    isDealtAlike(loose, strict) &&
    // One draw of four is two draws of two.
    (loose.draw === strict.draw || strict.draw % loose.draw === 0) &&
    loose.passes >= strict.passes &&
    (loose.worryBack || !strict.worryBack) &&
    (loose.build === strict.build || loose.build === "any-suit") &&
    SPACE_RULES.indexOf(loose.emptyColumnTakes) >= SPACE_RULES.indexOf(strict.emptyColumnTakes) &&
    (!strict.movesRuns || (loose.movesRuns && !hidesRuns)) &&
    loose.layout.cells >= strict.layout.cells
  );
}
