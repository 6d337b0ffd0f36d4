import { closeSync, existsSync, openSync, readFileSync, readSync } from "node:fs";
import { TextDecoder } from "node:util";
import { InputError } from "../engine/errors.js";
import type { Rules } from "../engine/rules.js";
import { printable, withCommas } from "../text.js";
import { errorCode, pause, warn, withFile } from "./failure.js";

const MEGABYTE = 2 ** 20;
/** Enough to hold a report whole. */
const LONGEST_PAGE_MB = 16;
const CHUNK_BYTES = 16_384;
/** Enough to hold the lines above any table's header, and so to tell what kind of file this is. */
const PIECE_BYTES = 65_536;
/** With no byte-order mark, text is UTF-8. */
const ENCODING_BY_MARK: Readonly<Record<string, string>> = { fffe: "utf-16le", feff: "utf-16be" };

/** A user's text file, or standard input for "-". Stops reading as soon as it passes the limit. */
export function readUserText(path: string, limitMb: number): string {
  const bytes = firstBytes(path, limitMb * MEGABYTE + 1);
  if (bytes.length <= limitMb * MEGABYTE) return decodeText(bytes, sourceName(path));
  throw new InputError(
    `${printable(sourceName(path))} is over the limit of ${withCommas(limitMb)} MB: check that it is the right file`,
  );
}

export function sourceName(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** A library position names its rules, but the command's are the ones that count. */
export function warnOfRules(path: string, named: Rules, used: Rules): void {
  if (named.name === used.name) return;
  warn(
    `${sourceName(path)} names ${named.name}, but is read as ${used.name}: to use its own rules, give that name as the game`,
  );
}

/** The text of a file that is about to be replaced: "" if there is none, or only white space. */
export function pageAt(path: string): string {
  if (!existsSync(path)) return "";
  return decodeText(firstBytes(path, LONGEST_PAGE_MB * MEGABYTE), path).trimEnd();
}

/**
 * Whether writing there loses nothing of the user's: each line that is not blank is one that we write.
 * In a CSV file, a quoted cell may run over several lines.
 */
export function hasOnlyOurLines(
  path: string,
  isOurs: (line: string, index: number) => boolean,
  isCsv = true,
): boolean {
  let [open, index, isInQuotes] = ["", 0, false];
  for (const line of linesOf(path)) {
    open += line.trimEnd();
    if (isCsv && line.split('"').length % 2 === 0) isInQuotes = !isInQuotes;
    if (open === "" || (isInQuotes && open.length < MEGABYTE)) continue;
    if (!isOurs(open, index++)) return false;
    open = "";
  }
  return open === "";
}

/** A file that the system keeps, or that may be gone by now: undefined if it cannot be read. */
export function textIfAny(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return undefined;
  }
}

function firstBytes(path: string, count: number): Buffer {
  const [first] = bytesOf(path, count);
  return first as Buffer;
}

/** A file, or standard input for "-", in pieces of one size but the last. They share one buffer. */
function* bytesOf(path: string, count: number): Generator<Buffer> {
  const buffer = Buffer.allocUnsafeSlow(count);
  const reading = <T>(act: () => T): T => withFile("read", sourceName(path), act);
  const file = path === "-" ? 0 : reading(() => openSync(path, "r"));
  try {
    for (let size = count; size === count; ) {
      size = 0;
      for (let read = 1; read > 0 && size < count; size += read) {
        read = reading(() => readWaiting(file, buffer, size));
      }
      yield buffer.subarray(0, size);
    }
  } finally {
    if (path !== "-") closeSync(file);
  }
}

/** A user's text as `readUserText` gives it, but a piece at a time, so that it may be of any size. */
export function* textPieces(path: string): Generator<string> {
  const decode = pieceDecoder(sourceName(path));
  for (const bytes of bytesOf(path, PIECE_BYTES)) yield decode(bytes, bytes.length < PIECE_BYTES);
}

/** Standard input may be a non-blocking pipe or terminal that has nothing to give yet. */
function readWaiting(file: number, buffer: Buffer, offset: number): number {
  for (;;) {
    try {
      return readSync(file, buffer, offset, buffer.length - offset, null);
    } catch (error) {
      if (errorCode(error) === "EOF") return 0;
      if (errorCode(error) !== "EAGAIN") throw error;
      pause(10);
    }
  }
}

/** Gives a file's text however an editor saved it, with no byte-order mark and with "\n" line ends. */
function pieceDecoder(source: string): (bytes: Buffer, isLast?: boolean) => string {
  let decoder: TextDecoder | undefined;
  let afterReturn = false;
  return (bytes, isLast = false) => {
    const isFirst = !decoder;
    decoder ??= new TextDecoder(ENCODING_BY_MARK[bytes.toString("hex", 0, 2)]);
    const text = decoder.decode(bytes, { stream: !isLast });
    if (isFirst && /^(\0[^\0]|[^\0]\0)/.test(text)) {
      const reason = "it is not text, or is UTF-16 with no byte-order mark: save it as UTF-8";
      throw new InputError(reason, { source });
    }
    const fresh = afterReturn && text.startsWith("\n") ? text.slice(1) : text;
    afterReturn = text.endsWith("\r");
    return fresh.replace(/\r\n?/g, "\n");
  };
}

export function decodeText(bytes: Buffer, source: string): string {
  return pieceDecoder(source)(bytes, true);
}

/** Joins pieces of text into lines. Of one that is too long it gives the start, as soon as it is. */
class LineSplitter {
  /** Undefined while the rest of a line that is too long is passed over. */
  private unfinished: string | undefined = "";

  constructor(private readonly longest: number) {}

  add(piece: string): string[] {
    const lines = piece.split("\n");
    if (this.unfinished === undefined) lines.shift();
    else lines[0] = this.unfinished + lines[0];
    this.unfinished = (lines.at(-1)?.length ?? 0) > this.longest ? undefined : lines.pop();
    return lines;
  }

  /** What follows the final line end, which is often "". */
  end(): string[] {
    return this.unfinished === undefined ? [] : [this.unfinished];
  }
}

/** The lines of a text. However long a piece is, few are held at once. */
export function* splitLines(pieces: Iterable<string>, longest: number): Generator<string> {
  const lines = new LineSplitter(longest);
  for (const piece of pieces) {
    for (let at = 0; at < piece.length; at += PIECE_BYTES)
      yield* lines.add(piece.slice(at, at + PIECE_BYTES));
  }
  yield* lines.end().filter(Boolean);
}

/** The lines of a file of ours, undecoded, so that any change shows. A missing file has none. */
export function* linesOf(path: string): Generator<string> {
  if (!existsSync(path)) return;
  const lines = new LineSplitter(MEGABYTE);
  for (const bytes of bytesOf(path, CHUNK_BYTES)) yield* lines.add(bytes.toString("latin1"));
  yield* lines.end();
}

/** Each line of standard input as soon as it ends, or undefined as soon as it is too long. */
export async function* readLines(
  input: AsyncIterable<Buffer>,
  longest: number,
): AsyncGenerator<string | undefined> {
  const decode = pieceDecoder(sourceName("-"));
  const lines = new LineSplitter(longest);
  for await (const bytes of input)
    yield* lines.add(decode(bytes)).map((line) => (line.length > longest ? undefined : line));
  yield* lines.end().filter(Boolean);
}
