import { JSONParser } from "@streamparser/json";
import { InputError } from "../engine/errors.js";
import { IGNORED_LINE } from "../engine/formats/input.js";
import { printable, withCommas } from "../text.js";
import { checkVersion, lineError } from "./sheet.js";

/** In characters, from one entry to the next. An export's take about 1,500. */
const LONGEST_ENTRY = 200_000;
const SLICE = 2 ** 16;

export interface JsonList {
  readonly path: string;
  /** The newest "version" that the object around the list may have. */
  readonly version: number;
  /** The keys under which that object may hold the list. With none, the list stands alone. */
  readonly keys: readonly string[];
}

/** Parses a list an entry at a time. Each is handed over with its number, and the line that ends it. */
export function forEachEntry(
  { path, version, keys }: JsonList,
  pieces: Iterable<string>,
  take: (entry: unknown, number: number, line: number) => void,
): void {
  const paths = keys.length === 0 ? ["$.*"] : ["$.version", ...keys.map((key) => `$.${key}.*`)];
  const parser = new JSONParser({ paths, keepStack: false });
  let entries = 0;
  let line = 1;
  let sinceEntry = 0;
  parser.onValue = ({ value, key, parent }): void => {
    if (!Array.isArray(parent)) {
      if (key === "version") checkVersion(path, value, version);
      return;
    }
    sinceEntry = 0;
    take(value, ++entries, line);
  };
  try {
    for (const slice of slicesOf(pieces)) {
      if (sinceEntry > LONGEST_ENTRY + SLICE) {
        throw new InputError(
          `${printable(path)} has over ${withCommas(LONGEST_ENTRY)} characters with no deal in them: check that it is the right file`,
        );
      }
      sinceEntry += slice.length;
      parser.write(slice);
      if (slice.endsWith("\n")) line++;
    }
    if (!parser.isEnded) parser.end();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw lineError(path, line, "this is not complete JSON: mend it, or export it again");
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
      yield isComment ? slice.replace(/[^\n]/g, " ") : slice;
    }
  }
}
