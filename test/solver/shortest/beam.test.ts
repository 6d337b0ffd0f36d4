import { expect, test } from "vitest";
import { dealPosition } from "../../../src/engine/deals.js";
import { legalMoves } from "../../../src/engine/legality.js";
import { lineLength } from "../../../src/engine/moves.js";
import { play } from "../../../src/engine/play.js";
import { Twister } from "../../../src/engine/twister.js";
import { solvePosition } from "../../../src/solver/choose.js";
import { meterFor } from "../../../src/solver/prove.js";
import { Beam } from "../../../src/solver/shortest/beam.js";
import { Quest } from "../../../src/solver/shortest/quest.js";
import { TRUSTING } from "../../../src/solver/shortest/shortest.js";
import { smallPosition } from "../../support/positions.js";
import { SAMPLE_RULE_SETS } from "../../support/rule-sets.js";
import { SOAK } from "../../support/soak.js";

const SEEDS = 30 * SOAK;
const MOST_POSITIONS = 1500;

const cardsLeft = ({ foundations }) => foundations.reduce((left, height) => left - height, 52);

function keyOf({ columns, stock, waste, reserve, pass }) {
  const piles = columns.map(({ cards, faceDown }) => String.fromCharCode(faceDown + 60, ...cards));
  return `${piles.sort().join("")}|${stock}|${waste}|${reserve}|${pass}`;
}

/**
 * The length of the shortest win of at most `most` moves, by a breadth-first search of every legal
 * move, or `most` + 1 if there is none, or undefined if it takes too long. All it knows is that each card needs a move to go up.
 */
function breadthFirstLength(rules, start, most) {
  const seen = new Set([keyOf(start)]);
  let layer = [start];
  for (let length = 0; layer.length > 0; length++) {
    const reached = [];
    for (const position of layer) {
      if (cardsLeft(position) === 0) return length;
      if (seen.size > MOST_POSITIONS) return undefined;
      for (const move of legalMoves(rules, position)) {
        const next = play(rules, position, move);
        if (move.kind === "redeal") layer.push(next);
        else if (length + 1 + cardsLeft(next) <= most) reached.push(next);
      }
    }
    layer = reached.filter((position) => seen.size < seen.add(keyOf(position)).size);
  }
  return most + 1;
}

/** A win that starts with random moves, so that there is much to cut, or undefined if it is lost. */
function wanderingWin(rules, start, twister) {
  let outcome = solvePosition(rules, start);
  const detour = [];
  for (let position = start, tries = 0; tries < 6 && outcome.line?.length > 0; tries++) {
    const moves = legalMoves(rules, position).filter(({ kind }) => kind !== "foundation");
    if (moves.length === 0) break;
    const move = twister.pick(moves);
    const next = solvePosition(rules, play(rules, position, move));
    if (next.verdict !== "won") continue;
    [position, outcome] = [play(rules, position, move), next];
    detour.push(move);
  }
  return outcome.line && [...detour, ...outcome.line];
}

// The beams start at a width of one, so that most sweeps leave something waiting.
test.each(SAMPLE_RULE_SETS)(
  "$name: a line proved shortest is as long as breadth-first's",
  (rules) => {
    const seeds = rules.draw === 0 ? SEEDS * 3 : SEEDS;
    let shortened = 0;
    for (let count = 0; count < seeds; count++) {
      const seed = count + 10_000 * SAMPLE_RULE_SETS.indexOf(rules);
      const position = smallPosition(rules, seed, {
        ranks: 3 + (seed % 3),
        columns: 3 + (seed % 2),
      });
      const win = wanderingWin(rules, position, new Twister(seed));
      if (!win?.length) continue;
      const quest = new Quest(rules, position, win, meterFor({}));
      const beam = new Beam(quest, TRUSTING);
      for (let width = 1; !beam.sweep(width); width *= 2);
      const length = lineLength(quest.best);
      const shorter = breadthFirstLength(rules, position, length - 1);
      if (shorter === undefined) continue;
      expect(length, `seed ${seed}`).toBe(shorter);
      if (length < lineLength(win)) shortened++;
    }
    expect(shortened).toBeGreaterThan(seeds / 3);
  },
);

test("a beam that had to forget candidates proves nothing by running dry", () => {
  const rules = SAMPLE_RULE_SETS.find(({ name }) => name === "klondike-draw1");
  const position = dealPosition(rules, "2");
  const meter = meterFor({});
  meter.claim(meter.tableBytes / 2);
  const quest = new Quest(rules, position, solvePosition(rules, position).line, meter);
  const beam = new Beam(quest, TRUSTING);
  while (!beam.sweep(2));
  expect(beam.isWhole()).toBe(false);
});

test("a sweep expands only what the earlier ones did not", () => {
  const rules = SAMPLE_RULE_SETS.find(({ name }) => name === "klondike-draw3");
  const position = dealPosition(rules, "2");
  const meter = meterFor({});
  const quest = new Quest(rules, position, solvePosition(rules, position).line, meter);
  const beam = new Beam(quest, TRUSTING);
  for (const width of [100, 100]) beam.sweep(width);
  beam.sweep(0);
  const { nodes } = meter;
  beam.sweep(0);
  expect([nodes > 10_000, meter.nodes]).toEqual([true, nodes]);
});
