export const DEFAULT_SEED = 1;
export const MAX_SEED = 2 ** 32 - 1;

const SIZE = 624;
const SHIFT = 397;

/**
 * MT19937 (Matsumoto and Nishimura, 1998). Deal numbers depend on its every output and on both of
 * its seedings, so it lives here and not in a dependency that could change.
 */
export class Twister {
  private readonly state = new Int32Array(SIZE);
  private cursor = 0;

  /** The standard seeding from one 32-bit integer. */
  constructor(seed: number) {
    this.state[0] = seed;
    for (let i = 1; i < SIZE; i++) this.state[i] = this.scrambled(i - 1, 1812433253) + i;
  }

  /** The array seeding, as Python's `random.seed` uses it. */
  static fromWords(words: readonly number[]): Twister {
    const twister = new Twister(19650218);
    const { state } = twister;
    let i = 1;
    const stir = (multiplier: number, addend: number): void => {
      state[i] = (twister.word(i) ^ twister.scrambled(i - 1, multiplier)) + addend;
      if (++i < SIZE) return;
      state[0] = twister.word(SIZE - 1);
      i = 1;
    };
    for (let step = 0; step < SIZE; step++) {
      const j = step % words.length;
      stir(1664525, (words[j] as number) + j);
    }
    for (let step = 1; step < SIZE; step++) stir(1566083941, -i);
    state[0] = 0x80000000;
    return twister;
  }

  /** The next output, from 0 to 2^32 − 1. Each word is twisted just before it is read. */
  next(): number {
    const i = this.cursor;
    this.cursor = (i + 1) % SIZE;
    const joined = (this.word(i) & 0x80000000) | (this.word(this.cursor) & 0x7fffffff);
    let y = this.word((i + SHIFT) % SIZE) ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    this.state[i] = y;
    y ^= y >>> 11;
    y ^= (y << 7) & 0x9d2c5680;
    y ^= (y << 15) & 0xefc60000;
    return (y ^ (y >>> 18)) >>> 0;
  }

  /** A 53-bit float from 0 up to 1, as Python's `random()` makes it. */
  fraction(): number {
    return ((this.next() >>> 5) * 2 ** 26 + (this.next() >>> 6)) / 2 ** 53;
  }

  /** A whole number from 0 to `count` − 1, without bias. */
  below(count: number): number {
    const bucket = Math.floor(2 ** 32 / count);
    for (;;) {
      const choice = Math.floor(this.next() / bucket);
      if (choice < count) return choice;
    }
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)] as Item;
  }

  private word(index: number): number {
    return this.state[index] as number;
  }

  private scrambled(index: number, multiplier: number): number {
    const word = this.word(index);
    return Math.imul(word ^ (word >>> 30), multiplier);
  }
}

/** A Fisher–Yates shuffle from the last place down; `below(n)` picks one of the first n places. */
export function shuffled<T>(items: readonly T[], below: (count: number) => number): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = below(i + 1);
    const item = result[i] as T;
    result[i] = result[j] as T;
    result[j] = item;
  }
  return result;
}
