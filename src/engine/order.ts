// How a list of 52 cards becomes a fresh position.
import { quote } from "../text.js";
import { type Card, DECK_SIZE } from "./cards.js";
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

/** A fresh position from its piles, with the face-down cards that the layout calls for. */
export function freshPosition(
  layout: Layout,
  columns: readonly (readonly Card[])[],
  stock: readonly Card[],
  reserve: readonly Card[],
): Position {
  return {
    columns: Array.from(columns, (cards) => ({
      cards,
      faceDown: layout.faceDown ? cards.length - 1 : 0,
    })),
    stock,
    waste: [],
    reserve,
    foundations: [0, 0, 0, 0],
    pass: 1,
  };
}

/** Deals a deck to the columns. The rest are the stock or the reserve. */
export function dealOut(layout: Layout, deck: readonly Card[], order: Order): Position {
  const heights = [...layout.heights];
  if (order.includes("short-first")) heights.sort((a, b) => a - b);
  const isByRows = order.startsWith("rows");
  const dealt = DECK_SIZE - layout.stock - layout.reserve;
  const columns = Array.from(heights, (): Card[] => []);
  for (let next = 0, column = 0; next < dealt; ) {
    const cards = columns[column] as Card[];
    const hasRoom = cards.length < (heights[column] as number);
    if (hasRoom) cards.push(deck[next++] as Card);
    if (isByRows || !hasRoom) column = (column + 1) % heights.length;
  }
  const stock = deck.slice(dealt, dealt + layout.stock);
  if (order.includes("stock-from-end")) stock.reverse();
  return freshPosition(layout, columns, stock, deck.slice(dealt + layout.stock));
}
