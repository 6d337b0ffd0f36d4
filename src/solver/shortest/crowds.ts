import type { Meter } from "../search/meter.js";
import { hashViews, type Views } from "./key.js";
import { claimWords } from "./tree.js";

/** How many ranks a position waits for each doubling of those in the layer that share a view with it. */
const PLACES_WAIT = 16;
const PROGRESS_WAIT = 12;

export interface Crowding {
  readonly outlineWait: number;
  /** An outline's count is in units of the layer's width over this. */
  readonly outlineParts: number;
}

const SLOTS_A_POSITION = 4;

const bitsIn = (count: number): number => 32 - Math.clz32(count);

/**
 * Counts the positions of a layer by each of their views. By rank alone, a layer would fill with
 * variations on one position, which may well be lost.
 */
export class Crowds {
  /** By a view's hash. Two may share a count, which only the order feels. */
  private readonly counts: Int32Array;
  /** The slots of the position last asked about. */
  private readonly slots: Views = { places: 0, progress: 0, outline: 0 };

  constructor(
    private readonly width: number,
    private readonly crowding: Crowding,
    meter: Meter,
  ) {
    this.counts = claimWords(meter, 3 * width * SLOTS_A_POSITION);
  }

  clear(): void {
    this.counts.fill(0);
  }

  /** How many ranks a position must wait behind its own. */
  waitFor(key: Int32Array): number {
    const { counts, slots, width, crowding } = this;
    const mask = width * SLOTS_A_POSITION - 1;
    hashViews(key, slots);
    slots.places = 3 * (slots.places & mask);
    slots.progress = 3 * (slots.progress & mask) + 1;
    slots.outline = 3 * (slots.outline & mask) + 2;
    return (
      PLACES_WAIT * bitsIn(counts[slots.places]!) +
      PROGRESS_WAIT * bitsIn(counts[slots.progress]!) +
      crowding.outlineWait * bitsIn((counts[slots.outline]! * crowding.outlineParts) / width)
    );
  }

  /** Counts the position last asked about. */
  join(): void {
    const { counts, slots } = this;
    counts[slots.places]!++;
    counts[slots.progress]!++;
    counts[slots.outline]!++;
  }
}
