import type { Card } from "../../engine/cards.js";

/**
 * A step is a card and the place where it comes to lie: on another card, or at one of the places
 * below. It names no column and leaves out the draws, so it keeps its meaning when the steps before
 * it change.
 */
export type Step = number;
export type Plan = readonly Step[];

/** The bottom of a column, whichever column it is. */
export const FLOOR = 52;
export const FOUNDATION = 53;
export const RESERVE = 54;
/** The stock and the waste together. */
export const TALON = 55;
/** Whichever free cell is empty. */
export const CELL = 56;
export const PLACES = 57;
/** In a step that is only to be spelled: whichever column takes the card. */
export const ANY_COLUMN = PLACES;

export const STEP_BITS = 12;

export const stepOf = (card: Card, place: number): Step => (card << 6) | place;
export const cardIn = (step: Step): Card => step >> 6;
export const placeIn = (step: Step): number => step & 63;
