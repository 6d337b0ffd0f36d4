import { alternatesOn, type Card, DECK_SIZE } from "../../engine/cards.js";
import type { Position } from "../../engine/position.js";
import { bitOf, familyOf, SLOTS, type Slot, slotOf } from "./bits.js";

/** In place of a slot: the bottom of a column. */
export const BOTTOM = -1;

/** What a search knows of the position that it began from. It never changes during the search. */
export class Start {
  readonly columns: number;
  /** The reserve's cards, by family. */
  readonly reserve = new Int32Array(2);
  /** By family, the cards that lie on the floor or on a card that they build on. */
  readonly inOrder = new Int32Array(2);
  /** For each card in a column, the slot that it lies on, or `BOTTOM`. */
  readonly under = new Int8Array(SLOTS);
  /** At slot × 2 + family: a card's *pile*, which is the card with all those beneath it. */
  readonly pile = new Int32Array(SLOTS * 2);

  constructor(
    readonly position: Position,
    readonly worryBack: boolean,
    /** How many cards a win leaves up. */
    readonly goal = DECK_SIZE,
  ) {
    this.columns = position.columns.length;
    for (const card of position.reserve) include(this.reserve, card);
    for (const { cards } of position.columns) {
      const pile = new Int32Array(2);
      cards.forEach((card, index) => {
        const below = cards[index - 1];
        this.under[slotOf(card)] = below === undefined ? BOTTOM : slotOf(below);
        if (below === undefined || alternatesOn(card, below)) include(this.inOrder, card);
        include(pile, card);
        this.pile.set(pile, slotOf(card) * 2);
      });
    }
  }
}

function include(families: Int32Array, card: Card): void {
  const slot: Slot = slotOf(card);
  families[familyOf(slot)]! |= bitOf(slot);
}
