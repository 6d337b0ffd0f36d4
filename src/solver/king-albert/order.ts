import type { Meter } from "../search/meter.js";
import { Table } from "../search/table.js";
import type { BitBoard } from "./board.js";
import type { Cost } from "./cost.js";

/** Gives a new position its place in the queue: the lower, the sooner. It may change the board. */
export type Order = (board: BitBoard) => number;

/** In the units of `Cost`: for each doubling of a crowd, and for each 4 of its square root. */
const CROWD_DOUBLING = 19;
const CROWD_ROOT = 3;

const crowds = new Table();

/**
 * Cheapest first, but a position waits longer the more have been met with its anchors. Otherwise
 * one promising dead end would be rearranged in every way before anything else was tried.
 */
export function byPromise(cost: Cost, meter: Meter): Order {
  crowds.reset(meter);
  return (board) => {
    const crowd = meet(crowds, board.first.anchors, board.second.anchors);
    return (
      cost.of(board) + CROWD_DOUBLING * doublings(crowd) + ((CROWD_ROOT * Math.sqrt(crowd)) >> 2)
    );
  };
}

/** Counts one more meeting with a key, and returns the count. */
export function meet(counts: Table, a: number, b: number): number {
  const times = counts.get(a, b) + 1;
  counts.set(a, b, times);
  return times;
}

export const doublings = (times: number): number => 31 - Math.clz32(times);
