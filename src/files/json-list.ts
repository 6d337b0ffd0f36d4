import { JSONParser } from "@streamparser/json";
import { InputError } from "../engine/errors.js";
import { IGNORED_LINE, withinDepth } from "../engine/formats/input.js";
import { printable, quote, withCommas } from "../text.js";
import { atLine, checkVersion, lineError } from "./sheet.js";

/** In characters, from one entry to the next. An export's take about 1,500. */
const LONGEST_ENTRY = 200_000;
const SLICE = 2 ** 16;
const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;

export interface JsonList {
  readonly path: string;
  /** The newest "version" that an export of ours may have. Only those have a "signature". */
  readonly version: number;
  /** In lower case, the keys under which an object may hold the list. With none, it stands alone. */
  readonly keys: readonly string[];
}

/** The start of a text, without the comments and fences that may stand before its JSON. */
export function openingOf(text: string): string {
  return text
    .slice(0, SLICE)
    .replace(/^\s*(#|```).*/gm, "")
    .trimStart();
}

/** Whether a text opens a JSON object that has a list under one of these keys of its own. */
export function holdsList(text: string, keys: readonly string[]): boolean {
  if (!text.startsWith("{")) return false;
  let depth = 0;
  for (const [token, key] of text.matchAll(
    new RegExp(String.raw`(${STRING})\s*:\s*(?=\[)|${STRING}|[[\]{}]`, "g"),
  )) {
    if (depth === 1 && key && keys.includes(key.slice(1, -1).toLowerCase())) return true;
    if (token === "{" || token === "[") depth++;
    else if ((token === "}" || token === "]") && --depth === 0) break;
  }
  return false;
}

/** Parses a list an entry at a time. Each is handed over with its number, and the line that ends it. */
export function forEachEntry(
  { path, version, keys }: JsonList,
  pieces: Iterable<string>,
  take: (entry: unknown, number: number, line: number) => void,
): void {
  const paths = keys.length === 0 ? ["$.*"] : ["$.version", "$.signature", "$.*.*"];
  const parser = new JSONParser({ paths, keepStack: false });
  const facts = new Map<unknown, unknown>();
  let listKey: string | undefined;
  let entries = 0;
  let line = 1;
  let sinceEntry = 0;
  parser.onValue = ({ value, key, parent, stack }): void => {
    if (keys.length > 0 && stack.length === 1) {
      facts.set(key, value);
      if (facts.has("signature")) checkVersion(path, facts.get("version"), version);
      return;
    }
    const under = String(stack[1]?.key);
    if (!Array.isArray(parent) || (keys.length > 0 && !keys.includes(under.toLowerCase()))) return;
    listKey ??= under;
    if (under !== listKey) {
      throw lineError(
        path,
        line,
        `both ${quote(listKey)} and ${quote(under)} hold a list: rename one`,
      );
    }
    sinceEntry = 0;
    take(
      atLine(path, line, () => withinDepth(value)),
      ++entries,
      line,
    );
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
      yield isComment ? slice.replace(/[^\n]/g, " ") : withPlainSpaces(slice);
    }
  }
}

/** JSON that was copied from a page may have no-break spaces between its values. */
function withPlainSpaces(slice: string): string {
  if (!slice.includes("\u00a0")) return slice;
  return slice.replace(new RegExp(`(${STRING})|\u00a0`, "g"), (_, text) => text ?? " ");
}
