import { describe, expect, test } from "vitest";
import { unprunedVerdict } from "../../scripts/soundness/unpruned.js";
import { UNSEEN } from "../../src/engine/cards.js";
import { kingAlbert, klondike, parseRules } from "../../src/engine/games.js";
import { play, playLine } from "../../src/engine/play.js";
import { cardsUp, isWon, positionKey } from "../../src/engine/position.js";
import { shuffled, Twister } from "../../src/engine/twister.js";
import {
  cardsShownBy,
  unseenCards,
  viewOf,
  withCardsHidden,
  withCardsNamed,
} from "../../src/engine/view.js";
import { countAfter, solvePosition } from "../../src/solver/choose.js";
import { ADVICE_BUDGET, adviseOn } from "../../src/strategies/advise.js";
import { chooseStrategy, playOut } from "../../src/strategies/simulate.js";
import { afterRandomMoves, smallPosition } from "../support/positions.js";
import { SOAK } from "../support/soak.js";
import { firstDeals } from "./support.js";

const NAMES = [
  "klondike-draw1",
  "klondike-draw3",
  "klondike-draw3-no-worry-back",
  "klondike-draw1-passes1",
  "klondike-draw3-passes3",
];
const thinking = (more) => ({ budget: ADVICE_BUDGET, seed: 1, cards: false, ...more });

/** Plays by the advice, noting each card that is shown, and fails if a position comes twice. */
function follow(rules, start, hidden, asked, movesPerAnswer = Number.POSITIVE_INFINITY) {
  const met = new Set();
  const line = [];
  let [position, unseen] = [start, hidden];
  for (;;) {
    const view = withCardsHidden(position, unseen);
    const key = `${positionKey(position)} ${unseen}`;
    expect(met.has(key)).toBe(false);
    met.add(key);
    const { plan } = adviseOn(rules, view, asked);
    if (plan.length === 0) return { position, line };
    for (const move of plan.slice(0, movesPerAnswer)) {
      const shown = cardsShownBy(rules, position, move);
      unseen = unseen.filter((card) => !shown.includes(card));
      position = play(rules, position, move);
      line.push(move);
    }
  }
}

const orders = (cards) =>
  cards.length === 0
    ? [[]]
    : cards.flatMap((card, at) => orders(cards.toSpliced(at, 1)).map((rest) => [card, ...rest]));

describe.each(NAMES)("%s", (name) => {
  const rules = parseRules(name);

  test("asking after every move never circles, even with a waste that is partly unknown", () => {
    const twister = new Twister(5);
    for (const [index, deal] of firstDeals(rules, 2 * SOAK).entries()) {
      const start = afterRandomMoves(rules, deal, twister.below(12), twister);
      const hidden = [...unseenCards(viewOf(start, false)), ...start.waste.slice(0, -1)];
      const asked = thinking({ budget: 500, cards: index % 2 === 1 });
      expect(follow(rules, start, hidden, asked, 1).line.length).toBeGreaterThan(0);
    }
  });

  test("what is proved holds in every arrangement of the unknown cards", () => {
    const tally = { won: 0, lost: 0, null: 0 };
    for (let seed = 0; seed < 150 * SOAK; seed++) {
      const position = smallPosition(rules, seed, {
        ranks: 3 + (seed % 2),
        columns: 1 + (seed % 3),
      });
      const view = viewOf(position, seed % 5 > 1);
      const unseen = unseenCards(view);
      if (unseen.length < 2 || unseen.length > 4 || isWon(view)) continue;
      const { proved, plan, chance } = adviseOn(rules, view, thinking());
      const verdicts = orders(unseen).map(
        (order) => solvePosition(rules, withCardsNamed(view, order)).verdict,
      );
      tally[proved]++;
      expect(proved === "lost").toBe(!verdicts.includes("won"));
      expect(plan.length === 0).toBe(proved === "lost");
      if (proved === "lost") expect(unprunedVerdict(rules, position)).not.toBe("won");
      if (proved !== "won") continue;
      expect([chance, verdicts.includes("lost")]).toEqual([1, false]);
      expect(isWon(follow(rules, position, unseen, thinking()).position)).toBe(true);
    }
    expect(Math.min(...Object.values(tally))).toBeGreaterThan(0);
  });

  test("where the advice ends, the solver can do no more, however the cards lie", () => {
    const twister = new Twister(1);
    let losses = 0;
    for (const start of firstDeals(rules, 5 * SOAK)) {
      const hidden = unseenCards(viewOf(start, false));
      const { position } = follow(rules, start, hidden, thinking({ budget: 2000, cards: true }));
      if (isWon(position)) continue;
      const view = viewOf(position, true);
      const order = shuffled(unseenCards(view), (count) => twister.below(count));
      const other = withCardsNamed(view, order);
      expect(countAfter(rules, other, solvePosition(rules, other), {}).cards).toBe(
        cardsUp(position),
      );
      if (adviseOn(rules, view, thinking()).proved === "lost") losses++;
    }
    expect(losses).toBeGreaterThan(0);
  });
});

test.each(["klondike-draw3", "klondike-draw3-passes3"])(
  "is the expert of simulate, in %s",
  (name) => {
    const rules = parseRules(name);
    const [, start] = firstDeals(rules, 2);
    const { line } = playOut(rules, start, chooseStrategy(rules, { name: "expert" }));
    const advised = follow(rules, start, unseenCards(viewOf(start, false)), thinking()).line;
    // The advice stops once the game is proved lost, and the expert plays on.
    expect(advised).toEqual(line.slice(0, advised.length));
    expect(advised.length).toBeGreaterThan(0.8 * line.length);
  },
);

test("the choices are best first, and each ends by showing a card", () => {
  const rules = klondike(3);
  let others = 0;
  for (const start of firstDeals(rules, 10)) {
    const view = viewOf(start, true);
    const { plan, chance, choices } = adviseOn(rules, view, thinking({ budget: 20_000 }));
    if (choices.length === 0) continue;
    expect(choices[0]).toMatchObject({ plan, chance });
    const chances = choices.map((choice) => choice.chance);
    expect(chances).toEqual(chances.toSorted((a, b) => b - a));
    for (const choice of choices) {
      const tops = playLine(rules, view, choice.plan).columns.map(({ cards }) => cards.at(-1));
      expect(tops.filter((card) => card === UNSEEN)).toHaveLength(1);
    }
    others += choices.length - 1;
  }
  expect(others).toBeGreaterThan(10);
});

test("King Albert gets the solver's proof, or a guess that is not shown as a loss", () => {
  const rules = kingAlbert();
  const answers = firstDeals(rules, 16)
    .slice(12)
    .map((start) => {
      const { proved, chance, plan } = adviseOn(rules, start, thinking());
      expect(proved).toBe(solvePosition(rules, start).verdict);
      expect([chance, isWon(playLine(rules, start, plan))]).toEqual([
        +(proved === "won"),
        proved === "won",
      ]);
      return proved;
    });
  expect(new Set(answers)).toEqual(new Set(["won", "lost"]));
  const start = firstDeals(rules, 16)[12 + answers.indexOf("won")];
  const guess = adviseOn(rules, start, thinking({ budget: 2 }));
  expect(guess).toMatchObject({ proved: null, chance: null, stoppedBy: "budget" });
  expect(guess.plan.length).toBeGreaterThan(0);
});
