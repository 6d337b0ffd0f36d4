import { describe, expect, test } from "vitest";
import { ROOMY } from "../../scripts/rule-sets.js";
import { dealPosition } from "../../src/engine/deals.js";
import { makeBoard, parseBoard } from "../../src/engine/formats/board.js";
import { parseLine } from "../../src/engine/formats/line.js";
import { makeText } from "../../src/engine/formats/text.js";
import { parseRules, rulesNamed } from "../../src/engine/games.js";
import { legalMoves, whyIllegal } from "../../src/engine/legality.js";
import { makeLine, parseMove } from "../../src/engine/moves.js";
import { NAMED_GAMES } from "../../src/engine/named-games.js";
import { positionKey } from "../../src/engine/position.js";
import { makeRuleFile, makeShortRuleFile } from "../../src/engine/rule-file.js";
import { isAtLeastAsLoose } from "../../src/engine/rules.js";
import { Twister } from "../../src/engine/twister.js";
import { solvePosition } from "../../src/solver/choose.js";
import { randomRules } from "../../src/soundness/random-rules.js";
import { refusalOf } from "../support/boards.js";
import { afterRandomMoves } from "../support/positions.js";

const FREECELL = parseRules("freecell");

describe("names", () => {
  test.each(Object.keys(NAMED_GAMES))("the file of %s is that game", (game) => {
    const rules = parseRules(game);
    expect(rules.game).toBe(game);
    expect(parseRules(makeRuleFile(rules))).toEqual(rules);
  });

  test("any rules are read back from their file, long or short, and from their name", () => {
    const chance = new Twister(1);
    for (let drawn = 0; drawn < 300; drawn++) {
      const rules = randomRules(chance, ROOMY);
      expect(parseRules(makeRuleFile(rules))).toEqual(rules);
      expect(parseRules(makeShortRuleFile(rules))).toEqual(rules);
      expect(rulesNamed(rules.name)).toEqual(rules);
    }
  });

  test("a file's own name never changes, and does not depend on how it is written", () => {
    const names = [
      { cells: { count: 2 } },
      { "two decks": false, stock: { "deal count": 3 }, cells: { "pre-filled": 0, count: 2 } },
    ].map((file) => parseRules(file).name);
    expect(names).toEqual(["custom-39716257", "custom-39716257"]);
  });

  test.each([
    [
      "klondike",
      { draw: 3, build: "same-suit", spaces: "any", passes: 2, worryBack: false },
      "klondike-draw3-same-suit-any-space-passes2-no-worry-back",
    ],
    ["klondike-draw13", { spaces: "none" }, "klondike-draw13-no-space"],
    ["klondike", { build: "same-suit", worryBack: false }, "trigon"],
    ["klondike-draw1-same-suit-no-worry-back", {}, "trigon"],
    ["trigon", { draw: 3 }, "klondike-draw3-same-suit-no-worry-back"],
    ["freecell", { build: "same-suit" }, "bakers-game"],
  ])("%s with %j is %s", (game, options, name) => {
    expect(parseRules(game, options).name).toBe(name);
    expect(parseRules(name)).toEqual(parseRules(game, options));
  });

  test.each([
    ["klondike-draw3-any-suit", { build: "alternate" }, "contradicts --build alternate"],
    ["klondike-draw3-no-space", { spaces: "king" }, "contradicts --spaces king"],
    ["klondike", { draw: 10, vegas: true }, "--vegas would mean 10 passes"],
    ["freecell", { draw: 3 }, "FreeCell has no stock"],
    ["klondike-draw3-any-space-any-suit", {}, "unknown game"],
    ["king-albert-any-suit", {}, "unknown game"],
    ["custom-00000000", {}, "give that file, or a run of it"],
  ])("%s with %j is refused", (game, options, cause) => {
    expect(refusalOf(() => parseRules(game, options))).toContain(cause);
  });
});

test.each([
  [
    { "two decks": true },
    '"two decks" cannot be "true": give false, since no other is played here',
  ],
  [{ stock: { size: 59 }, "two decks": true }, '"two decks" cannot be'],
  [{ hole: { present: true } }, '"present" in "hole" cannot be'],
  [
    { "tableau piles": { "spaces policy": "auto-reserve-then-any" } },
    '"spaces policy" in "tableau piles"',
  ],
  [{ "tableau piles": { count: 21 } }, "give a whole number from 1 to 20"],
  [{ "tableau piles": { count: "8" } }, 'cannot be the text "8"'],
  [{ stock: { size: 24, "deal count": 14 } }, '"deal count" in "stock"'],
  [{ stock: { size: 24, passes: 2 } }, 'add "redeal": true'],
  [{ cells: { count: 1, "pre-filled": 2 } }, "fill no more cells than there are"],
  [
    { stock: { size: 40 }, reserve: { size: 9 }, foundations: { "initial cards": "all" } },
    "there are 48 to deal",
  ],
  [{ cell: { count: 1 } }, '"cell" is not a key of a rule file'],
  [{ cells: { size: 1 } }, 'write "count" or "pre-filled"'],
  [{ cells: 4 }, '"cells" cannot be "4": give an object'],
  [JSON.parse('{"__proto__": {}}'), '"__proto__" is not a key'],
])("%j is refused by its key's name", (file, cause) => {
  expect(refusalOf(() => parseRules(file))).toContain(cause);
});

