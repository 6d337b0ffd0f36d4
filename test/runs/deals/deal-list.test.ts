import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readDealSet } from "../../../src/runs/deals/deal-list.js";
import { scratchFolder, stderrOf } from "../../support/cli.js";

function read(content) {
  const path = join(scratchFolder(), "deals.txt");
  writeFileSync(path, content);
  return readDealSet(`@${path}`).text;
}

test.each([
  ["a plain list", "# winnable, budget hint\n1500\n2\n\n3 # easy\n2\n"],
  ["ranges", "2-3, 1500"],
  ["a title", "Hard deals of 2026\r\n2\r\n3\r\n1500\r\n"],
  ["UTF-16", Buffer.from("\uFEFF2\r\n3\r\n1500", "utf16le")],
  ["a list from a spreadsheet", '\uFEFF"# winnable, budget hint",,\n2,,\n3.0,,\n"1,500",,\n,,\n'],
  ["a list with semicolons", "# winnable;budget hint\n2;\n3;\n1.500;\n"],
  ["no-break spaces", "2\n3\n1\u00a0500\n"],
  ["exponents that keep every digit", "2E+00\n3.00E+00\n1.500E+03\n"],
  ["a code fence", "```\n2\n3\n1500\n```\n"],
  ["a table", 'Export\n\nNodes;"Deal" \n70;2\n80; 3\n;\n90;1 500\n'],
  ["one column", 'deal\n2\n3\n"1,500"\n'],
  ["joined tables", "deal,ms\n2,9\ndeal,ms\n3,9\n1500,9\n"],
  ["a header that starts with #", "#,deal\n1,2\n#2,3\n# a comment, too\n3,1500\n"],
  ["a comment that names the columns", "# columns: note, deal\nnote,deal\n#a,2\n,3\nx,1500\n"],
  ["a comment that ends in the word", "# hard, deals\n2\n3\n1500\n"],
  ["commented-out rows", "game,deal\nklondike,2-3\n#klondike,4\nklondike,1500\n"],
  ["an empty first column", ",2\n,3\n,1500\n"],
  ["a version of the user's own", '{"version":7,"Deals":[2,3,1500]}'],
  ["JSON in a code fence", "```json\n[2, 3, 1500]\n```\n"],
  ["a JSON list", '[2, "3", {"deal": 1500}]'],
])("reads %s", (_, content) => {
  expect(read(content)).toBe("2-3,1500");
});

test.each([
  ["", /lists no deals/],
  ["2\n1,500\n", /line 2: "1,500" may be one deal or several/],
  ["deal\n2\n1,500\n", /line 3: it has more cells than the header/],
  ["2\n2.03E+09\n", /line 2: .* lost digits/],
  ["deal\n5.000\n", /may be 5 or 5000/],
  ["2\nthree\n", /line 2: "three" is not a deal/],
  ["seed,nodes\n2,1234\n", /line 1: none of these columns is named "deal"/],
  [",0\n0,17\n1,23\n", /line 1: none of these columns is named "deal"/],
  ["\tseed\n0\t17\n", /line 1: none of these columns is named "deal"/],
  ["#,seed\n1,17\n", /line 1: none of these columns is named "deal"/],
  ["1 200\n25 000\n", /line 2: a space separates deals, so "25 000" is ambiguous/],
  ["1-1 000 000\n", /line 1: a space separates deals/],
  ["[2,{}]", /entry 2 names no deal/],
  ['[\n2,\n"x"\n]', /line 3: entry 2: "x" is not a deal/],
  ["[2] [3]", /not complete JSON/],
  ["deal,deal\n1,2\n", /two columns are named deal/],
  ['deal,note\n1,"open\n2,x\n', /quotation mark/],
  ["game,deal\nklondike,2\nklondike,3\nTotal,5\n", /line 4: it is a row of totals/],
  ["2\n#N/A\n3\n", /line 2: "#N\/A" is not a deal/],
  ["# winnable\nNaN\n3\n", /line 2: "NaN" is not a deal/],
  ["9-2\n", /line 1: .* backwards/],
  ['{"version":1,"deals":[{"deal":"2"}', /not complete JSON/],
  ['{"version":2,"signature":"0","deals":[2]}', /newer solitaire/],
  ["#\u00a0solitaire\u00a0winnable,\u00a0version\u00a02\n2\n", /newer solitaire/],
  ["# solitaire winnable, version 2\n2\n", /newer solitaire/],
])("refuses %j", (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test("names a list that is missing", () => {
  expect(() => readDealSet("@no-such-list.txt")).toThrow(/cannot read no-such-list.txt/);
  expect(() => readDealSet("@")).toThrow(/needs a file's name/);
});

test("numbers that are apart by spaces alone are deals", () => {
  expect(read("1 200\n007 008\n")).toBe("1,7-8,200");
});

test.each([
  ["Hard ones: 5 17 22\n30\n", /line 1: "Hard ones: 5 17 22" is skipped as a title/],
  ["Export\n5,won\ndeal,verdict\n30,won\n", /line 2: it is skipped with all else above the header/],
  ["issue,deal\n#12,3O\n#13,30\n", /line 2: it is no valid row, and is skipped as a comment/],
  ["Hard ones\n30\n", /^$/],
])("says what it skips in %j", (content, warning) => {
  expect(stderrOf(() => expect(read(content)).toBe("30"))).toMatch(warning);
});

test.each([
  ["objects", () => `[${"{},".repeat(5e6)}{}]`, /entry 1 names no deal/],
  ["one entry", () => `[{"deal":[${"0,".repeat(1e6)}0]}]`, /over 200,000 characters with no deal/],
  [
    "cells in a table",
    () => `deal\n1${",".repeat(3e6)}`,
    /line 2: .* limit of 2,000,000 characters/,
  ],
  ["cells in a list", () => `1${",".repeat(21e6)}`, /line 1: it has more cells than the limit/],
  ["lines", () => "\n".repeat(21e6), /limit of 20,000,000 lines/],
])("a flood of %s is refused", (_, content, message) => {
  expect(() => read(content())).toThrow(message);
});
