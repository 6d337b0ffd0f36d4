import { expect, test } from "vitest";
import { DECK as DECK_CARDS, makeCard } from "../../../src/engine/cards.js";
import { makeBoard, parseBoard } from "../../../src/engine/formats/board.js";
import { kingAlbert, klondike } from "../../../src/engine/games.js";
import { parseOrder } from "../../../src/engine/order.js";
import { refusalOf } from "../../support/boards.js";

/** The cards in order: 011 012 013 014 021 … 134. */
const CODES = Array.from({ length: 52 }, (_, i) =>
  `${(i >> 2) + 1}${(i % 4) + 1}`.padStart(3, "0"),
);
const DECK = CODES.join("");
const BOARD = `Stock: 8C 8D 8H 8S 9C 9D 9H 9S TC TD TH TS JC JD JH JS QC QD QH QS KC KD KH KS
AC
<AD> 2S
<AH> <3C> 4D
<AS> <3D> <4H> 5H
<2C> <3H> <4S> <5S> 6H
<2D> <3S> <5C> <6C> <6S> 7D
<2H> <4C> <5D> <6D> <7C> <7H> 7S`;

test("the first 28 cards fill the columns a row at a time", () => {
  expect(makeBoard(klondike(), parseBoard(klondike(), BOARD), "deck")).toBe(DECK);
});

test.each([
  ["plain", DECK],
  ["spaced", CODES.join(" ")],
  ["with commas", CODES.join(",")],
  ["a card to a line", CODES.join("\n")],
  ["wrapped inside a card", DECK.replace(/.{40}/g, "$&\n")],
])("reads a deck string %s", (_, text) => {
  expect(makeBoard(klondike(), parseBoard(klondike(), text), "text")).toBe(BOARD);
});

test.each([
  [DECK.slice(1), /has 156 digits, and this has 155/],
  [`${DECK}011`, /has 156 digits, and this has 159/],
  [DECK.replace("012", "O12"), /^line 1: a deck string has only digits: correct "O"/],
  [DECK.replace("012", "015"), /card 2 of the deck string, 015, is not a card/],
  [DECK.replace("012", "142"), /card 2 of the deck string, 142, is not a card/],
  [DECK.replace("012", "011"), /AC appears twice.*AD is missing/],
])("refuses a faulty deck string (%#)", (text, cause) => {
  expect(refusalOf(() => parseBoard(klondike(), text))).toMatch(cause);
});

const LIST = DECK_CARDS.map(makeCard);
const dealt = (rules, order, text = LIST.join(" ")) =>
  makeBoard(rules, parseBoard(rules, text, { order: parseOrder(order) }), "text").split("\n");

test("stock-from-end draws the list's last card first, and leaves the columns alone", () => {
  for (const filling of ["rows", "columns"]) {
    const [stock, ...columns] = dealt(klondike(), `${filling},stock-from-end`);
    expect(stock).toMatch(/^Stock: KS KH KD KC QS .* 8C$/);
    expect(columns).toEqual(dealt(klondike(), filling).slice(1));
  }
});

test("short-first deals King Albert from one card to nine, and changes nothing in Klondike", () => {
  const byColumns = dealt(kingAlbert(), "columns,short-first");
  expect(byColumns.slice(0, 4)).toEqual([
    "Reserve: QD QH QS KC KD KH KS",
    "AC",
    "AD AH",
    "AS 2C 2D",
  ]);
  expect(dealt(kingAlbert(), " Short-First, ROWS").slice(1, 4)).toEqual([
    "AC",
    "AD 3D",
    "AH 3H 5D",
  ]);
  expect(dealt(klondike(), "rows,short-first")).toEqual(dealt(klondike(), "rows"));
});

test.each(["", "short-first", "rows,columns", "rows,stock-from-top"])("%j is no order", (text) => {
  expect(refusalOf(() => parseOrder(text))).toMatch(/give rows or columns, and after commas/);
});

test.each([" ", "", "\n"])("a list may have its suits first, with %j between the cards", (gap) => {
  const text = LIST.map(([rank, suit]) => suit + rank.replace("T", "10")).join(gap);
  expect(dealt(klondike(), "rows", text).join("\n")).toBe(BOARD);
});
