import { claimWords, type Meter } from "../search/meter.js";
import { mix } from "../search/table.js";
import type { Edit, Key } from "./key.js";

/** A node is these words, and then its key. */
const PARENT = 0;
const EDIT = 1;
const MOVES = 2;
const KEY = 3;

/** Nodes are held in pages, so that the tree grows without being copied. */
const PAGE_BITS = 12;
const PAGE_MASK = (1 << PAGE_BITS) - 1;

export const ROOT = 0;

/** The positions that a pass has kept, numbered in order, each with the way to it. */
export class Tree {
  size = 0;
  private readonly pages: Int32Array[] = [];
  /** An open-addressed index by whole key. A slot holds a node's number plus one, and its key's hash. */
  private slots = new Int32Array(4 << PAGE_BITS);

  constructor(
    private readonly meter: Meter,
    private readonly root: Key,
  ) {
    this.add(root, ROOT, 0, 0);
  }

  /** The position's node: a new one, unless the tree already reaches it in as few moves. */
  add(key: Key, parent: number, edit: Edit, moves: number): number {
    let hash = 0;
    for (let word = 0; word < key.length; word++) hash = mix(hash, key[word]!);
    const slot = this.find(key, hash);
    const known = this.slots[slot]! - 1;
    if (known >= 0 && this.movesTo(known) <= moves) return known;
    const node = this.size;
    if (node >> PAGE_BITS === this.pages.length) {
      this.pages.push(claimWords(this.meter, (KEY + key.length) << PAGE_BITS));
    }
    const page = this.pageOf(node);
    const at = this.offsetOf(node);
    page[at + PARENT] = parent;
    page[at + EDIT] = edit;
    page[at + MOVES] = moves;
    for (let word = 0; word < key.length; word++) page[at + KEY + word] = key[word]!;
    this.slots[slot] = ++this.size;
    this.slots[slot + 1] = hash;
    if (this.size * 3 > this.slots.length) this.growIndex();
    return node;
  }

  readKey(node: number, key: Key): void {
    const page = this.pageOf(node);
    const at = this.offsetOf(node) + KEY;
    for (let word = 0; word < key.length; word++) key[word] = page[at + word]!;
  }

  movesTo(node: number): number {
    return this.pageOf(node)[this.offsetOf(node) + MOVES]!;
  }

  editsTo(node: number): Edit[] {
    const edits: Edit[] = [];
    for (let at = node; at !== ROOT; at = this.pageOf(at)[this.offsetOf(at) + PARENT]!) {
      edits.push(this.pageOf(at)[this.offsetOf(at) + EDIT]!);
    }
    return edits.reverse();
  }

  private pageOf(node: number): Int32Array {
    return this.pages[node >> PAGE_BITS]!;
  }

  private offsetOf(node: number): number {
    return (node & PAGE_MASK) * (KEY + this.root.length);
  }

  /** The key's slot, or the empty one where it belongs. */
  private find(key: Key, hash: number): number {
    const { slots } = this;
    for (let slot = homeOf(hash, slots); ; slot = (slot + 2) & (slots.length - 1)) {
      const node = slots[slot]! - 1;
      if (node < 0) return slot;
      if (slots[slot + 1] !== hash) continue;
      const page = this.pageOf(node);
      const at = this.offsetOf(node) + KEY;
      let word = 0;
      while (word < key.length && page[at + word] === key[word]) word++;
      if (word === key.length) return slot;
    }
  }

  private growIndex(): void {
    const old = this.slots;
    const slots = claimWords(this.meter, old.length * 2);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === 0) continue;
      let slot = homeOf(old[from + 1]!, slots);
      while (slots[slot] !== 0) slot = (slot + 2) & (slots.length - 1);
      slots[slot] = old[from]!;
      slots[slot + 1] = old[from + 1]!;
    }
    this.slots = slots;
  }
}

/** From a hash's high bits, which are the best mixed. */
const homeOf = (hash: number, slots: Int32Array): number =>
  (hash >>> (Math.clz32(slots.length) + 2)) * 2;
