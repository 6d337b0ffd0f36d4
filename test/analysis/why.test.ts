import { expect, test } from "vitest";
import { unprunedVerdict } from "../../scripts/soundness/unpruned.js";
import { explainLoss } from "../../src/analysis/why.js";
import { DECK } from "../../src/engine/cards.js";
import { dealPosition } from "../../src/engine/deals.js";
import { klondike } from "../../src/engine/games.js";
import { isRun } from "../../src/engine/rules.js";
import { Twister } from "../../src/engine/twister.js";
import { withEachCard } from "../../src/engine/view.js";
import { deal, hint, makeBoard, parseBoard, solve, verify } from "../../src/index.js";
import { solvePosition } from "../../src/solver/choose.js";
import { smallPosition } from "../../src/soundness/positions.js";
import { CRAMPED, randomRules } from "../../src/soundness/random-rules.js";

test("the blame is what an unpruned search of every swap gives, under any rules", () => {
  const twister = new Twister(1);
  let rescued = 0;
  for (let losses = 0; losses < 40; ) {
    const rules = randomRules(twister, CRAMPED);
    const position = smallPosition(rules, twister, 3);
    if (solvePosition(rules, position).verdict !== "lost") continue;
    losses++;
    const cards = DECK.filter((card) => card >> 2 >= position.foundations[card & 3]);
    const wins = (a, b) => {
      const after = withEachCard(position, (card) => (card === a ? b : card === b ? a : card));
      const areRuns = after.columns.every((c) => isRun(rules, c.cards.slice(c.faceDown)));
      return (areRuns || !rules.layout.faceDown) && unprunedVerdict(rules, after) === "won";
    };
    const blame = cards
      .map((card) => ({ card, rescues: cards.filter((other) => wins(card, other)).length }))
      .filter(({ rescues }) => rescues > 0)
      .sort((a, b) => b.rescues - a.rescues);
    const why = explainLoss(rules, position, 0, {});
    expect(why).toMatchObject({ blame, open: 0 });
    expect(why.rescue?.swap.includes(blame[0].card)).toBe(blame[0] && true);
    rescued += Number(blame.length > 0);
  }
  expect(rescued).toBeGreaterThan(10);
});

test.each([
  ["klondike-draw1", 1, ""],
  ["klondike-draw1", 117, "8D-2"],
  ["king-albert", 20, ""],
  ["freecell", "pysol:11982", ""],
])("the swap for %s deal %s after '%s' makes a board that its line wins", (game, number, moves) => {
  const { position } = verify(deal(game, number), moves);
  const { swap, line } = solve(position, { why: true, budget: 100_000 }).why.rescue;
  const board = makeBoard(position).replace(new RegExp(swap.join("|"), "g"), (card) =>
    swap.find((other) => other !== card),
  );
  expect(verify(parseBoard(game, board), line).won).toBe(true);
});

test("why is there only if asked for, and is null for all but a loss", () => {
  expect(solve(deal("klondike", 1))).not.toHaveProperty("why");
  expect(solve(deal("klondike", 5), { why: true }).why).toBeNull();
  expect(solve(deal("klondike", 5), { why: true, budget: 1 }).why).toBeNull();
  expect(solve(deal("klondike", 500041), { why: true }).why).toMatchObject({
    deadlock: [{ card: "5C", needs: ["6D", "6H", "2C"] }],
    stockDeadlock: null,
    swaps: 1326,
    open: 0,
  });
  expect(() => solve(deal("klondike", 1), { why: "yes" })).toThrow("give true or false");
});

test("a deadlock with cards of the stock has a key of its own", () => {
  const { deadlock, stockDeadlock, reason } = hint(deal("klondike-draw3", 500046));
  expect(deadlock).toBeNull();
  expect(stockDeadlock.map(({ card }) => card).join(" ")).toBe("8C 9C QS TD QH TC 6H 9S");
  expect(reason).toContain("in the stock");
});

test.each([0, 1, 300, 5000, 60_000])("%i nodes after the verdict's bound the swaps", (spare) => {
  const position = deal("king-albert", 20);
  const budget = solve(position).nodes + spare;
  const { why } = solve(position, { why: true, budget });
  expect(why.nodes).toBe(budget);
  expect(why.open).toBeGreaterThan(0);
  expect(solve(position, { why: true, cards: true, budget }).why.nodes).toBeLessThanOrEqual(budget);
});

test("with no limit on nodes, being asked to stop ends the swaps", () => {
  const rules = klondike(3);
  let asked = 0;
  const limits = { budget: Number.POSITIVE_INFINITY, shouldStop: () => ++asked > 10 };
  expect(explainLoss(rules, dealPosition(rules, "500031"), 0, limits).open).toBeGreaterThan(1300);
  expect(asked).toBe(11);
});
