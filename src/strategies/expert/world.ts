import { DECK, rankOf, suitOf } from "../../engine/cards.js";
import { talonOf } from "../../engine/talon.js";
import type { Twister } from "../../engine/twister.js";
import { type Code, codeOf, lowestIndex } from "../../solver/klondike/bits.js";
import type { View } from "../referee.js";

/** The cards of a view whose stock is known, with a guess at the face-down ones. */
export class World {
  /** Each card's slot in the stock; 0 for a card of the columns. */
  readonly slotOf = new Int32Array(64);
  /** How many face-down cards lie under a card that has not moved, and the nearest of them. */
  readonly depth = new Int32Array(64);
  readonly under = new Int32Array(64);
  readonly unseen: Code[];
  /** The cards that lie on face-down ones. */
  private readonly heads: Code[] = [];

  constructor(view: View) {
    const stock = talonOf(view);
    for (const [place, code] of stock.map(codeOf).entries()) {
      this.slotOf[code] = 1 << place;
    }
    for (const { cards, faceDown } of view.columns.filter((column) => column.faceDown > 0)) {
      const head = codeOf(cards[faceDown]!);
      this.heads.push(head);
      this.depth[head] = faceDown;
    }
    const inView = new Set([...stock, ...view.columns.flatMap(({ cards }) => cards)]);
    this.unseen = DECK.filter(
      (card) => !inView.has(card) && rankOf(card) > view.foundations[suitOf(card)]!,
    ).map(codeOf);
  }

  /** Deals the unseen cards afresh into the face-down places. */
  guess(chance: Twister): void {
    const { unseen, depth, under } = this;
    let left = unseen.length;
    for (let above of this.heads) {
      for (let height = depth[above]! - 1; height >= 0; height--) {
        const pick = chance.below(left--);
        const code = unseen[pick]!;
        unseen[pick] = unseen[left]!;
        unseen[left] = code;
        under[above] = code;
        depth[code] = height;
        above = code;
      }
    }
  }

  /** The slots that cards of these kinds have, or had. */
  slotsOfKinds(kinds: number): number {
    let slots = 0;
    for (let rest = kinds; rest !== 0; rest &= rest - 1) {
      const inX = lowestIndex(rest);
      slots |= this.slotOf[inX]! | this.slotOf[inX + 32]!;
    }
    return slots;
  }

  /** The slots that these cards have, or had. */
  slotsOf(x: number, y: number): number {
    let slots = 0;
    for (let rest = x; rest !== 0; rest &= rest - 1) slots |= this.slotOf[lowestIndex(rest)]!;
    for (let rest = y; rest !== 0; rest &= rest - 1) slots |= this.slotOf[32 + lowestIndex(rest)]!;
    return slots;
  }
}
