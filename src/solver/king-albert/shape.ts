import { FAMILY, highest, twins } from "./bits.js";
import type { Family } from "./board.js";

/** By family, the twins that may change places whenever both are loose. Any makes a relaxed game. */
export type Blur = readonly [number, number];
export const FULL_BLUR: Blur = [FAMILY, FAMILY];
export const NO_BLUR: Blur = [0, 0];

/** The blurred cards that are loose, and whose twins are loose too. */
export function paired(family: Family, blur: Blur): number {
  const cards = family.loose();
  return cards & twins(cards) & blur[family.index]!;
}

/** Exchanges a paired card with its twin, and leaves every other card where it is. */
export function exchangeTwins(family: Family, card: number): void {
  const { straight, crossed } = family;
  const pair = card | twins(card);
  const guests = pair >> 2;
  const others = ~(pair | guests);
  family.straight = (straight & others) | twins(crossed & pair) | (crossed & guests);
  family.crossed = (crossed & others) | twins(straight & pair) | (straight & guests);
}

/**
 * Boards that differ only by exchanges of paired twins have one *shape*. This makes such exchanges
 * until no paired card is crossed, which turns most boards of one shape into the same board.
 */
export function reduceToShape(family: Family, blur: Blur): void {
  const pairs = paired(family, blur);
  for (;;) {
    const crossed = pairs & family.crossed & ~family.straight;
    if (crossed === 0) return;
    exchangeTwins(family, highest(crossed));
  }
}
