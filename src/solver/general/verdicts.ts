import { doubled, type Meter } from "../search/meter.js";
import { Table } from "../search/table.js";

export const UNKNOWN = 0;
export const WON = 1;
export const LOST = 2;

/** An entry: the two words of a set of options, their verdict, and where the next entry of its list starts. */
const ENTRY_WORDS = 4;
const FIRST_WORDS = 1 << 12;

/**
 * The verdicts of a digging game. An option does no harm, so a loss covers each position with the same cards
 * left and only some of its options, and a win covers each with more.
 */
export class Verdicts {
  /** For each set of cards left, where its newest entry starts. */
  private readonly lists = new Table();
  private entries = new Int32Array(FIRST_WORDS);
  private size = ENTRY_WORDS;
  private meter: Meter | undefined;

  reset(meter: Meter): void {
    this.meter = meter;
    this.lists.reset(meter);
    if (this.entries.length > FIRST_WORDS) this.entries = new Int32Array(FIRST_WORDS);
    this.size = ENTRY_WORDS;
  }

  get(leftLow: number, leftHigh: number, optionsLow: number, optionsHigh: number): number {
    const { entries } = this;
    for (let at = this.lists.get(leftLow, leftHigh); at !== 0; at = entries[at + 3]!) {
      const low = entries[at]!;
      const high = entries[at + 1]!;
      const verdict = entries[at + 2]!;
      const misfits =
        verdict === LOST
          ? (optionsLow & ~low) | (optionsHigh & ~high)
          : (low & ~optionsLow) | (high & ~optionsHigh);
      if (misfits === 0) return verdict;
    }
    return UNKNOWN;
  }

  set(
    leftLow: number,
    leftHigh: number,
    optionsLow: number,
    optionsHigh: number,
    verdict: number,
  ): void {
    if (this.size === this.entries.length) this.entries = doubled(this.meter!, this.entries);
    const { entries, size: at } = this;
    entries[at] = optionsLow;
    entries[at + 1] = optionsHigh;
    entries[at + 2] = verdict;
    entries[at + 3] = this.lists.get(leftLow, leftHigh);
    this.lists.set(leftLow, leftHigh, at);
    this.size += ENTRY_WORDS;
  }
}
