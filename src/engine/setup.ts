import { quote } from "../text.js";
import { type Card, cardOf, makeCard, parseCard, rankOf, SUITS, suitOf, UNSEEN } from "./cards.js";
import { InputError } from "./errors.js";
import type { Position } from "./position.js";

/** Where in the input something stands, for messages. */
export interface Origin {
  /** "column 3", "the stock". */
  readonly name: string;
  /** Counts from 1. Only text has lines. */
  readonly line?: number;
}

export interface Pile extends Origin {
  readonly cards: readonly Card[];
  /** How its first unknown card was written. */
  readonly unknown?: string;
}

export interface MarkedColumn extends Pile {
  /** Whether each card is marked face down. */
  readonly marks: readonly boolean[];
}

/** A board as it was given, with its piles in `Position`'s order. `validate` makes it a position. */
export interface Setup {
  readonly columns: readonly MarkedColumn[];
  readonly stock?: Pile;
  readonly waste?: Pile;
  readonly reserve?: Pile;
  readonly cells?: Pile;
  /** Every card that is up, not only the top ones. */
  readonly foundations?: Pile;
  /** As it was written. It means nothing, and so is not read, where passes have no limit. */
  readonly pass?: Pick<Origin, "line"> & { readonly text: string };
}

export type PileKey = Exclude<keyof Setup, "columns" | "pass">;

export const pileName = (key: PileKey): string => `the ${key}`;
export const columnName = (index: number): string => `column ${index + 1}`;

export function refusal({ line }: Pick<Origin, "line">, cause: string): InputError {
  return new InputError(cause, { textLine: line });
}

/** A pile twice, or more columns than any game has: what boards look like if they run together. */
export class SurplusError extends InputError {}

/** How people and other programs write a card that they cannot see. */
export function isUnknownCard(word: string): boolean {
  return /^\s*(?:[?#*]+|xx)\s*$/i.test(word);
}

export function readCard(word: string, origin: Origin): Card {
  const card = readCardOrUnseen(word, origin);
  if (card !== UNSEEN) return card;
  throw refusal(origin, `${quote(word)} in ${origin.name} is an unknown card: name it`);
}

/** For a pile in which a card may be hidden. `validate` says whether this one may be. */
export function readCardOrUnseen(word: string, origin: Origin): Card {
  const card = parseCard(word.trim()) ?? (isUnknownCard(word) ? UNSEEN : undefined);
  if (card !== undefined) return card;
  const cause = "is not a card: give a rank and a suit, such as 9D or 10H";
  throw refusal(origin, `${quote(word)} in ${origin.name} ${cause}`);
}

/** The cards that are up, each suit from its Ace. */
export function foundationCards({ foundations }: Position): Card[] {
  return SUITS.flatMap((suit) => fromAce(foundations[suit] as number, suit));
}

/** The cards that are up, from each foundation's top card. A suit may also be listed in full. */
export function withCardsUnder(listed: readonly Card[], origin: Origin): Pile {
  const cards = SUITS.flatMap((suit) => {
    const ofSuit = listed.filter((card) => suitOf(card) === suit);
    if (ofSuit.length === 1) return fromAce(rankOf(ofSuit[0] as Card), suit);
    if (ofSuit.every((card) => rankOf(card) <= ofSuit.length)) return ofSuit;
    const both = ofSuit.slice(0, 2).map(makeCard).join(" and ");
    throw refusal(origin, `the foundations list both ${both}: give only each suit's top card`);
  });
  return { ...origin, cards };
}

function fromAce(height: number, suit: number): Card[] {
  return Array.from({ length: height }, (_, index) => cardOf(index + 1, suit));
}
