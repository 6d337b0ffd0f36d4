import { expect, test } from "vitest";
import { parseCard } from "../../../src/engine/cards.js";
import { klondike } from "../../../src/engine/games.js";
import { solvePosition } from "../../../src/solver/choose.js";

const cards = (text) => (text.match(/\w\w/g) ?? []).map(parseCard);

// Each is a won position on a narrow table, which the search calls lost once that fault is put in.
const TRAPS = [
  {
    fault: "sending up a card whose guests are up, while they can still come back",
    rules: klondike(3),
    stock: "9C QC",
    foundations: [7, 12, 11, 12],
    columns: ["JC", "<8C> <KC> <KD> KH", "<TC> KS QH"],
  },
  {
    fault: "forcing the stock's last card up",
    rules: klondike(3),
    stock: "QC 9C KD TD",
    waste: "KC TH",
    foundations: [7, 9, 8, 9],
    columns: ["<JH> <KH> <QD> JS", "<JD> <QS> <TC> TS 9H 8C", "KS QH JC"],
  },
  {
    fault: "forcing a safe waste card up, or leaving the waste out of the table",
    rules: klondike(3),
    stock: "JC 8C 8S TD KH KS",
    waste: "JH QH JD",
    foundations: [7, 7, 7, 7],
    columns: ["<8D> <TC> QS", "<8H> <9S> TH 9C", "<JS> <TS> <9D> <QD> <9H> KD QC", "KC"],
  },
  {
    fault: "never worrying back",
    rules: klondike(1),
    stock: "JC",
    foundations: [5, 10, 5, 10],
    columns: [
      "<8C> <QC> KC",
      "<KH> <TC> <7C> JD",
      "<KS> <KD> JS",
      "<9H> <9C> <QH> 7H",
      "<TH> <6C> <JH> <6H> <8H> <QS> QD",
    ],
  },
  {
    fault: "forbidding the worry-back of the card just sent up",
    rules: klondike(3),
    stock: "JC 8C",
    waste: "TH JS QC KD KS 8H",
    foundations: [7, 9, 6, 9],
    columns: ["<9C> QD", "<KH> <JH> TD", "<TC> <KC> <QH> <7H> <QS> JD TS 9H"],
  },
  {
    fault: "always playing to the foundation",
    rules: klondike(1, false),
    stock: "9S QS TC",
    foundations: [6, 7, 7, 7],
    columns: [
      "KC QH JC",
      "<8S> <QD> <9C> KS",
      "<TS> <TH> <KD> JS TD",
      "<9D> <7C> <8C> <JH> KH QC",
      "<9H> <8H> <8D> JD",
    ],
  },
  {
    fault: "never bringing one twin down so that the other can go up",
    rules: klondike(3),
    stock: "QS KC 8H QH KD 7C 9C JS",
    foundations: [6, 12, 6, 10],
    columns: ["<7H> <TH> <KH> QC", "<8C> TC 9H", "<JH> <JC> KS"],
  },
];

test.each(TRAPS)("avoids $fault", ({ rules, stock, waste = "", foundations, columns }) => {
  const position = {
    columns: columns.map((text) => ({ cards: cards(text), faceDown: text.split("<").length - 1 })),
    stock: cards(stock),
    waste: cards(waste),
    reserve: [],
    cells: [],
    foundations,
    pass: 1,
  };
  expect(solvePosition(rules, position).verdict).toBe("won");
});
