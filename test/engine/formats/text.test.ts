import { expect, test } from "vitest";
import { dealPosition } from "../../../src/engine/deals.js";
import { parseBoard } from "../../../src/engine/formats/board.js";
import { makeText } from "../../../src/engine/formats/text.js";
import { klondike } from "../../../src/engine/games.js";
import { KLONDIKE_BOARD as BOARD, refusalOf } from "../../support/boards.js";

const SYMBOLS = { C: "♣", D: "♦", H: "♥", S: "♠" };
const withSymbols = (after) => BOARD.replace(/(?<=\b\w)[CDHS]\b/g, (suit) => SYMBOLS[suit] + after);
const rows = BOARD.split("\n");

test.each([
  ["as we write it", BOARD],
  ["in lower case", BOARD.toLowerCase()],
  ["in upper case", BOARD.toUpperCase()],
  ["with 10 for T", BOARD.replace(/\bT(?=\w\b)/g, "10")],
  ["with suit symbols", withSymbols("")],
  ["with emoji suits", withSymbols("\uFE0F")],
  ["with commas", BOARD.replaceAll(" ", ", ")],
  [
    "from a spreadsheet",
    `${rows.map((row) => `"${row.replaceAll(" ", '";"')}";;`).join("\n")}\n;;;`,
  ],
  ["with its labels last", [...rows.slice(3), ...rows.slice(0, 3)].join("\n")],
  ["with spaces astray", BOARD.replace("Stock: ", "  Stock :").replace("<6C>", "< 6C >")],
  ["with one pair of brackets", BOARD.replace("<2D> <8C> <8H> ", "<2D 8C 8H>")],
  ["with a face-down stock", BOARD.replace("9C 4D TC", "<9C> <4D> <TC>")],
  ["with a dash from a word processor", BOARD.replace("-", "–")],
  ["with arrows around its stock", BOARD.replace("Stock: 9C 4D TC", "Talon: ==> 9C 4D TC <==")],
  [
    "with its waste before the arrows, top card first",
    [
      `Talon: ${rows[1].split(" ").slice(1).reverse().join(" ")} ==> 9C 4D TC <==`,
      ...rows.slice(2),
    ].join("\n"),
  ],
  ["with an empty label", `Reserve:\n${BOARD}`],
  ["with a comment after a column", BOARD.replace("KC QD", "KC QD # not JS")],
  ["with every card that is up", BOARD.replace("3C AD", "AC 2C 3C AD")],
  ["with Freecell Solver's foundations", BOARD.replace("3C AD 6H 3S", "H-6 C-3 D-A S-3")],
  [
    "with Freecell Solver's columns",
    BOARD.replace("Stock", "Talon").replace(/^(?!\w+:)-?/gm, ": "),
  ],
])("reads a board %s", (_, text) => {
  expect(makeText(parseBoard(klondike(), text))).toBe(BOARD);
});

test.each(["-", ":"])("a first line of %j is an empty column, not a title", (empty) => {
  const text = [empty, "KC QD", ...rows.slice(5), ...rows.slice(0, 3)].join("\n");
  expect(parseBoard(klondike(), text).columns[0].cards).toEqual([]);
});

test("H-0 is an empty foundation", () => {
  const text = BOARD.replace("3C AD 6H 3S", "H-6 C-3 D-0 S-3").replace("Stock:", "Stock: AD");
  expect(parseBoard(klondike(), text).foundations).toEqual([3, 0, 6, 3]);
});

test.each([
  ["<2D>", "<??>", /^line 8: "\?\?" in column 5 is an unknown card/],
  ["<2D>", "<xx>", /^line 8: "xx" in column 5 is an unknown card/],
  ["KC QD", "KC 1D", /^line 4: "1D" in column 1 is not a card/],
  ["4D TC", "4D TX", /^line 1: "TX" in the stock is not a card/],
  ["<6C>", "<6C", /^line 9: a < or > in column 6 has no partner/],
  ["<6C>", "6C>", /^line 9: a < or > in column 6 has no partner/],
  ["Waste:", "Discards:", /^line 2: "Discards" is not a label/],
  ["Waste:", "Talon:", /^line 2: a second line for the stock, after line 1/],
  ["3C AD", "3C 5C AD", /^line 3: the foundations list both 3C and 5C/],
  ["Stock:", "Stuck on the 9D\nStock:", /^line 1: "Stuck" in column 1 is not a card/],
])("refuses %j written as %j", (right, wrong, cause) => {
  expect(refusalOf(() => parseBoard(klondike(), BOARD.replace(right, wrong)))).toMatch(cause);
});

test("cards may be written suit first, and a title may have a word like one", () => {
  const position = dealPosition(klondike(), "1");
  const text = makeText(position).replace(/\b(\w)([CDHS])\b/g, "$2$1");
  expect(text).toMatch(/^Stock: [CDHS]/);
  expect(parseBoard(klondike(), `From St Ives\n${text}`)).toEqual(position);
});
