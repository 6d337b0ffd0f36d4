// Which cards a state can release. A card can go if the released cards, with it among them, can all
// be *arranged*: each on its foundation, on a face-up card, or, for a King, in an open column.
import {
  bitX,
  bitY,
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
import { NO_CARD, type State } from "./state.js";
import type { World } from "./world.js";

/** No state has more moves: seven tops and the whole stock. */
export const MAX_MOVES = 31;

/** A top that can go up for good, or `NO_CARD`. */
export function safeTop({ releasedX, releasedY, topX, topY }: State): Code {
  const kinds = safeKinds(releasedX, releasedY);
  const x = topX & kinds & firstMissing(releasedX);
  if (x !== 0) return lowestIndex(x);
  const y = topY & kinds & firstMissing(releasedY);
  return y !== 0 ? 32 + lowestIndex(y) : NO_CARD;
}

export function canRelease(state: State, code: Code, world: World): boolean {
  if ((world.slotOf[code]! & ~state.drawable) !== 0) return false;
  const x = state.releasedX | bitX(code);
  const y = state.releasedY | bitY(code);
  return canArrange(state, x, y, fromAce(x), fromAce(y));
}

/**
 * Writes the tops, and the stock cards too if asked, that pass `canRelease` into `codes` from
 * `first` on, and gives the end of the list. Masks decide most cards without a call.
 */
export function listReleases(
  state: State,
  withStock: boolean,
  world: World,
  codes: Int32Array,
  first: number,
): number {
  const { releasedX, releasedY, topX, topY } = state;
  const downX = releasedX & ~fromAce(releasedX);
  const downY = releasedY & ~fromAce(releasedY);
  const needX = hostsOf(downX);
  const needY = hostsOf(downY);
  const kings = kingCount(downX, downY) < state.open ? KINGS : 0;
  const mayFit = guestsOf(surplus(topX | releasedX, topY | releasedY, needX, needY)) | kings;
  const fits = guestsOf(surplus(topX | downX, topY | downY, needX, needY)) | kings;
  // The sure cases hold only while no card is needed back from a foundation.
  const isSettled = surplus(needX, needY, topX | downX, topY | downY) === 0;
  let end = first;
  for (let word = 0; word < 64; word += 32) {
    const tops = word === 0 ? topX : topY;
    const cards = withStock ? tops | (word === 0 ? state.stockX : state.stockY) : tops;
    const next = firstMissing(word === 0 ? releasedX : releasedY);
    const sure = isSettled ? fits | (next & ~(tops & (needX | needY))) : 0;
    for (let rest = cards & (mayFit | next); rest !== 0; rest &= rest - 1) {
      const code = word + lowestIndex(rest);
      if ((world.slotOf[code]! & ~state.drawable) !== 0) continue;
      if ((sure & rest & -rest) !== 0 || canRelease(state, code, world)) codes[end++] = code;
    }
  }
  return end;
}

/** Starts with all up that can be, and brings down only what some card needs to sit on. */
function canArrange(state: State, x: number, y: number, upX: number, upY: number): boolean {
  const downX = x & ~upX;
  const downY = y & ~upY;
  const needX = hostsOf(downX);
  const needY = hostsOf(downY);
  const faceUpX = (state.topX & ~x) | downX;
  const faceUpY = (state.topY & ~y) | downY;
  const lacking = surplus(needX, needY, faceUpX, faceUpY);
  if (lacking === 0) return kingCount(downX, downY) <= state.open;
  if (surplus(needX, needY, faceUpX | upX, faceUpY | upY) !== 0) return false;
  const host = lacking & -lacking;
  return (
    ((upX & host) !== 0 && canArrange(state, x, y, fromAce(upX ^ host), upY)) ||
    ((upY & host) !== 0 && canArrange(state, x, y, upX, fromAce(upY ^ host)))
  );
}
