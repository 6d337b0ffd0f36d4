import { DECK_SIZE } from "../engine/cards.js";
import type { Line } from "../engine/moves.js";
import { replay } from "../engine/play.js";
import { cardsUp, type Position } from "../engine/position.js";
import type { Rules } from "../engine/rules.js";
import { BUDGETS } from "./budget.js";
import { type Limits, type Outcome, prove } from "./prove.js";
import type { Search } from "./search/meter.js";

/** The most cards that a search got up. */
export interface Count {
  readonly cards: number;
  /** Whether a complete search found no line that gets more up. */
  readonly provedMost: boolean;
  /** It ends with that many up, and the plain engine has replayed it. */
  readonly line: Line;
  /** Those of the verdict and the count together. */
  readonly nodes: number;
}

/** The same game, won by getting this many cards up. */
export const withGoal = (rules: Rules, goal: number): Rules => ({ ...rules, goal });

/**
 * Spends what a position's verdict left of the budget on its count. It asks the game's own search
 * for one card more than the best line gets up, until that is lost. See docs/method/cards.md.
 */
export function countCards(
  search: Search,
  rules: Rules,
  start: Position,
  verdict: Outcome,
  limits: Limits,
): Count {
  let { nodes } = verdict;
  if (verdict.verdict === "won") {
    return { cards: DECK_SIZE, provedMost: true, line: verdict.line, nodes };
  }
  let line: Line = [];
  let end = start;
  const count = (provedMost: boolean): Count => ({ cards: cardsUp(end), provedMost, line, nodes });
  if (verdict.verdict === "unsettled") return count(false);
  // Going on from the end of the best line is cheap. Only when that fails is the start searched.
  for (let from = start; ; ) {
    const budget = (limits.budget ?? BUDGETS.hint) - nodes;
    const more = prove(search, withGoal(rules, cardsUp(end) + 1), from, { ...limits, budget });
    nodes += more.nodes;
    if (more.verdict === "won") {
      line = from === start ? more.line : line.concat(more.line);
      from = end = replay(rules, from, more.line).position;
    } else if (more.verdict === "lost" && from !== start) {
      from = start;
    } else {
      return count(more.verdict === "lost");
    }
  }
}
