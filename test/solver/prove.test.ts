import { expect, test } from "vitest";
import { dealPosition } from "../../src/engine/deals.js";
import { InternalError } from "../../src/engine/errors.js";
import { klondike } from "../../src/engine/games.js";
import { REDEAL } from "../../src/engine/moves.js";
import { searchKlondike } from "../../src/solver/klondike/solver.js";
import { prove } from "../../src/solver/prove.js";

const rules = klondike();
const position = dealPosition(rules, "2");

test("a line with an illegal move is an internal error", () => {
  const cheat = (...args) => [REDEAL, ...searchKlondike(...args)];
  expect(() => prove(cheat, rules, position, {})).toThrow(InternalError);
  expect(() => prove(cheat, rules, position, {})).toThrow(/move 1, redeal, is illegal/);
});

test("so is a line that stops short", () => {
  const lazy = (...args) => searchKlondike(...args).slice(0, -1);
  expect(() => prove(lazy, rules, position, {})).toThrow(/ends before the game is won/);
});
