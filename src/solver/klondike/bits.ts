// A set of cards is two words, X and Y. Each holds one black suit in bits 0–12 and one red suit in
// bits 16–28, Ace lowest:
//
//        bits 16–28   bits 0–12
//    X   diamonds     clubs
//    Y   hearts       spades
//
// Twins have the same bit in the two words. So `x | y` marks each *kind* (a rank and a colour) of
// which a set has at least one card, and `x & y` each kind of which it has both.
import { type Card, cardOf, rankOf, suitOf } from "../../engine/cards.js";
import { type Step, stepOf } from "../line/step.js";
import { countBits } from "../search/count-bits.js";

/** A card's place in the two words: its bit's index, plus 32 in Y. */
export type Code = number;

export const ALL = 0x1fff1fff;
export const ACES = 0x00010001;
export const KINGS = 0x10001000;

const SUIT_STARTS = [0, 16, 48, 32];
const SUITS_IN_ORDER = [0, 1, 3, 2];

export const codeOf = (card: Card): Code => SUIT_STARTS[suitOf(card)]! + rankOf(card) - 1;
export const cardAt = (code: Code): Card => cardOf((code & 15) + 1, SUITS_IN_ORDER[code >> 4]!);
/** The card's bit in X, or 0 if it is in Y. */
export const bitX = (code: Code): number => (1 - (code >> 5)) << code;
export const bitY = (code: Code): number => (code >> 5) << code;

export const lowestIndex = (word: number): number => 31 - Math.clz32(word & -word);
export const highestBit = (word: number): number => word & (-0x80000000 >>> Math.clz32(word));

/** The *hosts* of these kinds, which they can sit on: a rank up, in the other colour. */
export const hostsOf = (kinds: number): number =>
  ((kinds & 0xfff) << 17) | ((kinds >> 15) & 0x1ffe);

/** The *guests* of these kinds, which can sit on them. */
export const guestsOf = (kinds: number): number =>
  ((kinds >> 17) & 0xfff) | ((kinds & 0x1ffe) << 15);

/** In each suit, the word's unbroken run from the Ace. */
export const fromAce = (word: number): number => word & ~(word + ACES);

/** In each suit, the lowest card that the word lacks. */
export const firstMissing = (word: number): number => ~word & (word + ACES) & ALL;

/** A card and all those below it in its suit; nothing, for no card. */
export const upTo = (bit: number): number =>
  bit === 0 ? 0 : 2 * bit - (bit > 0xffff ? 0x10000 : 1);

export const kingCount = (x: number, y: number): number =>
  ((x >> 12) & 1) + (x >> 28) + ((y >> 12) & 1) + (y >> 28);

/** The kinds of which the first set has more cards than the second. */
export const surplus = (ax: number, ay: number, bx: number, by: number): number =>
  ((ax | ay) & ~(bx | by)) | (ax & ay & ~(bx & by));

/** The kinds with a *seat*: a host of a spare kind, or for a King a column that no down King needs. */
export const seatedKinds = (spare: number, downX: number, downY: number, columns: number): number =>
  guestsOf(spare) | (kingCount(downX, downY) < columns ? KINGS : 0);

/**
 * The kinds that are safe, given the released cards. A card of such a kind is *safe* if all below it
 * in its suit are released. Then so are all the cards that could ever sit on it, and on those, so
 * none of them needs a place in a column and all may go up for good.
 */
export function safeKinds(releasedX: number, releasedY: number): number {
  const inReach = (releasedX ^ (releasedX + ACES)) & (releasedY ^ (releasedY + ACES));
  return hostsOf(inReach & (hostsOf(inReach) | ACES)) | ACES;
}

export const cardCount = (x: number, y: number): number => countBits(x) + countBits(y);

/** Any one card of a set that is not empty. */
export const anyCode = (x: number, y: number): Code =>
  x !== 0 ? lowestIndex(x) : 32 + lowestIndex(y);

export function codesOf(x: number, y: number): Code[] {
  const codes: Code[] = [];
  for (let rest = x; rest !== 0; rest &= rest - 1) codes.push(lowestIndex(rest));
  for (let rest = y; rest !== 0; rest &= rest - 1) codes.push(32 + lowestIndex(rest));
  return codes;
}

/** A step to one place for each card of a set. */
export function stepsOf(x: number, y: number, place: number): Step[] {
  const steps: Step[] = [];
  for (const code of codesOf(x, y)) steps.push(stepOf(cardAt(code), place));
  return steps;
}
