import { InputError } from "../engine/errors.js";
import { printable } from "../text.js";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder; check the path",
  EACCES: "permission is denied; change its permissions or choose another path",
  EPERM: "permission is denied; change its permissions or choose another path",
  EBUSY: "another program is using it; close that program and try again",
  EROFS: "the file system is read-only; choose another path",
  EISDIR: "it is a folder; name a file",
  ENOTDIR: "part of the path is a file, not a folder; choose another path",
  EEXIST: "a file of that name is in the way; choose another path",
  ENAMETOOLONG: "the name is too long; choose a shorter one",
  ENOSPC: "the disk is full; free some space and try again",
  EDQUOT: "the disk quota is used up; free some space and try again",
  EFBIG: "the file size limit is reached; raise it and try again",
};

/** What Windows reports while a virus scanner or an indexer has a file open. */
const HELD = ["EPERM", "EACCES", "EBUSY"];
/** The pauses between tries double up to this, and so come to about five seconds. */
const LONGEST_PAUSE_MS = 2560;

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** A failed system call as an `InputError` that names the path. Any other error is passed back. */
export function fileError(error: unknown, action: "read" | "write", path: string): unknown {
  const code = errorCode(error);
  if (code === undefined || !(error instanceof Error && "syscall" in error)) return error;
  const cause = CAUSES[code] ?? `the system reports ${code}; check the path`;
  return new InputError(`cannot ${action} ${printable(path)}: ${cause}`);
}

/** Does something to a file, and explains a failure in a line that names it. */
export function withFile<T>(action: "read" | "write", path: string, act: () => T): T {
  try {
    return act();
  } catch (error) {
    throw fileError(error, action, path);
  }
}

/** Renames or removes a file, and waits for any program that holds it for a moment. */
export function patiently(change: () => void): void {
  for (let ms = 5; ; ms *= 2) {
    try {
      change();
      return;
    } catch (error) {
      if (ms > LONGEST_PAUSE_MS || !HELD.includes(errorCode(error) ?? "")) throw error;
      pause(ms);
    }
  }
}

/** Blocks the thread. */
export function pause(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

export function inTheWay(path: string, writer: string): InputError {
  return new InputError(
    `${printable(path)} is in the way, and ${writer} did not write it: move it, or give another --out`,
  );
}

const warned = new Set<string>();

/** Tells the user, once, of something that was passed over or cut down. The work goes on. */
export function warn(text: string): void {
  if (!warned.has(text)) process.stderr.write(`solitaire: ${printable(text)}\n`);
  warned.add(text);
}

export function checkVersion(path: string, version: unknown, newestKnown: number): void {
  if (typeof version !== "object" && Number(version) > newestKnown) {
    throw new InputError(`${printable(path)} is from a newer solitaire: upgrade to read it`);
  }
}
