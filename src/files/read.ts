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

/** A user's text file, or standard input for "-". Stops reading as soon as it passes the limit. */
export function readUserText(path: string, limitMb: number): string {
  const bytes = firstBytes(path, limitMb * MEGABYTE + 1);
  if (bytes.length <= limitMb * MEGABYTE) return decodeText(bytes);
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
  return existsSync(path) ? decodeText(firstBytes(path, LONGEST_PAGE_MB * MEGABYTE)).trimEnd() : "";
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
  const decode = pieceDecoder();
  for (const bytes of bytesOf(path, PIECE_BYTES)) yield decode(bytes);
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

/**
 * The lines of an ASCII file, a few at a time. The last is what follows the final line end, and so
 * is often "". A file that is not there has none, and a line longer than any of ours is cut short.
 */
export function* linesOf(path: string): Generator<string> {
  if (!existsSync(path)) return;
  const file = withFile("read", path, () => openSync(path, "r"));
  try {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    const read = (): number => withFile("read", path, () => readSync(file, buffer));
    let rest = "";
    for (let size = read(); size > 0; size = read()) {
      const lines = buffer.toString("latin1", 0, size).split("\n");
      lines[0] = rest.length > MEGABYTE ? rest : rest + lines[0];
      rest = lines.pop() as string;
      yield* lines;
    }
    yield rest;
  } finally {
    closeSync(file);
  }
}

/** The encoding that a file's first bytes show, by a byte-order mark or by UTF-16's zero bytes. */
function sniffEncoding(head: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  const [first, second] = head;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  if (first && second === 0) return "utf-16le";
  if (first === 0 && second) return "utf-16be";
  return "utf-8";
}

/** Gives a file's text however an editor saved it, with no byte-order mark and with "\n" line ends. */
function pieceDecoder(): (bytes: Uint8Array) => string {
  let decoder: TextDecoder | undefined;
  let afterReturn = false;
  return (bytes) => {
    decoder ??= new TextDecoder(sniffEncoding(bytes));
    const text = decoder.decode(bytes, { stream: true });
    const fresh = afterReturn && text.startsWith("\n") ? text.slice(1) : text;
    afterReturn = text.endsWith("\r");
    return fresh.replace(/\r\n?/g, "\n");
  };
}

export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(sniffEncoding(bytes)).decode(bytes).replace(/\r\n?/g, "\n");
}

/** Joins pieces of text into lines. One that is too long is given as undefined, as soon as it is. */
export class LineSplitter {
  /** Undefined while the rest of a line that is too long is passed over. */
  private unfinished: string | undefined = "";

  constructor(private readonly longest: number) {}

  *add(piece: string): Generator<string | undefined> {
    const parts = piece.split("\n");
    for (const [index, part] of parts.entries()) {
      if (this.unfinished !== undefined) {
        this.unfinished += part;
        if (this.unfinished.length > this.longest) this.unfinished = undefined;
        if (this.unfinished === undefined || index < parts.length - 1) yield this.unfinished;
      }
      if (index < parts.length - 1) this.unfinished = "";
    }
  }

  /** The last line, if it has no line end. */
  end(): string[] {
    return this.unfinished ? [this.unfinished] : [];
  }
}

/** Each line of a stream as soon as it ends, as `LineSplitter` gives it. */
export async function* readLines(
  stream: AsyncIterable<Uint8Array>,
  longest: number,
): AsyncGenerator<string | undefined> {
  const decode = pieceDecoder();
  const lines = new LineSplitter(longest);
  for await (const bytes of stream) yield* lines.add(decode(bytes));
  yield* lines.end();
}
