import { matchesOver, withCommas } from "../../text.js";
import { parseCard } from "../cards.js";
import { withoutComment } from "../deals.js";
import { InputError } from "../errors.js";

/** A comment on a line of its own, or the fence around a block copied from Markdown. */
export const IGNORED_LINE = /^\s*(?:#|```)/;
const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/;
const UNTIDY = /[^\w<>: ]|^ | {2}| $/;
export const JSON_STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
const MAX_JSON_PARTS = 200_000;
const MAX_JSON_DEPTH = 100;
/** Matches text whose first card is written as "H10". */
export const SUIT_FIRST = /^[[ ]*[CDHS♣♦♥♠]/i;

/** A line of a user's text that has something on it. */
export interface TextLine {
  /** Blank lines count too. */
  readonly line: number;
  readonly text: string;
}

/**
 * The lines that say something, without comments, and with one spelling for what keyboards, word
 * processors and spreadsheets vary: any separator or quotation mark is a space, any dash a hyphen.
 */
export function* textLinesOf(text: string, firstLine = 1): Generator<TextLine> {
  let line = firstLine - 1;
  for (const raw of text.split(LINE_END)) {
    line++;
    if (raw === "" || IGNORED_LINE.test(raw)) continue;
    const plain = UNTIDY.test(raw) ? tidied(raw) : raw;
    if (plain !== "") yield { line, text: plain };
  }
}

function tidied(line: string): string {
  return withoutComment(line)
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[\s,;|"'`‘’“”]+/g, " ")
    .trim();
}

/**
 * Whether there is a card in the text. In a sentence, "as", "ad" and "ah" are words, and so is a lone
 * "St" or "D3" that does not move anywhere.
 */
export function mentionsCard(text: string): boolean {
  const isSentence = /\p{L}{3}/u.test(text);
  const rest = isSentence ? text.replace(/(?<=^| )[Aa][sdh](?= |$)/g, "") : text;
  const cards = rest.split(/[\s<>:.()→-]+/).filter((word) => parseCard(word) !== undefined);
  const [only = ""] = cards;
  if (!isSentence || cards.length !== 1 || !SUIT_FIRST.test(only)) return cards.length > 0;
  return new RegExp(`${only} ?(?:[>→-]+ ?[\\dfFcC]|from |to )`).test(text);
}

/** The JSON value that starts on the given line. What stands above it is a title or a comment. */
export function jsonFrom(text: string, start = 1, firstLine = 1): unknown {
  checkJsonSize(text);
  const json = text
    .split(LINE_END)
    .map((raw, index) => (firstLine + index < start || IGNORED_LINE.test(raw) ? "" : raw))
    .join("\n")
    .replace(/[^\S\n ]/g, " ")
    .replace(/[“”]/g, '"');
  try {
    return withinDepth(JSON.parse(json));
  } catch (error) {
    if (error instanceof InputError) throw error;
    const offset = /position (\d+)/.exec((error as Error).message)?.[1];
    const linesBefore = json.slice(0, Number(offset)).split("\n").length - 1;
    const place = offset ? { textLine: firstLine + linesBefore } : {};
    throw new InputError("this is not valid JSON: check its brackets, quotes and commas", place);
  }
}

/** Refuses what would take `JSON.parse` a hundred times its size in memory. */
export function checkJsonSize(text: string): void {
  if (!matchesOver(text, /[[{]/g, MAX_JSON_PARTS)) return;
  throw new InputError(
    `the JSON has over ${withCommas(MAX_JSON_PARTS)} objects and lists: check that it is the right file`,
  );
}

/** Refuses parsed JSON that is too deep for any code to walk without overflowing its stack. */
export function withinDepth<Value>(value: Value, depth = 0): Value {
  if (typeof value !== "object" || value === null) return value;
  if (depth === MAX_JSON_DEPTH) {
    throw new InputError(
      `the JSON is nested over ${MAX_JSON_DEPTH} deep: check that it is the right file`,
    );
  }
  for (const part of Object.values(value)) withinDepth(part, depth + 1);
  return value;
}
