import { type Card, cardOf, makeCard, rankOf, SUITS, suitOf } from "./cards.js";
import { DRAW, type Move, REDEAL, toCell, toColumn, toFoundation } from "./moves.js";
import { type Column, locate, type Position } from "./position.js";
import type { Rules } from "./rules.js";
import { fitsOn, isRun, runLimit } from "./rules.js";

const SUIT_RULES: Readonly<Record<Rules["build"], string>> = {
  alternate: " and of the other colour",
  "same-suit": " and of the same suit",
  "any-suit": "",
};

/** The rule that a move breaks, or undefined if it is legal. */
export function whyIllegal(rules: Rules, position: Position, move: Move): string | undefined {
  if (move.kind === "draw" || move.kind === "redeal") return whyNoTurn(rules, position, move.kind);
  const lifted = lift(rules, position, move.card);
  if (typeof lifted === "string") return lifted;
  if (move.kind === "cell") return whyNotInCell(rules, position, move.card, lifted);
  return move.kind === "foundation"
    ? whyNotUp(position, move.card, lifted)
    : whyNotOnto(rules, position, move.card, lifted, move.column);
}

/** Every legal move: to foundations first, then to columns, then to a cell, then the draw or redeal. */
export function legalMoves(rules: Rules, position: Position): Move[] {
  const cards = [
    ...position.columns.flatMap(({ cards, faceDown }) => cards.slice(faceDown)),
    ...position.waste.slice(-1),
    ...position.reserve,
    ...position.cells,
    ...SUITS.flatMap((suit) => foundationTop(position, suit) ?? []),
  ];
  const ontoColumns = (card: Card): Move[] =>
    position.columns.flatMap((column, index) =>
      fitsOn(rules, card, column.cards.at(-1)) ? toColumn(card, index) : [],
    );
  const candidates = [
    ...cards.filter((card) => isNextUp(position, card)).map(toFoundation),
    ...cards.flatMap(ontoColumns),
    ...(emptyCells(rules, position) > 0 ? cards.map(toCell) : []),
    stockMove(position),
  ];
  return candidates.filter((move) => whyIllegal(rules, position, move) === undefined);
}

/** A draw, or a redeal when the stock is empty. */
export function stockMove(position: Position): Move {
  return position.stock.length > 0 ? DRAW : REDEAL;
}

/** Infinite, where passes have no limit. */
export function redealsLeft(rules: Rules, position: Position): number {
  return rules.passes - position.pass;
}

export function emptyCells({ layout }: Rules, { cells }: Position): number {
  return layout.cells - cells.length;
}

/** Whether the card is the one that its foundation needs next. */
export function isNextUp(position: Position, card: Card): boolean {
  return position.foundations[suitOf(card)] === rankOf(card) - 1;
}

export function foundationTop(position: Position, suit: number): Card | undefined {
  const height = position.foundations[suit];
  return height ? cardOf(height, suit) : undefined;
}

function whyNoTurn(rules: Rules, position: Position, kind: "draw" | "redeal"): string | undefined {
  const { stock, waste } = position;
  if (rules.draw === 0) return `${rules.gameTitle} has no stock`;
  if (stock.length + waste.length === 0) return "the stock and the waste are both empty";
  if (stock.length === 0 && redealsLeft(rules, position) === 0) {
    return "the stock is empty, and this is the last pass through it";
  }
  if (kind === "draw" && stock.length === 0) return "the stock is empty: redeal first";
  if (kind === "redeal" && stock.length > 0) return "a redeal needs the stock to be empty";
  return undefined;
}

/** The card with all the cards on it, or why it cannot be picked up. */
function lift(rules: Rules, position: Position, card: Card): readonly Card[] | string {
  const place = locate(position, card);
  switch (place.pile) {
    case "stock":
      return `${makeCard(card)} is still in the stock`;
    case "waste":
      return card === position.waste.at(-1)
        ? [card]
        : `${makeCard(card)} is not on top of the waste`;
    case "reserve":
    case "cells":
      return [card];
    case "foundation":
      if (!rules.worryBack)
        return `${makeCard(card)} is on its foundation, and worrying back is not allowed`;
      if (card === foundationTop(position, suitOf(card))) return [card];
      return `${makeCard(card)} is not on top of its foundation`;
    case "column": {
      const { cards, faceDown } = position.columns[place.column] as Column;
      if (place.index < faceDown) return `${makeCard(card)} is face down`;
      const run = cards.slice(place.index);
      return isRun(rules, run)
        ? run
        : `${makeCard(card)} is covered by cards that are not a run on it`;
    }
  }
}

function whyNotUp(position: Position, card: Card, run: readonly Card[]): string | undefined {
  if (run.length > 1) return `${makeCard(card)} is covered: only a top card goes to a foundation`;
  if (isNextUp(position, card)) return undefined;
  const height = position.foundations[suitOf(card)] as number;
  if (height >= rankOf(card)) return `${makeCard(card)} is already on its foundation`;
  return `${makeCard(card)} cannot go up before ${makeCard(cardOf(height + 1, suitOf(card)))}`;
}

function whyNotInCell(
  rules: Rules,
  position: Position,
  card: Card,
  run: readonly Card[],
): string | undefined {
  if (rules.layout.cells === 0) return `${rules.gameTitle} has no free cells`;
  if (position.cells.includes(card)) return `${makeCard(card)} is already in a cell`;
  if (run.length > 1) return `${makeCard(card)} is covered: a cell takes only one card`;
  return emptyCells(rules, position) > 0 ? undefined : "no cell is empty";
}

function whyNotOnto(
  rules: Rules,
  position: Position,
  card: Card,
  run: readonly Card[],
  index: number,
): string | undefined {
  const column = position.columns[index];
  if (!column) return `there is no column ${index + 1}: there are ${position.columns.length}`;
  if (column.cards.includes(card)) return `${makeCard(card)} is already in column ${index + 1}`;
  const top = column.cards.at(-1);
  if (!fitsOn(rules, card, top)) {
    if (top !== undefined) {
      const rule = `a card goes on one a rank higher${SUIT_RULES[rules.build]}`;
      return `${makeCard(card)} does not build on ${makeCard(top)}: ${rule}`;
    }
    const takes = rules.emptyColumnTakes === "king" ? "only a King" : "no card";
    return `an empty column takes ${takes}, not ${makeCard(card)}`;
  }
  if (run.length === 1) return undefined;
  const spare = position.columns.filter((other) => other !== column && other.cards.length === 0);
  const limit = runLimit(rules, spare.length, emptyCells(rules, position));
  if (run.length <= limit) return undefined;
  const room = rules.layout.cells > 0 ? "cells and columns" : "columns";
  return `the run from ${makeCard(card)} has ${run.length} cards, and the empty ${room} let only ${limit} move`;
}
