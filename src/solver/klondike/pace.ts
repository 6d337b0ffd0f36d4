import { limitsPasses, type Rules } from "../../engine/rules.js";

/** How long the exact search goes on before it turns to easier games. No verdict depends on it. */
export interface Pace {
  /** The relaxed game is asked about a position once this many nodes below it have found no win. */
  readonly patience: number;
  /** Attempts at the real game before the ladder gets turns too. */
  readonly attemptsAlone: number;
}

const EAGER: Pace = { patience: 8, attemptsAlone: 4 };
const WARY: Pace = { patience: 50, attemptsAlone: 20 };

/** A game with a loose stock says less about one with a limit on passes, or with a large draw. */
export const paceFor = (rules: Rules): Pace =>
  limitsPasses(rules) || rules.draw > 4 ? WARY : EAGER;
