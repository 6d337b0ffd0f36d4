// Whether anybody can still read standard output. A search blocks the thread, so no event can tell.
import { constants, fstatSync, lstatSync, readdirSync, readlinkSync, writeSync } from "node:fs";
import { errorCode } from "./failure.js";
import { textIfAny } from "./read.js";

const OUTPUT = 1;
const LOOK_EVERY_MS = 1000;

/**
 * Gives a test that is cheap enough to poll, and that says yes for good once the reader has gone.
 * It may write spaces, so it is for the time before a JSON value is printed.
 */
export function watchReader(): () => boolean {
  let due = performance.now() + LOOK_EVERY_MS;
  let isGone = false;
  return () => {
    if (isGone || performance.now() < due) return isGone;
    isGone = !hasReader();
    due = performance.now() + LOOK_EVERY_MS;
    return isGone;
  };
}

/** A write fails if there is no reader. On a local socket an empty one does, but not on a pipe. */
function hasReader(): boolean {
  const output = fstatSync(OUTPUT);
  if (output.isFile() || output.isCharacterDevice() || isReadByAncestor()) return true;
  try {
    writeSync(OUTPUT, output.isSocket() && !process.stdout.remoteAddress ? "" : " ");
    return true;
  } catch (error) {
    return errorCode(error) === "EAGAIN";
  }
}

/** Linux can show that a process that started this one still reads the pipe, which spares the space. */
function isReadByAncestor(): boolean {
  const pipe = ifShown(() => readlinkSync(`/proc/self/fd/${OUTPUT}`));
  if (!pipe?.startsWith("pipe:")) return false;
  const isReadingEnd = (link: string): boolean =>
    readlinkSync(link) === pipe && (lstatSync(link).mode & constants.S_IRUSR) !== 0;
  for (let pid = process.ppid; pid > 0; pid = parentOf(pid)) {
    const folder = `/proc/${pid}/fd`;
    const files = ifShown(() => readdirSync(folder)) ?? [];
    if (files.some((file) => ifShown(() => isReadingEnd(`${folder}/${file}`)))) return true;
  }
  return false;
}

function parentOf(pid: number): number {
  return Number(/^PPid:\s*(\d+)/m.exec(textIfAny(`/proc/${pid}/status`) ?? "")?.[1] ?? 0);
}

/** A process or its file may be gone by now, or another user's. */
function ifShown<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}
