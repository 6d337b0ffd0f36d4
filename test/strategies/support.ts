import { parseCard, UNSEEN } from "../../src/engine/cards.js";
import { dealPosition } from "../../src/engine/deals.js";
import { shuffled } from "../../src/engine/twister.js";
import { chooseStrategy, playOut } from "../../src/strategies/simulate.js";

/** The position with its face-down cards, and its stock unless that is seen, shuffled together. */
export function withUnseenShuffled(position, stockSeen, twister) {
  const { columns, stock } = position;
  const hidden = columns.flatMap(({ cards, faceDown }) => cards.slice(0, faceDown));
  const deck = shuffled([...hidden, ...(stockSeen ? [] : stock)], (count) => twister.below(count));
  return {
    ...position,
    columns: columns.map(({ cards, faceDown }) => ({
      cards: [...deck.splice(0, faceDown), ...cards.slice(faceDown)],
      faceDown,
    })),
    stock: stockSeen ? stock : deck,
  };
}

const cardsOf = (text) =>
  text
    .split(" ")
    .filter(Boolean)
    .map((name) => (name === "?" ? UNSEEN : parseCard(name)));

/** A view from columns such as "? ? 9H 8S", which need not hold the whole deck. */
export function sketch(columns, { stock = "", waste = "", reserve = "", up = [0, 0, 0, 0] } = {}) {
  return {
    columns: columns
      .map(cardsOf)
      .map((cards) => ({ cards, faceDown: cards.lastIndexOf(UNSEEN) + 1 })),
    stock: cardsOf(stock),
    waste: cardsOf(waste),
    reserve: cardsOf(reserve),
    cells: [],
    foundations: up,
    pass: 1,
    stockSeen: true,
  };
}

export function firstDeals(rules, count) {
  return Array.from({ length: count }, (_, index) => dealPosition(rules, String(index + 1)));
}

export function wins(rules, positions, request) {
  const choice = chooseStrategy(rules, request);
  return positions.filter((position) => playOut(rules, position, choice).won).length;
}
