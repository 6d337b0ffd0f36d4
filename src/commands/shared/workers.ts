// What every command that sets workers going needs: their number, a progress bar, and a way to stop.
import { SingleBar } from "cli-progress";
import { Option } from "commander";
import { showTime } from "../../report/format.js";
import { counted, withCommas } from "../../text.js";
import { wholeNumber } from "./options.js";
import { EXIT, note, WRITES_TO_TERMINAL } from "./output.js";

const MAX_WORKERS = 1024;
const STOP_SIGNALS = [
  "SIGINT",
  "SIGTERM",
  ...(WRITES_TO_TERMINAL ? (["SIGHUP"] as const) : []),
] as const;

export function workersOption(): Option {
  return new Option(
    "--workers <n>",
    "worker threads (default: one a core, as far as the limits on CPU and memory allow)",
  ).argParser(wholeNumber("--workers", 1, MAX_WORKERS));
}

/**
 * Turns Ctrl-C, SIGTERM and the closing of the terminal into an abort, and sets the exit status to
 * match. A second signal does no more than the first, since `npm run` passes on one that the terminal
 * has already delivered. After `until`, a signal ends the program at once again.
 */
export function stopOnSignals(
  controller = new AbortController(),
  until?: AbortSignal,
): AbortSignal {
  for (const name of STOP_SIGNALS) {
    const stop = (): void => {
      if (!controller.signal.aborted) process.exitCode = EXIT[name];
      controller.abort();
    };
    process.on(name, stop);
    until?.addEventListener("abort", () => process.off(name, stop));
  }
  return controller.signal;
}

/** Does work that a signal must not cut off before it has tidied up, and says whether one came. */
export async function isStoppedIn(work: (signal: AbortSignal) => Promise<void>): Promise<boolean> {
  const over = new AbortController();
  const signal = stopOnSignals(new AbortController(), over.signal);
  await work(signal).finally(() => over.abort());
  return signal.aborted;
}

/** A bar on standard error, if that is a terminal. It appears at the first update. */
export class ProgressBar {
  private readonly bar = new SingleBar({
    format: "{bar} {count}  {detail}  {left}",
    barsize: 12,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    clearOnComplete: true,
    // The bar cuts itself to the width, and so has no terminal mode to put back after a crash.
    linewrap: true,
  });
  private first: { done: number; time: number } | undefined;

  /** Of those done, `found` were done before, and so say nothing of the pace. */
  update(done: number, size: number, detail: string, found = 0): void {
    if (!process.stderr.isTTY) return;
    const isNew = this.first === undefined;
    this.first ??= { done: done - found, time: performance.now() };
    const msEach = (performance.now() - this.first.time) / (done - found - this.first.done);
    const seconds = Math.ceil((msEach * (size - done)) / 1000);
    const count = `${Math.floor((100 * done) / (size || 1))}% of ${withCommas(size)}`;
    const left = Number.isFinite(seconds) && seconds > 0 ? `${showTime(seconds * 1000)} left` : "";
    if (isNew) this.bar.start(size, done, { count, detail, left });
    this.bar.setTotal(size);
    this.bar.update(done, { count, detail, left });
  }

  stop(): void {
    this.bar.stop();
  }
}

/** Does some cases under a progress bar. If a signal stops them, it says so, and gives undefined. */
export async function withProgress<Result>(
  size: number,
  work: (pool: { signal: AbortSignal; onDone: (count: number) => void }) => Promise<Result>,
): Promise<Result | undefined> {
  const signal = stopOnSignals();
  const bar = new ProgressBar();
  let done = 0;
  const onDone = (count: number): void => {
    done += count;
    bar.update(done, size, "");
  };
  const result = await work({ signal, onDone }).finally(() => bar.stop());
  if (!signal.aborted) return result;
  note(`Stopped after ${withCommas(done)} of ${counted(size, "case")}.`);
  return undefined;
}
