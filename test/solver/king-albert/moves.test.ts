import { expect, test } from "vitest";
import { parseCard } from "../../../src/engine/cards.js";
import { dealPosition } from "../../../src/engine/deals.js";
import { legalMoves } from "../../../src/engine/legality.js";
import { play } from "../../../src/engine/play.js";
import { Twister } from "../../../src/engine/twister.js";
import { BitBoard } from "../../../src/solver/king-albert/board.js";
import { Moves } from "../../../src/solver/king-albert/moves.js";
import { NO_BLUR } from "../../../src/solver/king-albert/shape.js";
import { Start } from "../../../src/solver/king-albert/start.js";
import { afterRandomMoves } from "../../support/positions.js";
import { childrenOf, positionOf, RULE_SETS } from "./samples.js";

const keyOf = ({ columns, foundations }) =>
  `${columns
    .map(({ cards }) => String(cards))
    .sort()
    .join("|")} ${foundations}`;

test.each(RULE_SETS)("tries every move of a column's top card in $name", (rules) => {
  const twister = new Twister(1);
  for (let deal = 1; deal <= 300; deal++) {
    const position = afterRandomMoves(rules, dealPosition(rules, String(deal)), deal % 30, twister);
    const start = new Start(position, rules.worryBack);
    const children = childrenOf(BitBoard.atStart(start), start);
    const tried = [position, ...children.map((child) => positionOf(child, start))].map(keyOf);
    for (const move of legalMoves(rules, position)) {
      if (!position.columns.some(({ cards }) => cards.at(-1) === move.card)) continue;
      expect(tried).toContain(keyOf(play(rules, position, move)));
    }
  }
});

/** Foundations are clubs, diamonds, hearts, spades. */
test.each([
  { foundations: [6, 5, 5, 4], without: true, withIt: true },
  { foundations: [6, 5, 4, 4], without: false, withIt: false },
  { foundations: [6, 5, 5, 3], without: false, withIt: false },
  { foundations: [6, 6, 6, 3], without: true, withIt: false },
])("whether 7C is forced up on $foundations", ({ foundations, without, withIt }) => {
  const columns = [{ cards: [parseCard("7C")], faceDown: 0 }];
  const position = { columns, stock: [], waste: [], reserve: [], foundations };
  const isForced = ({ worryBack }) => {
    const start = new Start(position, worryBack);
    const board = BitBoard.atStart(start);
    new Moves(start, NO_BLUR).settle(board);
    return positionOf(board, start).foundations[0] === 7;
  };
  expect(RULE_SETS.map(isForced)).toEqual([without, withIt]);
});
