import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readVerdictFile } from "../../src/batch/verdict-file.js";
import { readSide, readVerdicts } from "../../src/batch/verdicts.js";
import { readDealSet } from "../../src/runs/deals/deal-list.js";
import { ROOT, scratchFolder, stderrOf } from "../support/cli.js";
import { edit, textOf } from "../support/runs.js";

function read(content) {
  const path = join(scratchFolder(), "verdicts.csv");
  writeFileSync(path, content);
  const { rows } = readVerdictFile(path);
  return rows.map(({ deal, verdict, nodes, ms }) => [deal, verdict, nodes, ms]);
}

test.each([
  ["clean", "deal,verdict,nodes,ms\n1500,won,1234567,1029.5\n"],
  [
    "with a title",
    'sep=,\nResults\n\n"MS", Nodes ,Verdict,Deal,\r\n1029.5, 1234567, Won.,1500,\r\n,,\r\n',
  ],
  ["with thousands", 'deal,verdict,nodes,ms\n"1,500",won,"1,234,567","1,029.5"'],
  ["in German", "deal;verdict;nodes;ms\n1.500;won;1.234.567;1.029,5\n"],
  [
    "with tabs",
    Buffer.from("\uFEFFdeal\tverdict\tx\tnodes\tms\n1500.0\twon\t\t1234567\t1.0295E3", "utf16le"),
  ],
  ["with # in a column of its own", "issue,deal,verdict,nodes,ms\n#12,1500,won,1234567,1029.5\n"],
  [
    "with # for a column's name, and a short row",
    "#,deal,verdict,nodes,ms,note\n1,1500,won,1234567,1029.5\n",
  ],
  ["with # for a column's name", "#,deal,verdict,nodes,ms\n1,1500,won,1234567,1029.5\n"],
  [
    "with a comma in a column's name",
    '"who, when",deal,verdict,nodes,ms\nx,1500,won,1234567,1029.5',
  ],
  ["with a row commented out", "deal,verdict,nodes,ms\n#4,lost,1,1\n1500,won,1234567,1029.5\n"],
  [
    "with comments",
    "x,deal,verdict,nodes,ms\n# so far, so good\n,#4,lost\n,1500,won,1234567,1029.5",
  ],
  ["with a deal twice", "deal,verdict,nodes,ms\n1500,unsettled,5,1\n1500,won,1234567,1029.5\n"],
])("reads a file %s", (_, content) => {
  expect(read(content)).toEqual([["1500", "won", 1234567, 1029.5]]);
});

test("other solvers' words are read, and one that leaves doubt is never a loss", () => {
  const words = ["Winnable", "solved", "unsolvable", "timeout", "timed out", "unsolved"];
  const rows = read(`Seed,Outcome\n${words.map((word, at) => `${at + 1},${word}\n`).join("")}`);
  expect(rows.map(([deal, verdict]) => deal + verdict[0]).join()).toBe("1w,2w,3l,4u,5u,6u");
  expect(read("seed,deal,result,verdict\n9,1,0,lost")[0].slice(0, 2)).toEqual(["1", "lost"]);
});

test("a winnable list may have no-break spaces", () => {
  const path = join(scratchFolder(), "list");
  const heading = "# solitaire winnable, version 1, king-albert, budget deal, signature 0";
  writeFileSync(path, `${heading}\n2 \n 3\n`.replaceAll(" ", "\u00a0"));
  const { rows, budget } = readVerdicts(path);
  expect([budget, ...rows().map(({ rules, deal }) => `${rules.name} ${deal}`)]).toEqual([
    20_000,
    "king-albert 2",
    "king-albert 3",
  ]);
});

test("effort that cannot be read is left out, not taken for zero", () => {
  expect(read("deal,verdict,nodes,ms\n1,lost,,#N/A\n")).toEqual([
    ["1", "lost", undefined, undefined],
  ]);
});

test.each([
  ["", /is empty/],
  ["deal,verdict\n", /has no rows/],
  ["deal,answer\n1,won\n", /no header with deal and verdict/],
  ["deal,verdict\n1,won\n\n2,maybe\n", /line 4: "maybe" is not a verdict/],
  ["deal,verdict\n1,won\n1,lost\n", /line 3: deal 1 is there twice/],
  ["game,deal,verdict\nspider,1,won\n", /line 2: unknown game/],
  ["game,deal,verdict\nking-albert,greenfelt:1,won\n", /line 2: greenfelt:1 is a Klondike deal/],
  ["# solitaire baseline, version 4\ndeal,verdict\n1,won\n", /newer solitaire/],
])("refuses %j", (content, message) => {
  expect(() => read(content)).toThrow(message);
});

