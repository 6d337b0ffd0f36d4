import { claimWords, type Meter } from "../search/meter.js";
import type { Crowds, Views } from "./crowds.js";
import type { Edit } from "./key.js";

// A candidate's words.
const PARENT = 0;
const EDIT = 1;
/** Its moves so far, and above them a length that no win by way of it can beat. */
const LENGTHS = 2;
/** The rank that it came with, before any wait. */
const RANK = 3;
const PLACES = 4;
const PROGRESS = 5;
const OUTLINE = 6;
const WORDS = 7;

/**
 * Candidates of one rank are stacked in *chunks*, so that a beam seldom waits for memory. A chunk's first word is
 * where the chunk before it ends, or 0.
 */
const CHUNK = 1 + 9 * WORDS;
const PAGE_BITS = 16;
const PAGE_MASK = (1 << PAGE_BITS) - 1;

/** A higher rank counts as the last. */
const RANKS = 8192;

export interface Taker {
  /** Says whether the candidate's position was new, and is now to be expanded. */
  take(parent: number, edit: Edit, moves: number, views: Views): boolean;
}

/** The steps out of one layer. */
interface Layer {
  /** For each rank, where its last candidate ends, or 0. */
  readonly ends: Int32Array;
  lowest: number;
  size: number;
}

/** The steps that a beam has yet to take. */
export class Candidates {
  size = 0;
  private readonly byLayer: Layer[] = [];
  private readonly pages: Int32Array[] = [];
  private readonly freeChunks: number[] = [];
  private readonly views: Views = { places: 0, progress: 0, outline: 0 };

  constructor(private readonly meter: Meter) {}

  get layers(): number {
    return this.byLayer.length;
  }

  add(
    depth: number,
    rank: number,
    parent: number,
    edit: Edit,
    moves: number,
    least: number,
    views: Views,
  ): void {
    while (this.byLayer.length <= depth) {
      this.byLayer.push({ ends: claimWords(this.meter, RANKS), lowest: RANKS, size: 0 });
    }
    this.push(this.byLayer[depth]!, rank, rank, parent, edit, moves | (least << 16), views);
  }

  /**
   * Offers a layer's candidates, lowest rank first, each once it has waited for its crowds, until `count` are
   * taken. Those that cannot beat `bestLength` are dropped.
   */
  offer(depth: number, count: number, bestLength: number, crowds: Crowds, taker: Taker): void {
    const { views } = this;
    const layer = this.byLayer[depth];
    for (let room = count; layer && layer.size > 0 && room > 0; ) {
      const address = this.pop(layer);
      const page = this.pages[address >>> PAGE_BITS]!;
      const at = address & PAGE_MASK;
      const lengths = page[at + LENGTHS]!;
      if (lengths >> 16 >= bestLength) continue;
      const rank = page[at + RANK]!;
      views.places = page[at + PLACES]!;
      views.progress = page[at + PROGRESS]!;
      views.outline = page[at + OUTLINE]!;
      const turn = Math.min(rank + crowds.waitFor(views), RANKS - 1);
      if (turn > layer.lowest)
        this.push(layer, turn, rank, page[at + PARENT]!, page[at + EDIT]!, lengths, views);
      else if (taker.take(page[at + PARENT]!, page[at + EDIT]!, lengths & 0xffff, views)) {
        crowds.join(views);
        room--;
      }
    }
  }

  private push(
    layer: Layer,
    turn: number,
    rank: number,
    parent: number,
    edit: Edit,
    lengths: number,
    views: Views,
  ): void {
    const bucket = Math.min(turn, RANKS - 1);
    const end = layer.ends[bucket]!;
    const address = (end & (CHUNK - 1)) === 0 ? this.chunkAfter(end) : end;
    const page = this.pages[address >>> PAGE_BITS]!;
    const at = address & PAGE_MASK;
    page[at + PARENT] = parent;
    page[at + EDIT] = edit;
    page[at + LENGTHS] = lengths;
    page[at + RANK] = rank;
    page[at + PLACES] = views.places;
    page[at + PROGRESS] = views.progress;
    page[at + OUTLINE] = views.outline;
    layer.ends[bucket] = address + WORDS;
    layer.lowest = Math.min(layer.lowest, bucket);
    layer.size++;
    this.size++;
  }

  /** Gives where the layer's next candidate is. Read it before another is pushed. */
  private pop(layer: Layer): number {
    const { ends } = layer;
    while (ends[layer.lowest] === 0) layer.lowest++;
    const address = ends[layer.lowest]! - WORDS;
    const isFirst = (address & (CHUNK - 1)) === 1;
    if (isFirst) this.freeChunks.push(address - 1);
    ends[layer.lowest] = isFirst
      ? this.pages[address >>> PAGE_BITS]![(address - 1) & PAGE_MASK]!
      : address;
    layer.size--;
    this.size--;
    return address;
  }

  /** Gives the place of a new chunk's first candidate. */
  private chunkAfter(end: number): number {
    const { freeChunks, pages } = this;
    if (freeChunks.length === 0) {
      const first = pages.length << PAGE_BITS;
      // An address must fit in a word.
      if (first + 2 * PAGE_MASK >= 2 ** 31) this.meter.stop("memory");
      pages.push(claimWords(this.meter, 1 << PAGE_BITS));
      for (let at = 1 << PAGE_BITS; at > 0; at -= CHUNK) freeChunks.push(first + at - CHUNK);
    }
    const chunk = freeChunks.pop()!;
    pages[chunk >>> PAGE_BITS]![chunk & PAGE_MASK] = end;
    return chunk + 1;
  }
}
