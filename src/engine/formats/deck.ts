import { quote } from "../../text.js";
import { type Card, cardOf, DECK_SIZE, KING, rankOf, SUITS, suitOf } from "../cards.js";
import { freshPosition } from "../deals.js";
import { InputError } from "../errors.js";
import { type Position, positionKey } from "../position.js";
import { klondike, type Rules } from "../rules.js";
import { columnName, pileName, refusal, type Setup } from "../setup.js";
import type { Row } from "./input.js";

const CARD_DIGITS = 3;
const DECK_DIGITS = DECK_SIZE * CARD_DIGITS;
const { layout: LAYOUT } = klondike();

/** Where each of the first 28 cards lies: a row at a time from the bottom, left to right. */
const DEALT = LAYOUT.heights.flatMap((_, row) =>
  LAYOUT.heights.flatMap((height, column) => (row < height ? { row, column } : [])),
);

/** The 156 digits of Klondike-Solver and MinimalKlondike. */
export function makeDeck(position: Position, rules: Rules): string {
  if (!isFreshDeal(position)) {
    const what = rules.layout.stock > 0 ? "a game in progress" : rules.gameTitle;
    throw new InputError(
      `a deck string holds only a fresh Klondike deal, not ${what}: choose the text${position.pass > 1 ? "" : " or json"} format`,
    );
  }
  const dealt = DEALT.map(({ row, column }) => position.columns[column]?.cards[row] as Card);
  return [...dealt, ...position.stock]
    .map((card) => `${rankOf(card)}${suitOf(card) + 1}`.padStart(CARD_DIGITS, "0"))
    .join("");
}

function isFreshDeal(position: Position): boolean {
  const columns = position.columns.map(({ cards }) => cards);
  return (
    position.stock.length === LAYOUT.stock &&
    LAYOUT.heights.every((height, index) => columns[index]?.length === height) &&
    positionKey(position) === positionKey(freshPosition(LAYOUT, columns, position.stock))
  );
}

/** Whether a row is part of a deck string, perhaps with a slip in it, and so no title. */
export function isDeckRow({ text }: Row): boolean {
  return /^[\d ]+$/.test(text) || text.replace(/\D/g, "").length > Math.max(24, text.length / 2);
}

export function parseDeck(rows: readonly Row[]): Setup {
  const cards = readCards(rows);
  const columns = LAYOUT.heights.map((height, index) => ({
    name: columnName(index),
    cards: cards.filter((_, place) => DEALT[place]?.column === index),
    marks: Array.from({ length: height }, (_, row) => row < height - 1),
  }));
  return { columns, stock: { name: pileName("stock"), cards: cards.slice(DEALT.length) } };
}

function readCards(rows: readonly Row[]): Card[] {
  for (const row of rows) {
    const stray = /[^\d ]+/.exec(row.text)?.[0];
    if (stray) throw refusal(row, `a deck string has only digits: correct ${quote(stray)}`);
  }
  const digits = rows.map(({ text }) => text.replaceAll(" ", "")).join("");
  if (digits.length !== DECK_DIGITS) {
    throw new InputError(
      `a deck string has ${DECK_DIGITS} digits, and this has ${digits.length}: give three for each card, leading zeros included`,
    );
  }
  return Array.from({ length: DECK_SIZE }, (_, index) => {
    const code = digits.slice(index * CARD_DIGITS, (index + 1) * CARD_DIGITS);
    const rank = Number(code.slice(0, 2));
    const suit = Number(code.slice(2)) - 1;
    if (rank >= 1 && rank <= KING && SUITS.includes(suit)) return cardOf(rank, suit);
    throw new InputError(
      `card ${index + 1} of the deck string, ${code}, is not a card: give a rank from 01 to 13, then a suit from 1 to 4`,
    );
  });
}
