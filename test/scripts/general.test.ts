// The general search's large samples. They are slow, so `npm test` leaves them to `npm run test:upkeep`.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dealPosition } from "../../src/engine/deals.js";
import { MAIN_RULE_SETS } from "../../src/engine/games.js";
import { solvePosition } from "../../src/solver/choose.js";
import { searchAnyRules } from "../../src/solver/general/solver.js";
import { prove } from "../../src/solver/prove.js";
import { scratchFolder, solitaire } from "../support/cli.js";

const MINUTES = 60_000;

test.each(MAIN_RULE_SETS)(
  "it agrees with the tuned search on 2,000 deals of $name",
  { timeout: 5 * MINUTES },
  (rules) => {
    let unsettled = 0;
    for (let deal = 1; deal <= 2000; deal++) {
      const position = dealPosition(rules, String(deal));
      const { verdict } = prove(searchAnyRules, rules, position, { budget: 300_000 });
      if (verdict === "unsettled") unsettled++;
      else expect(verdict, `deal ${deal}`).toBe(solvePosition(rules, position).verdict);
    }
    expect(unsettled).toBeLessThan(20);
  },
);

test("of Microsoft's FreeCell games 1 to 31,999, all are won but 11982", {
  timeout: 5 * MINUTES,
}, () => {
  const out = join(scratchFolder(), "run");
  const { stdout } = solitaire([
    "survey",
    "freecell",
    "--deals",
    "pysol:1-31999",
    "--out",
    out,
    "--json",
  ]);
  expect(JSON.parse(stdout)).toMatchObject({ won: 31_998, lost: 1, unsettled: 0 });
  expect(readFileSync(join(out, "deals.csv"), "utf8")).toContain("freecell,pysol:11982,lost");
});
