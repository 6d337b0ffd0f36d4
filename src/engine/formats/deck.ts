// A fresh deal as its deck: a deck string, or a list of 52 cards.
import { quote } from "../../text.js";
import {
  type Card,
  DECK,
  DECK_SIZE,
  isWholeDeck,
  KING,
  parseCard,
  rankOf,
  suitOf,
} from "../cards.js";
import { InputError } from "../errors.js";
import { klondike } from "../games.js";
import { dealOut, type Order } from "../order.js";
import type { Position } from "../position.js";
import { isDealtAlike, type Layout, type Rules } from "../rules.js";
import { columnName, pileName, readCard, refusal, type Setup } from "../setup.js";
import { SUIT_FIRST, type TextLine } from "./input.js";

const CARD_DIGITS = 3;
const DECK_DIGITS = DECK_SIZE * CARD_DIGITS;
const KLONDIKE = klondike();
const { layout: LAYOUT } = KLONDIKE;

const CODES = DECK.map((card) => `${rankOf(card)}${suitOf(card) + 1}`.padStart(CARD_DIGITS, "0"));
const CARD_WITH_CODE = new Map(CODES.map((code, card) => [code, card]));
export const BARE_DECK_STRING = new RegExp(`^\\d{${DECK_DIGITS}}$`);

const codeAt = (digits: string, index: number): string =>
  digits.slice(index * CARD_DIGITS, (index + 1) * CARD_DIGITS);

/** Where each of the first 28 cards lies: a row at a time from the bottom, left to right. */
const DEALT = LAYOUT.heights.flatMap((_, row) =>
  LAYOUT.heights.flatMap((height, column) => (row < height ? { row, column } : [])),
);

/** Whether a deck string can be a deal under these rules. */
const holdsDeck = (rules: Rules): boolean => isDealtAlike(rules, KLONDIKE) && rules.layout.faceDown;

/** The 156 digits of Klondike-Solver and MinimalKlondike. */
export function makeDeck(position: Position, rules: Rules): string {
  if (!fitsDeck(rules, position)) {
    const what = holdsDeck(rules) ? "a game in progress" : rules.gameTitle;
    throw new InputError(
      `a deck string holds only a fresh Klondike deal, not ${what}: choose the text${position.pass > 1 ? "" : " or json"} format`,
    );
  }
  let digits = "";
  for (const { row, column } of DEALT)
    digits += CODES[position.columns[column]?.cards[row] as Card];
  for (const card of position.stock) digits += CODES[card];
  return digits;
}

/** With the stock and the columns full, no card is left to be anywhere else. */
export function fitsDeck(rules: Rules, { columns, stock, pass }: Position): boolean {
  const isAsDealt = (height: number, index: number): boolean =>
    columns[index]?.cards.length === height && columns[index].faceDown === height - 1;
  const isFresh = stock.length === LAYOUT.stock && pass === 1;
  return isFresh && holdsDeck(rules) && LAYOUT.heights.every(isAsDealt);
}

/**
 * The deal of a bare deck string or list with nothing wrong in it, or else undefined. A file may hold a
 * million, and they need none of the work that explains a fault.
 */
export function soundDeck(rules: Rules, text: string, order?: Order): Position | undefined {
  const isCoded = holdsDeck(rules) && BARE_DECK_STRING.test(text);
  const dealing = isCoded ? "rows" : order;
  if (!dealing) return undefined;
  const deck = isCoded
    ? DECK.map((index) => CARD_WITH_CODE.get(codeAt(text, index)))
    : (text.match(/[^ ,"[\]]+/g) ?? []).map(parseCard);
  return isWholeDeck(deck) ? dealOut(rules.layout, deck, dealing) : undefined;
}

/** Whether a line is part of a deck string, perhaps with a slip in it, and so no title. */
export function isDeckLine({ text }: TextLine): boolean {
  if (/^[\d ]+$/.test(text)) return true;
  return text.length > 24 && text.replace(/\D+/g, "").length > Math.max(24, text.length / 2);
}

export function parseDeck(lines: readonly TextLine[]): Setup {
  return setupOf(LAYOUT, readCards(lines), "rows");
}

function setupOf(layout: Layout, deck: readonly Card[], order: Order): Setup {
  const { columns, stock, reserve, cells } = dealOut(layout, deck, order);
  return {
    columns: Array.from(columns, ({ cards, faceDown }, index) => ({
      name: columnName(index),
      cards,
      marks: cards.map((_, row) => row < faceDown),
    })),
    stock: { name: pileName("stock"), cards: stock },
    reserve: { name: pileName("reserve"), cards: reserve },
    cells: { name: pileName("cells"), cards: cells },
  };
}

/** The words of a list, which may have brackets around it, or no spaces between its cards. */
function wordsOf(text: string): string[] {
  const gaps = SUIT_FIRST.test(text)
    ? /(?<=[CDHS♣♦♥♠](?:10|[\dATJQK]))(?=[CDHS♣♦♥♠])/gi
    : /(?<=[\dATJQK][CDHS♣♦♥♠])(?=[\dATJQK])/gi;
  return text.replace(gaps, " ").match(/[^ [\]]+/g) ?? [];
}

/** Whether a line has more cards than any pile of a text board that needs no label. */
export function isListLine({ text }: TextLine): boolean {
  if (/[:<{]/.test(text)) return false;
  return wordsOf(text).filter((word) => parseCard(word) !== undefined).length > DECK_SIZE / 2;
}

/** Whether lines are a list of cards. As many lines as the game has columns are one only on request. */
export function isCardList({ layout }: Rules, lines: readonly TextLine[], order?: Order): boolean {
  if (lines.some(({ text }) => /[:<-]/.test(text))) return false;
  if (lines.length === layout.heights.length && !order) return false;
  const words = lines.flatMap(({ text }) => wordsOf(text));
  const isDeck = words.length === DECK_SIZE && words.every((word) => parseCard(word) !== undefined);
  return lines.some(isListLine) || (isDeck && (order !== undefined || !isTable(lines)));
}

/** Some game's columns, which a message about the number of columns describes better. */
const isTable = (lines: readonly TextLine[]): boolean => lines.length > 4 && lines.length < KING;

export function parseCardList({ layout }: Rules, lines: readonly TextLine[], order?: Order): Setup {
  const cards = lines.flatMap(({ text }) =>
    wordsOf(text).map((word) => readCard(word, { name: "the list" })),
  );
  if (cards.length !== DECK_SIZE) {
    throw new InputError(`the list has ${cards.length} cards: give all ${DECK_SIZE} of one deck`);
  }
  if (order) return setupOf(layout, cards, order);
  throw new InputError(
    "programs deal a list of 52 cards in different ways: give --order rows or --order columns",
  );
}

function readCards(lines: readonly TextLine[]): Card[] {
  for (const line of lines) {
    const stray = /[^\d ]+/.exec(line.text)?.[0];
    if (stray) throw refusal(line, `a deck string has only digits: correct ${quote(stray)}`);
  }
  const digits = lines.map(({ text }) => text.replaceAll(" ", "")).join("");
  if (digits.length !== DECK_DIGITS) {
    throw new InputError(
      `a deck string has ${DECK_DIGITS} digits, and this has ${digits.length}: give three for each card, leading zeros included`,
    );
  }
  return Array.from({ length: DECK_SIZE }, (_, index) => {
    const code = codeAt(digits, index);
    const card = CARD_WITH_CODE.get(code);
    if (card !== undefined) return card;
    throw new InputError(
      `card ${index + 1} of the deck string, ${code}, is not a card: give a rank from 01 to 13, then a suit from 1 to 4`,
    );
  });
}
