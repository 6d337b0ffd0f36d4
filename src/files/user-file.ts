// A user's list, table or file of boards, as text and as numbered lines.
import { atPlace, InputError } from "../engine/errors.js";
import { matchesOver, printable, withCommas } from "../text.js";
import { readUserText, sourceName, splitLines, textPieces } from "./read.js";

/** The largest list or verdict file that is read. */
export const SHEET_LIMIT_MB = 256;
const MAX_LINES = 20_000_000;
/** In characters. The longest line of moves fits in a row. */
export const LONGEST_LINE = 2_000_000;

export interface UserFile {
  readonly source: string;
  /** All of it, or enough of a streamed file to tell its form. */
  readonly text: string;
  /** All of it, from the start. A streamed file gives them only once. */
  readonly pieces: Iterable<string>;
}

/** A file within the limits. "-" is standard input. */
export function wholeFile(path: string): UserFile {
  const [source, text] = [sourceName(path), readUserText(path, SHEET_LIMIT_MB)];
  if (!matchesOver(text, /\n/g, MAX_LINES)) return { source, text, pieces: [text] };
  throw new InputError(
    `${printable(source)} is over the limit of ${withCommas(MAX_LINES)} lines: check that it is the right file`,
  );
}

/** A file of any size, which is never held whole. */
export function streamedFile(path: string): UserFile {
  const rest = textPieces(path);
  const text: string = rest.next().value;
  function* pieces(): Generator<string> {
    yield text;
    yield* rest;
  }
  return { source: sourceName(path), text, pieces: pieces() };
}

export interface LineReader {
  readonly longest?: number;
  /** An `InputError` from this gains the line's place. */
  readonly take: (text: string, line: number) => void;
}

export function forEachLine(
  { source, pieces }: UserFile,
  { longest = LONGEST_LINE, take }: LineReader,
): void {
  let line = 0;
  for (const text of splitLines(pieces, longest)) {
    const place = { source, line: ++line };
    if (text.length > longest) {
      const reason = `it is over the limit of ${withCommas(longest)} characters: check that this is the right file`;
      throw new InputError(reason, place);
    }
    atPlace(place, () => take(text, line));
  }
}
