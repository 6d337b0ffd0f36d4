import { Chalk } from "chalk";
import { expect, test } from "vitest";
import { RULE_SETS } from "../../../scripts/rule-sets.js";
import { showPage } from "../../../src/play/learn/page.js";
import { TOPICS } from "../../../src/play/learn/topics.js";

const style = { width: 79, ascii: false, chalk: new Chalk({ level: 0 }) };

test.each(RULE_SETS)("$name: each page fits 80 by 24, with a row for the prompt", (rules) => {
  for (const page of Object.values(TOPICS).flatMap((pagesOf) => pagesOf(rules))) {
    const rows = showPage(page, style);
    expect(rows.length, page.title).toBeLessThan(24);
    expect(Math.max(...rows.map((row) => row.length)), page.title).toBeLessThan(80);
  }
});
