// What a baseline, a run or a search says of a position, as bounds on the cards that can go up.
import { DECK_SIZE } from "../engine/cards.js";
import type { Position } from "../engine/position.js";
import type { Rules } from "../engine/rules.js";
import { countAfter, isCountable, solvePosition } from "../solver/choose.js";
import type { Limits, Verdict } from "../solver/prove.js";

export interface Claim {
  readonly verdict: Verdict;
  /** How many cards a line gets up, and whether none gets more. */
  readonly cards?: number;
  readonly proved?: boolean;
  /** The error that ended a search, such as a line that failed its replay. */
  readonly failure?: string;
}

export const leastOf = ({ verdict, cards = 0 }: Claim): number =>
  verdict === "won" ? DECK_SIZE : cards;

export const mostOf = ({ verdict, cards = DECK_SIZE, proved }: Claim): number =>
  Math.min(proved ? cards : DECK_SIZE, DECK_SIZE - Number(verdict === "lost"));

/** Whether a search's answer cannot be right if the claim is. */
export const contradicts = (answer: Claim, claim: Claim): boolean =>
  answer.failure !== undefined ||
  Math.max(leastOf(answer), leastOf(claim)) > Math.min(mostOf(answer), mostOf(claim));

/** How a position is to be solved. */
export interface Manner {
  readonly rules: Rules;
  /** See `Meter.unlessHasty`. */
  readonly isHasty?: boolean;
  /** Whether a loss gets its count of cards, if the rules have one. */
  readonly counts?: boolean;
}

export interface Answer extends Claim {
  /** Those of the verdict, and those with the count's too. */
  readonly nodes: number;
  readonly spent: number;
}

/** What the fast search says. */
export function answerOf(manner: Manner, position: Position, given: Limits): Answer {
  const { rules, isHasty, counts } = manner;
  const limits = { ...given, isHasty };
  try {
    const outcome = solvePosition(rules, position, limits);
    const { verdict, nodes } = outcome;
    if (!counts || !isCountable(rules)) return { verdict, nodes, spent: nodes };
    const { cards, provedMost, nodes: spent } = countAfter(rules, position, outcome, limits);
    return { verdict, cards, proved: provedMost, nodes, spent };
  } catch (error) {
    return { verdict: "unsettled", failure: String(error), nodes: 0, spent: 0 };
  }
}
