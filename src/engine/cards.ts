/** A card is (rank − 1) × 4 + suit: 0 is the Ace of clubs and 51 the King of spades. */
export type Card = number;
/** An index into `SUIT_LETTERS`. */
export type Suit = number;

export const ACE = 1;
export const KING = 13;
export const DECK_SIZE = 52;
/** Stands in a view for a card that the player has not seen. */
export const UNSEEN: Card = -1;
export const SUITS: readonly Suit[] = [0, 1, 2, 3];
export const SUIT_LETTERS = "CDHS";
export const SUIT_SYMBOLS = "♣♦♥♠";
export const RANK_LETTERS = "A23456789TJQK";
export const DECK: readonly Card[] = Array.from({ length: DECK_SIZE }, (_, card) => card);

export const cardOf = (rank: number, suit: Suit): Card => (rank - 1) * 4 + suit;
export const rankOf = (card: Card): number => (card >> 2) + 1;
export const suitOf = (card: Card): Suit => card & 3;
export const isRed = (card: Card): boolean => suitOf(card) === 1 || suitOf(card) === 2;
/** The other card of the same rank and colour. */
export const twinOf = (card: Card): Card => card ^ 3;

/** Whether `base` is a rank higher and of the other colour. Code for any rules asks `buildsOn`. */
export function alternatesOn(card: Card, base: Card): boolean {
  return rankOf(card) === rankOf(base) - 1 && isRed(card) !== isRed(base);
}

/** The notation: "TH", or "??" for one that is unseen. */
export function makeCard(card: Card): string {
  if (card === UNSEEN) return "??";
  return RANK_LETTERS.charAt(rankOf(card) - 1) + SUIT_LETTERS.charAt(suitOf(card));
}

/** For people to read: "10♥". */
export function showCard(card: Card): string {
  return makeCard(card).charAt(0).replace("T", "10") + SUIT_SYMBOLS.charAt(suitOf(card));
}

/** The suit may come first. Its symbol may be hollow, or carry an emoji selector. */
const SPELLINGS = new Map<string, Card>();
for (const card of DECK) {
  const letter = RANK_LETTERS.charAt(rankOf(card) - 1);
  const suits = [SUIT_LETTERS, SUIT_SYMBOLS, "♧♢♡♤"].map((all) => all.charAt(suitOf(card)));
  for (const rank of [letter, letter.replace("T", "10")]) {
    for (const suit of suits) {
      for (const selector of ["", "\uFE0E", "\uFE0F"]) {
        SPELLINGS.set(rank + suit + selector, card).set(suit + selector + rank, card);
      }
    }
  }
}

/** Reads "TH", "10h", "T♥" or "H10". */
export function parseCard(text: string): Card | undefined {
  return SPELLINGS.get(text) ?? SPELLINGS.get(text.toUpperCase());
}

/** Whether these are all 52 cards, each once. */
export function isWholeDeck(cards: readonly (Card | undefined)[]): cards is readonly Card[] {
  const ranksOf = [0, 0, 0, 0];
  for (const card of cards) {
    if (card === undefined) return false;
    ranksOf[suitOf(card)] = (ranksOf[suitOf(card)] as number) | (1 << (rankOf(card) - 1));
  }
  return cards.length === DECK_SIZE && ranksOf.every((ranks) => ranks === 2 ** KING - 1);
}
