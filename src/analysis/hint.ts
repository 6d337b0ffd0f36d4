import { InternalError } from "../engine/errors.js";
import type { Line, Move } from "../engine/moves.js";
import { replay } from "../engine/play.js";
import { type Position, positionKey } from "../engine/position.js";
import type { Rules } from "../engine/rules.js";
import { isVegas } from "../engine/vegas.js";
import { BUDGETS } from "../solver/budget.js";
import { checkCountable, isCountable, solverOf } from "../solver/choose.js";
import { LineBoard } from "../solver/line/board.js";
import { planOf, spell } from "../solver/line/spell.js";
import { FOUNDATION, type Plan, placeIn } from "../solver/line/step.js";
import { type Count, withGoal } from "../solver/most-cards.js";
import { checkedWin, type Limits, type Outcome, prove, reachesGoal } from "../solver/prove.js";
import type { Search } from "../solver/search/meter.js";
import { orderForDraws } from "../solver/tidy/draw-order.js";
import { cutLoops, tidyLine, tidyPlan } from "../solver/tidy/tidy.js";
import { normalFormOf } from "./normal-form.js";
import { type Route, routeOf, shortestWin } from "./routes.js";
import { countTidy } from "./solution.js";

/** Tidying is outside the node count, so the budget also bounds how many routes one hint may take. */
const FREE_ROUTES = 500;
const NODES_PER_ROUTE = 4000;

/**
 * A win's line starts with the hint, and is empty only if the game is already over. It is tidied from
 * the first move that makes progress, and replayed. All the searches behind one hint share the budget.
 */
export function hintFor(
  rules: Rules,
  start: Position,
  limits: Limits = {},
  search: Search = solverOf(rules).search,
): Outcome {
  const outcome = new Hinter(search, rules, limits).hint(start);
  if (outcome.verdict !== "won") return outcome;
  const line = checkedWin(rules, start, outcome.line);
  const opening = line.slice(0, routeOf(rules, start, line).stops.size);
  const rest = tidyLine(rules, replay(rules, start, opening).position, line.slice(opening.length));
  return { ...outcome, line: opening.concat(rest) };
}

/**
 * As `hintFor`. If the cards are wanted, as they are when a Vegas game is lost, the count's line starts
 * with the hint. While counts are proved, following those never returns to a position either.
 */
export function hintOrCount(
  rules: Rules,
  position: Position,
  limits: Limits,
  cards = false,
): { readonly outcome: Outcome; readonly count?: Count; readonly move?: Move } {
  if (cards) checkCountable(rules);
  const outcome = hintFor(rules, position, limits);
  if (!cards && !(outcome.verdict === "lost" && isVegas(rules) && isCountable(rules))) {
    return { outcome, move: outcome.verdict === "won" ? outcome.line[0] : undefined };
  }
  let count = countTidy(rules, position, outcome, limits);
  if (outcome.verdict === "lost" && count.provedMost) {
    const budget = (limits.budget ?? BUDGETS.hint) - count.nodes;
    const steady = hintFor(withGoal(rules, count.cards), position, { ...limits, budget });
    if (steady.verdict === "won") count = { ...count, line: steady.line };
  }
  return { outcome, count, move: count.line[0] };
}

/** A normal form's tidied win, and what its search cost. */
interface Solution {
  readonly nodes: number;
  readonly plan: Plan;
}

interface Guidance {
  readonly solution: Solution;
  readonly route: Route;
}

type NoWin = Exclude<Outcome, { verdict: "won" }>;

/**
 * Gives hints that never lead in a circle; docs/method/hints.md has the proof. It remembers work,
 * but that changes no answer: a used hinter says just what a new one would, node count included.
 */
export class Hinter {
  private readonly solutions = new Map<string, Solution>();
  private readonly guidance = new Map<string, Guidance>();

  constructor(
    private readonly search: Search,
    private readonly rules: Rules,
    private readonly limits: Limits,
  ) {}

  /** A win's line starts with the hint. It is pieced together from routes, and not yet replayed. */
  hint(start: Position): Outcome {
    if (reachesGoal(this.rules, start)) return { verdict: "won", nodes: 0, line: [] };
    const budget = this.limits.budget ?? BUDGETS.hint;
    // The loop also visits the positions that it adds, so it ends with the whole region.
    const region = new Map([[positionKey(start), start]]);
    const routes: Route[] = [];
    const paidFor = new Set<Solution>();
    let nodes = 0;
    for (const [key, position] of region) {
      const found = this.guidance.get(key) ?? this.guide(key, position, budget - nodes);
      if ("verdict" in found) {
        if (found.verdict === "lost" && routes.length > 0) throw this.contradiction();
        return { ...found, nodes: nodes + found.nodes };
      }
      if (!paidFor.has(found.solution)) nodes += found.solution.nodes;
      paidFor.add(found.solution);
      routes.push(found.route);
      if (nodes > budget || routes.length > FREE_ROUTES + budget / NODES_PER_ROUTE) {
        return { verdict: "unsettled", nodes: Math.min(nodes, budget), cause: "budget" };
      }
      for (const [stopKey, stop] of found.route.stops) region.set(stopKey, stop);
    }
    return { verdict: "won", nodes, line: shortestWin(routes, positionKey(start)) };
  }

  /** The position's own route, which depends on nothing but the position. */
  private guide(key: string, position: Position, budget: number): Guidance | NoWin {
    const normal = normalFormOf(this.rules, position);
    const solution = this.solve(normal.position, budget);
    if ("verdict" in solution) return solution;
    const line = this.lineFrom(position, normal.approach, solution.plan);
    const found = { solution, route: routeOf(this.rules, position, line) };
    this.guidance.set(key, found);
    return found;
  }

  private solve(normal: Position, budget: number): Solution | NoWin {
    const key = positionKey(normal);
    const known = this.solutions.get(key);
    if (known) return known;
    const outcome = prove(this.search, this.rules, normal, { ...this.limits, budget });
    if (outcome.verdict !== "won") return outcome;
    const plan = tidyPlan(this.rules, normal, planOf(this.rules, normal, outcome.line));
    const solution = { nodes: outcome.nodes, plan };
    this.solutions.set(key, solution);
    return solution;
  }

  private lineFrom(position: Position, approach: Plan, solution: Plan): Line {
    const { rules } = this;
    const plan = approach.concat(solution);
    // A safe card must go up some time, but a step that empties a column may be needless.
    if (approach.some((step) => placeIn(step) !== FOUNDATION)) {
      return spell(rules, position, tidyPlan(rules, position, plan));
    }
    const board = new LineBoard(rules, position);
    return spell(rules, position, cutLoops(board, orderForDraws(board, plan)));
  }

  private contradiction(): InternalError {
    return new InternalError(`the ${this.rules.name} solver called a position on a win lost`);
  }
}
