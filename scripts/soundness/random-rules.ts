// Rule sets drawn at random, and small positions of them.
import { type Card, DECK, KING, rankOf, SUITS, suitOf } from "../../src/engine/cards.js";
import { withNames } from "../../src/engine/games.js";
import { legalMoves } from "../../src/engine/legality.js";
import type { Move } from "../../src/engine/moves.js";
import { freshPosition } from "../../src/engine/order.js";
import { play } from "../../src/engine/play.js";
import type { Position } from "../../src/engine/position.js";
import { parseRuleFile } from "../../src/engine/rule-file.js";
import type { Rules } from "../../src/engine/rules.js";
import { shuffled, type Twister } from "../../src/engine/twister.js";

/** The values to draw from, of which some come twice to be drawn more often. */
export interface Ranges {
  readonly columns: readonly number[];
  readonly cells: readonly number[];
  readonly reserve: readonly number[];
  readonly stock: readonly number[];
  readonly draw: readonly number[];
}

/** So cramped that a few cards can be lost. */
export const CRAMPED: Ranges = {
  columns: [1, 2, 2, 3, 3, 4],
  cells: [0, 0, 0, 1, 1, 2, 3],
  reserve: [0, 0, 3],
  stock: [0, 7],
  draw: [1, 1, 2, 3, 3, 4],
};

/** Like the games that people play. */
export const ROOMY: Ranges = {
  columns: [4, 5, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 10, 10, 12, 13, 16, 20],
  cells: [0, 0, 0, 0, 1, 1, 2, 3, 4],
  reserve: [0, 0, 0, 0, 2, 4, 7, 12],
  stock: [0, 0, 0, 0, 10, 16, 24, 24, 32],
  draw: [1, 1, 2, 3, 3, 3, 5, 8],
};

export function randomRules(twister: Twister, ranges: Ranges): Rules {
  const any = <Value>(values: readonly Value[]): Value =>
    values[twister.below(values.length)] as Value;
  const either = (): boolean => any([true, false]);
  const cells = any(ranges.cells);
  const passes = any([1, 2, 3, undefined, undefined, undefined]);
  const file = {
    "tableau piles": {
      count: any(ranges.columns),
      "build policy": any(["red-black", "red-black", "same-suit", "any-suit"]),
      "spaces policy": any(["any", "any", "kings", "kings", "no-build"]),
      "move built group": any(["yes", "no"]),
      "diagonal deal": either(),
      "face up cards": any(["all", "top"]),
    },
    foundations: { removable: either(), "initial cards": any(["none", "none", "none", "all"]) },
    cells: { count: cells, "pre-filled": any([0, 0, cells]) },
    reserve: { size: any(ranges.reserve) },
    stock: { size: any(ranges.stock), "deal count": any(ranges.draw), redeal: true, passes },
  };
  return withNames(parseRuleFile(file));
}

/** The foundations start unevenly, the other cards are scattered, and then some random moves are made. */
export function smallPosition(rules: Rules, twister: Twister, ranks: number): Position {
  const below = (count: number): number => twister.below(count);
  const { layout } = rules;
  const foundations = SUITS.map(() => KING - ranks + (below(2) === 0 ? below(ranks + 1) : 0));
  const isLeft = (card: Card): boolean => rankOf(card) > (foundations[suitOf(card)] as number);
  const deck = shuffled(DECK.filter(isLeft), below);
  const some = (most: number): Card[] => deck.splice(0, below(most + 1));
  const piles = {
    stock: some(layout.stock),
    reserve: some(layout.reserve),
    cells: some(layout.cells),
  };
  const columns = layout.heights.map((): Card[] => []);
  for (const card of deck) columns[below(columns.length)]?.push(card);
  let position: Position = { ...freshPosition(layout, columns, piles), foundations };
  for (let left = below(6); left > 0; left--) {
    const moves = legalMoves(rules, position);
    if (moves.length > 0) position = play(rules, position, moves[below(moves.length)] as Move);
  }
  return position;
}
