import { quote } from "../../text.js";
import { type Card, makeCard, SUITS } from "../cards.js";
import { foundationTop } from "../legality.js";
import type { Column, Position } from "../position.js";
import {
  columnName,
  isUnknownCard,
  type MarkedColumn,
  type Origin,
  type Pile,
  type PileKey,
  pileName,
  readCard,
  readCardOrUnseen,
  refusal,
  type Setup,
  SurplusError,
  withCardsUnder,
} from "../setup.js";
import { mentionsCard, type TextLine } from "./input.js";

const LABELS = new Map<string, PileKey>([
  ["stock", "stock"],
  ["talon", "stock"],
  ["waste", "waste"],
  ["reserve", "reserve"],
  ["cells", "cells"],
  ["freecells", "cells"],
  ["free cells", "cells"],
  ["fc", "cells"],
  ["foundations", "foundations"],
  ["foundation", "foundations"],
]);

/** Without its colon, "Pass 2" must not be skipped as a title. */
const PASS_LINE = /^pass(?: ?: ?| (?=\d))/i;

/** Games::Solitaire::Verify writes the waste from its top card down, and then "==> the stock <==". */
const TALON_ARROWS = /^([^=]*)==>([^=]*)<==$/;

/** Each pile outside the columns that has cards, under its label. */
export function labelledPiles(position: Position): [string, readonly Card[]][] {
  const labelled = {
    Stock: position.stock,
    Waste: position.waste,
    Reserve: position.reserve,
    Cells: position.cells,
    Foundations: SUITS.flatMap((suit) => foundationTop(position, suit) ?? []),
  };
  return Object.entries(labelled).filter(([, cards]) => cards.length > 0);
}

/** One column a line, after the labelled lines. It has no final line end. */
export function makeText(position: Position): string {
  const heading = labelledPiles(position).map(
    ([label, cards]) => `${label}: ${cards.map(makeCard).join(" ")}`,
  );
  if (position.pass > 1) heading.push(`Pass: ${position.pass}`);
  return [...heading, ...position.columns.map(makeColumn)].join("\n");
}

function makeColumn({ cards, faceDown }: Column): string {
  const words = cards.map((card, i) => (i < faceDown ? `<${makeCard(card)}>` : makeCard(card)));
  return words.join(" ") || "-";
}

/** The line that gives the pass, and the other lines. It may stand beside a board of any format. */
export function splitPass(lines: readonly TextLine[]): [Setup["pass"], TextLine[]] {
  const [given, second] = lines.filter(({ text }) => PASS_LINE.test(text));
  if (!given) return [undefined, [...lines]];
  if (second) throw secondLine("the pass", given.line, second.line, "keep one");
  const pass = { line: given.line, text: given.text.replace(PASS_LINE, "") };
  return [pass, lines.filter((line) => line !== given)];
}

function secondLine(name: string, first: number | undefined, textLine: number, fix: string): Error {
  return new SurplusError(`a second line for ${name}, after line ${first}: ${fix}`, { textLine });
}

/** Whether a line is part of a text board, and so no title. */
export function isBoardLine({ text }: TextLine): boolean {
  const { label, rest } = splitLabel(text);
  if (LABELS.has(label?.toLowerCase() ?? "") || mentionsCard(text)) return true;
  return !label && rest.split(/[ <>]+/).every((word) => /^-?$/.test(word) || isUnknownCard(word));
}

export function parseText(lines: readonly TextLine[]): Setup {
  const columns: MarkedColumn[] = [];
  const piles: Partial<Record<PileKey, Pile>> = {};
  const add = (key: PileKey, line: number, cards: string): void => {
    const origin = { name: pileName(key), line };
    if (piles[key])
      throw secondLine(origin.name, piles[key].line, line, "put all its cards on one");
    // Freecell Solver writes an empty cell as "-".
    const named = key === "cells" ? cards.replaceAll("-", " ") : cards;
    piles[key] = key === "foundations" ? readFoundations(cards, origin) : readCards(named, origin);
  };
  for (const { line, text } of lines) {
    const { label, rest } = splitLabel(text);
    if (!label) {
      columns.push(readCards(rest, { name: columnName(columns.length), line }));
      continue;
    }
    const key = LABELS.get(label.toLowerCase());
    if (key === undefined) {
      const fix =
        "use Stock, Waste, Reserve, Cells, Foundations or Pass, or start a comment with #";
      throw refusal({ line }, `${quote(label)} is not a label: ${fix}`);
    }
    const [, waste, stock] = (key === "stock" && TALON_ARROWS.exec(rest)) || [];
    if (waste) add("waste", line, waste.trim().split(" ").reverse().join(" "));
    add(key, line, stock ?? rest);
  }
  return { columns, ...piles };
}

/** Freecell Solver starts each column with a colon, which gives an empty label. */
function splitLabel(text: string): { label?: string; rest: string } {
  const colon = text.indexOf(":");
  if (colon < 0) return { rest: text };
  return { label: text.slice(0, colon).trim(), rest: text.slice(colon + 1).trim() };
}

function readCards(text: string, origin: Origin): MarkedColumn {
  const cards: Card[] = [];
  const marks: boolean[] = [];
  const unpaired = (): Error =>
    refusal(origin, `a < or > in ${origin.name} has no partner: write a face-down card as <4C>`);
  let inBrackets = false;
  const words: string[] = text === "-" ? [] : (text.match(/[<>]|[^ <>]+/g) ?? []);
  for (const word of words) {
    if (word === "<" || word === ">") {
      if (inBrackets === (word === "<")) throw unpaired();
      inBrackets = !inBrackets;
    } else {
      cards.push(readCardOrUnseen(word, origin));
      marks.push(inBrackets);
    }
  }
  if (inBrackets) throw unpaired();
  return { name: origin.name, line: origin.line, cards, marks, unknown: words.find(isUnknownCard) };
}

/** Freecell Solver writes the suit first, "C-3", and an empty foundation as "H-0". */
function readFoundations(text: string, origin: Origin): Pile {
  const tops = text
    .split(" ")
    .filter((word) => !/^(?:[CDHS♣♦♥♠]-?0|-|)$/i.test(word))
    .map((word) => readCard(word.replace(/^([CDHS♣♦♥♠])-(\w+)$/i, "$2$1"), origin));
  return withCardsUnder(tops, origin);
}
