/** Both ends are included. */
export interface KeyRange {
  readonly first: bigint;
  readonly last: bigint;
}

/** A plain number where that is exact. */
type Key = number | bigint;

interface Ascending {
  readonly length: number;
  at(index: number): Key | undefined;
}

const packed = (key: bigint): Key => (key <= Number.MAX_SAFE_INTEGER ? Number(key) : key);

/** A list that is kept outside the heap, where V8 would let four times its size in garbage gather. */
class Keys {
  length = 0;
  private values = new Float64Array(8);
  /** By index, the few keys that are too large for `values` to hold exactly. */
  private readonly huge = new Map<number, bigint>();

  at(index: number): Key {
    const value = this.values[index] ?? 0;
    return value <= Number.MAX_SAFE_INTEGER ? value : (this.huge.get(index) as bigint);
  }

  /** The index may be one past the end. */
  set(index: number, key: bigint): void {
    if (index === this.values.length) {
      const longer = new Float64Array(2 * index);
      longer.set(this.values);
      this.values = longer;
    }
    this.values[index] = Number(key);
    if (key > Number.MAX_SAFE_INTEGER) this.huge.set(index, key);
    this.length = Math.max(this.length, index + 1);
  }
}

/** Ranges of whole numbers, packed so that a list of a million scattered deals stays small. */
export class KeyRanges {
  private readonly firsts = new Keys();
  private readonly lasts = new Keys();
  private isInOrder = true;

  get length(): number {
    return this.firsts.length;
  }

  at(index: number): KeyRange {
    return { first: BigInt(this.firsts.at(index)), last: BigInt(this.lasts.at(index)) };
  }

  /** A range that touches the latest one extends it. */
  add({ first, last }: KeyRange): void {
    const { length } = this;
    const latest = length > 0 ? this.at(length - 1) : undefined;
    if (latest && first >= latest.first && first <= latest.last + 1n) {
      if (last > latest.last) this.lasts.set(length - 1, last);
      return;
    }
    if (latest && first < latest.first) this.isInOrder = false;
    this.firsts.set(length, first);
    this.lasts.set(length, last);
  }

  /** The same keys in ascending order, with the ranges that touch made one. */
  joined(): KeyRanges {
    if (this.isInOrder) return this;
    const { firsts } = this;
    const order = new Uint32Array(this.length).map((_, index) => index);
    order.sort((a, b) => Number(firsts.at(a) > firsts.at(b)) - Number(firsts.at(a) < firsts.at(b)));
    const result = new KeyRanges();
    for (const index of order) result.add(this.at(index));
    return result;
  }

  /** The index of the last range that starts at or before the key, or −1. They must be in order. */
  lastStartingBy(key: bigint): number {
    return lastAtMost(this.firsts, packed(key));
  }
}

/** The index of the last of some ascending values that is at most `limit`, or −1. */
export function lastAtMost(values: Ascending, limit: Key): number {
  let [low, high] = [-1, values.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((values.at(middle) as Key) <= limit) low = middle;
    else high = middle - 1;
  }
  return low;
}
