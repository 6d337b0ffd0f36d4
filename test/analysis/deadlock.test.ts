import { expect, test } from "vitest";
import { findDeadlock, hasDeadlock, needsOf } from "../../src/analysis/deadlock.js";
import { UNSEEN } from "../../src/engine/cards.js";
import { dealPosition } from "../../src/engine/deals.js";
import { parseRules } from "../../src/engine/games.js";
import { legalMoves } from "../../src/engine/legality.js";
import { play } from "../../src/engine/play.js";
import { locate, positionKey } from "../../src/engine/position.js";
import { Twister } from "../../src/engine/twister.js";
import { withCardsHidden } from "../../src/engine/view.js";
import { solvePosition } from "../../src/solver/choose.js";
import { smallPosition } from "../../src/soundness/positions.js";
import { CRAMPED, randomRules } from "../../src/soundness/random-rules.js";
import { SOAK } from "../support/soak.js";

/** Whether any of these cards leaves its place, in the first positions that the plain engine reaches. */
function anyMoves(rules, start, cards) {
  const placeOf = (position, card) => {
    const { pile, column } = locate(position, card);
    return column ?? pile.replace("waste", "stock");
  };
  const seen = new Map([[positionKey(start), start]]);
  for (const position of seen.values()) {
    if (cards.some((card) => placeOf(position, card) !== placeOf(start, card))) return true;
    if (seen.size > 400) continue;
    for (const move of legalMoves(rules, position)) {
      const next = play(rules, position, move);
      seen.set(positionKey(next), next);
    }
  }
  return false;
}

test("no card of a deadlock ever moves, under any rules and whatever is unseen", {
  timeout: 30_000 * SOAK,
}, () => {
  const twister = new Twister(1);
  const kinds = new Set();
  for (let trial = 0; trial < 3000 * SOAK; trial++) {
    const rules = randomRules(twister, { ...CRAMPED, columns: [2, 3, 3, 4, 5], cells: [0] });
    const position = smallPosition(rules, twister, 3 + twister.below(5));
    const hidden = position.columns.flatMap(({ cards, faceDown }) => cards.slice(0, faceDown));
    const unseen = [...hidden, ...position.stock].filter(() => trial % 4 === 0 && twister.below(2));
    const view = withCardsHidden(position, unseen);
    const deadlock = findDeadlock(rules, view);
    expect(hasDeadlock(rules, view)).toBe(deadlock !== undefined);
    if (!deadlock) continue;
    const cards = deadlock.map(({ card }) => card);
    expect([...cards, ...deadlock.flatMap(needsOf)]).not.toContain(UNSEEN);
    expect(anyMoves(rules, position, cards), `trial ${trial}`).toBe(false);
    for (const { pile, rivals, chain } of deadlock) {
      kinds.add(pile);
      if (rivals.length > 0) kinds.add(rivals[0].on === undefined ? "rival above" : "rival seated");
      if (chain.length > 2) kinds.add("chain");
      if (chain[0].gone.length > 0) kinds.add("gone");
    }
  }
  expect([...kinds].sort().join()).toBe("chain,column,gone,rival above,rival seated,stock,waste");
});

test.each([
  "klondike-draw1",
  "klondike-draw1-no-worry-back",
  "klondike-draw3",
  "klondike-draw1-passes1",
  "king-albert",
])("in %s, only a lost deal has a deadlock, and no position on a winning line", (name) => {
  const rules = parseRules(name);
  let found = 0;
  for (let deal = 1; deal <= 1000; deal++) {
    let position = dealPosition(rules, String(deal));
    const isStuck = hasDeadlock(rules, position);
    if (!isStuck && deal > 30) continue;
    const outcome = solvePosition(rules, position);
    if (isStuck) expect(outcome.verdict).toBe("lost");
    found += Number(isStuck);
    for (const move of outcome.line ?? []) {
      position = play(rules, position, move);
      expect(hasDeadlock(rules, position)).toBe(false);
    }
  }
  expect(found).toBeGreaterThan(15);
});

test("no smaller part of a deadlock is one: the rest are freed when one column is taken away", () => {
  const rules = parseRules("klondike-draw1");
  let parts = 0;
  for (let deal = 1; deal <= 1000; deal++) {
    const position = dealPosition(rules, String(deal));
    const cards = findDeadlock(rules, position)?.map(({ card }) => card) ?? [];
    for (const spared of cards.length > 1 ? cards : []) {
      // Each card of the other columns gets a column of its own, where it buries nothing.
      const others = cards.filter((card) => card !== spared);
      const isKept = (column) => column.cards.some((card) => others.includes(card));
      const singles = position.columns.filter((column) => !isKept(column)).flatMap((c) => c.cards);
      const columns = [
        ...position.columns.filter(isKept),
        ...singles.map((card) => ({ cards: [card], faceDown: 0 })),
        { cards: [], faceDown: 0 },
      ];
      const rest = findDeadlock(rules, { ...position, columns })?.map(({ card }) => card);
      expect(rest?.every((card) => others.includes(card)) ?? false, `deal ${deal}`).toBe(false);
      parts++;
    }
  }
  expect(parts).toBeGreaterThan(50);
});
