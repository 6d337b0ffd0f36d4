import { describe, expect, test } from "vitest";
import { dealPosition } from "../../../src/engine/deals.js";
import { kingAlbert, klondike, MAIN_RULE_SETS } from "../../../src/engine/games.js";
import { lineLength } from "../../../src/engine/moves.js";
import { replay } from "../../../src/engine/play.js";
import { isWon } from "../../../src/engine/position.js";
import { solvePosition, solverOf } from "../../../src/solver/choose.js";
import { solveShortest } from "../../../src/solver/shortest/shortest.js";
import { tidyLine } from "../../../src/solver/tidy/tidy.js";
import { smallPosition } from "../../support/positions.js";

const shortest = (rules, position, limits) =>
  solveShortest(solverOf(rules).search, rules, position, limits);

describe.each(MAIN_RULE_SETS)("$name", (rules) => {
  const position = dealPosition(rules, "2");
  const first = solvePosition(rules, position);

  test("with no budget to spare, the line is the tidied one", () => {
    expect(shortest(rules, position, { budget: first.nodes })).toEqual({
      verdict: "won",
      nodes: first.nodes,
      line: tidyLine(rules, position, first.line),
      provedShortest: false,
    });
  });

  test("more budget never lengthens the line, and all of it is spent", () => {
    const lengths = [0, 1000, 4000, 16_000].map((spare) => {
      const { line, nodes } = shortest(rules, position, { budget: first.nodes + spare });
      expect(nodes).toBe(first.nodes + spare);
      expect(isWon(replay(rules, position, line).position)).toBe(true);
      return lineLength(line);
    });
    expect(lengths).toEqual(lengths.toSorted((a, b) => b - a));
    expect(lengths.at(-1)).toBeLessThan(lengths[0]);
  });
});

test("a proof comes at the same node whatever the budget, and not a node sooner", () => {
  const rules = klondike(3);
  const position = dealPosition(rules, "2");
  const { line } = shortest(rules, position, { budget: 20_000 });
  const late = replay(rules, position, line.slice(0, 50)).position;
  const proved = shortest(rules, late, { budget: Number.POSITIVE_INFINITY });
  expect(proved.provedShortest).toBe(true);
  expect(shortest(rules, late, { budget: proved.nodes })).toEqual(proved);
  expect(shortest(rules, late, { budget: proved.nodes - 1 }).provedShortest).toBe(false);
});

describe("a limit other than the budget keeps the best line so far", () => {
  const rules = kingAlbert();
  const position = dealPosition(rules, "2");
  const budget = Number.POSITIVE_INFINITY;

  test.each([
    ["the memory cap", () => ({ memoryMb: 1 })],
    ["shouldStop", (polls = 0) => ({ shouldStop: () => ++polls > 3 })],
  ])("%s", (_name, limit) => {
    const stopped = shortest(rules, position, { budget, ...limit() });
    expect(stopped).toMatchObject({ verdict: "won", provedShortest: false });
    expect(stopped.nodes).toBeLessThan(100_000);
    expect(stopped).toEqual(shortest(rules, position, { budget: stopped.nodes }));
  });
});

test("lost and unsettled positions get the ordinary verdict", () => {
  const rules = klondike(3, false);
  const lost = Array.from({ length: 200 }, (_, seed) => smallPosition(rules, seed)).find(
    (position) => solvePosition(rules, position).verdict === "lost",
  );
  expect(shortest(rules, lost)).toEqual({ ...solvePosition(rules, lost), provedShortest: false });
  expect(shortest(rules, dealPosition(rules, "2"), { budget: 1 })).toEqual({
    verdict: "unsettled",
    nodes: 1,
    cause: "budget",
    provedShortest: false,
  });
});

test("the empty line of a finished game is the shortest", () => {
  const columns = Array(7).fill({ cards: [], faceDown: 0 });
  const over = {
    columns,
    stock: [],
    waste: [],
    reserve: [],
    cells: [],
    foundations: [13, 13, 13, 13],
    pass: 1,
  };
  expect(shortest(klondike(), over)).toEqual({
    verdict: "won",
    nodes: 0,
    line: [],
    provedShortest: true,
  });
});
