import { expect, test } from "vitest";
import { parseRules } from "../../../src/engine/games.js";
import { findingsOf } from "../../../src/report/reproduction/findings.js";
import { reproductionPage } from "../../../src/report/reproduction/page.js";

const SOUND = {
  "king-albert": [68, 31, 1],
  "klondike-draw1": [2266, 275, 0],
  "klondike-draw3": [2276, 543, 0],
};

/** The nth win, and the nth loss, each take n × 500 nodes. */
function findings(changes = {}) {
  const samples = Object.entries({ ...SOUND, ...changes }).map(([game, counts]) => {
    const rows = ["won", "lost", "unsettled"].flatMap((verdict, index) =>
      Array.from({ length: counts[index] }, (_, n) => ({ verdict, nodes: (n + 1) * 500 })),
    );
    return [
      game,
      {
        info: { rules: parseRules(game), budget: 2e6, signature: "abc", machine: "a <b> box" },
        rows,
      },
    ];
  });
  const counts = { won: 100, lost: 40, unsettled: 10 };
  return findingsOf(new Map(samples), { boards: 100, counts, mostShuffles: 6 });
}

const failed = (changes) =>
  findings(changes).claims.flatMap(({ claim, holds }) => (holds ? [] : claim));

test("sound results hold every claim", () => {
  expect(findings().claims.map(({ holds }) => holds)).toEqual(Array(6).fill(true));
});

test.each([
  ["klondike-draw1", [2007, 0, 534], /At least 79%/],
  ["klondike-draw3", [2001, 0, 818], /At least 71%/],
  ["king-albert", [50, 30, 20], /Over half/],
  ["king-albert", [60, 25, 15], /Over a quarter/],
  ["klondike-draw1", [2200, 341, 0], /Draw 1 overlaps/],
  ["klondike-draw3", [2450, 369, 0], /Draw 3 overlaps/],
])("%s with %j fails a claim", (game, counts, claim) => {
  expect(failed({ [game]: counts })).toEqual([expect.stringMatching(claim)]);
  expect(reproductionPage(findings({ [game]: counts }))).toContain("1 fails on our deals");
});

test("a study is fitted at the least budget that wins as many", () => {
  const [dealing, hinting, draw1] = findings().studies;
  expect(dealing.fitted).toEqual({ budget: 17_000, counts: { won: 34, lost: 31, unsettled: 35 } });
  expect(dealing.counts).toEqual({ won: 40, lost: 31, unsettled: 29 });
  expect(hinting.counts).toEqual({ won: 68, lost: 31, unsettled: 1 });
  expect(draw1.fitted.counts.won).toBe(2008);
  expect(findings({ "king-albert": [50, 30, 20] }).studies[1].fitted).toBeUndefined();
});

test("the page remarks on a low sample, but does not excuse a wrong one", () => {
  const page = reproductionPage(findings());
  expect(page).toContain(
    "1–2,541 happen to be a low sample (89.2%), whose 95% interval just misses",
  );
  expect(page).toContain("mean 1.50 and up to 6 shuffles");
  expect(page).not.toMatch(/2,819 happen|<b>/);
  expect(reproductionPage(findings({ "klondike-draw1": [2200, 341, 0] }))).not.toContain("happen");
});
