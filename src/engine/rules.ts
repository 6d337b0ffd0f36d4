import { alternatesOn, type Card, DECK_SIZE, KING, rankOf, suitOf } from "./cards.js";

/** How a game lays out a fresh deal. */
export interface Layout {
  /** Cards dealt to each column, left to right. */
  readonly heights: readonly number[];
  /** Whether all but the top card of each column are dealt face down. */
  readonly faceDown: boolean;
  readonly stock: number;
  readonly reserve: number;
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

export const MAX_DRAW = 7;
export const MAX_PASSES = 9;
export const UNLIMITED = Number.POSITIVE_INFINITY;

export const limitsPasses = ({ passes }: Rules): boolean => passes !== UNLIMITED;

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
 * The most cards that move as one, given the empty columns other than the destination. Where runs do
 * not move, that is as many as could go one by one.
 */
export function runLimit({ movesRuns, emptyColumnTakes }: Rules, emptyColumns: number): number {
  if (movesRuns) return DECK_SIZE;
  return emptyColumnTakes === "any" ? 2 ** emptyColumns : 1;
}

/**
 * Whether every position won under `strict` is won under `loose`: the looser rule set can copy
 * each of its moves. A draw size can copy its multiples: one draw of four is two draws of two.
 */
export function isAtLeastAsLoose(loose: Rules, strict: Rules): boolean {
  const copiesDraws = loose.draw === strict.draw || strict.draw % loose.draw === 0;
  const allowsAsMuch = loose.passes >= strict.passes && (loose.worryBack || !strict.worryBack);
  const isAlike = (["game", "build", "emptyColumnTakes", "movesRuns"] as const).every(
    (rule) => loose[rule] === strict[rule],
  );
  return isAlike && copiesDraws && allowsAsMuch;
}
