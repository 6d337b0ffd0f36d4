import { describe, expect, test } from "vitest";
import { alternatesOn, DECK } from "../../../src/engine/cards.js";
import { dealPosition } from "../../../src/engine/deals.js";
import { legalMoves, redealsLeft } from "../../../src/engine/legality.js";
import { DRAW, REDEAL } from "../../../src/engine/moves.js";
import { play } from "../../../src/engine/play.js";
import { Twister } from "../../../src/engine/twister.js";
import { LineBoard } from "../../../src/solver/line/board.js";
import { planOf, spell } from "../../../src/solver/line/spell.js";
import { cardIn, FLOOR, FOUNDATION, placeIn, stepOf } from "../../../src/solver/line/step.js";
import { smallPosition } from "../../support/positions.js";
import { SAMPLE_RULE_SETS } from "../../support/rule-sets.js";

/** The moves that each legal step takes, by the plain engine. */
function plainSteps(rules, start) {
  const costs = new Map();
  const bottoms = start.columns.flatMap(({ cards }) => cards.slice(0, 1));
  const turns = 2 * (start.stock.length + start.waste.length);
  let position = start;
  for (let turn = 0, draws = 0; ; turn++) {
    for (const step of legalMoves(rules, position).flatMap((move) =>
      planOf(rules, position, [move]),
    )) {
      const isIdle = placeIn(step) === FLOOR && bottoms.includes(cardIn(step));
      if (!costs.has(step) && !isIdle) costs.set(step, draws + 1);
    }
    const isOver = position.stock.length === 0 && redealsLeft(rules, position) === 0;
    if (turn === turns || isOver) return costs;
    if (position.stock.length > 0) draws++;
    position = play(rules, position, position.stock.length > 0 ? DRAW : REDEAL);
  }
}

function fastSteps(board) {
  const costs = new Map();
  const { depth, moves } = board;
  for (const card of DECK) {
    for (const place of [...DECK.filter((host) => alternatesOn(card, host)), FLOOR, FOUNDATION]) {
      if (board.tryStep(card, place)) costs.set(stepOf(card, place), board.moves - moves);
      board.rewindTo(depth);
    }
  }
  return costs;
}

describe.each(SAMPLE_RULE_SETS)("$name", (rules) => {
  test("the fast board allows the plain engine's moves, at the same cost in draws", () => {
    const twister = new Twister(1);
    const late = [1, 2, 3].map((seed) => smallPosition(rules, seed, { ranks: 5, columns: 7 }));
    for (let position of [dealPosition(rules, "1"), ...late]) {
      const board = new LineBoard(rules, position);
      for (let count = 0; count < 20; count++) {
        const costs = fastSteps(board);
        expect(costs).toEqual(plainSteps(rules, position));
        if (costs.size === 0) break;
        const step = [...costs.keys()][twister.below(costs.size)];
        board.tryStep(cardIn(step), placeIn(step));
        position = spell(rules, position, [step]).reduce(
          (at, move) => play(rules, at, move),
          position,
        );
      }
    }
  });
});
