/** Added to a card's code in an action: the card goes to its foundation, not onto a column. */
export const UP = 64;
export const CODE_MASK = UP - 1;

const WORDS = 5;

/**
 * The moves still to be tried at every depth of a search. A *choice* is an action, with the set of
 * cards that it brings in first, and a score: the highest is tried first. In the relaxed game it also
 * has the kinds of which `either` twin is in.
 */
export class ChoiceStack {
  /** A search notes this before it pushes a position's choices; they are spent when it is back. */
  end = 0;
  /** The choice last taken. */
  action = 0;
  x = 0;
  y = 0;
  either = 0;
  private words = new Int32Array(WORDS * 256);

  push(score: number, action: number, x: number, y: number, either: number): void {
    const { end } = this;
    if (end === this.words.length) {
      const longer = new Int32Array(2 * end);
      longer.set(this.words);
      this.words = longer;
    }
    const { words } = this;
    words[end] = score;
    words[end + 1] = action;
    words[end + 2] = x;
    words[end + 3] = y;
    words[end + 4] = either;
    this.end = end + WORDS;
  }

  /** Takes the best choice of those pushed since `end` was `first`. */
  takeBest(first: number): void {
    const { words, end } = this;
    let best = first;
    for (let at = first + WORDS; at < end; at += WORDS) if (words[at]! > words[best]!) best = at;
    this.action = words[best + 1]!;
    this.x = words[best + 2]!;
    this.y = words[best + 3]!;
    this.either = words[best + 4]!;
    this.remove(best);
  }

  /** Whether a choice pushed since `first` brings in only cards of this set. */
  hasSubset(first: number, x: number, y: number, either: number): boolean {
    const { words, end } = this;
    for (let at = first; at < end; at += WORDS) {
      const more = (words[at + 2]! & ~x) | (words[at + 3]! & ~y);
      if ((more | (words[at + 4]! & ~(x | y | either))) === 0) return true;
    }
    return false;
  }

  /** Drops the choices pushed since `first` that bring in all of this set. */
  dropSupersets(first: number, x: number, y: number, either: number): void {
    const { words } = this;
    for (let at = this.end - WORDS; at >= first; at -= WORDS) {
      const kinds = words[at + 2]! | words[at + 3]! | words[at + 4]!;
      const fewer = (x & ~words[at + 2]!) | (y & ~words[at + 3]!) | (either & ~kinds);
      if (fewer === 0) this.remove(at);
    }
  }

  private remove(at: number): void {
    const { words } = this;
    const last = this.end - WORDS;
    words[at] = words[last]!;
    words[at + 1] = words[last + 1]!;
    words[at + 2] = words[last + 2]!;
    words[at + 3] = words[last + 3]!;
    words[at + 4] = words[last + 4]!;
    this.end = last;
  }
}
