import type { Meter } from "../search/meter.js";
import { type Edit, KEY_WORDS, mixHash } from "./key.js";

/** A node is its key and then these words. */
const PARENT = KEY_WORDS;
const EDIT = KEY_WORDS + 1;
const MOVES = KEY_WORDS + 2;
const NODE_WORDS = KEY_WORDS + 3;

/** Nodes are held in pages, so that the tree grows without being copied. */
const PAGE_BITS = 12;
const PAGE_MASK = (1 << PAGE_BITS) - 1;

export const ROOT = 0;

/** The positions that a pass has kept, numbered in order, each with the way to it. */
export class Tree {
  size = 0;
  private readonly pages: Int32Array[] = [];
  /** An open-addressed index by whole key. A slot holds a node's number plus one. */
  private slots = new Int32Array(2 << PAGE_BITS);

  constructor(private readonly meter: Meter) {}

  restart(rootKey: Int32Array): void {
    this.size = 0;
    this.slots.fill(0);
    this.add(rootKey, ROOT, 0, 0);
  }

  /** The position's node: a new one, unless the tree already reaches it in as few moves. */
  add(key: Int32Array, parent: number, edit: Edit, moves: number): number {
    const slot = this.find(key, 0);
    const known = this.slots[slot]! - 1;
    if (known >= 0 && this.movesTo(known) <= moves) return known;
    const node = this.size;
    if (node >> PAGE_BITS === this.pages.length) {
      this.pages.push(claimWords(this.meter, NODE_WORDS << PAGE_BITS));
    }
    const page = this.pageOf(node);
    const at = offsetOf(node);
    for (let word = 0; word < KEY_WORDS; word++) page[at + word] = key[word]!;
    page[at + PARENT] = parent;
    page[at + EDIT] = edit;
    page[at + MOVES] = moves;
    this.slots[slot] = ++this.size;
    if (this.size * 2 > this.slots.length) this.growIndex();
    return node;
  }

  readKey(node: number, key: Int32Array): void {
    const page = this.pageOf(node);
    const at = offsetOf(node);
    for (let word = 0; word < KEY_WORDS; word++) key[word] = page[at + word]!;
  }

  movesTo(node: number): number {
    return this.pageOf(node)[offsetOf(node) + MOVES]!;
  }

  editsTo(node: number): Edit[] {
    const edits: Edit[] = [];
    for (let at = node; at !== ROOT; at = this.pageOf(at)[offsetOf(at) + PARENT]!) {
      edits.push(this.pageOf(at)[offsetOf(at) + EDIT]!);
    }
    return edits.reverse();
  }

  private pageOf(node: number): Int32Array {
    return this.pages[node >> PAGE_BITS]!;
  }

  /** The slot of the key that starts at `words[from]`, or the empty one where it belongs. */
  private find(words: Int32Array, from: number): number {
    let hash = 0;
    for (let word = 0; word < KEY_WORDS; word++) hash = mixHash(hash, words[from + word]!);
    const mask = this.slots.length - 1;
    for (let slot = hash & mask; ; slot = (slot + 1) & mask) {
      const node = this.slots[slot]! - 1;
      if (node < 0) return slot;
      const page = this.pageOf(node);
      const at = offsetOf(node);
      let word = 0;
      while (word < KEY_WORDS && page[at + word] === words[from + word]) word++;
      if (word === KEY_WORDS) return slot;
    }
  }

  /** Of two nodes with one key, the later has fewer moves, and so takes the slot. */
  private growIndex(): void {
    this.slots = claimWords(this.meter, this.slots.length * 2);
    for (let node = 0; node < this.size; node++) {
      this.slots[this.find(this.pageOf(node), offsetOf(node))] = node + 1;
    }
  }
}

const offsetOf = (node: number): number => (node & PAGE_MASK) * NODE_WORDS;

/** A new array, charged to the memory cap. */
export function claimWords(meter: Meter, count: number): Int32Array<ArrayBuffer> {
  meter.claim(count * Int32Array.BYTES_PER_ELEMENT);
  return new Int32Array(count);
}