test("a cell of 200,000 digits is refused", () => {
  expect(() => read(`deal,verdict,nodes\n1,won,${"1".repeat(200_000)}x\n`)).toThrow(
    /line 2: .* limit of 1,000/,
  );
});

test("records and winnable lists give verdicts, in every form that ships", () => {
  const tally = (path) => {
    const { rules, results } = readSide(join(ROOT, path));
    const verdicts = Array.from(results(), ({ verdict }) => verdict);
    return [rules.name, verdicts.length, verdicts.filter((verdict) => verdict === "won").length];
  };
  const records = "results/records/klondike-draw2";
  expect(tally(records)).toEqual(["klondike-draw2", 10_000, 8790]);
  expect(tally(`${records}/lost.txt`)).toEqual(tally(records));
  expect(tally("data/winnable/king-albert.csv")).toEqual(["king-albert", 6816, 6816]);
  const [list, ...exports] = ["txt", "csv", "json"].map((form) =>
    readVerdicts(join(ROOT, `test/commands/fixtures/winnable-v1.${form}`)).rows(),
  );
  expect(list.length).toBeGreaterThan(1);
  for (const rows of exports) {
    expect(rows).toEqual(list.map((row) => ({ ...row, line: expect.stringMatching(/-F$/) })));
  }
});

test("records in parts read as one range, and a part that is missing gives no verdicts", () => {
  const folder = scratchFolder();
  const write = (name, verdict, range, deals, game = "king-albert") =>
    writeFileSync(
      join(folder, name),
      `# ${verdict} among ${game} deals ${range}, budget deep, signature 0, version 2, count ${deals.match(/\d+/g)?.length ?? 0}\n${deals}\n`,
    );
  const verdicts = () => Array.from(readSide(folder).results(), (row) => row.deal + row.verdict[0]);
  write("unsettled.txt", "unsettled", "1-12", "10");
  write("lost.txt", "lost", "1-2", "2");
  write("lost-10.txt", "lost", "9-12", "9\n12");
  expect(verdicts().join()).toBe("1w,2l,9l,10u,11w,12l");
  write("lost-2.txt", "lost", "3-4", "");
  expect(verdicts().join()).toBe("1w,2l,3w,4w,9l,10u,11w,12l");
  write("lost-2.txt", "lost", "2-4", "");
  expect(verdicts).toThrow(/lost-2.txt is not a further part of .*lost.txt/);
  write("lost-2.txt", "lost", "3-4", "", "klondike-draw1");
  expect(verdicts).toThrow(/is not a further part/);
});

function copyOfRecords(from) {
  const folder = scratchFolder();
  cpSync(join(ROOT, from), folder, { recursive: true });
  return folder;
}

const verdictsIn = (folder) =>
  Array.from(readSide(folder).results(), ({ verdict }) => verdict[0]).join("");

test.each([1, 2])("records of version %i open, and say if they have no count", (version) => {
  const folder = copyOfRecords(`test/batch/fixtures/records-v${version}`);
  const warning = stderrOf(() => expect(verdictsIn(folder)).toBe("lwwwwwwuwwwl"));
  expect(warning).toMatch(version === 1 ? /no count/ : /^$/);
});

test.each(["lost.txt", "unsettled.txt"])(
  "wherever %s is cut, it is refused or still whole",
  (name) => {
    const folder = copyOfRecords("test/batch/fixtures/records-v2");
    const whole = textOf(folder, name);
    for (let length = 0; length < whole.length - 1; length++) {
      writeFileSync(join(folder, name), whole.slice(0, length));
      expect(() => verdictsIn(folder), `${length}`).toThrow(/cut short|lacks the heading/);
    }
    writeFileSync(join(folder, name), whole.trimEnd().replaceAll("\n", "\r\n"));
    expect(verdictsIn(folder)).toBe("lwwwwwwuwwwl");
  },
);

test("a list of the records that is cut short is refused by itself too", () => {
  const folder = copyOfRecords("results/records/klondike-draw2");
  edit(folder, "lost.txt", (text) => text.replace(/\d+\n$/, ""));
  const cause = /lost.txt is cut short, with 1,209 of its 1,210 deals/;
  expect(() => readVerdicts(folder)).toThrow(cause);
  expect(() => readDealSet(`@${join(folder, "lost.txt")}`)).toThrow(cause);
});

test("the unsettled deals of other records are refused", () => {
  const folder = copyOfRecords("results/records/klondike-draw2");
  cpSync(join(ROOT, "results/records/klondike-draw4/unsettled.txt"), join(folder, "unsettled.txt"));
  expect(() => readVerdicts(folder)).toThrow(/unsettled.txt is not of the same deals/);
});
