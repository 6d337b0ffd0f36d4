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
 * Candidates of one rank are stacked in *chunks* of four, so that a beam seldom waits for memory. A chunk's first
 * word is where the chunk before it ends, or 0.
 */
const CHUNK = 32;
const HEADER = CHUNK - 4 * WORDS;
const PAGE_BITS = 16;
const PAGE_MASK = (1 << PAGE_BITS) - 1;

/** A layer tells so many ranks apart, of which half are below its first candidate's. */
const RANKS = 2560;
const clamped = (rank: number): number => Math.max(0, Math.min(rank, RANKS - 1));

export interface Taker {
  /** Says whether the candidate's position was new, and is now to be expanded. */
  take(parent: number, edit: Edit, moves: number, views: Views): boolean;
}

/** The steps out of one layer. */
interface Layer {
  /** For each rank, where its last candidate ends, or 0. */
  readonly ends: Int32Array;
  readonly firstRank: number;
  lowest: number;
  size: number;
}

/** The steps that a beam has yet to take. */
export class Candidates {
  size = 0;
  /** A length that no win can beat by way of a candidate that was forgotten. */
  leastForgotten = 0xffff;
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
      const ends = claimWords(this.meter, RANKS);
      this.byLayer.push({ ends, firstRank: rank - RANKS / 2, lowest: RANKS, size: 0 });
    }
    const layer = this.byLayer[depth]!;
    const own = clamped(rank - layer.firstRank);
    this.push(layer, own, own, parent, edit, moves | (least << 16), views);
  }

  /**
   * Offers a layer's candidates, lowest rank first, each once it has waited for its crowds, until `count` are
   * taken. Those that cannot beat `bestLength` are dropped.
   */
  offer(depth: number, count: number, bestLength: number, crowds: Crowds, taker: Taker): void {
    const { views } = this;
    const layer = this.byLayer[depth];
    for (let room = count; layer && layer.size > 0 && room > 0; ) {
      while (layer.ends[layer.lowest] === 0) layer.lowest++;
      const address = this.pop(layer, layer.lowest);
      const page = this.pages[address >>> PAGE_BITS]!;
      const at = address & PAGE_MASK;
      const lengths = page[at + LENGTHS]!;
      if (lengths >> 16 >= bestLength) continue;
      const rank = page[at + RANK]!;
      views.places = page[at + PLACES]!;
      views.progress = page[at + PROGRESS]!;
      views.outline = page[at + OUTLINE]!;
      const turn = clamped(rank + crowds.waitFor(views));
      if (turn > layer.lowest)
        this.push(layer, turn, rank, page[at + PARENT]!, page[at + EDIT]!, lengths, views);
      else if (taker.take(page[at + PARENT]!, page[at + EDIT]!, lengths & 0xffff, views)) {
        crowds.join(views);
        room--;
      }
    }
  }

  /** Forgets all of a layer's candidates but the best `count`. */
  trim(depth: number, count: number): void {
    const layer = this.byLayer[depth];
    for (let rank = RANKS - 1; layer && layer.size > count; ) {
      while (layer.ends[rank] === 0) rank--;
      const address = this.pop(layer, rank);
      const lengths = this.pages[address >>> PAGE_BITS]![(address & PAGE_MASK) + LENGTHS]!;
      this.leastForgotten = Math.min(this.leastForgotten, lengths >> 16);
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
    const end = layer.ends[turn]!;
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
    layer.ends[turn] = address + WORDS;
    layer.lowest = Math.min(layer.lowest, turn);
    layer.size++;
    this.size++;
  }

  /** Takes out a rank's last candidate, and gives where it is. Read it before another is pushed. */
  private pop(layer: Layer, rank: number): number {
    const address = layer.ends[rank]! - WORDS;
    const chunk = address - HEADER;
    const isFirst = (chunk & (CHUNK - 1)) === 0;
    if (isFirst) this.freeChunks.push(chunk);
    layer.ends[rank] = isFirst ? this.pages[chunk >>> PAGE_BITS]![chunk & PAGE_MASK]! : address;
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
    return chunk + HEADER;
  }
}
