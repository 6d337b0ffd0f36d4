import type { Meter } from "../search/meter.js";
import { NO_NODE, Queue } from "../search/queue.js";
import { mix } from "../search/table.js";
import { type Board, LAYOUT_WORDS } from "./board.js";
import { COSTS } from "./order.js";

/** After a node's layout: four times the number of the last dive that queued it, and two flags. */
const STATE = LAYOUT_WORDS;
/** All its steps have been made. */
export const CLOSED = 1;
/** That dive has made its advancing steps. */
export const ADVANCED = 2;
const FIRST_BITS = 10;
/** Tables of up to 2^this slots are kept between searches. */
const KEPT_BITS = 17;
/** The top bit of each card's code in a layout's word, which is set if the card is on a host. */
const HOSTED = 0o4444444444;

const keptSlots: Int32Array[] = [];

/**
 * Every position that a search has met, whole, so that a hash collision can never prove a loss. Where runs
 * move, two layouts are one position if they differ only in the seats of loose cards.
 */
export class Frontier {
  readonly queue: Queue;
  /** An open-addressed table, with a node and its hash in each slot. */
  private bits = FIRST_BITS;
  private slots = this.emptySlots();
  private readonly hosted: number;
  private dive = 0;
  /** Every node up to this one is expanded. */
  private swept = NO_NODE;

  constructor(
    private readonly meter: Meter,
    forgetsSeats: boolean,
  ) {
    this.queue = new Queue(meter, LAYOUT_WORDS + 1, COSTS);
    this.hosted = forgetsSeats ? HOSTED : 0;
  }

  /** Starts a search. The room that an earlier one claimed is used again. */
  clear(): void {
    if (this.queue.size > 0) this.slots.fill(NO_NODE);
    this.queue.size = this.swept = NO_NODE;
  }

  /** The position's node. If it has not been met, it gets a new one, or with no parent given `NO_NODE`. */
  nodeOf(layout: Int32Array, parent?: number): number {
    const { hosted, slots, queue } = this;
    const a = keyOf(layout[0]!, hosted);
    const b = keyOf(layout[1]!, hosted);
    const c = keyOf(layout[2]!, hosted);
    const d = keyOf(layout[3]!, hosted);
    const e = keyOf(layout[4]!, hosted);
    const f = keyOf(layout[5]!, hosted & 63);
    const hash = mix(mix(mix(a, b), mix(c, d)), mix(e, f));
    let slot = (hash >>> (32 - this.bits)) * 2;
    for (; slots[slot] !== NO_NODE; slot = (slot + 2) & (slots.length - 1)) {
      if (slots[slot + 1] !== hash) continue;
      const page = queue.pageOf(slots[slot]!);
      const at = queue.offsetOf(slots[slot]!);
      const differences =
        (keyOf(page[at]!, hosted) ^ a) |
        (keyOf(page[at + 1]!, hosted) ^ b) |
        (keyOf(page[at + 2]!, hosted) ^ c) |
        (keyOf(page[at + 3]!, hosted) ^ d) |
        (keyOf(page[at + 4]!, hosted) ^ e) |
        (keyOf(page[at + 5]!, hosted & 63) ^ f);
      if (differences === 0) return slots[slot]!;
    }
    if (parent === undefined) return NO_NODE;
    const node = queue.add(layout, 0, LAYOUT_WORDS, parent);
    queue.pageOf(node)[queue.offsetOf(node) + STATE] = 0;
    slots[slot] = node;
    slots[slot + 1] = hash;
    if (node > 5 << (this.bits - 3)) this.grow();
    return node;
  }

  /** Empties the queue, and lets every node join it again. */
  startDive(): void {
    this.queue.drain();
    this.dive += 4;
  }

  /** Whether the node is new to this dive. From now on it is not. */
  joinsDive(node: number): boolean {
    const page = this.queue.pageOf(node);
    const at = this.queue.offsetOf(node) + STATE;
    if (page[at]! >= this.dive) return false;
    page[at] = this.dive | (page[at]! & CLOSED);
    return true;
  }

  /** Sets one of a node's flags, and says whether it was set already. */
  mark(node: number, flag: typeof CLOSED | typeof ADVANCED): boolean {
    const page = this.queue.pageOf(node);
    const at = this.queue.offsetOf(node) + STATE;
    const state = page[at]!;
    page[at] = state | flag;
    return (state & flag) !== 0;
  }

  /** Closes the oldest node that was never expanded, and gives it. With none left it gives `NO_NODE`. */
  closeOldest(): number {
    while (this.swept < this.queue.size) if (!this.mark(++this.swept, CLOSED)) return this.swept;
    return NO_NODE;
  }

  read(node: number, board: Board): void {
    board.load(this.queue.pageOf(node), this.queue.offsetOf(node));
  }

  holds(node: number, layout: Int32Array): boolean {
    const page = this.queue.pageOf(node);
    const at = this.queue.offsetOf(node);
    for (let word = 0; word < LAYOUT_WORDS; word++)
      if (page[at + word] !== layout[word]) return false;
    return true;
  }

  private grow(): void {
    const old = this.slots;
    this.meter.claim(old.byteLength * 2);
    this.bits++;
    const slots = this.emptySlots();
    this.slots = slots;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from] === NO_NODE) continue;
      let slot = (old[from + 1]! >>> (32 - this.bits)) * 2;
      while (slots[slot] !== NO_NODE) slot = (slot + 2) & (slots.length - 1);
      slots[slot] = old[from]!;
      slots[slot + 1] = old[from + 1]!;
    }
  }

  private emptySlots(): Int32Array {
    const slots = keptSlots[this.bits]?.fill(0) ?? new Int32Array(2 * 2 ** this.bits);
    if (this.bits <= KEPT_BITS) keptSlots[this.bits] = slots;
    return slots;
  }
}

/** A word of a layout, in which each card of these that is on a host counts as on the floor. */
function keyOf(word: number, hosted: number): number {
  const cards = (word & hosted) >> 2;
  return (word & ~(cards * 7)) | (cards << 1);
}
