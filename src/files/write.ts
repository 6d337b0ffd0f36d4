import {
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { InputError } from "../engine/errors.js";
import { patiently, warn, withFile } from "./failure.js";
import { isAlive } from "./lock.js";
import { linesOf } from "./read.js";

const CHUNK_BYTES = 16_384;

export function makeFolder(folder: string): void {
  if (folder === "") throw new InputError("--out is empty: name a folder");
  withFile("write", folder, () => makeFolders(folder));
}

/** Makes a folder and those above it. Node's own `recursive` never returns on a path in /proc. */
export function makeFolders(path: string): void {
  const parent = dirname(path);
  if (parent !== path && !existsSync(parent)) makeFolders(parent);
  try {
    mkdirSync(path);
  } catch (error) {
    if (!existsSync(path) || !statSync(path).isDirectory()) throw error;
  }
}

export function moveFile(from: string, to: string): void {
  patiently(() => renameSync(from, to));
}

export function removeFile(path: string): void {
  withFile("write", path, () => patiently(() => rmSync(path, { force: true })));
}

/** The first of report.TAG.md, report.TAG-2.md, … that is free beside report.md. */
export function freeName(path: string, tag: string): string {
  const { dir, name, ext } = parse(path);
  for (let copy = 1; ; copy++) {
    const free = join(dir, `${name}.${tag}${copy > 1 ? `-${copy}` : ""}${ext}`);
    if (!lstatSync(free, { throwIfNoEntry: false })) return free;
  }
}

/** Copies a file that is about to be replaced to another name, and says why. */
export function keepCopy(path: string, reason: string): void {
  withFile("write", path, () => {
    const kept = freeName(path, "old");
    copyFileSync(path, kept, constants.COPYFILE_EXCL);
    warn(`${path} ${reason}, so it is kept as ${kept}`);
  });
}

/** A hidden file beside another. The name is one that no user would give a file of their own. */
export function fileBeside(path: string, purpose: string): string {
  return join(dirname(path), `.${basename(path)}.solitaire-${purpose}`);
}

/** Removes the drafts of a file whose writers are gone. */
function clearDeadDrafts(path: string): void {
  const folder = dirname(path);
  try {
    for (const name of readdirSync(folder)) {
      const [, of, pid] = /^\.(.+)\.solitaire-(\d+)\.tmp$/.exec(name) ?? [];
      if (of === basename(path) && !isAlive({ pid: Number(pid) })) rmSync(join(folder, name));
    }
  } catch {
    // A folder that is not there yet, or cannot be listed, may still be written.
  }
}

/**
 * A file that is drafted beside its place in pieces, and takes that place only when it is whole. A
 * file that it replaces keeps its mode and, where the system allows, its owner; a link is followed.
 */
export class StagedFile {
  private readonly target: string;
  private readonly draft: string;
  private file: number | undefined;
  private pending = "";

  constructor(private readonly path: string) {
    this.target = existsSync(path) ? realpathSync(path) : path;
    this.draft = fileBeside(this.target, `${process.pid}.tmp`);
    clearDeadDrafts(this.target);
    withFile("write", path, () => {
      const old = statSync(path, { throwIfNoEntry: false });
      // A new file, since an earlier process of this number may have left one.
      rmSync(this.draft, { force: true });
      this.file = openSync(this.draft, "wx", old?.mode);
      if (old) inherit(this.file, old);
    });
  }

  write(text: string): void {
    this.pending += text;
    if (this.pending.length > CHUNK_BYTES) this.flush();
  }

  /** The lines that are written so far. */
  lines(): Iterable<string> {
    this.flush();
    return linesOf(this.draft);
  }

  commit(target = this.target): void {
    this.flush();
    withFile("write", this.path, () => {
      fsyncSync(this.file as number);
      this.close();
      moveFile(this.draft, target);
    });
  }

  /** Harmless after `commit`. */
  discard(): void {
    this.close();
    rmSync(this.draft, { force: true });
  }

  private flush(): void {
    withFile("write", this.path, () => writeFileSync(this.file as number, this.pending));
    this.pending = "";
  }

  private close(): void {
    const { file } = this;
    this.file = undefined;
    if (file !== undefined) closeSync(file);
  }
}

function inherit(file: number, { mode, uid, gid }: Stats): void {
  try {
    fchmodSync(file, mode);
    fchownSync(file, uid, gid);
  } catch {
    // Only root may give a file away, and some file systems have neither modes nor owners.
  }
}

export function replaceFile(path: string, text: string): void {
  const staged = new StagedFile(path);
  try {
    staged.write(text);
    staged.commit();
  } finally {
    staged.discard();
  }
}
