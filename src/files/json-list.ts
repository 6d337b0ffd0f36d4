import { JSONParser } from "@streamparser/json";
import { atPlace, InputError } from "../engine/errors.js";
import { IGNORED_LINE, JSON_STRING, withinDepth } from "../engine/formats/input.js";
import { printable, quote, withCommas } from "../text.js";
import { checkVersion } from "./failure.js";
import type { UserFile } from "./user-file.js";

/** In characters, from one entry to the next. An export's take about 1,500. */
const LONGEST_ENTRY = 200_000;
const SLICE = 2 ** 16;

export interface JsonReader {
  /** In lower case, the keys under which an object may hold the list. */
  readonly keys: readonly string[];
  /** The newest "version" that an export of ours may have. Only those have a "signature". */
  readonly version: number;
  /** What a message calls an entry. */
  readonly noun: string;
  /** Whether a file with this `jsonStart` is one list. By default, any is. */
  readonly accepts?: (start: object) => boolean;
  readonly take: (entry: unknown, number: number) => void;
}

/** The list or object that opens a text, as far as the parser gets. "[9D, 4C" opens neither. */
export function jsonStart(text: string): object | undefined {
  const parser = new JSONParser({ emitPartialValues: true });
  let start: object | undefined;
  let stringsAndMarks = 0;
  parser.onToken = ({ value }): void => {
    if (typeof value === "string") stringsAndMarks++;
  };
  parser.onValue = ({ parent }): void => {
    start ??= parent;
  };
  try {
    for (const slice of slicesOf([text.slice(0, SLICE)])) parser.write(slice);
  } catch {
    // The reader of the whole file names any fault.
  }
  return Array.isArray(start) && stringsAndMarks < 2 ? undefined : start;
}

/** Parses a list an entry at a time. An entry's place has the line that ends it. */
export function forEachEntry(
  { source, pieces }: UserFile,
  { keys, version, noun, take }: JsonReader,
  isBare: boolean,
): void {
  const paths = isBare ? ["$.*"] : ["$.version", "$.signature", "$.*.*"];
  const parser = new JSONParser({ paths, keepStack: false });
  const facts = new Map<unknown, unknown>();
  let listKey: string | undefined;
  let [entries, line, sinceEntry] = [0, 1, 0];
  parser.onValue = ({ value, key, parent, stack }): void => {
    if (!isBare && stack.length === 1) {
      facts.set(key, value);
      if (facts.has("signature")) checkVersion(source, facts.get("version"), version);
      return;
    }
    const under = String(stack[1]?.key);
    if (!Array.isArray(parent) || !(isBare || keys.includes(under.toLowerCase()))) return;
    listKey ??= under;
    if (under !== listKey) {
      const reason = `both ${quote(listKey)} and ${quote(under)} hold a list: rename one`;
      throw new InputError(reason, { source, line });
    }
    sinceEntry = 0;
    const entry = `${noun} ${++entries}`;
    atPlace({ source, line, entry }, () => take(withinDepth(value), entries));
  };
  try {
    for (const slice of slicesOf(pieces)) {
      if (sinceEntry > LONGEST_ENTRY + SLICE) {
        throw new InputError(
          `${printable(source)} has over ${withCommas(LONGEST_ENTRY)} characters with no deal in them: check that it is the right file`,
        );
      }
      sinceEntry += slice.length;
      parser.write(slice);
      if (slice.endsWith("\n")) line++;
    }
    if (!parser.isEnded) parser.end();
  } catch (error) {
    if (error instanceof InputError) throw error;
    const reason = "this is not complete JSON: mend it, or export it again";
    throw new InputError(reason, { source, line });
  }
}

/** A JSON string or number as text, or undefined for any other value. */
export function wordIn(value: unknown): string | undefined {
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new InputError(`the number ${value} has lost digits: write it in quotation marks`);
  }
  return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
}

/** Each slice is short, and ends at a line end or before one. Comments and fences are left out. */
function* slicesOf(pieces: Iterable<string>): Generator<string> {
  let [startsLine, isComment] = [true, false];
  for (const piece of pieces) {
    for (let start = 0; start < piece.length; ) {
      const window = piece.slice(start, start + SLICE);
      const slice = window.slice(0, window.indexOf("\n") + 1 || SLICE);
      start += slice.length;
      if (startsLine) isComment = IGNORED_LINE.test(slice);
      startsLine = slice.endsWith("\n");
      yield isComment ? slice.replace(/[^\n]/g, " ") : withPlainSpaces(slice);
    }
  }
}

/** JSON that was copied from a page may have no-break spaces between its values. */
function withPlainSpaces(slice: string): string {
  if (!slice.includes("\u00a0")) return slice;
  return slice.replace(new RegExp(`(${JSON_STRING})|\u00a0`, "g"), (_, text) => text ?? " ");
}
