import { DECK_SIZE } from "./cards.js";
import type { Rules } from "./rules.js";

export const STAKE = DECK_SIZE;
export const PAY_A_CARD = 5;

/** Whether the rules are a casino's: as many passes as a draw turns cards. */
export const isVegas = ({ draw, passes }: Rules): boolean => passes === draw;

/** What a Vegas game pays for the cards that are up at its end, less what it cost. */
export const gainOf = (cardsUp: number): number => PAY_A_CARD * cardsUp - STAKE;
