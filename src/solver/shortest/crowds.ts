import { claimWords, type Meter } from "../search/meter.js";

/** Three ever coarser views of a position, as hashes. */
export interface Views {
  /** All but which of two twins each card is on. */
  places: number;
  /** The cards of the outline, and those in the talon or the reserve. */
  progress: number;
  /** The cards that are still face down or out of order. */
  outline: number;
}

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
  private counts = new Int32Array(0);
  private shift = 0;
  private widthBits = 0;

  constructor(
    private readonly crowding: Crowding,
    private readonly meter: Meter,
  ) {}

  /** Starts on a layer that is to take about this many positions. */
  reset(width: number): void {
    this.widthBits = bitsIn(width - 1);
    const slots = SLOTS_A_POSITION << this.widthBits;
    this.shift = Math.clz32(slots) + 1;
    if (this.counts.length < 3 * slots) this.counts = claimWords(this.meter, 3 * slots);
    else this.counts.fill(0);
  }

  /** How many ranks a position must wait behind its own. */
  waitFor({ places, progress, outline }: Views): number {
    const { counts, shift, crowding } = this;
    const sameOutline = counts[3 * (outline >>> shift) + 2]!;
    return (
      PLACES_WAIT * bitsIn(counts[3 * (places >>> shift)]!) +
      PROGRESS_WAIT * bitsIn(counts[3 * (progress >>> shift) + 1]!) +
      crowding.outlineWait * bitsIn((sameOutline * crowding.outlineParts) >> this.widthBits)
    );
  }

  join({ places, progress, outline }: Views): void {
    const { counts, shift } = this;
    counts[3 * (places >>> shift)]!++;
    counts[3 * (progress >>> shift) + 1]!++;
    counts[3 * (outline >>> shift) + 2]!++;
  }
}
