import { expect, test } from "vitest";
import {
  alternatesOn,
  cardOf,
  DECK,
  isRed,
  makeCard,
  parseCard,
  rankOf,
  showCard,
  suitOf,
  twinOf,
} from "../../src/engine/cards.js";

const cards = (text) => text.split(" ").map(parseCard);

test("the deck runs from the Ace of clubs to the King of spades", () => {
  expect(DECK.slice(0, 5).map(makeCard)).toEqual(["AC", "AD", "AH", "AS", "2C"]);
  expect(makeCard(DECK[51])).toBe("KS");
  expect(new Set(DECK.map(makeCard)).size).toBe(52);
});

test("every card reads back from both of its spellings, and from its rank and suit", () => {
  expect(DECK.map(makeCard).map(parseCard)).toEqual(DECK);
  expect(DECK.map(showCard).map(parseCard)).toEqual(DECK);
  expect(DECK.map((card) => cardOf(rankOf(card), suitOf(card)))).toEqual(DECK);
});

test.each(["TH", "th", "tH", "10H", "10h", "T♥", "10♡", "10♥\uFE0F", "HT", "h10", "♥10"])(
  "%s is the ten of hearts",
  (text) => {
    expect(showCard(parseCard(text))).toBe("10♥");
  },
);

test.each(["", "T", "H", "1H", "0H", "11H", "H1", "HH", "TX", "THH", "T H", "??"])(
  "%j is no card",
  (text) => {
    expect(parseCard(text)).toBeUndefined();
  },
);

test("diamonds and hearts are red, and twins share rank and colour", () => {
  expect(cards("7C 7D 7H 7S").map(isRed)).toEqual([false, true, true, false]);
  expect(cards("7C 7D 7H 7S").map(twinOf)).toEqual(cards("7S 7H 7D 7C"));
});

test("a card builds on the two of the other colour that are a rank higher", () => {
  const bases = (text) => DECK.filter((base) => alternatesOn(parseCard(text), base)).map(makeCard);
  expect(bases("9D")).toEqual(["TC", "TS"]);
  expect(bases("AS")).toEqual(["2D", "2H"]);
  expect(bases("KH")).toEqual([]);
});
