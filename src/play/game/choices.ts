// Turns what a player points at into the move that they mean.
import { type Card, makeCard } from "../../engine/cards.js";
import { legalMoves, whyIllegal } from "../../engine/legality.js";
import { type Move, toColumn, toFoundation } from "../../engine/moves.js";
import { type Column, locate, type Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { isRun } from "../../engine/rules.js";

type CardMove = Extract<Move, { card: Card }>;

export function movesOf(rules: Rules, position: Position, card: Card): CardMove[] {
  return legalMoves(rules, position).filter(
    (move): move is CardMove => "card" in move && move.card === card,
  );
}

/** The card with all the cards on it. */
export function cardsFrom(position: Position, card: Card): readonly Card[] {
  const place = locate(position, card);
  if (place.pile !== "column") return [card];
  return (position.columns[place.column] as Column).cards.slice(place.index);
}

/** The longest face-up run at the top of a column, bottom first. */
export function topRun(rules: Rules, { cards, faceDown }: Column): readonly Card[] {
  const faceUp = cards.slice(faceDown);
  return faceUp.filter((_, index) => isRun(rules, faceUp.slice(index)));
}

/**
 * Its foundation, else a column where it builds, else an empty one. Of two columns it takes the next
 * to its right, going round, so that a second click tries the other.
 */
export function bestMove(rules: Rules, position: Position, card: Card): Move | undefined {
  const place = locate(position, card);
  const from = place.pile === "column" ? place.column : -1;
  const width = position.columns.length;
  const cost = (move: CardMove): number => {
    if (move.kind !== "column") return -1;
    const isEmpty = position.columns[move.column]?.cards.length === 0;
    return (isEmpty ? width : 0) + ((move.column - from - 1 + width) % width);
  };
  return movesOf(rules, position, card).sort((a, b) => cost(a) - cost(b))[0];
}

/** Why the card cannot be picked up, which is why not even a spare column would take it. */
export function whyNoLift(rules: Rules, position: Position, card: Card): string | undefined {
  const roomy = { ...position, columns: [...position.columns, { cards: [], faceDown: 0 }] };
  const lenient: Rules = { ...rules, movesRuns: true, emptyColumnTakes: "any" };
  return whyIllegal(lenient, roomy, toColumn(card, position.columns.length));
}

/** Why `bestMove` has none for this card. */
export function whyNoMove(rules: Rules, position: Position, card: Card): string {
  const [tooLong] = movesOf({ ...rules, movesRuns: true }, position, card);
  return (
    whyNoLift(rules, position, card) ??
    (tooLong && whyIllegal(rules, position, tooLong)) ??
    `${makeCard(card)} has nowhere to go: no foundation or column takes it`
  );
}

/** The card's move to a column, or to its foundation if no column is given. */
export function moveTo(card: Card, column: number | undefined): Move {
  return column === undefined ? toFoundation(card) : toColumn(card, column);
}

/** As `moveTo`, but if that is illegal and another part of the card's run fits, that part's move. */
export function fittingMove(
  rules: Rules,
  position: Position,
  card: Card,
  column: number | undefined,
): Move {
  const place = locate(position, card);
  const run =
    place.pile === "column" ? topRun(rules, position.columns[place.column] as Column) : [];
  const legal = [card, ...run]
    .map((each) => moveTo(each, column))
    .find((move) => whyIllegal(rules, position, move) === undefined);
  return legal ?? moveTo(column === undefined ? (run.at(-1) ?? card) : card, column);
}
