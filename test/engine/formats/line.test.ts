import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../../src/engine/errors.js";
import { MAX_LINE_MOVES, parseLine } from "../../../src/engine/formats/line.js";
import { makeLine, toColumn, toFoundation } from "../../../src/engine/moves.js";
import { refusalOf } from "../../support/boards.js";

const LINE = "AS-F draw draw TD-3 redeal";

test.each([
  LINE,
  "as-f DRAW Draw 10d-3 redeal",
  "A♠-F, draw, draw, 10♦\uFE0F-3; redeal.",
  "\uFEFFAS-F\r\n\r\ndraw\tdraw\r\nTD-3\r\nredeal\r\n",
  "AS – F draw draw TD−3 redeal",
  "AS->F draw draw TD → 3 redeal",
  "1. AS-F 2. draw 3. draw 4. TD-3 5. redeal",
  "1.AS-F 2)draw (3) draw 4:TD-3 5.redeal",
  "1 AS-F 2 draw 3 draw 4 TD-3 5 redeal",
  "Move 1: AS-F\nMove 2: draw\nMove 3: draw\nMove 4: TD-3\nMove 5: redeal",
  "- AS-F\n- draw x2\n- TD-3\n- redeal",
  `"${LINE}"`,
  `Deal 5\n${LINE}`,
  `Moves:\n${LINE}`,
  `Klondike Draw 3, as played\n${LINE}`,
  "# from the top\nAS-F draw draw # not 9D-2\nTD-3 redeal",
  "1. A♠ from the waste to the foundation\n2-3. draw 2 times\n4. 10♦ from column 1 to column 3\n5. redeal",
  "A♠ from column 2 to the foundation (AS-F)\ndraw\ndraw\nTD to column 3\nredeal",
  JSON.stringify(LINE.split(" ")),
  `My line\n${JSON.stringify({ verdict: "won", line: LINE.split(" ") }, null, 2)}`,
])("reads %j", (text) => {
  expect(makeLine(parseLine(text))).toBe(LINE);
});

test("no text is no moves", () => {
  expect(parseLine(" \n# none yet\n")).toEqual([]);
});

test.each([
  ["draw 9D", /^move 2, "9D", is not a move/],
  ["draw 9D-0", /^move 2, "9D-0", is not a move/],
  ["draw\n\n1D-3", /^line 3: move 2, "1D-3", is not a move/],
  ["9D-3draw", /^move 1, "9D-3draw"/],
  ["9D-3 (AH-F)", /^move 2, "\(AH-F\)"/],
  ["1-3. draw", /^move 1, "1-3."/],
  ["draw 3", /"draw 3" could be one draw or several/],
  ["draw (3)", /"draw \(3\)" could be one draw or several/],
  ["draw (3) 9D-3", /"draw \(3\)" could be/],
  ["1. draw (3) 9D-3", /"draw \(3\)" could be/],
  ["draw 3.", /"draw 3." could be/],
  ["1. AΓÖá from the waste to the foundation", /garbled, save the line with solve --json/],
  ["draw 3 9D-3", /"draw 3" could be one draw or several/],
  ["1. draw 3\n2. 9D-3", /^line 1: "draw 3" could be/],
  ['{"verdict": "lost", "line": null}', /no "line" of moves/],
  ['["draw", 5]', /^move 2, "number", is not a move/],
  ['["draw"', /not valid JSON/],
])("refuses %j", (text, cause) => {
  expect(refusalOf(() => parseLine(text))).toMatch(cause);
});

test.each([
  "drw",
  "redael",
  "9D-X",
  "9X-3",
  "as-x",
  "as f",
  "1. pass",
  "drw draw",
  "draw 3 tims",
  "first draw",
])("a mistyped first line, %j, does not pass for a title", (first) => {
  expect(refusalOf(() => parseLine(`${first}\ndraw`))).toMatch(/^line 1: /);
});

test("a line may have 100,000 moves and no more", () => {
  expect(parseLine("draw ".repeat(MAX_LINE_MOVES))).toHaveLength(100_000);
  const tooLong = [
    "draw\n".repeat(MAX_LINE_MOVES + 1),
    "draw 99999999999 times",
    "a ".repeat(3_000_000),
    JSON.stringify(Array(MAX_LINE_MOVES + 1).fill("draw")),
  ];
  for (const text of tooLong) expect(refusalOf(() => parseLine(text))).toMatch(/100,000 moves/);
});

const move = fc.oneof(
  fc.constantFrom({ kind: "draw" }, { kind: "redeal" }),
  fc.nat(51).map(toFoundation),
  fc.tuple(fc.nat(51), fc.nat(8)).map(([card, column]) => toColumn(card, column)),
);

test("any line reads back, on one row or on many", () => {
  const property = fc.property(fc.array(move), fc.constantFrom(" ", "\n"), (line, gap) => {
    expect(parseLine(makeLine(line).replaceAll(" ", gap).toLowerCase())).toEqual(line);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a damaged line gives moves or a one-line refusal", () => {
  const property = fc.property(
    fc.array(move),
    fc.nat(),
    fc.string({ unit: "binary" }),
    (line, at, scrap) => {
      const text = makeLine(line);
      const cut = at % (text.length + 1);
      try {
        const read = parseLine(text.slice(0, cut) + scrap + text.slice(cut + 1));
        expect(parseLine(makeLine(read))).toEqual(read);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expect(error.message).toMatch(/^\P{Cc}+$/u);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a flood of JSON objects is refused unparsed", () => {
  expect(refusalOf(() => parseLine(`[${"{},".repeat(300_000)}`))).toMatch(/over 200,000 objects/);
});

test.each([
  "SA-F h10-3",
  "♠A -> F, ♥10 -> 3",
  "SA to the foundation\nHT to column 3",
  "Deal D3\nSA-F HT-3",
])("%j has its cards suit first", (text) => {
  expect(parseLine(text)).toEqual(parseLine("AS-F TH-3"));
});
