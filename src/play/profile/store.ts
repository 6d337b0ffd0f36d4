import { randomUUID } from "node:crypto";
import { appendFileSync, readFileSync, rmSync } from "node:fs";
import { userInfo } from "node:os";
import { join, resolve } from "node:path";
import { InputError } from "../../engine/errors.js";
import { errorCode, fileError, patiently } from "../../files/failure.js";
import { decodeText } from "../../files/read.js";
import { makeFolders, moveFile, replaceFile } from "../../files/write.js";
import { printable, quote } from "../../text.js";
import { NewerFormat } from "./formats.js";

const LONGEST_NAME = 40;
const UNSAFE = /[^\p{L}\p{M}\p{N}_.@ -]/gu;

/** Checks a name as a user wrote it. One that passes is safe in a path and on a screen. */
export function parsePlayer(text: string): string {
  const name = text.trim().normalize("NFC");
  if (name !== "" && name === madeSafe(name)) return name;
  throw new InputError(
    `${quote(text)} cannot name a player: give up to ${LONGEST_NAME} letters, digits, spaces and - _ . @, not ending in a dot`,
  );
}

export function loginPlayer(): string {
  try {
    return madeSafe(userInfo().username.normalize("NFC")) || "player";
  } catch {
    // A container's user may have a number and no name.
    return "player";
  }
}

/**
 * Names that differ only in case share a folder, as they must on some systems. The prefix keeps
 * clear of the names that Windows reserves.
 */
export async function profileFolder(player: string): Promise<string> {
  const home = process.env.SOLITAIRE_HOME || (await dataFolder());
  return join(resolve(home), `player-${player.toLowerCase()}`);
}

/** env-paths asks for the home folder as it loads, and a container's user may have none. */
async function dataFolder(): Promise<string> {
  try {
    const { default: envPaths } = await import("env-paths");
    return envPaths("solitaire", { suffix: "" }).data;
  } catch (error) {
    if (errorCode(error) !== "ERR_SYSTEM_ERROR") throw error;
    throw new InputError(
      "there is no home folder to keep a profile in: set SOLITAIRE_HOME to a folder",
    );
  }
}

/** Windows drops a dot or a space from the end of a folder's name. */
function madeSafe(name: string): string {
  return name
    .replace(UNSAFE, "_")
    .slice(0, LONGEST_NAME)
    .replace(/[. ]+$/, "");
}

/** A folder of files that other windows may be reading and writing too. */
export class Store {
  /** What the player has yet to be told. */
  readonly notices: string[] = [];

  constructor(private readonly folder: string) {}

  /** Undefined if there is no such file, or if it was damaged and has been set aside. */
  read<T>(name: string, parse: (text: string) => T): T | undefined {
    const text = this.textOf(name);
    if (text === undefined) return undefined;
    const value = this.parsed(name, text, parse);
    if (value === undefined) this.setAside(name);
    return value;
  }

  /** A journal's lines. If some are damaged it is set aside, and the sound ones start a new one. */
  readJournal<T>(name: string, parse: (line: string) => T): T[] {
    const linesOf = (file: string): { line: string; value: T | undefined }[] =>
      (this.textOf(file) ?? "")
        .split("\n")
        .filter((line) => line.trim() !== "")
        .map((line) => ({ line, value: this.parsed(name, line, parse) }));
    let lines = linesOf(name);
    if (lines.some(({ value }) => value === undefined)) {
      // Read again once it is out of the way: another window may just have added a line.
      lines = linesOf(this.setAside(name)).filter(({ value }) => value !== undefined);
      this.append(
        name,
        lines.map(({ line }) => line),
      );
    }
    return lines.map(({ value }) => value as T);
  }

  write(name: string, text: string): void {
    this.change(name, (path) => replaceFile(path, text));
  }

  /** The system adds each write whole at the end, so windows need no lock. */
  append(name: string, lines: readonly string[]): void {
    const text = lines.map((line) => `${line}\n`).join("");
    const endsMidLine = /[^\n]/.test(this.textOf(name)?.slice(-1) ?? "");
    this.change(name, (path) => appendFileSync(path, endsMidLine ? `\n${text}` : text));
  }

  remove(name: string): void {
    this.change(name, (path) => patiently(() => rmSync(path, { force: true })));
  }

  private textOf(name: string): string | undefined {
    const path = join(this.folder, name);
    try {
      return decodeText(readFileSync(path), path);
    } catch (error) {
      if (errorCode(error) === "ENOENT") return undefined;
      throw profileError(error, "read", path);
    }
  }

  private parsed<T>(name: string, text: string, parse: (text: string) => T): T | undefined {
    try {
      return parse(text);
    } catch (error) {
      if (!(error instanceof NewerFormat)) return undefined;
      throw new InputError(
        `${printable(join(this.folder, name))} is from a newer version of solitaire: upgrade, or give another --player`,
      );
    }
  }

  private setAside(name: string): string {
    const aside = `${name}.damaged-${randomUUID().slice(0, 8)}`;
    this.change(name, (path) => {
      try {
        moveFile(path, join(this.folder, aside));
      } catch (error) {
        // Another window has got there first.
        if (errorCode(error) !== "ENOENT") throw error;
      }
    });
    this.notices.push(
      `${name} was damaged, and is set aside as ${printable(join(this.folder, aside))}`,
    );
    return aside;
  }

  private change(name: string, action: (path: string) => void): void {
    const path = join(this.folder, name);
    try {
      makeFolders(this.folder);
      action(path);
    } catch (error) {
      throw profileError(error, "write", path);
    }
  }
}

function profileError(error: unknown, action: "read" | "write", path: string): unknown {
  const known = fileError(error, action, path);
  if (!(known instanceof InputError)) return known;
  return new InputError(`${known.message} (SOLITAIRE_HOME says where profiles are kept)`);
}
