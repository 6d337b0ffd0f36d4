/** Where each part of a word starts, and where the last one ends. */
const STARTS = [0, 8, 15, 22, 29];
const PART = 256;

/** Turns a set of bits into the union of their images, with four lookups in place of a loop. */
export class Translation {
  /** Set these, and then call `load`. */
  readonly images = new Int32Array(32);
  private readonly table = new Int32Array(4 * PART);

  load(): void {
    const { images, table } = this;
    for (let part = 0; part < 4; part++) {
      const first = part * PART;
      for (let bit = STARTS[part]!, size = 1; bit < STARTS[part + 1]!; bit++, size *= 2) {
        const image = images[bit]!;
        for (let at = first; at < first + size; at++) table[at + size] = table[at]! | image;
      }
    }
  }

  of(bits: number): number {
    const { table } = this;
    return (
      table[bits & 0xff]! |
      table[PART + ((bits >> 8) & 0x7f)]! |
      table[2 * PART + ((bits >> 15) & 0x7f)]! |
      table[3 * PART + ((bits >> 22) & 0x7f)]!
    );
  }
}
