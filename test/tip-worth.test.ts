import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MAIN_RULE_SETS } from "../src/engine/games.js";
import { effectOf, parseTipWorth, tipWorth } from "../src/files/shipped.js";
import { tipsFor } from "../src/strategies/simple/tips.js";

const fixture = readFileSync(new URL("fixtures/tips-v1.json", import.meta.url), "utf8");

test("format 1 opens, and each tip's effect follows from its interval", () => {
  expect(parseTipWorth(fixture).map(effectOf)).toEqual(["helps", "does nothing", "does harm"]);
});

test("a newer format is refused", () => {
  expect(() => parseTipWorth(fixture.replace('"version": 1', '"version": 2'))).toThrow(/upgrade/);
});

test.each(MAIN_RULE_SETS)("the worth of every tip of $name is shipped", (rules) => {
  expect(tipWorth(rules).map(({ tip }) => tip)).toEqual([...tipsFor(rules).keys()]);
});
