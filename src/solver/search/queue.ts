import type { Meter } from "./meter.js";

/** Nodes are stored in pages, so that growing copies none of them. */
const PAGE_BITS = 11;
const PAGE_MASK = 2 ** PAGE_BITS - 1;
const KEPT_PAGES = 64;

/** Nodes count from 1. */
export const NO_NODE = 0;

/** By the words in a node. */
const keptPages: Int32Array[][] = [];
/** By the number of costs. Only one queue of a sort is in use at a time. */
const keptHeads = new Map<number, Int32Array>();

/**
 * The nodes of a best-first search, and a queue of some of them by cost. A node is its search's own words,
 * its parent, and the node queued before it at the same cost.
 */
export class Queue {
  size = 0;
  /** No queued node costs less. After `dequeue` it is that node's cost. */
  cheapest = 0;
  private readonly pages: Int32Array[] = [];
  private readonly lastQueued: Int32Array;
  private readonly stride: number;
  private queued = 0;

  constructor(
    private readonly meter: Meter,
    private readonly words: number,
    costs: number,
  ) {
    this.stride = words + 2;
    this.lastQueued = keptHeads.get(costs) ?? new Int32Array(costs);
    keptHeads.set(costs, this.lastQueued);
  }

  /** Empties the queue, and keeps the nodes. */
  drain(): void {
    this.lastQueued.fill(NO_NODE);
    this.queued = 0;
    this.cheapest = this.lastQueued.length - 1;
  }

  /** A new node, not yet queued, which starts with this many words from `at`. */
  add(from: Int32Array, at: number, words: number, parent: number): number {
    const node = ++this.size;
    if (node >> PAGE_BITS === this.pages.length) this.addPage();
    const page = this.pageOf(node);
    const offset = this.offsetOf(node);
    for (let word = 0; word < words; word++) page[offset + word] = from[at + word]!;
    page[offset + this.words] = parent;
    return node;
  }

  /** A cost out of range counts as the nearest in it, and a fraction is dropped. */
  enqueue(node: number, cost: number): void {
    const { lastQueued } = this;
    const bucket = Math.max(0, Math.min(cost, lastQueued.length - 1)) | 0;
    this.pageOf(node)[this.offsetOf(node) + this.words + 1] = lastQueued[bucket]!;
    lastQueued[bucket] = node;
    this.queued++;
    if (bucket < this.cheapest) this.cheapest = bucket;
  }

  /** The newest of the cheapest nodes in the queue, or `NO_NODE`. */
  dequeue(): number {
    const { lastQueued } = this;
    if (this.queued === 0) return NO_NODE;
    this.queued--;
    while (lastQueued[this.cheapest] === NO_NODE) this.cheapest++;
    const node = lastQueued[this.cheapest]!;
    lastQueued[this.cheapest] = this.queuedBefore(node);
    return node;
  }

  /** Reads the node that is likely to be dequeued next, to bring it into the cache. */
  prefetch(): number {
    const next = this.lastQueued[this.cheapest]!;
    return next === NO_NODE ? 0 : this.queuedBefore(next);
  }

  /** The nodes from the first to this one. */
  pathTo(last: number): number[] {
    const nodes: number[] = [];
    for (
      let node = last;
      node !== NO_NODE;
      node = this.pageOf(node)[this.offsetOf(node) + this.words]!
    ) {
      nodes.push(node);
    }
    return nodes.reverse();
  }

  pageOf(node: number): Int32Array {
    return this.pages[node >> PAGE_BITS]!;
  }

  offsetOf(node: number): number {
    return (node & PAGE_MASK) * this.stride;
  }

  private queuedBefore(node: number): number {
    return this.pageOf(node)[this.offsetOf(node) + this.words + 1]!;
  }

  /** A kept page is claimed like a new one, so that a reused solver fills up at the same node. */
  private addPage(): void {
    const words = this.stride << PAGE_BITS;
    this.meter.claim(words * Int32Array.BYTES_PER_ELEMENT);
    keptPages[this.stride] ??= [];
    const kept = keptPages[this.stride]!;
    const page = kept[this.pages.length] ?? new Int32Array(words);
    if (this.pages.length < KEPT_PAGES) kept[this.pages.length] = page;
    this.pages.push(page);
  }
}