test.each([
  ["freecell", "pysol:1", "JD KD 2S 4C 3S 6D 6S"],
  ["freecell", "pysol:617", "7D TD TH KD 4C 4S JD"],
  // As Solvitaire deals them.
  ["eight-off", "7", "Cells: AD 3D TS 4D / 6H QC QD 2S 8D 7H / QH KD 7S TC KH 9C"],
  ["somerset", "7", "4H / JD 5C / 6C AC AH"],
  ["raglan", "7", "Reserve: 3D TS 4D 6H QH 9H / Foundations: AC AD AH AS / 3H"],
  [
    "thirty-six",
    "7",
    "Stock: KC AS KD QC 3S 6S 4H JD 6C 9H QH 6H 4D TS 3D AD / 3H 7C 2S 3C 2D 8H / AC 9D TC JH TH 2H",
  ],
])("%s %s starts with the line %s", (game, deal, start) => {
  expect(
    makeText(dealPosition(parseRules(game), deal))
      .split("\n")
      .join(" / "),
  ).toContain(start);
});

test("other programs' numbers are only for games that are dealt as theirs are", () => {
  expect(refusalOf(() => dealPosition(parseRules("fan"), "pysol:1"))).toBe(
    "pysol:1 is a Klondike or King Albert or FreeCell deal: give Fan a plain number",
  );
  expect(dealPosition(parseRules("trigon"), "greenfelt:1")).toEqual(
    dealPosition(parseRules("klondike"), "greenfelt:1"),
  );
});

describe("free cells", () => {
  const board = (cells, first) =>
    parseBoard(
      FREECELL,
      `Freecells: ${cells}\nFoundations: H-9 C-9 D-9 S-9\n: ${first}\n: KS\n: KH\n: KD\n: KC\n: QC JC\n: QD TD\n: JD TC`,
    );
  const why = (position, move) => whyIllegal(FREECELL, position, parseMove(move));

  test("one takes a single card, and lets a longer run move", () => {
    const position = board("TS - JH QS", "QH JS TH");
    expect(why(position, "TH-C")).toBeUndefined();
    expect(why(position, "JS-C")).toBe("JS is covered: a cell takes only one card");
    expect(why(position, "TS-C")).toBe("TS is already in a cell");
    expect(why(position, "QH-2")).toBe(
      "the run from QH has 3 cards, and the empty cells and columns let only 2 move",
    );
    expect(why(board("TS JH", "QS QH JS TH"), "QH-2")).toBeUndefined();
    expect(why(board("TS JH QS TH", "QH JS"), "JS-C")).toBe("no cell is empty");
    expect(makeLine(legalMoves(FREECELL, position))).toMatch(/TS-F.* QS-3 .*TH-C/);
  });

  test("a board may not have more cards in them than there are cells", () => {
    expect(refusalOf(() => board("TS JH QS TH JS", "QH"))).toMatch(
      /5 cards in the cells, and FreeCell has 4 cells/,
    );
  });

  test("their moves are read in words too", () => {
    const line = "1. 7♥ from column 2 to a cell\n2. 7♥ from a cell to column 20\n3. 8c -> c";
    expect(makeLine(parseLine(line))).toBe("7H-C 7H-20 8C-C");
  });
});

test("a position of any rules is read back from text and from JSON", () => {
  const chance = new Twister(2);
  for (let drawn = 0; drawn < 150; drawn++) {
    const rules = randomRules(chance, ROOMY);
    const position = afterRandomMoves(rules, dealPosition(rules, "1"), chance.below(30), chance);
    for (const format of position.pass > 1 ? ["text"] : ["text", "json"]) {
      const read = parseBoard(rules, makeBoard(rules, position, format));
      expect(positionKey(read)).toBe(positionKey(position));
    }
  }
});

test("where the Aces start up, a board need not list them", () => {
  const rules = parseRules("beleaguered-castle");
  const position = dealPosition(rules, "1");
  expect(parseBoard(rules, makeText(position).replace(/^Found.*/, ""))).toEqual(position);
});

describe("looser rules", () => {
  test.each([
    ["freecell", "freecell-2-cells"],
    ["stronghold", "freecell-1-cell"],
    ["american-canister", "british-canister"],
    ["klondike-draw3-any-suit", "klondike-draw9-same-suit-no-space"],
    ["klondike-draw3-any-space", "klondike-draw3"],
  ])("%s is looser than %s, and wins what it wins", (looser, stricter) => {
    const [loose, strict] = [parseRules(looser), parseRules(stricter)];
    expect([isAtLeastAsLoose(loose, strict), isAtLeastAsLoose(strict, loose)]).toEqual([
      true,
      false,
    ]);
    for (let deal = 1; deal <= 10; deal++) {
      const verdictOf = (rules) =>
        solvePosition(rules, dealPosition(rules, String(deal)), { budget: 5000 }).verdict;
      expect([verdictOf(loose), verdictOf(strict)]).not.toEqual(["lost", "won"]);
    }
  });

  test.each([
    ["freecell", "bakers-game"],
    ["freecell", "freecell-7-columns"],
    ["freecell", "fore-cell"],
    ["freecell", "american-canister"],
  ])("neither of %s and %s is looser", (a, b) => {
    const [one, other] = [parseRules(a), parseRules(b)];
    expect(isAtLeastAsLoose(one, other) || isAtLeastAsLoose(other, one)).toBe(false);
  });

  test("cards dealt face down are stricter where runs move", () => {
    const [up, down] = ["all", "top"].map((cards) =>
      parseRules({ "tableau piles": { "face up cards": cards, "move built group": "yes" } }),
    );
    expect([isAtLeastAsLoose(up, down), isAtLeastAsLoose(down, up)]).toEqual([true, false]);
  });
});
