import {
  bitX,
  bitY,
  firstMissing,
  fromAce,
  highestBit,
  hostsOf,
  lowestIndex,
  seatedKinds,
  surplus,
} from "../../solver/klondike/bits.js";
import type { State } from "./state.js";
import { beyond, leading, lowest } from "./stock.js";
import type { World } from "./world.js";

/** The released cards, with the seen ones that could join them if no new guest took a host's room. */
export class Prospects {
  x = 0;
  y = 0;
  /** The kinds that would then have a place. */
  kinds = 0;
  /** As slots, after `inOrder`: the stock cards that would be taken, and those that would be in reach. */
  taken = 0;
  reach = 0;

  constructor(private readonly world: World) {}

  /** As if any stock card could be taken. A card that is left out cannot move before another is shown. */
  inAnyOrder(state: State): this {
    this.x = state.releasedX;
    this.y = state.releasedY;
    while (this.grow(state, state.topX | state.stockX, state.topY | state.stockY));
    return this;
  }

  /** An estimate that minds the stock's order: taking a card uncovers one, and shifts the later draws. */
  inOrder(state: State): this {
    const { world } = this;
    const { stock, blind } = state;
    const regroups = state.redeals > 0;
    let { topX: inReachX, topY: inReachY } = state;
    this.x = state.releasedX;
    this.y = state.releasedY;
    this.taken = 0;
    this.reach = 0;
    for (let reach = state.drawable | (regroups ? state.nextPass : 0); ; ) {
      for (let rest = reach & ~this.reach & ~blind; rest !== 0; rest &= rest - 1) {
        const code = world.inSlot[lowestIndex(rest)]!;
        inReachX |= bitX(code);
        inReachY |= bitY(code);
      }
      this.reach = reach;
      const { x, y } = this;
      if (!this.grow(state, inReachX, inReachY)) return this;
      for (let word = 0; word < 64; word += 32) {
        for (let rest = word === 0 ? this.x ^ x : this.y ^ y; rest !== 0; rest &= rest - 1) {
          const slot = world.slotOf[word + lowestIndex(rest)]!;
          this.taken |= slot;
          if (slot !== 0) reach |= highestBit(stock & ~this.taken & (slot - 1));
        }
      }
      const second = lowest(this.taken & (this.taken - 1));
      if (!regroups || this.taken === 0) continue;
      reach |= leading(state.aligned, stock) & beyond(lowest(this.taken));
      if (second !== 0) reach |= stock & beyond(second);
    }
  }

  /** Adds those of these cards that can go now, and says whether there were any. */
  private grow(state: State, cardsX: number, cardsY: number): boolean {
    const { x, y } = this;
    const { topX, topY } = state;
    const downX = state.releasedX & ~fromAce(x);
    const downY = state.releasedY & ~fromAce(y);
    const spare = surplus(topX | x, topY | y, hostsOf(downX), hostsOf(downY));
    this.kinds = seatedKinds(spare, downX, downY, state.open + this.emptied(topX & x, topY & y));
    this.x |= cardsX & (this.kinds | firstMissing(x));
    this.y |= cardsY & (this.kinds | firstMissing(y));
    return this.x !== x || this.y !== y;
  }

  /** How many of these tops lie on no face-down card. */
  private emptied(x: number, y: number): number {
    const { depth } = this.world;
    let count = 0;
    for (let rest = x; rest !== 0; rest &= rest - 1) count += +(depth[lowestIndex(rest)] === 0);
    for (let rest = y; rest !== 0; rest &= rest - 1)
      count += +(depth[32 + lowestIndex(rest)] === 0);
    return count;
  }
}
