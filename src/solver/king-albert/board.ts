import { DECK, rankOf, suitOf } from "../../engine/cards.js";
import { bitOf, FAMILY, familyOf, slotOf } from "./bits.js";
import { Family } from "./family.js";
import type { Start } from "./start.js";

/** A position: the two families. */
export class BitBoard {
  readonly first: Family;
  readonly second: Family;

  /** A board with no cards, to copy or read into. */
  constructor(start: Start) {
    this.first = new Family(start, 0);
    this.second = new Family(start, 1);
    this.first.other = this.second;
    this.second.other = this.first;
  }

  static atStart(start: Start): BitBoard {
    const board = new BitBoard(start);
    const { columns, foundations } = start.position;
    for (const card of DECK) {
      const slot = slotOf(card);
      if (rankOf(card) <= foundations[suitOf(card)]!)
        board.family(familyOf(slot)).up |= bitOf(slot);
    }
    for (const { cards } of columns) {
      if (cards.length > 0) board.first.uncover(slotOf(cards.at(-1)!));
    }
    return board;
  }

  family(index: number): Family {
    return index === 0 ? this.first : this.second;
  }

  copy(from: BitBoard): void {
    this.first.copy(from.first);
    this.second.copy(from.second);
  }

  equals(other: BitBoard): boolean {
    return this.first.equals(other.first) && this.second.equals(other.second);
  }

  isWon(): boolean {
    return (this.first.up & this.second.up) === FAMILY;
  }
}
