import type { Meter } from "../search/meter.js";
import type { Edit } from "./key.js";
import { claimWords } from "./tree.js";

/** A candidate's words. `NEXT` is where the next one of the same rank starts, or 0. */
const NEXT = 0;
const PARENT = 1;
const EDIT = 2;
const MOVES = 3;
/** A length that no win by way of the candidate can beat, or `TAKEN`. */
const LEAST = 4;
/** The rank that it came with, before any wait. */
const RANK = 5;
const WORDS = 6;

const TAKEN = 2 ** 30;

export const NEVER = -1;

/** Takes a candidate and gives 0, or gives how many more ranks it must wait, or `NEVER`. */
type Taker = (parent: number, edit: Edit, moves: number, waited: number) => number;

/** The steps that lead out of one layer of a beam, in a list for each rank. */
export class Candidates {
  private words = new Int32Array(WORDS * 256);
  private end = WORDS;
  private readonly firstOfRank: Int32Array;
  private lowest = TAKEN;
  private highest = 0;

  constructor(
    private readonly meter: Meter,
    highestRank: number,
  ) {
    this.firstOfRank = new Int32Array(highestRank + 1);
  }

  add(rank: number, parent: number, edit: Edit, moves: number, least: number): void {
    if (this.end === this.words.length) this.grow();
    const { words, end } = this;
    words[end + RANK] = rank;
    words[end + PARENT] = parent;
    words[end + EDIT] = edit;
    words[end + MOVES] = moves;
    words[end + LEAST] = least;
    this.link(end, rank);
    this.end += WORDS;
  }

  /** Offers those not yet taken, lowest rank first, for as long as there is room. */
  offer(take: Taker, hasRoom: () => boolean): void {
    const { words, firstOfRank } = this;
    for (let rank = this.lowest; rank <= this.highest; rank++) {
      for (let at = firstOfRank[rank]!; at !== 0; at = firstOfRank[rank]!) {
        if (!hasRoom()) return;
        firstOfRank[rank] = words[at + NEXT]!;
        const waited = rank - words[at + RANK]!;
        const wait = take(words[at + PARENT]!, words[at + EDIT]!, words[at + MOVES]!, waited);
        if (wait === 0) words[at + LEAST] = TAKEN;
        else if (wait !== NEVER) this.link(at, rank + wait);
      }
    }
  }

  /** Forgets them all, and gives a length that no win by way of an untaken one can beat. */
  dropRest(): number {
    let least = TAKEN;
    for (let at = WORDS; at < this.end; at += WORDS) {
      least = Math.min(least, this.words[at + LEAST]!);
    }
    this.firstOfRank.fill(0, this.lowest, this.highest + 1);
    this.end = WORDS;
    this.lowest = TAKEN;
    this.highest = 0;
    return least;
  }

  private link(at: number, rank: number): void {
    this.words[at + NEXT] = this.firstOfRank[rank]!;
    this.firstOfRank[rank] = at;
    this.lowest = Math.min(this.lowest, rank);
    this.highest = Math.max(this.highest, rank);
  }

  private grow(): void {
    const old = this.words;
    this.words = claimWords(this.meter, old.length * 2);
    this.words.set(old);
  }
}
