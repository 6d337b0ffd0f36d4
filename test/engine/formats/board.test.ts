import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DECK } from "../../../src/engine/cards.js";
import { dealPosition } from "../../../src/engine/deals.js";
import { InputError } from "../../../src/engine/errors.js";
import { BOARD_FORMATS, makeBoard, parseBoard } from "../../../src/engine/formats/board.js";
import { kingAlbert, klondike } from "../../../src/engine/games.js";
import { foundationCards } from "../../../src/engine/setup.js";
import { solvePosition } from "../../../src/solver/choose.js";
import { reachable, refusalOf, WON_BOARD } from "../../support/boards.js";

const rules = klondike(3);
const fresh = dealPosition(rules, "42");

test.each(["text", "json"])("any position that play reaches reads back from %s", (format) => {
  const property = fc.property(reachable, ({ rules, position }) => {
    const write = () => makeBoard(rules, position, format);
    if (format === "json" && position.pass > 1) expect(refusalOf(write)).toMatch(/pass/);
    else expect(parseBoard(rules, write())).toEqual(position);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

test.each(["text", "json"])("a finished game reads back from %s", (format) => {
  const won = parseBoard(rules, WON_BOARD);
  expect(parseBoard(rules, makeBoard(rules, won, format))).toEqual(won);
});

test("a position reads back from a deck string, or is refused on writing", () => {
  const seen = new Set();
  const property = fc.property(reachable, ({ rules, position }) => {
    const isFresh =
      position.stock.length === 24 &&
      position.columns.every(({ cards, faceDown }, i) => cards.length === i + 1 && faceDown === i);
    const write = () => makeBoard(rules, position, "deck");
    if (isFresh) expect(parseBoard(rules, write())).toEqual(position);
    else expect(refusalOf(write)).toMatch(/only a fresh Klondike deal/);
    seen.add(isFresh);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
  expect(seen.size).toBe(2);
});

describe.each(BOARD_FORMATS)("the %s format reads the same with", (format) => {
  test.each([
    ["a byte-order mark", (board) => `\uFEFF${board}`],
    ["Windows line ends", (board) => `${board}\n`.replaceAll("\n", "\r\n")],
    ["blank lines", (board) => `\n \n${board.replaceAll("\n", "\n\n")}\n\t\n`],
    ["a title", (board) => `Tuesday: game 12, as dealt\n${board}`],
    ["a date for a title", (board) => `2026-01-31\n${board}`],
    ["comments", (board) => `# 9D is the key\n# really\n${board}\n# the end`],
    ["tabs", (board) => board.replaceAll(/ (?!piles)/g, "\t")],
    ["no-break spaces", (board) => board.replaceAll(" ", "\u00A0")],
    ["a Markdown fence", (board) => `\`\`\`${format}\n${board}\n\`\`\`\n`],
  ])("%s", (_, vary) => {
    expect(parseBoard(rules, vary(makeBoard(rules, fresh, format)))).toEqual(fresh);
  });
});

describe("a Klondike board with no face-down marks", () => {
  test("is a fresh deal when it has the shape of one", () => {
    expect(parseBoard(rules, makeBoard(rules, fresh, "text").replace(/[<>]/g, ""))).toEqual(fresh);
    expect(parseBoard(rules, makeBoard(rules, fresh, "json").toUpperCase())).toEqual(fresh);
  });

  test("is all face up when every column is a run", () => {
    const board = `Stock: AC AD AH AS 2C 2D 2H 2S 3C 3D 3H 3S 4C 4D 4H 4S 5C 5D 5H 5S 6C 6D 6H 6S
7D
8S 7H
9S 8H 7S
KS QH JC TH
KH QS JH TC 9D
KD QC JD TS 9H 8C
KC QD JS TD 9C 8D 7C`;
    const position = parseBoard(rules, board);
    expect(position.columns.map(({ faceDown }) => faceDown)).toEqual([0, 0, 0, 0, 0, 0, 0]);
    expect(refusalOf(() => makeBoard(rules, position, "deck"))).toMatch(/game in progress/);
  });
});

test.each([
  ["", /empty/],
  [" \n# nothing\n", /empty/],
  ["Dear diary\nno luck today", /no cards/],
  ["9D ".repeat(400_000), /over the limit of 1 MB/],
])("what is no board at all is refused (%#)", (text, cause) => {
  expect(refusalOf(() => parseBoard(rules, text))).toMatch(cause);
});

test("a damaged board gives a position that the solver takes, or a one-line refusal", () => {
  const scrap = fc.oneof(
    fc.constantFrom(
      "",
      "<",
      ">",
      "\n",
      "-",
      ":",
      "#",
      '"',
      "[",
      "]",
      "{",
      ",",
      "0",
      "h",
      "KS",
      "null",
    ),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const edit = fc.record({ at: fc.nat(), cut: fc.nat(4), scrap });
  const boards = fc.oneof(
    fc.tuple(reachable, fc.constantFrom("text", "json")),
    fc.constant([{ rules, position: fresh }, "deck"]),
  );
  const outcomes = new Set();
  const property = fc.property(
    boards,
    fc.array(edit, { minLength: 1, maxLength: 3 }),
    ([game, format], edits) => {
      let text = makeBoard(
        game.rules,
        { ...game.position, ...(format === "json" && { pass: 1 }) },
        format,
      );
      for (const { at, cut, scrap } of edits) {
        const start = at % text.length;
        text = text.slice(0, start) + scrap + text.slice(start + cut);
      }
      try {
        const position = parseBoard(game.rules, text);
        const { columns, stock, waste, reserve } = position;
        const cards = [...columns.flatMap(({ cards }) => cards), ...stock, ...waste, ...reserve];
        expect([...cards, ...foundationCards(position)].sort((a, b) => a - b)).toEqual(DECK);
        solvePosition(game.rules, position, { budget: 200 });
        outcomes.add("read");
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expect(error.message).toMatch(/^\P{Cc}+$/u);
        outcomes.add("refused");
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(outcomes.size).toBe(2);
});

test.each(BOARD_FORMATS)("a Klondike board in the %s format is no King Albert board", (format) => {
  const board = makeBoard(rules, fresh, format);
  expect(refusalOf(() => parseBoard(kingAlbert(), board))).toMatch(/give klondike as the game/);
});
