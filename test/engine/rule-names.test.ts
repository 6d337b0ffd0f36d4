import { expect, test } from "vitest";
import { RULE_SETS } from "../../scripts/rule-sets.js";
import { MAIN_RULE_SETS, parseRules } from "../../src/engine/games.js";
import { signatureOf } from "../../src/runs/signatures.js";
import { refusalOf } from "../support/boards.js";

test("each of the 142 rule sets is found by its own name", () => {
  expect(new Set(RULE_SETS.map(({ name }) => name)).size).toBe(142);
  for (const rules of RULE_SETS) {
    expect(parseRules(rules.name)).toStrictEqual(rules);
    expect(parseRules(rules.name)).toBe(parseRules(rules.name));
    expect(structuredClone(rules)).toStrictEqual(rules);
  }
});

test("there are three main rule sets, and a signature for each game", () => {
  expect(MAIN_RULE_SETS.map(({ name }) => name)).toEqual([
    "klondike-draw1",
    "klondike-draw3",
    "king-albert",
  ]);
  const [draw1, draw3, albert] = MAIN_RULE_SETS.map((rules) => signatureOf({ rules }));
  expect(draw1).toBe(draw3);
  expect(draw1).not.toBe(albert);
});

test.each([
  ["klondike", {}, "klondike-draw1"],
  [" Klondike ", { draw: 3 }, "klondike-draw3"],
  ["klondike", { draw: 7, worryBack: false }, "klondike-draw7-no-worry-back"],
  ["klondike-draw3", { draw: 3, worryBack: true }, "klondike-draw3"],
  ["klondike-draw3", { worryBack: false }, "klondike-draw3-no-worry-back"],
  ["klondike", { vegas: true }, "klondike-draw1-passes1"],
  ["klondike-draw3", { vegas: true, passes: 3 }, "klondike-draw3-passes3"],
  ["klondike", { passes: 9, worryBack: false }, "klondike-draw1-passes9-no-worry-back"],
  ["king-albert", { worryBack: false }, "king-albert"],
  ["king-albert", { worryBack: true }, "king-albert-worry-back"],
])("%j with %j is %s", (game, options, name) => {
  expect(parseRules(game, options).name).toBe(name);
});

test.each([
  ["spider", {}, /unknown game "spider": give klondike, king-albert/],
  ["constructor", {}, /unknown game/],
  ["klondike-draw14", {}, /unknown game/],
  ["klondike-draw03", {}, /unknown game/],
  ["klondike-passes3", {}, /unknown game/],
  ["klondike-draw3-passes10", {}, /unknown game/],
  ["klondike-draw3-worry-back", {}, /unknown game/],
  ["king-albert-no-worry-back", {}, /unknown game/],
  ["king-albert-draw0", {}, /unknown game/],
  ["king-albert-passes1", {}, /unknown game/],
  ["klondike", { draw: 14 }, /no Draw 14/],
  ["king-albert", { draw: 1 }, /no stock.*--draw/],
  ["king-albert", { vegas: true }, /no stock.*--vegas/],
  ["klondike", { vegas: true, passes: 2 }, /--vegas means --passes 1/],
  ["klondike-draw3-passes2", { vegas: true }, /contradicts --vegas/],
  ["klondike-draw3", { draw: 1 }, /contradicts --draw 1/],
  ["klondike-draw3-no-worry-back", { worryBack: true }, /contradicts --worry-back/],
  ["king-albert-worry-back", { worryBack: false }, /contradicts --no-worry-back/],
])("%j with %j is refused", (game, options, cause) => {
  expect(refusalOf(() => parseRules(game, options))).toMatch(cause);
});
