/** Counts the meetings with each key. Two keys may share a count, which only a search's order feels. */
export class Tally {
  private readonly counts: Int32Array;

  constructor(private readonly bits: number) {
    this.counts = new Int32Array(2 ** bits);
  }

  clear(): void {
    this.counts.fill(0);
  }

  /** Counts one more, and returns the count. */
  meet(a: number, b: number): number {
    const hash = Math.imul(a, 0x85ebca6b) + Math.imul(b, 0xc2b2ae35);
    return ++this.counts[hash >>> (32 - this.bits)]!;
  }
}

export const doublings = (times: number): number => 31 - Math.clz32(times);
