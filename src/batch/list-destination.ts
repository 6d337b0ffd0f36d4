// Where `winnable` writes, so that no earlier list is lost.
import { closeSync, openSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { InputError } from "../engine/errors.js";
import type { Rules } from "../engine/rules.js";
import { warn, withFile } from "../files/failure.js";
import { Lock } from "../files/lock.js";
import { linesOf } from "../files/read.js";
import { fileBeside, freeName, keepCopy, StagedFile } from "../files/write.js";
import { printable } from "../text.js";
import { listAt } from "./list-file.js";

interface Destination {
  write(text: string): void;
  /** A list is unfinished if it was stopped, or fell short of its count. */
  commit(isFinished: boolean): void;
  discard(): void;
}

/** Standard output for "-". A file changes only at `commit`. */
export function openDestination(path: string, rules: Rules): Destination {
  if (path === "") throw new InputError("--out is empty: name a file");
  if (path === "-") return streaming((text) => process.stdout.write(text));
  const found = withFile("write", path, () => statSync(path, { throwIfNoEntry: false }));
  if (!found) return new ListFile(path, path);
  // Opening it refuses a folder or a read-only file now, and not when the work is done.
  const file = withFile("write", path, () => openSync(path, "a"));
  if (!found.isFile()) {
    return streaming((text) => withFile("write", path, () => writeFileSync(file, text)));
  }
  closeSync(file);
  const earlier = listAt(path);
  const { game = rules.name } = earlier ?? {};
  if (earlier && game === rules.name) return new ListFile(path, realpathSync(path));
  const cause = earlier
    ? `is a list of ${game}`
    : "is in the way, and winnable did not write it as it stands";
  throw new InputError(`${printable(path)} ${cause}: move it, or give another --out`);
}

function streaming(write: Destination["write"]): Destination {
  return { write, commit: () => undefined, discard: () => undefined };
}

class ListFile implements Destination {
  /** Of two commands that wrote one file at once, the first to end would lose its list. */
  private readonly lock: Lock;
  private readonly file: StagedFile;

  constructor(
    private readonly path: string,
    realPath: string,
  ) {
    this.lock = new Lock(path, fileBeside(realPath, "lock"));
    try {
      this.file = new StagedFile(path);
    } catch (error) {
      this.lock.release();
      throw error;
    }
  }

  write(text: string): void {
    this.lock.renew();
    this.file.write(text);
  }

  /** An earlier list goes only if the new one begins with all of it. An unfinished one gives way. */
  commit(isFinished: boolean): void {
    const { path, file } = this;
    this.lock.confirm();
    if (listAt(path) && beginsWith(file.lines(), linesOf(path))) file.commit();
    else if (isFinished) {
      keepCopy(path, "holds what the new list lacks");
      file.commit();
    } else if (beginsWith(linesOf(path), file.lines())) {
      warn(`${path} is left as it was, since it already has every deal that was found`);
    } else {
      const other = freeName(path, "unfinished");
      file.commit(other);
      warn(`${path} is left as it was, and the deals that were found are in ${other}`);
    }
  }

  discard(): void {
    this.file.discard();
    this.lock.release();
  }
}

function beginsWith(list: Iterable<string>, part: Iterable<string>): boolean {
  const entries = entriesOf(list);
  try {
    for (const entry of entriesOf(part)) if (entry !== entries.next().value) return false;
    return true;
  } finally {
    entries.return(undefined);
  }
}

/** The lines after the first, without the commas and brackets that depend on where JSON ends. */
function* entriesOf(lines: Iterable<string>): Generator<string> {
  let isFirst = true;
  for (const line of lines) {
    const entry = line.trimEnd().replace(/,$|^\]\}$/, "");
    if (!isFirst && entry !== "") yield entry;
    isFirst = false;
  }
}
