import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../engine/errors.js";
import { withFile } from "./failure.js";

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

/** A file that is written beside its place in pieces, and takes that place only when it is whole. */
export class StagedFile {
  private readonly staging: string;
  private file: number | undefined;
  private pending = "";

  constructor(private readonly path: string) {
    this.staging = `${path}.tmp`;
    this.file = withFile("write", path, () => {
      // A new file, since a suspended process may still have the old one open.
      rmSync(this.staging, { force: true });
      return openSync(this.staging, "w");
    });
  }

  write(text: string): void {
    this.pending += text;
    if (this.pending.length > CHUNK_BYTES) this.flush();
  }

  commit(): void {
    this.flush();
    withFile("write", this.path, () => {
      fsyncSync(this.file as number);
      this.close();
      renameSync(this.staging, this.path);
    });
  }

  /** Harmless after `commit`. */
  discard(): void {
    this.close();
    rmSync(this.staging, { force: true });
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

export function replaceFile(path: string, text: string): void {
  const staged = new StagedFile(path);
  try {
    staged.write(text);
    staged.commit();
  } finally {
    staged.discard();
  }
}

type Destination = Pick<StagedFile, "write" | "commit" | "discard">;

/** Where a list goes: standard output for "-". A file is replaced only by `commit`. */
export function openDestination(path: string): Destination {
  if (path === "") throw new InputError("--out is empty: name a file");
  if (path === "-") return streaming((text) => process.stdout.write(text));
  const found = withFile("write", path, () => statSync(path, { throwIfNoEntry: false }));
  if (!found) return new StagedFile(path);
  // Opening it refuses a folder or a read-only file now, and not when the work is done.
  const file = withFile("write", path, () => openSync(path, "a"));
  if (!found.isFile()) {
    return streaming((text) => withFile("write", path, () => writeFileSync(file, text)));
  }
  closeSync(file);
  return new StagedFile(realpathSync(path));
}

function streaming(write: Destination["write"]): Destination {
  return { write, commit: () => undefined, discard: () => undefined };
}
