import { SUITS, suitOf } from "../../../src/engine/cards.js";
import { kingAlbert } from "../../../src/engine/games.js";
import { cardAt, highest, slotAt } from "../../../src/solver/king-albert/bits.js";
import { Moves } from "../../../src/solver/king-albert/moves.js";
import { NO_BLUR } from "../../../src/solver/king-albert/shape.js";
import { BOTTOM } from "../../../src/solver/king-albert/start.js";
import { Meter } from "../../../src/solver/search/meter.js";

export const RULE_SETS = [kingAlbert(false), kingAlbert(true)];

export const openMeter = () => new Meter(Number.POSITIVE_INFINITY, 2 ** 30);

export function childrenOf(board, start) {
  const game = new Moves(start, NO_BLUR);
  return game.children.slice(0, game.expand(board));
}

function slotsIn(cardsOf) {
  const slots = [];
  for (const family of [0, 1]) {
    for (let rest = cardsOf(family); rest !== 0; rest ^= highest(rest)) {
      slots.push(slotAt(family, rest));
    }
  }
  return slots;
}

/** The plain position that a board stands for. */
export function positionOf(board, start) {
  const under = (slot) => {
    const [family, card] = [slot >> 5, 1 << slot];
    if ((board.family(family).loose() & card) === 0) return start.under[slot];
    const host = board.family(family).beneath(card);
    return host === 0 ? BOTTOM : slotAt(family, host);
  };
  const pile = (slot) => (slot === BOTTOM ? [] : [...pile(under(slot)), cardAt(slot)]);
  const piles = slotsIn((family) => board.family(family).tops()).map(pile);
  const up = slotsIn((family) => board.family(family).up).map(cardAt);
  return {
    columns: start.position.columns.map((_, index) => ({ cards: piles[index] ?? [], faceDown: 0 })),
    stock: [],
    waste: [],
    reserve: slotsIn((family) => board.family(family).inReserve()).map(cardAt),
    cells: [],
    foundations: SUITS.map((suit) => up.filter((card) => suitOf(card) === suit).length),
    pass: 1,
  };
}
