import type { Meter } from "../search/meter.js";
import { NO_NODE, Queue } from "../search/queue.js";
import { BitBoard } from "./board.js";
import type { Priority } from "./order.js";
import { PACKED_WORDS, pack, Seen, unpack } from "./packing.js";
import type { Start } from "./start.js";

/** A search with no more nodes than this fits in the processor's cache. */
const CACHED_NODES = 8192;
const COSTS = 4096;

/** Every position that a search has met, whole, and a queue of those that it has yet to expand. */
export class Frontier {
  /** A node whose board is won, once there is one. */
  winner = NO_NODE;
  /** What `prefetch` read. It is kept only so that the reading is not optimised away. */
  prefetched = 0;
  private readonly queue: Queue;
  private readonly seen: Seen;
  private arrivals = new Int32Array(0);

  constructor(
    meter: Meter,
    private readonly goal: number,
  ) {
    this.queue = new Queue(meter, PACKED_WORDS, COSTS);
    this.seen = new Seen(meter);
  }

  /** Starts a search. The room that an earlier one claimed is used again. */
  clear(): void {
    this.seen.clear();
    this.queue.drain();
    this.winner = NO_NODE;
    this.queue.size = 0;
  }

  /** Queues those of the first `count` boards that have not been met before. */
  add(boards: readonly BitBoard[], count: number, parent: number, order: Priority): void {
    const end = count * PACKED_WORDS;
    if (this.arrivals.length < end) this.arrivals = new Int32Array(4 * end);
    const { arrivals, seen, queue } = this;
    for (let nth = 0; nth < count; nth++) pack(boards[nth]!, arrivals, nth * PACKED_WORDS);
    if (queue.size > CACHED_NODES) this.prefetch(end);
    for (let nth = 0; nth < count; nth++) {
      if (!seen.add(arrivals, nth * PACKED_WORDS)) continue;
      const node = queue.add(arrivals, nth * PACKED_WORDS, PACKED_WORDS, parent);
      queue.enqueue(node, order(boards[nth]!));
      if (boards[nth]!.cardsUp() >= this.goal) this.winner = node;
    }
  }

  hasMet(board: BitBoard): boolean {
    pack(board, this.arrivals, 0);
    return this.seen.has(this.arrivals, 0);
  }

  /** The newest of the cheapest nodes in the queue, or `NO_NODE`. */
  dequeue(): number {
    return this.queue.dequeue();
  }

  read(node: number, board: BitBoard): void {
    unpack(board, this.queue.pageOf(node), this.queue.offsetOf(node));
  }

  /** The boards from the first to this node's. */
  pathTo(last: number, start: Start): BitBoard[] {
    return Array.from(this.queue.pathTo(last), (node) => {
      const board = new BitBoard(start);
      this.read(node, board);
      return board;
    });
  }

  /**
   * A long search spends much of its time waiting for memory. Asking at once for the arrivals' slots,
   * and for the node that is likely to be next, makes those waits overlap.
   */
  private prefetch(end: number): void {
    let words = this.queue.prefetch();
    for (let at = 0; at < end; at += PACKED_WORDS) words ^= this.seen.prefetch(this.arrivals, at);
    this.prefetched = words;
  }
}
