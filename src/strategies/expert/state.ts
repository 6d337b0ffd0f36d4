import { type Card, KING, rankOf } from "../../engine/cards.js";
import { drawableCards, talonOf } from "../../engine/talon.js";
import {
  ALL,
  bitX,
  bitY,
  type Code,
  codeOf,
  firstMissing,
  KINGS,
} from "../../solver/klondike/bits.js";
import type { View } from "../referee.js";
import { alignedAfter, drawableAfter } from "./stock.js";
import type { World } from "./world.js";

export const NO_CARD: Code = -1;

/**
 * All that a player knows of a Klondike position, in the solver's terms. A card is *released* once
 * it has left the place where it was dealt, and a move is the release of one more. A *top* is a
 * column's unreleased face-up card. A King at the foot of a column counts as released.
 */
export class State {
  releasedX = 0;
  releasedY = 0;
  topX = 0;
  topY = 0;
  stockX = 0;
  stockY = 0;
  /** The columns with no unreleased card. Each can hold one released King. */
  open = 0;
  /** As slots: the stock's cards, those on which a fresh pass's full draws end, and all in reach. */
  stock = 0;
  aligned = 0;
  drawable = 0;

  static of(view: View, draw: number, world: World): State {
    const state = new State();
    const tops = view.columns.flatMap(({ cards, faceDown }) =>
      cards.slice(faceDown, faceDown + 1).filter((card) => faceDown > 0 || rankOf(card) !== KING),
    );
    const stock = talonOf(view);
    const [unseenX, unseenY] = wordsOf(world.unseen);
    [state.topX, state.topY] = wordsOf(tops.map(codeOf));
    [state.stockX, state.stockY] = wordsOf(stock.map(codeOf));
    state.releasedX = ALL & ~(state.topX | state.stockX | unseenX);
    state.releasedY = ALL & ~(state.topY | state.stockY | unseenY);
    state.open = view.columns.length - tops.length;
    const slotsOf = (cards: readonly Card[]): number =>
      cards.reduce((slots, card) => slots | world.slotOf[codeOf(card)]!, 0);
    // The last card can be reached even if no full draw ends on it.
    const inFullDraws = stock.slice(0, stock.length - (stock.length % draw));
    state.stock = slotsOf(stock);
    state.aligned = slotsOf(drawableCards({ ...view, waste: [], stock: inFullDraws }, draw));
    state.drawable = slotsOf(drawableCards(view, draw));
    return state;
  }

  copy(other: State): this {
    this.releasedX = other.releasedX;
    this.releasedY = other.releasedY;
    this.topX = other.topX;
    this.topY = other.topY;
    this.stockX = other.stockX;
    this.stockY = other.stockY;
    this.open = other.open;
    this.stock = other.stock;
    this.aligned = other.aligned;
    this.drawable = other.drawable;
    return this;
  }

  isWon(): boolean {
    return (this.releasedX & this.releasedY) === ALL;
  }

  isTop(code: Code): boolean {
    return has(this.topX, this.topY, code);
  }

  isInStock(code: Code): boolean {
    return has(this.stockX, this.stockY, code);
  }

  isReleased(code: Code): boolean {
    return has(this.releasedX, this.releasedY, code);
  }

  isNextUp(code: Code): boolean {
    return has(firstMissing(this.releasedX), firstMissing(this.releasedY), code);
  }

  /** Two states of one world seldom share a hash. If they do, a move is missed: no proof is at stake. */
  hash(): number {
    const mixed = Math.imul(this.releasedX, 0x9e3779b1) ^ this.drawable;
    return Math.imul(Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) ^ this.releasedY, 0xc2b2ae35);
  }

  /** Releases a card. If it lay on a face-down one, `turnUp` completes the move. */
  release(code: Code, world: World): void {
    const x = bitX(code);
    const y = bitY(code);
    const slot = world.slotOf[code]!;
    this.releasedX |= x;
    this.releasedY |= y;
    if (slot === 0) {
      this.topX ^= x;
      this.topY ^= y;
      if (world.depth[code] === 0) this.open++;
      return;
    }
    this.stockX ^= x;
    this.stockY ^= y;
    this.drawable = drawableAfter(slot, this.aligned, this.stock);
    this.aligned = alignedAfter(slot, this.aligned, this.stock);
    this.stock ^= slot;
  }

  turnUp(code: Code, world: World): void {
    this.topX |= bitX(code);
    this.topY |= bitY(code);
    if (world.depth[code] === 0 && ((1 << code) & KINGS) !== 0) this.release(code, world);
  }
}

const has = (x: number, y: number, code: Code): boolean =>
  (((code < 32 ? x : y) >> code) & 1) !== 0;

export function wordsOf(codes: readonly Code[]): [x: number, y: number] {
  return [
    codes.reduce((x, code) => x | bitX(code), 0),
    codes.reduce((y, code) => y | bitY(code), 0),
  ];
}
