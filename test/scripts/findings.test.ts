import { expect, test } from "vitest";
import { measure, pairedDifference } from "../../scripts/findings/measure.js";
import { findingsFiles } from "../../scripts/findings/page.js";
import { klondike } from "../../src/engine/games.js";

const winning = (deals, isWon) =>
  Array.from({ length: deals }, (_, index) => (isWon(index) ? "won" : "lost"));

test("only the deals that split two players count towards their difference", () => {
  const a = winning(1000, (index) => index < 500);
  const b = winning(1000, (index) => index >= 30 && index < 510);
  // 30 against 10: the variance of the count is 40 − 20² / 1000.
  expect(pairedDifference(a, b)).toEqual({ deals: 1000, points: 2, margin: 1.23 });
  expect(pairedDifference(a, a)).toEqual({ deals: 1000, points: 0, margin: 0 });
});

test("the report sets each rate beside the solver's on the same deals, and names the bad tips", () => {
  const cutOffs = { 1: 20, 2: 80 };
  const run = (_rules, deals, request) => ({
    verdicts: winning(deals, (index) => index < (request ? (cutOffs[request.without] ?? 30) : 35)),
    meanMs: 2,
    machine: "a machine",
  });
  const fifths = [1, 3, 5, 7, 9].map((won) => ({ games: 4, answers: 10, stated: 2, won }));
  const honesty = [1, 3].map((draw) => ({ game: klondike(draw).name, deals: 5, fifths }));
  const report = findingsFiles([measure(klondike(3), run, 0.01)], honesty, 0.01)["report.md"];
  expect(report).toContain("`expert` won 50.0% of deals 1–60, and the solver 58.3%.");
  expect(report).toMatch(/All +\| 0% to 20% +\| +8 \| +20 \| +20\.0% \| +10\.0% /);
  expect(report).toMatch(/`greedy` +\| +1–100 \| +30\.0% \|[^|]+\| +35\.0% /);
  expect(report).toMatch(/1\. Turn cards over first.*helps.*\+1\.00/);
  expect(report).toContain("**Tip 2 does harm.**");
  expect(report).toContain("**Each of tips 3, 4, 5, 6 and 7 does nothing.**");
  expect(report).toContain("--scale 0.01");
});
