import { type Card, cardOf, SUITS } from "../../engine/cards.js";
import type { Position } from "../../engine/position.js";
import { type Game, positionOf, startOf } from "../game/game.js";
import { type Placed, placeColumn } from "./column.js";
import type { Point, Rect, Size } from "./geometry.js";
import { FAN_STEP, measure } from "./measure.js";

/** A pile's name. `index` is a column, a foundation's suit, or a place in the reserve as dealt. */
export interface PileId {
  readonly kind: "stock" | "waste" | "reserve" | "foundation" | "column";
  readonly index: number;
}

export interface Pile extends PileId {
  /** Where its first card lies. */
  readonly base: Rect;
  /** Those that can be seen, or that lifting a card would show. The top one is last. */
  readonly cards: readonly Placed[];
}

/** The key for each place in the reserve. Nothing else uses these letters. */
export const RESERVE_KEYS = "acegxyz";

const LONGEST_FAN = 3;

/** Every pile of a position: the top row from left to right, then the columns. */
export function pilesOf(game: Game, size: Size, position: Position = positionOf(game)): Pile[] {
  const { layout, draw } = game.rules;
  const { card, top, columns } = measure(game, size);
  const inTopRow = (x: number): Rect => ({ ...card, x, y: top.y });
  const foundationsX = top.right - card.width - (SUITS.length - 1) * top.pitch;

  const piles: Pile[] = [];
  const add = (kind: Pile["kind"], index: number, base: Rect, cards: readonly Placed[]): void => {
    piles.push({ kind, index, base, cards });
  };
  if (draw > 0) {
    const { stock, waste } = position;
    const back = { ...inTopRow(top.left), faceDown: true, heap: stock.length };
    const heap = stock.slice(0, 1).map((next) => ({ ...back, card: next }));
    add("stock", 0, inTopRow(top.left), heap);
    const step = Math.min(
      FAN_STEP,
      Math.floor((2 * top.pitch - card.width - 1) / (LONGEST_FAN - 1)),
    );
    const base = inTopRow(top.left + top.pitch);
    add("waste", 0, base, fanned(waste, base, Math.min(draw, LONGEST_FAN), step));
  }
  // The reserve is a fan, so that it does not look like more foundations.
  const reserveStep = Math.min(
    Math.max(FAN_STEP, card.width - 2),
    Math.floor((foundationsX - 1 - top.left - card.width) / (layout.reserve - 1)),
  );
  for (const [index, dealt] of startOf(game).reserve.entries()) {
    const base = inTopRow(top.left + index * reserveStep);
    const placed = { ...base, card: dealt, faceDown: false, key: RESERVE_KEYS.charAt(index) };
    add("reserve", index, base, position.reserve.includes(dealt) ? [placed] : []);
  }
  for (const suit of SUITS) {
    const base = inTopRow(foundationsX + suit * top.pitch);
    const up = Array.from({ length: position.foundations[suit] ?? 0 }, (_, i) =>
      cardOf(i + 1, suit),
    );
    add("foundation", suit, base, fanned(up, base));
  }
  for (const [index, column] of position.columns.entries()) {
    const base = { ...card, x: columns.left + index * columns.pitch, y: columns.y };
    add("column", index, base, placeColumn(column, base, columns.rows));
  }
  return piles;
}

/** The pile that a card dropped at this point is meant for: the nearest in that row. */
export function pileNear(piles: readonly Pile[], { x, y }: Point): Pile {
  const amongColumns = y >= (piles.at(-1) as Pile).base.y - 1;
  const distance = ({ base }: Pile): number => Math.abs(base.x + (base.width - 1) / 2 - x);
  const row = piles.filter(({ kind }) => (kind === "column") === amongColumns);
  return row.sort((a, b) => distance(a) - distance(b))[0] as Pile;
}

export function basesOf(piles: readonly Pile[], kind: Pile["kind"]): Rect[] {
  return piles.filter((pile) => pile.kind === kind).map(({ base }) => base);
}

export function placeOf(piles: readonly Pile[], card: Card): Placed | undefined {
  return piles.flatMap(({ cards }) => cards).find((placed) => placed.card === card);
}

export function isPile(pile: PileId, other: PileId | undefined): boolean {
  return pile.kind === other?.kind && pile.index === other.index;
}

/** The last `count` cards spread to the right, over one more. */
function fanned(cards: readonly Card[], base: Rect, count = 1, step = 0): Placed[] {
  const shown = cards.slice(-count - 1);
  const under = Math.max(0, shown.length - count);
  return shown.map((card, index) => ({
    ...base,
    x: base.x + Math.max(0, index - under) * step,
    card,
    faceDown: false,
  }));
}
