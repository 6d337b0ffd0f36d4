import { type Card, KING, rankOf, suitOf } from "./cards.js";

export interface Column {
  /** Bottom first, so the last is the top. */
  readonly cards: readonly Card[];
  /** How many of the first cards are face down. */
  readonly faceDown: number;
}

/** Where all 52 cards are. A pile that a game does not have is empty. */
export interface Position {
  readonly columns: readonly Column[];
  /** The next card to be drawn is first. */
  readonly stock: readonly Card[];
  /** The playable card is last. */
  readonly waste: readonly Card[];
  readonly reserve: readonly Card[];
  /** The cards in the free cells, in any order. */
  readonly cells: readonly Card[];
  /** How many cards are up, by suit. */
  readonly foundations: readonly number[];
  /** Which pass through the stock this is. Where passes have no limit they are not counted: it is 1. */
  readonly pass: number;
}

/** Where a card is. `index` counts from the start of the pile's list. */
export type Place =
  | { readonly pile: "column"; readonly column: number; readonly index: number }
  | { readonly pile: "stock" | "waste" | "reserve" | "cells"; readonly index: number }
  | { readonly pile: "foundation" };

export function locate(position: Position, card: Card): Place {
  const { columns } = position;
  for (let column = 0; column < columns.length; column++) {
    const index = (columns[column] as Column).cards.indexOf(card);
    if (index >= 0) return { pile: "column", column, index };
  }
  for (const pile of ["waste", "reserve", "cells", "stock"] as const) {
    const index = position[pile].indexOf(card);
    if (index >= 0) return { pile, index };
  }
  return { pile: "foundation" };
}

export function isUp({ foundations }: Position, card: Card): boolean {
  return rankOf(card) <= (foundations[suitOf(card)] as number);
}

export function isWon(position: Position): boolean {
  return position.foundations.every((height) => height === KING);
}

export function cardsUp(position: Position): number {
  return position.foundations.reduce((count, height) => count + height);
}

export function faceDownCount(position: Position): number {
  return position.columns.reduce((count, { faceDown }) => count + faceDown, 0);
}

/** Equal for two positions exactly when they are the same. The order of the reserve and the cells does not count. */
export function positionKey(position: Position): string {
  const { columns, stock, waste, reserve, cells, pass } = position;
  const sorted = (cards: readonly Card[]): Card[] => [...cards].sort((a, b) => a - b);
  const piles = [stock, waste, sorted(reserve), pass];
  if (cells.length > 0) piles.push(sorted(cells));
  return [...columns.map(({ cards, faceDown }) => `${faceDown}:${cards}`), ...piles].join("|");
}
