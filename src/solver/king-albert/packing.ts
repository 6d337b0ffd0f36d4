// A packed board is six words. The first four are its *key*: each has one set of loose cards in its
// low 26 bits, and above them the leading zeros of one suit's cards that are up, which are never 0.
// The last two are the anchors, which follow from the key.

import { claimWords, type Meter } from "../search/meter.js";
import { mix } from "../search/table.js";
import { FAMILY, FIRST_TWINS } from "./bits.js";
import type { BitBoard } from "./board.js";

export const KEY_WORDS = 4;
export const PACKED_WORDS = 6;

const SECOND_TWINS = FIRST_TWINS << 1;
/** The families swap colours at every rank. */
const ODD_RANKS = 0x3333333;

/** Turns the two families' words into the two colours', and back. */
const interleave = (odd: number, even: number): number => (odd & ODD_RANKS) | (even & ~ODD_RANKS);
/** Every bit below the leading zeros that a key's word records. */
const heightIn = (word: number): number => (1 << (32 - (word >>> 26))) - 1;

export function pack({ first, second }: BitBoard, words: Int32Array, at: number): void {
  const red = interleave(first.up, second.up);
  const black = interleave(second.up, first.up);
  words[at] = first.straight | (Math.clz32(red & FIRST_TWINS) << 26);
  words[at + 1] = first.crossed | (Math.clz32(red & SECOND_TWINS) << 26);
  words[at + 2] = second.straight | (Math.clz32(black & FIRST_TWINS) << 26);
  words[at + 3] = second.crossed | (Math.clz32(black & SECOND_TWINS) << 26);
  words[at + 4] = first.anchors;
  words[at + 5] = second.anchors;
}

export function unpack({ first, second }: BitBoard, words: Int32Array, at: number): void {
  const red = (heightIn(words[at]!) & FIRST_TWINS) | (heightIn(words[at + 1]!) & SECOND_TWINS);
  const black =
    (heightIn(words[at + 2]!) & FIRST_TWINS) | (heightIn(words[at + 3]!) & SECOND_TWINS);
  first.straight = words[at]! & FAMILY;
  first.crossed = words[at + 1]! & FAMILY;
  second.straight = words[at + 2]! & FAMILY;
  second.crossed = words[at + 3]! & FAMILY;
  first.up = interleave(red, black);
  second.up = interleave(black, red);
  first.anchors = words[at + 4]!;
  second.anchors = words[at + 5]!;
}

/** Its high bits are the best mixed. */
export function hashOfKey(words: Int32Array, at: number): number {
  return mix(mix(words[at]!, words[at + 1]!), mix(words[at + 2]!, words[at + 3]!));
}

const FIRST_BITS = 11;

/** An open-addressed set of whole keys, so a hash collision can never prove a loss. */
export class Seen {
  private bits = FIRST_BITS;
  private slots = new Int32Array(KEY_WORDS << FIRST_BITS);
  private count = 0;

  constructor(private readonly meter: Meter) {}

  /** Keeps the room that it has claimed. */
  clear(): void {
    this.slots.fill(0);
    this.count = 0;
  }

  /** Reads the slot where a search for the key will begin, to bring it into the cache. */
  prefetch(words: Int32Array, at: number): number {
    return this.slots[this.home(words, at)]!;
  }

  has(words: Int32Array, at: number): boolean {
    return this.slots[this.find(words, at)] !== 0;
  }

  /** Whether the key is new. */
  add(words: Int32Array, at: number): boolean {
    const slot = this.find(words, at);
    if (this.slots[slot] !== 0) return false;
    this.put(slot, words, at);
    if (++this.count > 3 << (this.bits - 2)) this.grow();
    return true;
  }

  private home(words: Int32Array, at: number): number {
    return (hashOfKey(words, at) >>> (32 - this.bits)) * KEY_WORDS;
  }

  /** The key's slot, or the empty one where it belongs. */
  private find(words: Int32Array, at: number): number {
    const { slots } = this;
    const a = words[at]!;
    const b = words[at + 1]!;
    const c = words[at + 2]!;
    const d = words[at + 3]!;
    let slot = this.home(words, at);
    for (; slots[slot] !== 0; slot = (slot + KEY_WORDS) & (slots.length - 1)) {
      const differences =
        (slots[slot]! ^ a) |
        (slots[slot + 1]! ^ b) |
        (slots[slot + 2]! ^ c) |
        (slots[slot + 3]! ^ d);
      if (differences === 0) break;
    }
    return slot;
  }

  private put(slot: number, words: Int32Array, at: number): void {
    const { slots } = this;
    slots[slot] = words[at]!;
    slots[slot + 1] = words[at + 1]!;
    slots[slot + 2] = words[at + 2]!;
    slots[slot + 3] = words[at + 3]!;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = claimWords(this.meter, old.length * 2);
    this.bits++;
    for (let at = 0; at < old.length; at += KEY_WORDS) {
      if (old[at] !== 0) this.put(this.find(old, at), old, at);
    }
  }
}
