import { expect, test } from "vitest";
import { build, bundledSource, mutantsOf } from "../../scripts/mutants/mutants.js";
import { expose } from "../../scripts/mutants/trials.js";
import { everyPosition } from "../../scripts/soundness/every-position.js";
import { Hunt } from "../../scripts/soundness/hunt.js";
import { dealPosition } from "../../src/engine/deals.js";
import { klondike } from "../../src/engine/games.js";
import { positionKey } from "../../src/engine/position.js";
import { findRegressions } from "../../src/report/checks/regressions.js";
import { regressionsPage } from "../../src/report/checks/regressions-page.js";
import { climb } from "../../src/soundness/climb.js";
import { narrowKingAlbert } from "../../src/soundness/random-rules.js";

const source = bundledSource();
const mutants = mutantsOf(source);
const mutantLike = (pattern) => mutants.find(({ name }) => pattern.test(name));

test("each search has hundreds of mutants, of which a third are set aside", () => {
  for (const search of ["klondike", "king-albert", "general"]) {
    const own = mutants.filter((each) => each.search === search);
    expect(own.length).toBeGreaterThan(500);
    expect(own.filter(({ isSetAside }) => isSetAside).length / own.length).toBeCloseTo(1 / 3, 1);
  }
  for (const { start, end, text } of mutants.slice(0, 100))
    expect(() => new Function(source.slice(0, start) + text + source.slice(end))).not.toThrow();
});

test("climbs find a fault that only counts show, and only in haste, and the report has its case", () => {
  const probe = build(source, mutantLike(/^king-albert.digging.*>= goal → .* > \(goal\)$/));
  const examiner = new probe.Examiner();
  const among = [narrowKingAlbert(3, 7, false)];
  for (let number = 0; number < 100 && examiner.faults.length === 0; number++)
    probe.climb({ seed: 1, among }, number, examiner);
  expect(examiner.faults).toMatchObject([{ isHasty: true, said: { proved: true } }]);
  const found = findRegressions([], 10, { ...examiner, seed: 1 });
  expect(regressionsPage(found, { budget: 1000, tolerance: 10 })).toMatch(
    /by the second solver, but in haste the solver says lost with a count of.*--cards.*RULES.json: \{.*As a case: "\{/s,
  );
});

test("a mutant that is wrong fails its test, and one that never ends is stopped", () => {
  const rules = klondike();
  const answer = { verdict: "won", spent: 1000 };
  const tests = [{ manner: { rules }, position: dealPosition(rules, "2"), answer }];
  const wrong = mutantLike(/^klondike.exact.ts, search: refutations.isOpen\(start\) → true/);
  const endless = { ...wrong, text: "(() => { for (;;); })()" };
  const trial = expose({ source, mutants: [wrong, endless], tests });
  expect([trial("0"), trial("1")]).toMatchObject([{ failed: [0] }, { hangs: true }]);
});

test("the hunt hands small losses to a search with no cuts", () => {
  const hunt = new Hunt();
  for (let number = 0; number < 6; number++) climb({ seed: 1 }, number, hunt);
  expect([hunt.faults, hunt.confirmedWithNoCuts > 0]).toEqual([[], true]);
});

test("a table has each of its positions once", () => {
  const keys = Array.from(everyPosition({ rules: klondike(), columns: 2, cards: 2 }), positionKey);
  // One card lies in a column, the stock or the waste. Two are of one suit, one colour or two colours,
  // and lie in the columns in 3 ways, one in the talon in 4, and both there in 6.
  expect([keys.length, new Set(keys).size]).toEqual([3 + 3 * 13, 3 + 3 * 13]);
});
