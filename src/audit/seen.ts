import { type Card, DECK_SIZE, suitOf } from "../engine/cards.js";
import { buildsOn, limitsPasses } from "../engine/rules.js";
import type { Meter } from "../solver/search/meter.js";
import { type Board, CELL, FLOOR, UP } from "./board.js";

/** A key has three bits for each card, ten cards a word. Its last word adds the waste and the pass. */
const WORDS = 6;
const FIRST_SLOTS = 1024;

/** Where a card is, as far as the rest of the game can tell. */
function codeOf(board: Board, card: Card): number {
  const place = board.under[card]!;
  if (place === UP) return 1;
  if (place === FLOOR) return 2;
  if (place === CELL) return 7;
  // No move puts a card in any other place, so such a card is where it started.
  if (place > FLOOR || board.isFaceDown[place] || !buildsOn(board.rules, card, place)) return 0;
  // Cut 4. It does not matter which of two twins a card lies on.
  return board.cuts.twins ? 3 : 3 + suitOf(place);
}

/** The positions that a search has met. It holds whole keys, and forgets none. */
export class Seen {
  private slots = new Int32Array(FIRST_SLOTS * WORDS);
  private count = 0;
  private readonly key = new Int32Array(WORDS);

  constructor(private readonly meter: Meter) {}

  /** Whether the position is new. */
  add(board: Board): boolean {
    const { key } = this;
    // Cut 2. With no limit, a waste that the next pass comes round to is as good as an empty one.
    const comesRound = !limitsPasses(board.rules) && board.isInPass(board.waste - 1, 0);
    key.fill(0);
    // The pass is at least 1, so no key ends in the 0 of an empty slot.
    key[WORDS - 1] = (board.pass << 6) | (comesRound ? 0 : board.waste);
    for (let card = 0; card < DECK_SIZE; card++) {
      const word = (card / 10) | 0;
      key[word] = (key[word]! << 3) | codeOf(board, card);
    }
    if (!this.insert(key, 0)) return false;
    if (++this.count * WORDS > 0.7 * this.slots.length) this.grow();
    return true;
  }

  private insert(words: Int32Array, start: number): boolean {
    const { slots } = this;
    let hash = 0;
    for (let word = 0; word < WORDS; word++) {
      hash = Math.imul(hash ^ words[start + word]!, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    for (let at = (hash & (slots.length / WORDS - 1)) * WORDS; ; at = (at + WORDS) % slots.length) {
      if (slots[at + WORDS - 1] === 0) {
        for (let word = 0; word < WORDS; word++) slots[at + word] = words[start + word]!;
        return true;
      }
      let same = 0;
      while (same < WORDS && slots[at + same] === words[start + same]) same++;
      if (same === WORDS) return false;
    }
  }

  private grow(): void {
    const old = this.slots;
    this.meter.claim(2 * old.byteLength);
    this.slots = new Int32Array(2 * old.length);
    for (let at = 0; at < old.length; at += WORDS)
      if (old[at + WORDS - 1] !== 0) this.insert(old, at);
  }
}
