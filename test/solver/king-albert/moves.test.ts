import { expect, test } from "vitest";
import { alternatesOn, parseCard } from "../../../src/engine/cards.js";
import { dealPosition } from "../../../src/engine/deals.js";
import { legalMoves } from "../../../src/engine/legality.js";
import { play, replay } from "../../../src/engine/play.js";
import { solvePosition } from "../../../src/solver/choose.js";
import { BitBoard } from "../../../src/solver/king-albert/board.js";
import { Moves } from "../../../src/solver/king-albert/moves.js";
import { NO_BLUR } from "../../../src/solver/king-albert/shape.js";
import { Start } from "../../../src/solver/king-albert/start.js";
import { childrenOf, positionOf, RULE_SETS } from "./samples.js";

const keyOf = ({ columns, foundations }) =>
  `${columns
    .map(({ cards }) => String(cards))
    .sort()
    .join("|")} ${foundations}`;

const topMoves = (rules, position) =>
  legalMoves(rules, position).filter(({ card }) =>
    position.columns.some(({ cards }) => cards.at(-1) === card),
  );

const isPark = ({ columns }, { card, column }) =>
  columns[column]?.cards.length === 0 &&
  columns.some(
    ({ cards }) => cards.at(-1) === card && cards.length > 1 && alternatesOn(card, cards.at(-2)),
  );

/** These positions, and all that parks alone lead to, by key. */
function withParks(rules, positions) {
  const found = new Map(positions.map((position) => [keyOf(position), position]));
  for (const position of found.values()) {
    for (const move of topMoves(rules, position).filter((each) => isPark(position, each))) {
      const next = play(rules, position, move);
      found.set(keyOf(next), next);
    }
  }
  return found;
}

test.each(RULE_SETS)("tries every move of a top card, after any parks, in $name", (rules) => {
  let parked = 0;
  for (let deal = 1; deal <= 40; deal++) {
    const dealt = dealPosition(rules, String(deal));
    const { line = [] } = solvePosition(rules, dealt, { budget: 2000 });
    for (const moves of [0, 15, 30, 45]) {
      const { position } = replay(rules, dealt, line.slice(0, moves));
      if (position.columns.filter(({ cards }) => cards.length === 0).length > 2) continue;
      const start = new Start(position, rules.worryBack);
      const children = childrenOf(BitBoard.atStart(start), start);
      const tried = withParks(rules, [
        position,
        ...children.map((each) => positionOf(each, start)),
      ]);
      const origins = [...withParks(rules, [position]).values()];
      const results = origins.flatMap((from) =>
        topMoves(rules, from).map((move) => keyOf(play(rules, from, move))),
      );
      expect(results.filter((key) => !tried.has(key))).toEqual([]);
      parked += origins.length - 1;
    }
  }
  expect(parked).toBeGreaterThan(100);
});

/** Foundations are clubs, diamonds, hearts, spades. */
test.each([
  { foundations: [6, 5, 5, 4], without: true, withIt: true },
  { foundations: [6, 5, 4, 4], without: false, withIt: false },
  { foundations: [6, 5, 5, 3], without: false, withIt: false },
  { foundations: [6, 6, 6, 3], without: true, withIt: false },
])("whether 7C is forced up on $foundations", ({ foundations, without, withIt }) => {
  const columns = [{ cards: [parseCard("7C")], faceDown: 0 }];
  const position = { columns, stock: [], waste: [], reserve: [], cells: [], foundations };
  const isForced = ({ worryBack }) => {
    const start = new Start(position, worryBack);
    const board = BitBoard.atStart(start);
    new Moves(start, NO_BLUR).settle(board);
    return positionOf(board, start).foundations[0] === 7;
  };
  expect(RULE_SETS.map(isForced)).toEqual([without, withIt]);
});
