import { describe, expect, test } from "vitest";
import { parseCard } from "../../../src/engine/cards.js";
import { dealPosition } from "../../../src/engine/deals.js";
import { parseLine } from "../../../src/engine/formats/line.js";
import { kingAlbert, klondike, parseRules } from "../../../src/engine/games.js";
import { lineLength, makeLine } from "../../../src/engine/moves.js";
import { positionKey } from "../../../src/engine/position.js";
import { limitsPasses } from "../../../src/engine/rules.js";
import { solvePosition } from "../../../src/solver/choose.js";
import { prove } from "../../../src/solver/prove.js";
import { tidyLine } from "../../../src/solver/tidy/tidy.js";
import { positionsOn, wins } from "../../support/lines.js";
import { smallPosition } from "../../support/positions.js";
import { SAMPLE_RULE_SETS } from "../../support/rule-sets.js";
import { SOAK } from "../../support/soak.js";
import { wanderingSearch } from "../../support/wandering.js";

const cardsOf = (text) => text.split(" ").filter(Boolean).map(parseCard);

const redealsIn = (line) => line.filter(({ kind }) => kind === "redeal").length;

function expectTidy(rules, start, untidy) {
  const line = tidyLine(rules, start, untidy);
  expect(wins(rules, start, line)).toBe(true);
  expect(lineLength(line)).toBeLessThanOrEqual(lineLength(untidy));
  if (limitsPasses(rules)) expect(redealsIn(line)).toBeLessThanOrEqual(redealsIn(untidy));
  expect(new Set(positionsOn(rules, start, line).map(positionKey)).size).toBe(line.length + 1);
  expect(line.filter((_, index) => wins(rules, start, line.toSpliced(index, 1)))).toEqual([]);
  return line;
}

test.each(SAMPLE_RULE_SETS)(
  "$name: a wandering win loses its loops and needless moves",
  (rules) => {
    let saved = 0;
    for (let seed = 1; seed <= 15 * SOAK; seed++) {
      const start = smallPosition(rules, seed);
      const outcome = prove(wanderingSearch, rules, start, { budget: 600 });
      if (outcome.verdict !== "won") continue;
      saved += outcome.line.length - expectTidy(rules, start, outcome.line).length;
    }
    expect(saved).toBeGreaterThan(30 * SOAK);
  },
);

test("a run that moved card by card moves as a run", () => {
  const columns = ["KS TC TD QC JD", "KH", "", "KC QH JS", "KD QS JH", "QD JC"];
  const start = {
    columns: columns.map((text) => ({ cards: cardsOf(text), faceDown: 0 })),
    stock: [],
    waste: [],
    reserve: [],
    cells: [],
    foundations: [9, 9, 10, 10],
    pass: 1,
  };
  const ending = "TD-F TC-F JC-F JD-F JH-F JS-F QC-F QD-F QH-F QS-F KC-F KD-F KH-F KS-F";
  const line = tidyLine(kingAlbert(), start, parseLine(`JD-3 QC-2 JD-2 ${ending}`));
  expect(makeLine(line)).toBe(`QC-2 ${ending}`);
});

test("cards are played as the stock shows them, not a pass apart", () => {
  const start = {
    columns: [{ cards: [], faceDown: 0 }],
    stock: cardsOf("KC KD KH"),
    waste: [],
    reserve: [],
    cells: [],
    foundations: [12, 12, 12, 13],
    pass: 1,
  };
  const untidy = parseLine("draw draw draw KH-F redeal draw KC-F draw KD-F");
  expect(makeLine(tidyLine(klondike(), start, untidy))).toBe("draw KC-F draw KD-F draw KH-F");
});

describe.each([
  ["klondike-draw1", 165],
  ["klondike-draw3", 150],
  ["klondike-draw3-passes3", 130],
  ["klondike-draw1-passes9", 165],
  ["king-albert", 140],
])("%s", (name, limit) => {
  test(`whole deals are won in at most ${limit} moves on average`, () => {
    const rules = parseRules(name);
    const lengths = [];
    for (let deal = 1; deal <= 30; deal++) {
      const start = dealPosition(rules, String(deal));
      const outcome = solvePosition(rules, start, { budget: 20_000 });
      if (outcome.verdict === "won")
        lengths.push(lineLength(expectTidy(rules, start, outcome.line)));
    }
    expect(lengths.length).toBeGreaterThan(8);
    expect(lengths.reduce((sum, length) => sum + length) / lengths.length).toBeLessThan(limit);
  });
});
