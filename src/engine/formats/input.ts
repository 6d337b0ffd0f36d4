import { matchesOver, withCommas } from "../../text.js";
import { parseCard } from "../cards.js";
import { InputError } from "../errors.js";

/** A comment on a line of its own, or the fence around a block copied from Markdown. */
export const IGNORED_LINE = /^\s*(?:#|```)/;
const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/;
const UNTIDY = /[^\w<>: ]|^ | {2}| $/;
const MAX_JSON_PARTS = 200_000;

/** A line of a user's text that has something on it. */
export interface Row {
  /** Counts from 1, blank lines included. */
  readonly line: number;
  readonly text: string;
}

/**
 * The lines that say something, without comments, and with one spelling for what keyboards, word
 * processors and spreadsheets vary: any separator or quotation mark is a space, any dash a hyphen.
 */
export function* rowsOf(text: string): Generator<Row> {
  let line = 0;
  for (const raw of text.split(LINE_END)) {
    line++;
    if (raw === "" || IGNORED_LINE.test(raw)) continue;
    const plain = UNTIDY.test(raw) ? tidied(raw) : raw;
    if (plain !== "") yield { line, text: plain };
  }
}

function tidied(line: string): string {
  return (line.split("#", 1)[0] as string)
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[\s,;|"'`‘’“”]+/g, " ")
    .trim();
}

/** Whether there is a card in the text. In a sentence, "as", "ad" and "ah" are words. */
export function mentionsCard(text: string): boolean {
  const isSentence = /\p{L}{3}/u.test(text);
  const rest = isSentence ? text.replace(/(?<=^| )[Aa][sdh](?= |$)/g, "") : text;
  return rest.split(/[\s<>:.()→-]+/).some((word) => parseCard(word) !== undefined);
}

/** The JSON value that starts on the given row. What stands above it is a title or a comment. */
export function jsonFrom(text: string, start: Row): unknown {
  checkJsonSize(text);
  const json = text
    .split(LINE_END)
    .map((raw, index) => (index + 1 < start.line || IGNORED_LINE.test(raw) ? "" : raw))
    .join("\n")
    .replace(/[^\S\n ]/g, " ")
    .replace(/[“”]/g, '"');
  try {
    return JSON.parse(json);
  } catch (error) {
    const offset = /position (\d+)/.exec((error as Error).message)?.[1];
    const where = offset ? `line ${json.slice(0, Number(offset)).split("\n").length}: ` : "";
    throw new InputError(`${where}this is not valid JSON: check its brackets, quotes and commas`);
  }
}

/** Refuses what would take `JSON.parse` a hundred times its size in memory. */
export function checkJsonSize(text: string): void {
  if (!matchesOver(text, /[[{]/g, MAX_JSON_PARTS)) return;
  throw new InputError(
    `the JSON has over ${withCommas(MAX_JSON_PARTS)} objects and lists: check that it is the right file`,
  );
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
