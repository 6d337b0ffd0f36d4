import type { Line } from "../../engine/moves.js";
import type { Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";

/**
 * A game's search: a winning line in plain moves, or null once a complete search has found none.
 * The meter ends it early by throwing. It may keep its tables between calls, but nothing that one
 * call leaves behind may change the result or the node count of the next.
 */
export type Search = (rules: Rules, position: Position, meter: Meter) => Line | null;

/** Why a search ended without a verdict. */
export type StopCause = "budget" | "memory" | "asked";

/** Thrown through a search to end it. Made once, since an `Error` is slow to construct. */
export const STOP = new Error("the search was stopped");

/** How many nodes pass between calls of `shouldStop`: a few milliseconds' worth. */
const POLL_INTERVAL = 4096;

/**
 * Counts a search's nodes and ends it when they run out. A search cannot read its budget here, so
 * a smaller budget can only stop the same search sooner.
 */
export class Meter {
  nodes = 0;
  cause: StopCause | undefined;
  private checkpoint = 0;
  private claimedBytes = 0;

  constructor(
    private readonly budget: number,
    /** The most that the search's tables may take, in bytes. */
    readonly tableBytes: number,
    private readonly shouldStop?: () => boolean,
    private readonly isHasty = false,
  ) {}

  /**
   * A threshold that only saves time. A *hasty* search takes the second value, so that an easy position
   * runs the code that otherwise only hard deals reach. Its verdicts are the same.
   */
  unlessHasty(usual: number, hasty = 0): number {
    return this.isHasty ? hasty : usual;
  }

  /** Call once before expanding each position. */
  tick(): void {
    if (this.nodes === this.checkpoint) this.check();
    this.nodes++;
  }

  /** Call before a table grows. Ends the search if the memory cap has no room for it. */
  claim(bytes: number): void {
    this.claimedBytes += bytes;
    if (this.claimedBytes > this.tableBytes) this.stop("memory");
  }

  /** Whether the tables have taken half of what they may. */
  isHalfFull(): boolean {
    return 2 * this.claimedBytes > this.tableBytes;
  }

  stop(cause: StopCause): never {
    this.cause = cause;
    throw STOP;
  }

  private check(): void {
    if (this.nodes >= this.budget) this.stop("budget");
    if (this.shouldStop?.()) this.stop("asked");
    this.checkpoint = Math.min(this.budget, this.nodes + POLL_INTERVAL);
  }
}

/** A new array, charged to the memory cap. */
export function claimWords(meter: Meter, count: number): Int32Array<ArrayBuffer> {
  meter.claim(count * Int32Array.BYTES_PER_ELEMENT);
  return new Int32Array(count);
}

/** A copy that is twice as long, charged in the same way. */
export function doubled(meter: Meter, words: Int32Array): Int32Array<ArrayBuffer> {
  const longer = claimWords(meter, 2 * words.length);
  longer.set(words);
  return longer;
}
