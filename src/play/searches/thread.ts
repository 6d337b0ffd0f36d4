import type { Piscina } from "piscina";
import { DEFAULT_MEMORY_MB } from "../../solver/budget.js";
import type { Ask, Task } from "./questions.js";

const WORKER = new URL("./questions.ts", import.meta.url).href;

/** Answers questions one at a time on a thread of its own, which starts with the first. */
export class SearchThread {
  private thread: Promise<Piscina> | undefined;
  private stop: Int32Array | undefined;

  readonly ask: Ask = async (topic, rules, given) => {
    const stop = new Int32Array(new SharedArrayBuffer(4));
    this.stop = stop;
    this.thread ??= import("../../batch/pool/threads.js").then(({ startThreads }) =>
      startThreads(1, DEFAULT_MEMORY_MB),
    );
    const task: Task<typeof topic> = { topic, rules, given, stop };
    return (await this.thread).run(task, { filename: WORKER });
  };

  /** Ends the latest search early. Its answer still comes, and means nothing. */
  cancel(): void {
    if (this.stop) Atomics.store(this.stop, 0, 1);
  }

  async close(): Promise<void> {
    this.cancel();
    // One that could not start has already said so.
    await (await this.thread?.catch(() => undefined))?.destroy();
  }
}
