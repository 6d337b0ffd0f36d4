import { expect, test } from "vitest";
import { DRAW, REDEAL } from "../../../src/engine/moves.js";
import { play, replay } from "../../../src/engine/play.js";
import { faceDownCount, isWon } from "../../../src/engine/position.js";
import { klondike } from "../../../src/engine/rules.js";
import { Twister } from "../../../src/engine/twister.js";
import { cardAt, codeOf, codesOf } from "../../../src/solver/klondike/bits.js";
import { spell } from "../../../src/solver/line/spell.js";
import { Planner } from "../../../src/strategies/expert/plans.js";
import { canRelease, listReleases, MAX_MOVES } from "../../../src/strategies/expert/releases.js";
import { State } from "../../../src/strategies/expert/state.js";
import { World } from "../../../src/strategies/expert/world.js";
import { viewOf } from "../../../src/strategies/referee.js";
import { chooseStrategy, playOut } from "../../../src/strategies/simulate.js";
import { afterRandomMoves } from "../../support/positions.js";
import { firstDeals, sketch } from "../support.js";

const byNumber = (a, b) => a - b;

function* positions(rules) {
  const twister = new Twister(rules.draw);
  for (const start of firstDeals(rules, 25)) {
    const position = afterRandomMoves(rules, start, twister.below(120), twister);
    const view = viewOf(position, true);
    const world = new World(view);
    yield { position, view, world, state: State.of(view, rules.draw, world) };
  }
}

/** The cards that the plain engine's draws bring to the top of the waste. */
function inReach(rules, start) {
  const cards = new Set();
  for (
    let position = start, turn = 0;
    turn < 60 && start.stock.length + start.waste.length > 0;
    turn++
  ) {
    for (const card of position.waste.slice(-1)) cards.add(card);
    position = play(rules, position, position.stock.length > 0 ? DRAW : REDEAL);
  }
  return [...cards].sort(byNumber);
}

function drawable(state, world) {
  const codes = codesOf(state.stockX, state.stockY);
  return codes
    .filter((code) => world.slotOf[code] & state.drawable)
    .map(cardAt)
    .sort(byNumber);
}

test.each([1, 2, 3, 5, 7])(
  "each plan turns one card, and leaves in reach what Draw %i really does",
  (draw) => {
    const rules = klondike(draw);
    let checked = 0;
    for (const { position, view, world, state } of positions(rules)) {
      expect(drawable(state, world)).toEqual(inReach(rules, position));
      for (const { steps, end } of new Planner(rules, view, world).plans()) {
        const after = replay(rules, position, spell(rules, view, steps));
        expect(after.illegal).toBeUndefined();
        expect(faceDownCount(after.position)).toBe(faceDownCount(position) - 1);
        expect(drawable(end, world)).toEqual(inReach(rules, after.position));
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(20);
  },
);

test("the masks list just the cards that can be released", () => {
  const codes = new Int32Array(MAX_MOVES);
  for (const { state, world } of positions(klondike(1))) {
    for (let listed = [-1]; listed.length > 0; ) {
      listed = [...codes.subarray(0, listReleases(state, true, world, codes, 0))];
      const cards = codesOf(state.topX | state.stockX, state.topY | state.stockY);
      expect(listed).toEqual(cards.filter((code) => canRelease(state, code, world)));
      for (const code of listed.slice(0, 1)) state.release(code, world);
    }
  }
});

test("a guess deals each face-down card once, and to any place", () => {
  const [start] = firstDeals(klondike(), 1);
  const world = new World(viewOf(start, true));
  const hidden = start.columns.flatMap(({ cards }) => cards.slice(0, -1)).map(codeOf);
  const chance = new Twister(1);
  const firsts = new Set();
  for (let guess = 0; guess < 200; guess++) {
    world.guess(chance);
    const below = (code) =>
      world.depth[code] > 0 ? [world.under[code], ...below(world.under[code])] : [];
    const dealt = start.columns.flatMap(({ cards }) => below(codeOf(cards.at(-1))));
    expect(dealt.toSorted(byNumber)).toEqual(hidden.toSorted(byNumber));
    firsts.add(dealt[0]);
  }
  expect(firsts.size).toBe(21);
});

test("the expert finishes a game whose last card to be released is face down", () => {
  const rules = klondike(3);
  const position = sketch(["KS KH"], { up: [13, 13, 12, 12] });
  position.columns[0].faceDown = 1;
  const { line } = playOut(rules, position, chooseStrategy(rules, { name: "expert" }));
  expect(isWon(replay(rules, position, line).position)).toBe(true);
});
