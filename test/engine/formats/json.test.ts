import { expect, test } from "vitest";
import { makeBoard, parseBoard } from "../../../src/engine/formats/board.js";
import { kingAlbert, klondike } from "../../../src/engine/games.js";
import { positionOf } from "../../../src/library/position.js";
import { ALBERT_BOARD, KLONDIKE_BOARD, positionAfter, refusalOf } from "../../support/boards.js";

const jsonOf = (rules, board, moves) =>
  JSON.parse(makeBoard(rules, positionAfter(rules, board, moves), "json"));
const textOf = (rules, json) => makeBoard(rules, parseBoard(rules, JSON.stringify(json)), "text");
const KLONDIKE = jsonOf(klondike(), KLONDIKE_BOARD);
const ALBERT = jsonOf(kingAlbert(), ALBERT_BOARD);

test("Klondike is written as Solvitaire needs it", () => {
  expect(Object.keys(KLONDIKE)).toEqual(["tableau piles", "stock", "waste", "foundations"]);
  expect(KLONDIKE["tableau piles"][6]).toEqual(["10h", "9H", "8S", "7D", "6S", "5D"]);
  expect(KLONDIKE.stock).toEqual(["10C", "4D", "9C"]);
  expect(KLONDIKE.waste.at(-1)).toBe("4C");
  expect(KLONDIKE.foundations.join(" ")).toBe("AC 2C 3C AD AH 2H 3H 4H 5H 6H AS 2S 3S");
});

test("King Albert is written with its reserve, even an empty one", () => {
  const json = jsonOf(kingAlbert(), ALBERT_BOARD, "5C-F KH-8");
  expect(Object.keys(json)).toEqual(["tableau piles", "reserve", "foundations"]);
  expect(json.reserve).toEqual([]);
});

test("reads lonelybot's list for each foundation", () => {
  const { foundations, ...rest } = KLONDIKE;
  const foundation = [..."HDCS"].map((suit) => foundations.filter((card) => card.endsWith(suit)));
  expect(textOf(klondike(), { ...rest, foundation })).toBe(KLONDIKE_BOARD);
});

test("reads what Solvitaire prints: nested reserve cards, and empty strings for empty piles", () => {
  const printed = {
    ...ALBERT,
    "tableau piles": ALBERT["tableau piles"].map((cards) => (cards.length > 0 ? cards : "")),
    reserve: ALBERT.reserve.map((card) => [card]),
    waste: "",
  };
  expect(textOf(kingAlbert(), printed)).toBe(ALBERT_BOARD);
});

test("an unknown card is quoted as it was written", () => {
  const columns = KLONDIKE["tableau piles"].with(6, ["##", "9H", "8S", "7D", "6S", "5D"]);
  expect(() => textOf(klondike(), { ...KLONDIKE, "tableau piles": columns })).toThrow(
    /^"##" in column 7 is an unknown card.*advise/,
  );
});

test("letter case matters only in a Klondike column's suits", () => {
  const lower = (json) => JSON.parse(JSON.stringify(json).toLowerCase());
  expect(textOf(kingAlbert(), lower(ALBERT))).toBe(ALBERT_BOARD);
  const columns = KLONDIKE["tableau piles"].map((cards) =>
    cards.map((card) => card[0].toLowerCase() + card.slice(1)),
  );
  expect(textOf(klondike(), { ...lower(KLONDIKE), "tableau piles": columns })).toBe(KLONDIKE_BOARD);
});

test("a key that holds no list is ignored", () => {
  expect(textOf(klondike(), { name: "Tuesday", seed: 229, ...KLONDIKE })).toBe(KLONDIKE_BOARD);
});

test.each([
  [{ "tableau piles": undefined }, /no list of "tableau piles"/],
  [{ "tableau piles": [[7]] }, /column 1 is not a list of cards/],
  [{ stock: "9C 4D" }, /the stock is not a list of cards/],
  [{ hole: ["AS"] }, /"hole" is not a pile/],
  [{ cells: ["AS"] }, /cards in the cells, which Klondike does not have/],
  [{ foundation: [] }, /"foundations" twice/],
  [{ foundations: ["3C", "AD", "6H", "3S"] }, /^AC AH AS 2C 2H 2S 3H 4H 5H are missing/],
  [
    { stock: ["10C", "4D", "AC"], foundations: [...KLONDIKE.foundations.slice(1), "9C"] },
    /9C is on the foundations without every lower card/,
  ],
])("refuses %j", (change, cause) => {
  expect(refusalOf(() => textOf(klondike(), { ...KLONDIKE, ...change }))).toMatch(cause);
});

test("broken JSON is refused with its line", () => {
  const text = 'My game\n{\n"stock": ["9C" "4D"]\n}';
  expect(refusalOf(() => parseBoard(klondike(), text))).toMatch(/^line 3: this is not valid JSON/);
});

test("reads ranks from 1 to 13", () => {
  const numeric = JSON.stringify(KLONDIKE).replace(
    /(?<=")[AJQK](?=\w")/g,
    (rank) => ({ A: 1, J: 11, Q: 12, K: 13 })[rank],
  );
  expect(textOf(klondike(), JSON.parse(numeric))).toBe(KLONDIKE_BOARD);
});

test("reads a position of the library's, alone or as winnable exports it", () => {
  const position = positionOf(klondike(3), positionAfter(klondike(3), KLONDIKE_BOARD));
  expect(textOf(klondike(3), position)).toBe(KLONDIKE_BOARD);
  expect(textOf(klondike(3), { deal: "229", position, line: ["draw"] })).toBe(KLONDIKE_BOARD);
});
