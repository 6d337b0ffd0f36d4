import {
  type Code,
  firstMissing,
  fromAce,
  guestsOf,
  hostsOf,
  KINGS,
  kingCount,
  lowestIndex,
  safeKinds,
  surplus,
} from "../../solver/klondike/bits.js";
import { countBits } from "../../solver/search/count-bits.js";
import type { State } from "./state.js";
import { alignedAfter, drawableAfter } from "./stock.js";
import type { World } from "./world.js";

/**
 * What instinct makes of a move that turns no card over. The weights are rounded from a random
 * search for the most Draw 3 playouts won, on deals from 2,000,000 up.
 */
const WEIGHTS = {
  // A column's last dealt card moves, to another column or up.
  empty: 0,
  emptyUp: 60,
  emptyWithOneEmpty: -60,
  emptyForTopKing: 150,
  emptyForStockKing: 80,

  // A stock card goes up, and the next of its suit may follow.
  up: -10,
  upSafe: 10,
  upThenTop: 80,
  upThenStock: 30,

  // A stock card goes to a column, where it may take the only place that its twin has.
  place: -90,
  placePerRank: 6,
  placeKing: -40,
  blocksTop: -70,
  blocksStock: -20,
  blocksUnseen: -60,

  // It makes a place for a card that has none.
  hostsTop: 60,
  hostsTopPerDepth: 35,
  hostsAwaited: 120,
  hostsAwaitedLater: 50,
  hostsStock: 10,

  // Taking it changes which stock cards are in reach, now and on every later pass.
  couldWait: -18,
  showsNothing: -40,
  showsPlayable: 5,
  showsUrgent: 15,
  showsRising: 15,
  alignsPlayable: 30,
  alignsUrgent: 25,
} as const;

const twinOf = (code: Code): Code => code ^ 32;

/** Scores a move that turns no card over, from what a player sees. `look` at each state first. */
export class Instinct {
  /** The kinds that have a free place in a column, and those with one for each twin. */
  private placeable = 0;
  private roomy = 0;
  /** The kinds in the stock that a top waits for, itself or through other stock cards. */
  private awaited = 0;
  /** As slots: the stock cards that can go up, that can go anywhere, and that fit and are awaited. */
  private rising = 0;
  private playable = 0;
  private urgent = 0;

  constructor(private readonly world: World) {}

  look(state: State): void {
    const { releasedX, releasedY, topX, topY, stockX, stockY } = state;
    const downX = releasedX & ~fromAce(releasedX);
    const downY = releasedY & ~fromAce(releasedY);
    const emptyColumns = state.open - kingCount(downX, downY);
    const uncovered = surplus(topX | downX, topY | downY, hostsOf(downX), hostsOf(downY));
    const bothUncovered = guestsOf((topX | downX) & (topY | downY)) & ~(downX | downY);
    const placeable = guestsOf(uncovered) | (emptyColumns > 0 ? KINGS : 0);
    let awaited = 0;
    for (let kinds = topX | topY; kinds !== 0; awaited |= kinds) {
      kinds = hostsOf(kinds & ~placeable) & (stockX | stockY);
    }
    this.placeable = placeable;
    this.roomy = bothUncovered | (emptyColumns > 1 ? KINGS : 0);
    this.awaited = awaited;
    const { world } = this;
    this.rising = world.slotsOf(firstMissing(releasedX) & stockX, firstMissing(releasedY) & stockY);
    this.urgent = world.slotsOfKinds(placeable & awaited);
    this.playable =
      this.rising | this.urgent | world.slotsOfKinds(placeable & ~awaited & (stockX | stockY));
  }

  score(state: State, code: Code): number {
    const slot = this.world.slotOf[code]!;
    const goesUp = state.isNextUp(code);
    if (slot === 0) return this.scoreEmptying(state, goesUp);
    const takesLastPlace = !goesUp && (this.roomy & (1 << code)) === 0;
    const shown = drawableAfter(slot, state.aligned, state.stock);
    const rival = takesLastPlace ? this.world.slotOf[twinOf(code)]! : 0;
    return (
      (goesUp ? this.scoreUp(state, code, shown) : scorePlacing(state, code, takesLastPlace)) +
      this.scoreHosting(state, code, shown) +
      this.scoreRegrouping(state, slot, shown, this.playable & ~rival)
    );
  }

  private scoreEmptying(state: State, goesUp: boolean): number {
    const score = goesUp ? WEIGHTS.emptyUp : WEIGHTS.empty;
    if (this.placeable & KINGS) return score + WEIGHTS.emptyWithOneEmpty;
    if ((state.topX | state.topY) & KINGS) return score + WEIGHTS.emptyForTopKing;
    return (state.stockX | state.stockY) & KINGS ? score + WEIGHTS.emptyForStockKing : score;
  }

  private scoreUp(state: State, code: Code, shown: number): number {
    const isSafe = (safeKinds(state.releasedX, state.releasedY) & (1 << code)) !== 0;
    const score = isSafe ? WEIGHTS.upSafe : WEIGHTS.up;
    if (state.isTop(code + 1)) return score + WEIGHTS.upThenTop;
    return this.world.slotOf[code + 1]! & shown ? score + WEIGHTS.upThenStock : score;
  }

  private scoreHosting(state: State, code: Code, shown: number): number {
    const guest = guestsOf((1 << code) & this.placeable) & ~this.placeable;
    if (guest === 0) return 0;
    const { depth, slotOf } = this.world;
    const inX = lowestIndex(guest);
    if (guest & (state.topX | state.topY)) {
      return (
        WEIGHTS.hostsTop + WEIGHTS.hostsTopPerDepth * depth[guest & state.topX ? inX : inX + 32]!
      );
    }
    const isShown = ((slotOf[inX]! | slotOf[inX + 32]!) & shown) !== 0;
    if (guest & this.awaited) return isShown ? WEIGHTS.hostsAwaited : WEIGHTS.hostsAwaitedLater;
    return isShown ? WEIGHTS.hostsStock : 0;
  }

  private scoreRegrouping(state: State, slot: number, shown: number, playable: number): number {
    const aligned = alignedAfter(slot, state.aligned, state.stock) & playable;
    const inReach = shown & playable;
    return (
      (inReach === 0 ? WEIGHTS.showsNothing : 0) +
      (slot & state.aligned ? WEIGHTS.couldWait : 0) +
      WEIGHTS.showsPlayable * countBits(inReach) +
      WEIGHTS.showsUrgent * countBits(inReach & this.urgent) +
      WEIGHTS.showsRising * countBits(inReach & this.rising) +
      WEIGHTS.alignsPlayable * countBits(aligned) +
      WEIGHTS.alignsUrgent * countBits(aligned & (this.urgent | this.rising))
    );
  }
}

function scorePlacing(state: State, code: Code, takesLastPlace: boolean): number {
  const score =
    (1 << code) & KINGS ? WEIGHTS.placeKing : WEIGHTS.place + WEIGHTS.placePerRank * (code & 15);
  if (!takesLastPlace || state.isReleased(twinOf(code))) return score;
  if (state.isTop(twinOf(code))) return score + WEIGHTS.blocksTop;
  return score + (state.isInStock(twinOf(code)) ? WEIGHTS.blocksStock : WEIGHTS.blocksUnseen);
}
