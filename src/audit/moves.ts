// The moves that the second solver tries. Each numbered cut has its argument in docs/method/audit.md.

import { type Card, cardOf, DECK, isRed, KING, rankOf, SUITS } from "../engine/cards.js";
import { fillsSpace } from "../engine/rules.js";
import { type Board, CELL, FLOOR, NO_CARD, type Step, UP } from "./board.js";

/** Steps that are made together. */
export type Series = readonly Step[];

/** Cut 1. Whether all that could lie on a card, and on those, is up or can go straight up. */
function isSafe({ rules, foundations }: Board, card: Card): boolean {
  if (rules.build === "same-suit") return true;
  return SUITS.every((suit) => {
    const holdsNoGuest = rules.build === "alternate" && isRed(suit) === isRed(card);
    return foundations[suit]! >= rankOf(card) - (holdsNoGuest ? 3 : 2);
  });
}

/** Cut 2. The index of the first safe card that draws would bring up, if its going regroups nothing. */
function firstSafeDraw(board: Board): number {
  const { rules, talon, pass } = board;
  if (rules.draw > 1 && pass < rules.passes) return -1;
  return talon.findIndex(
    (card, index) => board.isNextUp(card) && isSafe(board, card) && board.isInPass(index),
  );
}

/** Sends up every safe card that is free. */
export function sendSafeCardsUp(board: Board): void {
  for (let suit = 0; suit < SUITS.length; suit++) {
    const height = board.foundations[suit]!;
    if (height === KING) continue;
    const card = cardOf(height + 1, suit);
    if (board.isFree(card) && isSafe(board, card)) {
      board.play({ card, onto: UP });
      suit = -1;
    }
  }
}

/** Every move to try, the most promising last. */
export function movesOf(board: Board): Series[] {
  const { rules, talon, under, over, isFaceDown, cuts } = board;
  const moves: Series[] = [];

  // Worrying back.
  for (const suit of rules.worryBack ? SUITS : []) {
    const height = board.foundations[suit]!;
    const card = cardOf(height, suit);
    if (height > 0 && !isSafe(board, card)) moves.push(...waysAside(board, card));
  }

  // Cut 2. A card of the talon is drawn and played in one move, in the first pass that can reach it.
  const stop = firstSafeDraw(board);
  if (stop >= 0) {
    const up = [{ card: talon[stop]!, onto: UP }];
    if (stop === board.waste - 1) return [up];
    moves.push(up);
  }
  for (let index = (stop >= 0 ? stop : talon.length) - 1; index >= 0; index--) {
    const card = talon[index]!;
    const mayRedeal = stop < 0 && board.pass < rules.passes;
    const isInReach = board.isInPass(index) || (mayRedeal && board.isInPass(index, 0));
    if (!isInReach || board.isWaiting(card)) continue;
    moves.push(...waysAside(board, card));
    if (board.isNextUp(card)) moves.push([{ card, onto: UP }]);
  }

  // Cut 4. Only a whole run moves. Cut 5. Only one card does. With neither cut, any run may.
  for (const card of DECK) {
    if (under[card] === CELL) moves.push(...waysOntoColumn(board, card));
    if (!board.isInColumn(card) || isFaceDown[card]) continue;
    const startsRun = under[card] === FLOOR || isFaceDown[under[card]!];
    const mayMove = cuts.singleCards
      ? board.isBare(card)
      : cuts.twins
        ? startsRun
        : board.headsRun(card);
    if (mayMove) moves.push(...waysAside(board, card));
  }

  for (const suit of SUITS) {
    if (board.foundations[suit] === KING) continue;
    const card = cardOf(board.foundations[suit]! + 1, suit);
    const up = { card, onto: UP };
    if (board.isFree(card)) moves.push([up]);
    // Cut 4. Part of a run moves only to let the card under it go up.
    else if (cuts.twins && over[card] !== NO_CARD && !isFaceDown[card]) {
      for (const way of waysOntoColumn(board, over[card]!)) moves.push([...way, up]);
    }
  }
  return moves;
}

/** Into a cell, or onto a column. */
function waysAside(board: Board, card: Card): Series[] {
  const ways = waysOntoColumn(board, card);
  const fitsCell = board.emptyCells > 0 && board.over[card] === NO_CARD;
  return fitsCell ? [[{ card, onto: CELL }], ...ways] : ways;
}

/** Cut 3. A waiting card enters a column only here, when a card is about to be put on it. */
function waysOntoColumn(board: Board, card: Card): Series[] {
  const ways: Series[] = [];
  if (board.emptyColumns > 0 && fillsSpace(board.rules, card) && board.under[card] !== FLOOR) {
    ways.push([{ card, onto: FLOOR }]);
  }
  for (const host of board.hosts[card]!) {
    const step = { card, onto: host };
    if (board.isBare(host)) ways.push([step]);
    else if (board.isWaiting(host)) {
      for (const way of waysOntoColumn(board, host)) ways.push([...way, step]);
    }
  }
  return ways;
}
