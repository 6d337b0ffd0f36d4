import type { Size } from "../layout/geometry.js";
import type { Display } from "../view/paint.js";
import { decodeInput, type Input } from "./input.js";

/** The second screen, with reports of buttons and drags in SGR form, and of focus. */
const MODES_SET = [1049, 1000, 1002, 1006, 1004];
/** The cursor, and wrapping at the right edge. */
const MODES_RESET = [25, 7];
const modes = (numbers: readonly number[], on: boolean): string =>
  numbers.map((mode) => `\x1b[?${mode}${on ? "h" : "l"}`).join("");
const ENTER = modes(MODES_SET, true) + modes(MODES_RESET, false);
const LEAVE = `\x1b[0m${modes(MODES_RESET, true)}${modes(MODES_SET.toReversed(), false)}`;

/** An Escape that nothing follows within this time is the key, and not the start of a sequence. */
const ESCAPE_WAIT_MS = 30;
/** A sequence that is still unfinished after this was a key such as Alt-[, and is dropped. */
const SEQUENCE_WAIT_MS = 500;
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const ENDING_KEYS: Readonly<Record<string, NodeJS.Signals>> = {
  "ctrl-c": "SIGINT",
  "ctrl-\\": "SIGQUIT",
};
const HAS_JOB_CONTROL = process.platform !== "win32";

interface TerminalListener {
  input(input: Input): void;
  /** The screen has been resized or disturbed, and must be painted whole. */
  repaint(): void;
  end(signal: NodeJS.Signals): void;
  crash(error: unknown): void;
}

/** None off a terminal. On one, Node's guess, except that neither an empty NO_COLOR nor running under CI turns colour off. */
export function terminalColours(): Display["colours"] {
  const { NO_COLOR, CI: _, ...rest } = process.env;
  const depth = NO_COLOR || !process.stdout.isTTY ? 1 : process.stdout.getColorDepth(rest);
  return depth >= 8 ? 256 : depth >= 4 ? 16 : 0;
}

/** Whether the locale is one without UTF-8, such as C. With none set, as on Windows, it is not. */
export function lacksUnicode(): boolean {
  const { LC_ALL, LC_CTYPE, LANG } = process.env;
  return !/utf-?8/i.test(LC_ALL || LC_CTYPE || LANG || "UTF-8");
}

/** On Windows, Node passes on the terminal's mouse reports only from 22.17, and again from 24.2. */
export function lacksMouse(platform: string, nodeVersion: string): boolean {
  const [major = 0, minor = 0] = nodeVersion.split(".").map(Number);
  const hasReports = major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
  return platform === "win32" && !hasReports;
}

/** This process's terminal, which is put back as it was however the process ends or stops. */
export class Terminal {
  readonly lacksMouse: boolean = lacksMouse(process.platform, process.versions.node);
  private readonly removers: (() => void)[] = [];
  private entered = false;
  private unfinished = "";
  private escapeTimer: NodeJS.Timeout | undefined;

  size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  write(text: string): void {
    if (text !== "") process.stdout.write(text);
  }

  open(listener: TerminalListener): void {
    const { stdin, stdout } = process;
    this.listen(process, "exit", () => this.leave());
    this.listen(process, "uncaughtException", listener.crash);
    for (const signal of ENDING_SIGNALS) this.listen(process, signal, () => listener.end(signal));
    for (const event of ["end", "error"]) this.listen(stdin, event, () => listener.end("SIGHUP"));
    this.listen(stdin, "data", (bytes: Buffer) => this.receive(bytes, listener));
    this.listen(stdout, "resize", listener.repaint);
    if (HAS_JOB_CONTROL) {
      this.listen(process, "SIGTSTP", () => this.suspend(process.pid, listener));
      this.listen(process, "SIGCONT", () => this.resume(listener));
    }
    this.enter();
  }

  close(): void {
    clearTimeout(this.escapeTimer);
    this.leave();
    for (const remove of this.removers.splice(0)) remove();
    // A terminal that has hung up reports its errors late.
    process.stdin.on("error", () => undefined).pause();
  }

  private listen(source: NodeJS.EventEmitter, event: string, handle: (value: never) => void): void {
    const handler = handle as (value: unknown) => void;
    source.on(event, handler);
    this.removers.push(() => source.off(event, handler));
  }

  private enter(): void {
    process.stdin.setRawMode(true);
    this.entered = true;
    this.write(ENTER);
  }

  private leave(): void {
    if (!this.entered) return;
    this.entered = false;
    this.write(LEAVE);
    process.stdin.setRawMode(false);
  }

  private receive(bytes: Buffer, listener: TerminalListener): void {
    clearTimeout(this.escapeTimer);
    const { inputs, rest } = decodeInput(this.unfinished + bytes.toString("latin1"));
    this.unfinished = rest;
    const isEscape = rest === "\x1b";
    const giveUp = (): void => {
      this.unfinished = "";
      if (isEscape) listener.input({ kind: "key", key: "escape" });
    };
    if (rest !== "")
      this.escapeTimer = setTimeout(giveUp, isEscape ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS);
    for (const input of inputs) {
      if (!this.entered) return;
      const key = input.kind === "key" ? input.key : "";
      const signal = ENDING_KEYS[key];
      if (signal) listener.end(signal);
      // As the terminal itself would, stop the whole job: npm may have started this process.
      else if (key === "ctrl-z" && HAS_JOB_CONTROL) this.suspend(0, listener);
      else if (key === "ctrl-l") listener.repaint();
      else listener.input(input);
    }
  }

  /** The process stops inside `kill`, unless there is no shell to continue it. */
  private suspend(target: number, listener: TerminalListener): void {
    this.leave();
    const handlers = process.listeners("SIGTSTP");
    process.removeAllListeners("SIGTSTP");
    process.kill(target, "SIGTSTP");
    for (const handler of handlers) process.on("SIGTSTP", handler);
    this.resume(listener);
  }

  /** The shell has had the terminal, and the window may have changed size with no signal to us. */
  private resume(listener: TerminalListener): void {
    this.leave();
    this.enter();
    process.kill(process.pid, "SIGWINCH");
    listener.repaint();
  }
}
