import { expect, test } from "vitest";
import { kingAlbert } from "../../../src/engine/games.js";
import { tipPages } from "../../../src/play/learn/tips.js";

const worth = (tip, points) => ({ game: "king-albert", tip, deals: 1234, points, margin: 0.5 });

test("what each tip is worth comes from the data", () => {
  const pages = tipPages(kingAlbert(), () => [worth(1, -2), worth(2, 0.25), worth(3, 7)]);
  const withoutExamples = pages.filter(({ title }) => !title.endsWith("example"));
  expect(withoutExamples.map(({ blocks }) => blocks.at(-1))).toEqual([
    { rows: ["In King Albert it does harm: -2.00 wins per 100 games (margin 0.50)."] },
    { rows: ["In King Albert it does nothing: +0.25 wins per 100 games (margin 0.50)."] },
    { rows: ["In King Albert it helps: +7.00 wins per 100 games (margin 0.50)."] },
    {
      heading: "King Albert, on 1,234 deals",
      text: "Helpful: tip 3. No measurable effect: tip 2. Harmful: tip 1.",
    },
  ]);
});

test("a tip with no data is given no worth", () => {
  const pages = tipPages(kingAlbert(), () => []);
  expect(pages[0].blocks.at(-1)).toEqual({ rows: ["Its worth has not been measured."] });
  expect(pages.at(-1).blocks.at(-1).text).toBe("Not measured.");
});
