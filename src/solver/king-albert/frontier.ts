import type { Meter } from "../search/meter.js";
import { BitBoard } from "./board.js";
import type { Priority } from "./order.js";
import { PACKED_WORDS, pack, Seen, unpack } from "./packing.js";
import type { Start } from "./start.js";

/** A node is its packed board, its parent, and the node queued before it at the same cost. */
const PARENT = PACKED_WORDS;
const QUEUED_BEFORE = PACKED_WORDS + 1;
const NODE_WORDS = PACKED_WORDS + 2;
/** Nodes are stored in pages, so that growing copies none of them. */
const PAGE_BITS = 11;
const PAGE_MASK = 2 ** PAGE_BITS - 1;
const KEPT_PAGES = 64;
/** A search with no more nodes than this fits in the processor's cache. */
const CACHED_NODES = 8192;
const COSTS = 4096;

/** Nodes count from 1. */
export const NO_NODE = 0;

const keptPages: Int32Array[] = [];
const lastQueued = new Int32Array(COSTS);

/** Every position that a search has met, whole, and a queue of those that it has yet to expand. */
export class Frontier {
  /** A node whose board is won, once there is one. */
  winner = NO_NODE;
  /** What `prefetch` read. It is kept only so that the reading is not optimised away. */
  prefetched = 0;
  private readonly pages: Int32Array[] = [];
  private readonly seen: Seen;
  private arrivals = new Int32Array(0);
  private cheapest = 0;
  private size = 0;

  constructor(
    private readonly meter: Meter,
    private readonly goal: number,
  ) {
    this.seen = new Seen(meter);
  }

  /** Starts a search. The room that an earlier one claimed is used again. */
  clear(): void {
    this.seen.clear();
    lastQueued.fill(NO_NODE);
    this.winner = NO_NODE;
    this.cheapest = COSTS - 1;
    this.size = 0;
  }

  /** Queues those of the first `count` boards that have not been met before. */
  add(boards: readonly BitBoard[], count: number, parent: number, order: Priority): void {
    const end = count * PACKED_WORDS;
    if (this.arrivals.length < end) this.arrivals = new Int32Array(4 * end);
    const { arrivals, seen } = this;
    for (let nth = 0; nth < count; nth++) pack(boards[nth]!, arrivals, nth * PACKED_WORDS);
    if (this.size > CACHED_NODES) this.prefetch(end);
    for (let nth = 0; nth < count; nth++) {
      if (!seen.add(arrivals, nth * PACKED_WORDS)) continue;
      const node = this.enqueue(nth * PACKED_WORDS, parent, order(boards[nth]!));
      if (boards[nth]!.cardsUp() >= this.goal) this.winner = node;
    }
  }

  hasMet(board: BitBoard): boolean {
    pack(board, this.arrivals, 0);
    return this.seen.has(this.arrivals, 0);
  }

  /** The newest of the cheapest nodes in the queue, or `NO_NODE`. */
  dequeue(): number {
    while (this.cheapest < COSTS && lastQueued[this.cheapest] === NO_NODE) this.cheapest++;
    if (this.cheapest === COSTS) return NO_NODE;
    const node = lastQueued[this.cheapest]!;
    lastQueued[this.cheapest] = this.pageOf(node)[offsetOf(node) + QUEUED_BEFORE]!;
    return node;
  }

  read(node: number, board: BitBoard): void {
    unpack(board, this.pageOf(node), offsetOf(node));
  }

  /** The boards from the first to this node's. */
  pathTo(last: number, start: Start): BitBoard[] {
    const boards: BitBoard[] = [];
    for (let node = last; node !== NO_NODE; node = this.pageOf(node)[offsetOf(node) + PARENT]!) {
      const board = new BitBoard(start);
      this.read(node, board);
      boards.push(board);
    }
    return boards.reverse();
  }

  /**
   * A long search spends much of its time waiting for memory. Asking at once for the arrivals' slots,
   * and for the node that is likely to be next, makes those waits overlap.
   */
  private prefetch(end: number): void {
    const next = lastQueued[this.cheapest]!;
    let words = next === NO_NODE ? 0 : this.pageOf(next)[offsetOf(next) + QUEUED_BEFORE]!;
    for (let at = 0; at < end; at += PACKED_WORDS) words ^= this.seen.prefetch(this.arrivals, at);
    this.prefetched = words;
  }

  private enqueue(arrival: number, parent: number, cost: number): number {
    const node = ++this.size;
    if (node >> PAGE_BITS === this.pages.length) this.addPage();
    const page = this.pageOf(node);
    const offset = offsetOf(node);
    const bucket = Math.max(0, Math.min(cost, COSTS - 1));
    for (let word = 0; word < PACKED_WORDS; word++) {
      page[offset + word] = this.arrivals[arrival + word]!;
    }
    page[offset + PARENT] = parent;
    page[offset + QUEUED_BEFORE] = lastQueued[bucket]!;
    lastQueued[bucket] = node;
    if (bucket < this.cheapest) this.cheapest = bucket;
    return node;
  }

  private pageOf(node: number): Int32Array {
    return this.pages[node >> PAGE_BITS]!;
  }

  /** A kept page is claimed like a new one, so that a reused solver fills up at the same node. */
  private addPage(): void {
    const words = NODE_WORDS << PAGE_BITS;
    this.meter.claim(words * Int32Array.BYTES_PER_ELEMENT);
    const page = keptPages[this.pages.length] ?? new Int32Array(words);
    if (this.pages.length < KEPT_PAGES) keptPages[this.pages.length] = page;
    this.pages.push(page);
  }
}

const offsetOf = (node: number): number => (node & PAGE_MASK) * NODE_WORDS;
