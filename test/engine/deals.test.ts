import { expect, test } from "vitest";
import { makeCard } from "../../src/engine/cards.js";
import { dealPosition, parseDeal } from "../../src/engine/deals.js";
import { makeText } from "../../src/engine/formats/text.js";
import { kingAlbert, klondike, parseRules } from "../../src/engine/games.js";
import { Twister } from "../../src/engine/twister.js";
import { refusalOf } from "../support/boards.js";

test("the twister gives the 10,000th output that the C++ standard requires of MT19937", () => {
  const twister = new Twister(5489);
  expect(Array.from({ length: 10_000 }, () => twister.next()).at(-1)).toBe(4123659995);
});

test("Klondike deal 42, whatever the draw and the worry-back rule", () => {
  expect(
    makeText(dealPosition(klondike(), "42")),
  ).toBe(`Stock: 6C 8H AH AC KH 7C 2H 6H 4C 9C 5H AS 2C JD KD 2S 7S 7D TC 9D 3C QD JC 5D
QH
<6S> JS
<KS> <9H> 4H
<8D> <3H> <2D> 8C
<9S> <3D> <4D> <TD> 3S
<7H> <JH> <TH> <4S> <TS> AD
<6D> <QS> <5C> <8S> <5S> <KC> QC`);
  expect(dealPosition(klondike(3, false), "42")).toEqual(dealPosition(klondike(), "42"));
});

test("King Albert deal 42", () => {
  expect(makeText(dealPosition(kingAlbert(), "42"))).toBe(`Reserve: 5D JC QD 3C 9D TC 7D
7S 6H 6D QS 5C 8S 5S KC QC
2S 2H 7H JH TH 4S TS AD
KD 7C 9S 3D 4D TD 3S
JD KH 8D 3H 2D 8C
2C AC KS 9H 4H
AS AH 6S JS
5H 8H QH
9C 6C
4C`);
});

test("PySol game 7", () => {
  expect(
    makeText(dealPosition(klondike(), "pysol:7")),
  ).toBe(`Stock: JC AD 7H AS 4H 8C JD 8D 9S 7C TH 3H KH 4C 3S 2H 4D 3C 6D 7D JS AC 6S 5S
5C
<8H> JH
<5D> <QH> QD
<9D> <2D> <9H> 9C
<4S> <2S> <QS> <QC> 5H
<8S> <2C> <AH> <7S> <KC> KD
<3D> <6H> <TD> <TC> <TS> <6C> KS`);
});

// PySol changes its shuffle at 32000, and seeds it with one, two or three 32-bit words.
test.each([
  ["klondike", "0", "TH 9C 8D", "6D 4C 2H 3C 5D 6H JS"],
  ["klondike", "2147483647", "7C AD QS", "3H 6D 2D KS 9H 5H 4H"],
  ["king-albert", "2147483647", "6C QH 9C", "4H 5H 9H KS 2D 6D 3H 7C 2H"],
  ["klondike", "pysol:31999", "2S 8S 3C", "4C 5C 3D 9C JS QC 6C"],
  ["klondike", "pysol:32000", "AD QH TC", "QS 5H 7D 6H QD KD 9H"],
  ["klondike", "pysol:4294967296", "JD 4S 8C", "9D 7D 2H QS 6H 3H JC"],
  ["klondike", "pysol:99999999999999999999", "4S 3H 6H", "QC KC KD 6D AC 7C 9H"],
])("%s deal %s has %s first to hand, and %s on top", (game, deal, spare, tops) => {
  const { stock, reserve, columns } = dealPosition(parseRules(game), deal);
  expect([...stock, ...reserve].slice(0, 3).map(makeCard).join(" ")).toBe(spare);
  expect(columns.map(({ cards }) => makeCard(cards.at(-1))).join(" ")).toBe(tops);
});

test.each([
  ["0", "0"],
  [" 007 ", "7"],
  ["2147483647", "2147483647"],
  ["PySol:012", "pysol:12"],
  ["pysol:99999999999999999999", "pysol:99999999999999999999"],
])("%j names deal %s", (text, deal) => {
  expect(parseDeal(text)).toBe(deal);
});

test.each([
  ["", /not a deal/],
  ["-1", /not a deal/],
  ["1.5", /not a deal/],
  ["1e3", /not a deal/],
  ["2147483648", /0 to 2147483647/],
  ["pysol:0", /no PySol game 0/],
  ["pysol:100000000000000000000", /no PySol game/],
])("%j is refused", (text, cause) => {
  expect(refusalOf(() => parseDeal(text))).toMatch(cause);
});

test("King Albert has no Green Felt numbers", () => {
  expect(refusalOf(() => dealPosition(kingAlbert(), "greenfelt:1"))).toMatch(/is a Klondike deal/);
});

test("PySol deals King Albert from the left, a row at a time, and then the reserve", () => {
  // Its game 1 has the shuffle of Microsoft's FreeCell game 1, whose first and last cards are known.
  const { columns, reserve, stock } = dealPosition(kingAlbert(), "pysol:1");
  expect(columns.map(({ cards }) => cards.length)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(
    columns
      .slice(1)
      .map(({ cards }) => makeCard(cards[0]))
      .join(" "),
  ).toBe("JD 2D 9H JC 5D 7H 7C 5H");
  expect([reserve.map(makeCard).join(" "), stock]).toEqual(["3D 8C TC 6S 9C 2H 6H", []]);
});

test("a PySol number may have the # that PySolFC shows, and a plain one may not", () => {
  expect([parseDeal("PySol:#00005"), parseDeal("#5", "pysol:")]).toEqual(["pysol:5", "pysol:5"]);
  expect(refusalOf(() => parseDeal("#5"))).toMatch(/not a deal/);
});

test("Green Felt's game 1 has its known first draws and top cards", () => {
  const { stock, columns } = dealPosition(klondike(), "greenfelt:1");
  expect(stock.slice(0, 3).map(makeCard).join(" ")).toBe("QD AC KH");
  expect(columns.map(({ cards }) => makeCard(cards.at(-1))).join(" ")).toBe("6S 5C 4C AS KC 8D 3D");
});

test("Microsoft's last number leaves its deck in order, and there is none after it", () => {
  let orders = 1n;
  for (let cards = 2n; cards <= 52n; cards++) orders *= cards;
  const { stock, columns } = dealPosition(klondike(), parseDeal(`Microsoft:${orders - 1n}`));
  expect([columns[0].cards[0], ...stock.slice(-2)].map(makeCard)).toEqual(["KD", "2S", "AS"]);
  expect(refusalOf(() => parseDeal(`microsoft:${orders}`))).toMatch(/no Microsoft game/);
});
