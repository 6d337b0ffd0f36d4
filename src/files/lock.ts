import { rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { InputError } from "../engine/errors.js";
import { printable } from "../text.js";
import { errorCode, fileError, inTheWay, patiently, withFile } from "./failure.js";
import { textIfAny } from "./read.js";

export const RENEW_MS = 5000;
/** A process on another host cannot be asked if it lives, so its lock lapses unless renewed. */
const LAPSE_MS = 60_000;

interface Holder {
  readonly host: string;
  readonly pid: number;
  /** Tells the process from a later one with its number, where the system says. */
  readonly birth?: string;
}

/** The right to write a folder or a file, held by a lock file at `path`. */
export class Lock {
  private readonly text = `${JSON.stringify(thisProcess())}\n`;
  private renewed = performance.now();

  /** Refuses what a living process is writing, and takes over from a dead one. */
  constructor(
    private readonly subject: string,
    private readonly path: string,
  ) {
    while (!this.create()) {
      const text = textIfAny(this.path);
      if (text?.trim() && !parseHolder(text)) throw inTheWay(path, "solitaire");
      const refusal = whyHeld(this.path, text);
      if (refusal) throw new InputError(`${printable(subject)} is being written by ${refusal}`);
      // Another process may have found the same dead lock, and have replaced it by now.
      if (textIfAny(this.path) !== text) continue;
      withFile("write", subject, () => rmSync(this.path, { force: true }));
    }
  }

  /** Shows other hosts that this process lives. Cheap enough to call for every row. */
  renew(): void {
    if (performance.now() - this.renewed < RENEW_MS) return;
    this.confirm();
    withFile("write", this.path, () => utimesSync(this.path, new Date(), new Date()));
    this.renewed = performance.now();
  }

  /** A lock may be taken over while this process is suspended. */
  get isHeld(): boolean {
    return textIfAny(this.path) === this.text;
  }

  confirm(): void {
    if (this.isHeld) return;
    throw new InputError(
      `${printable(this.subject)} was removed or taken over by another process: let one command write there at a time`,
    );
  }

  release(): void {
    if (this.isHeld) patiently(() => rmSync(this.path, { force: true }));
  }

  private create(): boolean {
    try {
      writeFileSync(this.path, this.text, { flag: "wx" });
      return true;
    } catch (error) {
      if (errorCode(error) === "EEXIST") return false;
      // A full disk has room for an empty file, which would shut out the next try.
      if (textIfAny(this.path) === "") rmSync(this.path, { force: true });
      throw fileError(error, "write", this.subject);
    }
  }
}

/** Who holds a lock and what to do about it, or undefined if its holder is dead. */
function whyHeld(path: string, text: string | undefined): string | undefined {
  const holder = parseHolder(text);
  if (holder?.host === hostname()) {
    if (!isAlive(holder)) return undefined;
    return `process ${holder.pid}: wait for it, stop it, or give another --out`;
  }
  const touched = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (Date.now() - touched > LAPSE_MS) return undefined;
  const who = holder ? `process ${holder.pid} on ${printable(holder.host)}` : "another process";
  return `${who}: give another --out, or if it has died, try again in a minute`;
}

function parseHolder(text = ""): Holder | undefined {
  try {
    const holder: Holder = JSON.parse(text);
    const isValid = typeof holder.host === "string" && Number.isInteger(holder.pid);
    return isValid && holder.pid > 0 ? holder : undefined;
  } catch {
    return undefined;
  }
}

function thisProcess(): Holder {
  return { host: hostname(), pid: process.pid, birth: birthOf(process.pid) };
}

/** Without a `birth`, any process of that number will do. */
export function isAlive({ pid, birth }: Omit<Holder, "host">): boolean {
  const now = birthOf(pid);
  if (now !== undefined) return now !== "dead" && now === (birth ?? now);
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === "EPERM";
  }
}

/** A process's start time, on a system with /proc. One that is dead but not yet reaped has none. */
function birthOf(pid: number): string | undefined {
  const fields = textIfAny(`/proc/${pid}/stat`)?.split(") ").at(-1)?.split(" ");
  const [state, startTime] = [fields?.[0], fields?.[19]];
  return state === "Z" ? "dead" : startTime;
}
