import { DECK, rankOf, SUITS, suitOf } from "../../src/engine/cards.js";
import { legalMoves } from "../../src/engine/legality.js";
import { play } from "../../src/engine/play.js";
import { shuffled, Twister } from "../../src/engine/twister.js";

/** The position after up to `count` legal moves picked at random, bad ones included. */
export function afterRandomMoves(rules, start, count, twister) {
  let position = start;
  for (let step = 0; step < count; step++) {
    const moves = legalMoves(rules, position);
    if (moves.length === 0) break;
    position = play(rules, position, twister.pick(moves));
  }
  return position;
}

/**
 * A seeded position with only the top `ranks` ranks in play: the foundations start unevenly, the
 * other cards are scattered, and then some random moves are made. `columns` narrows the table, which
 * makes losses common and keeps an unpruned search small.
 */
export function smallPosition(rules, seed, { ranks = 4, columns = 4 } = {}) {
  const twister = new Twister(seed);
  const below = (count) => twister.below(count);
  const foundations = SUITS.map(() => 13 - ranks + (below(3) === 0 ? below(ranks) : 0));
  const left = DECK.filter((card) => rankOf(card) > foundations[suitOf(card)]);
  const deck = shuffled(left, below);
  const { layout } = rules;
  const heights = layout.heights.toSorted((a, b) => b - a).slice(0, columns);
  const room = heights.reduce((sum, height) => sum + height);
  const spareMost = Math.min(layout.stock + layout.reserve, deck.length >> (layout.stock ? 1 : 2));
  const spare = deck.splice(0, Math.max(deck.length - room, below(spareMost + 1)));
  const piles = heights.map(() => []);
  while (deck.length > 0) {
    const index = below(columns);
    if (piles[index].length < heights[index]) piles[index].push(deck.pop());
  }
  if (layout.faceDown) piles.reverse();
  const start = {
    columns: piles.map((cards) => ({
      cards,
      faceDown: layout.faceDown ? Math.max(0, cards.length - 1) : 0,
    })),
    stock: layout.stock ? spare : [],
    waste: [],
    reserve: layout.stock ? [] : spare,
    cells: [],
    foundations,
    pass: 1,
  };
  return afterRandomMoves(rules, start, below(12), twister);
}

/** The position with each suit s replaced by `suits[s]`. */
export function withSuits(position, suits) {
  const swap = (cards) => cards.map((card) => card - suitOf(card) + suits[suitOf(card)]);
  return {
    ...position,
    columns: position.columns.map(({ cards, faceDown }) => ({ cards: swap(cards), faceDown })),
    stock: swap(position.stock),
    waste: swap(position.waste),
    reserve: swap(position.reserve),
    foundations: SUITS.map((suit) => position.foundations[suits.indexOf(suit)]),
  };
}

/** Exchanges of suits that the rules cannot tell apart: black for black, red for red, and colours. */
export const SUIT_SWAPS = [
  [3, 1, 2, 0],
  [0, 2, 1, 3],
  [1, 0, 3, 2],
];
