import { closeSync, existsSync, openSync, readFileSync, readSync } from "node:fs";
import { TextDecoder } from "node:util";
import { InputError } from "../engine/errors.js";
import { printable, withCommas } from "../text.js";
import { errorCode, withFile } from "./failure.js";

const LONGEST_LINE = 50_000;
const MEGABYTE = 2 ** 20;
/** Enough to hold a report whole, and the head of any list. */
const LONGEST_PAGE_MB = 16;
const CHUNK_BYTES = 16_384;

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

/** Whether writing there loses nothing of the user's: there is no file, or an empty one, or ours. */
export function mayReplace(path: string, isOurs: (text: string) => boolean): boolean {
  if (!existsSync(path)) return true;
  const text = decodeText(firstBytes(path, LONGEST_PAGE_MB * MEGABYTE));
  return text.trim() === "" || isOurs(text);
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
  const buffer = Buffer.allocUnsafeSlow(count);
  let size = 0;
  withFile("read", sourceName(path), () => {
    const file = path === "-" ? 0 : openSync(path, "r");
    try {
      for (let read = 1; read > 0 && size < count; size += read)
        read = readWaiting(file, buffer, size);
    } finally {
      if (path !== "-") closeSync(file);
    }
  });
  return buffer.subarray(0, size);
}

/** Standard input may be a non-blocking pipe or terminal that has nothing to give yet. */
function readWaiting(file: number, buffer: Buffer, offset: number): number {
  for (;;) {
    try {
      return readSync(file, buffer, offset, buffer.length - offset, null);
    } catch (error) {
      if (errorCode(error) === "EOF") return 0;
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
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

/** A file's text however an editor saved it, with no byte-order mark and with "\n" line ends. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(sniffEncoding(bytes)).decode(bytes).replace(/\r\n?/g, "\n");
}

/** Each line of a stream as soon as it ends, whether it is typed or comes from a saved file. */
export async function* readLines(stream: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let unfinished = "";
  for await (const bytes of stream) {
    decoder ??= new TextDecoder(sniffEncoding(bytes));
    const lines = (unfinished + decoder.decode(bytes, { stream: true })).split(/\r\n?|\n/);
    if (lines.some(({ length }) => length > LONGEST_LINE)) {
      throw new InputError(
        `a line is over the limit of ${withCommas(LONGEST_LINE)} characters: give a move or a command on each`,
      );
    }
    unfinished = lines.pop() as string;
    yield* lines;
  }
  if (unfinished !== "") yield unfinished;
}
