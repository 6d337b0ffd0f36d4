import { klondike } from "../../src/engine/games.js";
import type { Rules } from "../../src/engine/rules.js";
import type { NetworkName } from "../../src/strategies/expert/networks.js";

/** Each network trains on the deals from this one up, once each. No figure in the manual uses them. */
export const FIRST_DEAL = 10_000_001;

export interface Exercise {
  readonly rules: Rules;
  readonly countsCards: boolean;
}

export interface Course {
  readonly deals: number;
  /** The first rate of learning. It falls in a straight line to nothing. */
  readonly rate: number;
  /** Deals take these in turn. Most are the network's own rule set, and the rest are its neighbours. */
  readonly exercises: readonly Exercise[];
}

const forWins = (rules: Rules, times = 1): Exercise[] =>
  new Array(times).fill({ rules, countsCards: false });
const forCards = (rules: Rules, times = 1): Exercise[] =>
  new Array(times).fill({ rules, countsCards: true });
const forBoth = (rules: Rules): Exercise[] => [...forWins(rules), ...forCards(rules)];

export const COURSES: Readonly<Record<NetworkName, Course>> = {
  draw1: {
    deals: 80_000,
    rate: 0.001,
    exercises: [
      ...forWins(klondike(1), 7),
      ...forCards(klondike(1)),
      ...forWins(klondike(1, false), 2),
    ],
  },
  draw3: {
    deals: 600_000,
    rate: 0.0007,
    exercises: [
      ...forWins(klondike(3), 38),
      ...forCards(klondike(3), 2),
      ...forWins(klondike(3, false), 5),
      ...[2, 4, 5, 6, 7].flatMap((draw) => forWins(klondike(draw))),
    ],
  },
  vegas1: {
    deals: 200_000,
    rate: 0.004,
    exercises: [
      ...forCards(klondike(1, true, 1), 20),
      ...forWins(klondike(1, true, 1), 8),
      ...forBoth(klondike(1, false, 1)),
      ...forBoth(klondike(1, false, 1)),
      ...[2, 3, 5].flatMap((passes) => forBoth(klondike(1, true, passes))),
    ],
  },
  vegas3: {
    deals: 300_000,
    rate: 0.004,
    exercises: [
      ...forCards(klondike(3, true, 3), 24),
      ...forWins(klondike(3, true, 3), 10),
      ...forBoth(klondike(3, false, 3)),
      ...forBoth(klondike(3, false, 3)),
      ...[1, 2, 4, 6].flatMap((passes) => forBoth(klondike(3, true, passes))),
      ...[2, 4].flatMap((draw) => forBoth(klondike(draw, true, draw))),
    ],
  },
};
