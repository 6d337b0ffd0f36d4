import { quote } from "../../text.js";
import { type Card, makeCard, parseCard, RANK_LETTERS } from "../cards.js";
import { InputError } from "../errors.js";
import type { Position } from "../position.js";
import type { Rules } from "../rules.js";
import {
  columnName,
  foundationCards,
  isUnknownCard,
  type MarkedColumn,
  type Pile,
  type PileKey,
  pileName,
  readCard,
  readCardOrUnseen,
  type Setup,
  withCardsUnder,
} from "../setup.js";
import { isRecord } from "../values.js";

const COLUMNS = "tableau piles";
const KEYS = [COLUMNS, "stock", "waste", "reserve", "cells", "foundations"];

/** Solvitaire's deal file. Solvitaire wants every pile that the game has, and no other. */
export function makeJson(position: Position, { layout }: Rules): string {
  if (position.pass > 1) {
    throw new InputError(
      `Solvitaire's JSON cannot say that this is pass ${position.pass}: choose the text format`,
    );
  }
  const columns = position.columns.map(({ cards, faceDown }) => makeList(cards, faceDown));
  const piles = {
    ...(layout.stock > 0 && { stock: [...position.stock].reverse(), waste: position.waste }),
    ...(layout.reserve > 0 && { reserve: position.reserve }),
    ...(layout.cells > 0 && { cells: position.cells }),
    foundations: foundationCards(position),
  };
  const entries = [
    `"${COLUMNS}": [\n    ${columns.join(",\n    ")}\n  ]`,
    ...Object.entries(piles).map(([key, cards]) => `"${key}": ${makeList(cards)}`),
  ];
  return `{\n  ${entries.join(",\n  ")}\n}`;
}

function makeList(cards: readonly Card[], faceDown = 0): string {
  const words = cards.map((card, index) => {
    const word = makeCard(card).replace("T", "10");
    return index < faceDown ? word.slice(0, -1) + word.slice(-1).toLowerCase() : word;
  });
  return `[${words.map((word) => `"${word}"`).join(", ")}]`;
}

export function parseJson(board: Readonly<Record<string, unknown>>, rules: Rules): Setup {
  const values = valuesByKey(board);
  const hasCells = rules.layout.cells > 0 || Array.isArray(values.get("cells"));
  const columns = values.get(COLUMNS);
  if (!Array.isArray(columns)) {
    throw new InputError(`the JSON has no list of "${COLUMNS}": give one list for each column`);
  }
  const pile = (key: PileKey): Pile => readPile(values.get(key), pileName(key), false);
  const stock = pile("stock");
  return {
    columns: columns.map((cards, i) => readPile(cards, columnName(i), rules.layout.faceDown)),
    stock: { ...stock, cards: [...stock.cards].reverse() },
    waste: pile("waste"),
    reserve: pile("reserve"),
    cells: hasCells ? pile("cells") : undefined,
    foundations: pile("foundations"),
    pass: passIn(board),
  };
}

function passIn(object: Readonly<Record<string, unknown>>): Setup["pass"] {
  const pass = object.pass ?? object.Pass ?? undefined;
  if (pass === undefined) return undefined;
  return { text: typeof pass === "object" ? typeof pass : String(pass) };
}

/** A key that is not ours may hold a name or a date, but not a list: that could be cards. */
function valuesByKey(board: Readonly<Record<string, unknown>>): Map<string, unknown> {
  const values = new Map<string, unknown>();
  for (const [spelling, value] of Object.entries(board)) {
    const key = spelling.toLowerCase().replace(/^foundation$/, "foundations");
    if (values.has(key)) throw new InputError(`the JSON has ${quote(key)} twice: keep one`);
    if (KEYS.includes(key)) values.set(key, value);
    else if (Array.isArray(value) && value.length > 0) {
      const known = KEYS.map(quote).join(", ");
      throw new InputError(`${quote(spelling)} is not a pile: the keys are ${known}`);
    }
  }
  return values;
}

/** Other programs print "" for an empty pile, and nest each suit or each reserve card in a list. */
function readPile(value: unknown, name: string, caseMarks: boolean): MarkedColumn {
  const list = value === "" ? [] : (value ?? []);
  const words = Array.isArray(list) ? list.flat().filter((word) => word !== "") : undefined;
  if (!words?.every((word) => typeof word === "string")) {
    throw new InputError(`${name} is not a list of cards: write it as ["9D", "10H"]`);
  }
  return {
    name,
    cards: words.map((word) => parseCard(word) ?? readCardOrUnseen(withRankLetter(word), { name })),
    marks: words.map((word) => caseMarks && /[cdhs]/.test(word)),
    unknown: words.find(isUnknownCard),
  };
}

/** Solvitaire also takes 1, 11, 12 and 13 as ranks. */
function withRankLetter(word: string): string {
  return word.replace(/^1[123]?(?=[a-z]$)|(?<=^[a-z])1[123]?$/i, (rank) =>
    RANK_LETTERS.charAt(Number(rank) - 1),
  );
}

/** A position as the library and `winnable` write it. Its stock starts with the next card. */
export function parsePositionObject(
  { layout }: Rules,
  position: Readonly<Record<string, unknown>>,
  columns: readonly unknown[],
): Setup {
  const pile = (key: PileKey, read?: typeof readCard): Pile =>
    readCards(position[key], pileName(key), read);
  const tops = pile("foundations", readCard);
  return {
    columns: Array.from(columns, readColumn),
    stock: pile("stock"),
    waste: pile("waste"),
    reserve: pile("reserve"),
    // In a game that has none, a key of that name is the caller's own.
    cells: layout.cells > 0 ? pile("cells") : undefined,
    foundations: withCardsUnder(tops.cards, tops),
    pass: passIn(position),
  };
}

function readColumn(column: unknown, index: number): MarkedColumn {
  const name = columnName(index);
  if (!isRecord(column)) {
    throw new InputError(`${name} is not a column: give { faceDown: ["4C"], faceUp: ["AS"] }`);
  }
  const faceDown = readCards(column.faceDown, name);
  const faceUp = readCards(column.faceUp, name);
  const cards = [...faceDown.cards, ...faceUp.cards];
  const marks = cards.map((_, row) => row < faceDown.cards.length);
  return { name, cards, marks, unknown: faceDown.unknown ?? faceUp.unknown };
}

function readCards(list: unknown, name: string, read = readCardOrUnseen): Pile {
  if (list === undefined) return { name, cards: [] };
  if (Array.isArray(list) && Array.from(list).every((word) => typeof word === "string")) {
    const cards = list.map((word) => read(word, { name }));
    return { name, cards, unknown: list.find(isUnknownCard) };
  }
  throw new InputError(`${name} needs a list of cards, such as ["9D", "TH"]`);
}
