// How a deck, in order, becomes a fresh position.
import { quote } from "../text.js";
import { ACE, type Card, rankOf } from "./cards.js";
import { InputError } from "./errors.js";
import type { Position } from "./position.js";
import type { Layout } from "./rules.js";

/** The columns fill from the left, bottom card first: a row at a time, or a column at a time. */
const FILLINGS = ["rows", "columns"] as const;
const TWISTS = ["stock-from-end", "short-first"] as const;
type Twist = (typeof TWISTS)[number];

/** "rows" or "columns", and after commas any of "stock-from-end" and "short-first". */
export type Order = `${(typeof FILLINGS)[number]}${"" | `,${Twist}` | `,${Twist},${Twist}`}`;

export const ORDER_WORDS = `${FILLINGS.join(" or ")}, and after commas any of ${TWISTS.join(" and ")}`;

export function parseOrder(text: string): Order {
  // PowerShell hands over an unquoted "a,b" as "a b".
  const words = new Set(text.toLowerCase().match(/[^\s,]+/g));
  const fillings = FILLINGS.filter((word) => words.has(word));
  const known = [...fillings, ...TWISTS.filter((word) => words.has(word))];
  if (fillings.length === 1 && known.length === words.size) return known.join() as Order;
  throw new InputError(`${quote(text)} is not an order: give ${ORDER_WORDS}`);
}

/**
 * The column that each of this many cards is dealt to: a row at a time, from the left. In a diagonal
 * deal the first rows go from the right, and each leaves out one more column on the left.
 */
export function columnsInTurn(columns: number, diagonal: boolean, cards: number): number[] {
  const turns: number[] = [];
  for (let row = 0; diagonal && row < columns; row++) {
    for (let column = columns - 1; column >= row; column--) turns.push(column);
  }
  for (let turn = 0; turns.length < cards; turn++) turns.push(turn % columns);
  turns.length = cards;
  return turns;
}

export function heightsOf(columns: number, diagonal: boolean, cards: number): number[] {
  const turns = columnsInTurn(columns, diagonal, cards);
  return Array.from({ length: columns }, (_, at) => turns.filter((turn) => turn === at).length);
}

/** A deck without the cards that start up. */
export const cardsToDeal = ({ acesUp }: Layout, deck: readonly Card[]): Card[] =>
  acesUp ? deck.filter((card) => rankOf(card) !== ACE) : deck.slice();

/** A fresh position from its piles, with the cards that the layout has face down or up. */
export function freshPosition(
  layout: Layout,
  columns: readonly (readonly Card[])[],
  { stock = [], reserve = [], cells = [] }: Partial<Position>,
): Position {
  const up = layout.acesUp ? ACE : 0;
  return {
    columns: Array.from(columns, (cards) => ({
      cards,
      faceDown: layout.faceDown ? Math.max(0, cards.length - 1) : 0,
    })),
    stock,
    waste: [],
    reserve,
    cells,
    foundations: [up, up, up, up],
    pass: 1,
  };
}

/** Deals a deck to the columns. The rest are the stock, the reserve and the cells, in that order. */
export function dealOut(layout: Layout, whole: readonly Card[], order: Order): Position {
  const deck = cardsToDeal(layout, whole);
  const heights = [...layout.heights];
  if (order.includes("short-first")) heights.sort((a, b) => a - b);
  const isByRows = order.startsWith("rows");
  const cells = deck.splice(deck.length - layout.filledCells);
  const reserve = deck.splice(deck.length - layout.reserve);
  const stock = deck.splice(deck.length - layout.stock);
  const columns = Array.from(heights, (): Card[] => []);
  for (let next = 0, column = 0; next < deck.length; ) {
    const cards = columns[column] as Card[];
    const hasRoom = cards.length < (heights[column] as number);
    if (hasRoom) cards.push(deck[next++] as Card);
    if (isByRows || !hasRoom) column = (column + 1) % heights.length;
  }
  if (order.includes("stock-from-end")) stock.reverse();
  return freshPosition(layout, columns, { stock, reserve, cells });
}
