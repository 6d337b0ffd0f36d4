// What each set of weights is fitted to do.

import { solveTidy } from "../../src/analysis/solution.js";
import { dealPosition } from "../../src/engine/deals.js";
import { kingAlbert, parseRules } from "../../src/engine/games.js";
import type { Rules } from "../../src/engine/rules.js";
import { Twister } from "../../src/engine/twister.js";
import { solvePosition, solverOf } from "../../src/solver/choose.js";
import { searchAnyRules } from "../../src/solver/general/solver.js";
import { FAMILIES, weightsFor } from "../../src/solver/general/weights.js";
import { byPromise, Cost, type Priority } from "../../src/solver/king-albert/order.js";
import { FULL_BLUR } from "../../src/solver/king-albert/shape.js";
import { BestFirst } from "../../src/solver/king-albert/solver.js";
import { Start } from "../../src/solver/king-albert/start.js";
import { WEIGHTS as KING_ALBERT } from "../../src/solver/king-albert/weights.js";
import { FAMILIES as KLONDIKE } from "../../src/solver/klondike/weights.js";
import { Meter } from "../../src/solver/search/meter.js";
import { Beam } from "../../src/solver/shortest/beam.js";
import { Quest } from "../../src/solver/shortest/quest.js";
import { TRUSTING } from "../../src/solver/shortest/shortest.js";
import { WEIGHTS as SHORTEST_DRAW1 } from "../../src/solver/shortest/weights/draw1.js";
import { WEIGHTS as SHORTEST_DRAW3 } from "../../src/solver/shortest/weights/draw3.js";
import { WEIGHTS as SHORTEST_KING_ALBERT } from "../../src/solver/shortest/weights/king-albert.js";
import { randomRules } from "../../src/soundness/random-rules.js";
import { ROOMY, VARIED_RULE_SETS } from "../rule-sets.js";
import type { Task } from "./evolve.js";

export interface WeightSet extends Task {
  /** In src/solver/. */
  readonly file: string;
  /** In a file that has a list for each weight. */
  readonly column?: number;
}

/** A search is cut off here, and its nodes count by their square root, so that no one deal decides. */
const MOST_NODES = 20_000;
const BEAM_WIDTH = 32;

const noLimit = Number.POSITIVE_INFINITY;

/** The rule sets that each of Klondike's families is fitted on, in turn. */
const KLONDIKE_RULE_SETS: Readonly<Record<string, readonly string[]>> = {
  "small-draws": ["draw3"],
  "large-draws": ["draw7", "draw7", "draw5"],
  "draw1-limited": ["draw1-passes1", "draw1-passes1", "draw1-passes2"],
  "few-passes": ["draw3-passes3"],
  "many-passes": ["draw3-passes5", "draw3-passes8"],
};
/** No order of moves does much for a loss that takes fewer nodes than this. */
const PLAIN_LOSS = 20;

/** Losses count too, since the cards that are tried first are the ones that sleep. */
function klondikeTask({ name, weights }: (typeof KLONDIKE)[number], column: number): WeightSet {
  const ruleSets = (KLONDIKE_RULE_SETS[name] as string[]).map((each) =>
    parseRules(`klondike-${each}`),
  );
  const lossOf = (deal: number): number | undefined => {
    const rules = ruleSets[deal % ruleSets.length] as Rules;
    const position = dealPosition(rules, String(deal));
    const { verdict, nodes } = solvePosition(rules, position, { budget: MOST_NODES / 4 });
    return verdict === "lost" && nodes < PLAIN_LOSS ? undefined : Math.sqrt(nodes);
  };
  return {
    file: "klondike/weights.ts",
    column,
    weights,
    lossOf,
    cap: noLimit,
    deals: 200_000,
    nudge: 20,
  };
}

/** King Albert's time goes on the positions that it queues, which are many a node where there is room. */
function positionsToSketch(deal: number): number | undefined {
  const start = new Start(dealPosition(kingAlbert(), String(deal)), false);
  const meter = new Meter(noLimit, noLimit);
  const order = byPromise(new Cost(start));
  let queued = 0;
  const counting: Priority = (board) => {
    queued++;
    return order(board);
  };
  const path = new BestFirst(start, meter).findWin(FULL_BLUR, counting, MOST_NODES);
  return path === "lost" ? undefined : Math.sqrt(queued + meter.nodes);
}

/** The length that one narrow sweep reaches. A sweep that dies out is far longer, so differences are capped. */
function lengthOfBeam(ruleSet: string): Omit<Task, "weights"> {
  const rules = parseRules(ruleSet);
  const lossOf = (deal: number): number | undefined => {
    const position = dealPosition(rules, String(deal));
    const outcome = solveTidy(rules, position, { budget: MOST_NODES });
    if (outcome.verdict !== "won") return undefined;
    const quest = new Quest(rules, position, outcome.line, new Meter(noLimit, noLimit));
    new Beam(quest, TRUSTING).sweep(BEAM_WIDTH);
    return quest.bestLength;
  };
  return { lossOf, deals: 10_000, nudge: 3, cap: 5 };
}

/** A family's named games take turns with rule sets drawn at random, so that the weights suit those too. */
function generalTask(family: (typeof FAMILIES)[number], column: number): WeightSet {
  const isOwn = (rules: Rules): boolean =>
    weightsFor(rules) === family.weights && solverOf(rules).search === searchAnyRules;
  const named = VARIED_RULE_SETS.filter(isOwn);
  const lossOf = (deal: number): number | undefined => {
    const twister = new Twister(deal);
    let rules = named.length > 0 && deal % 3 > 0 ? twister.pick(named) : undefined;
    while (!rules || !isOwn(rules)) rules = randomRules(twister, ROOMY);
    const position = dealPosition(rules, String(deal));
    const { verdict, nodes } = solvePosition(rules, position, { budget: MOST_NODES / 4 });
    return verdict === "lost" ? undefined : Math.sqrt(nodes);
  };
  const { weights } = family;
  return {
    file: "general/weights.ts",
    column,
    weights,
    lossOf,
    cap: noLimit,
    deals: 40_000,
    nudge: 12,
  };
}

export const TASKS: Readonly<Record<string, WeightSet>> = {
  ...Object.fromEntries(
    FAMILIES.map((family, column) => [`general-${family.name}`, generalTask(family, column)]),
  ),
  ...Object.fromEntries(
    KLONDIKE.map((family, column) => [`klondike-${family.name}`, klondikeTask(family, column)]),
  ),
  "king-albert": {
    file: "king-albert/weights.ts",
    weights: KING_ALBERT,
    lossOf: positionsToSketch,
    cap: noLimit,
    deals: 120_000,
    nudge: 5,
  },
  "shortest-draw1": {
    file: "shortest/weights/draw1.ts",
    weights: SHORTEST_DRAW1,
    ...lengthOfBeam("klondike-draw1"),
  },
  "shortest-draw3": {
    file: "shortest/weights/draw3.ts",
    weights: SHORTEST_DRAW3,
    ...lengthOfBeam("klondike-draw3"),
  },
  "shortest-king-albert": {
    file: "shortest/weights/king-albert.ts",
    weights: SHORTEST_KING_ALBERT,
    ...lengthOfBeam("king-albert"),
    deals: 3000,
  },
};
