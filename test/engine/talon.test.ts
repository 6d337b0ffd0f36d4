import { describe, expect, test } from "vitest";
import { DECK } from "../../src/engine/cards.js";
import { klondike } from "../../src/engine/games.js";
import { stockMove } from "../../src/engine/legality.js";
import { lineLength } from "../../src/engine/moves.js";
import { play } from "../../src/engine/play.js";
import {
  comesRound,
  drawableCards,
  drawsBetween,
  isInThisPass,
  pushTurns,
  UNREACHABLE,
} from "../../src/engine/talon.js";
import { Talon } from "../../src/solver/klondike/talon.js";
import { alignedAfter, inStepAfter } from "../../src/strategies/expert/stock.js";

/** A card is its own place in the talon, so a set of cards is also a mask of places. */
const positionOf = (cards, waste) => ({
  columns: [],
  waste: cards.slice(0, waste),
  stock: cards.slice(waste),
  reserve: [],
  cells: [],
  foundations: [0, 0, 0, 0],
  pass: 1,
});
const maskOf = (cards) => cards.reduce((mask, card) => mask | (1 << card), 0);

function* everySplit() {
  for (let size = 1; size <= 24; size++) {
    for (let waste = 0; waste <= size; waste++) yield { cards: DECK.slice(0, size), size, waste };
  }
}

/** By the size of the waste, the plain engine's first way there. */
function plainWays(draw, start) {
  const ways = new Map();
  for (let position = start, line = []; !ways.has(position.waste.length); ) {
    ways.set(position.waste.length, line);
    line = [...line, stockMove(position)];
    position = play(klondike(draw), position, line.at(-1));
  }
  return ways;
}

describe.each([1, 2, 3, 4, 5, 6, 7])("Draw %i", (draw) => {
  test("the arithmetic is what the plain engine's draws do", () => {
    for (const { cards, size, waste } of everySplit()) {
      const start = positionOf(cards, waste);
      const ways = plainWays(draw, start);
      const ours = cards.map((card) => {
        const counts = [waste, card + 1, size, draw];
        const draws = drawsBetween(...counts);
        const turns = [];
        pushTurns(turns, ...counts);
        return draws !== UNREACHABLE && [draws, turns, isInThisPass(...counts)];
      });
      const plain = cards.map((card) => {
        const way = ways.get(card + 1);
        return way !== undefined && [lineLength(way), way, lineLength(way) === way.length];
      });
      expect(JSON.stringify(ours)).toBe(JSON.stringify(plain));
      expect(drawableCards(start, draw)).toEqual(cards.filter((card) => ways.has(card + 1)));
      expect(comesRound(start, draw)).toBe(plainWays(draw, positionOf(cards, 0)).has(waste));
    }
  });

  test("the hot loops' masks follow it as cards are taken", () => {
    const talon = new Talon();
    for (const split of everySplit()) {
      let { cards, waste } = split;
      talon.load(positionOf(cards, waste), draw);
      let stock = talon.full;
      let aligned = maskOf(cards.filter((card) => (card + 1) % draw === 0));
      let drawable = drawableCards(positionOf(cards, waste), draw);
      expect(talon.drawable(stock, 1 << waste)).toBe(maskOf(drawable));
      while (cards.length > 1) {
        const card = drawable[(split.waste + cards.length) % drawable.length];
        const bit = 1 << card;
        [waste, cards] = [cards.indexOf(card), cards.filter((other) => other !== card)];
        drawable = drawableCards(positionOf(cards, waste), draw);
        const inStep = cards.filter((_, at) => at >= waste && (at + 1 - waste) % draw === 0);
        expect(inStepAfter(bit, aligned, stock)).toBe(maskOf(inStep));
        [aligned, stock] = [alignedAfter(bit, aligned, stock), stock ^ bit];
        expect(aligned).toBe(maskOf(cards.filter((_, at) => (at + 1) % draw === 0)));
        expect(talon.drawable(stock, bit)).toBe(maskOf(drawable));
      }
    }
  });
});
