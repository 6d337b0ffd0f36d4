import { dealPosition } from "../engine/deals.js";
import { parseRules } from "../engine/games.js";
import type { Rules } from "../engine/rules.js";
import { KING_ALBERT, KLONDIKE, supports } from "../engine/support.js";
import { parseDealSet } from "../runs/deals/deal-set.js";
import { solvePosition } from "../solver/choose.js";
import { type Counts, noCounts } from "../solver/prove.js";

/** A cap on each deal, so that no change to the search can make the benchmark endless. */
const BENCH_BUDGET = 2_000_000;

/** The hard deals are among those that took lonelybot or Solvitaire longest. */
export const WORKLOADS: readonly Workload[] = [
  { game: "klondike-draw1", kind: "ordinary", deals: "10001-12000" },
  {
    game: "klondike-draw1",
    kind: "hard",
    deals: "598,610,719,1000,1089,1113,1140,1283,1428,1604,1693,1840,1978,2030,2150",
  },
  { game: "klondike-draw3", kind: "ordinary", deals: "10001-12000" },
  {
    game: "klondike-draw3",
    kind: "hard",
    deals: "610,719,1140,1604,1816,1978,3528,3807,3821,4771,4813,5247,5257,5700,6092",
  },
  { game: "klondike-draw1-passes1", kind: "ordinary", deals: "10001-10300" },
  { game: "klondike-draw3-passes3", kind: "ordinary", deals: "10001-10300" },
  { game: "king-albert", kind: "ordinary", deals: "10001-10300" },
  {
    game: "king-albert",
    kind: "hard",
    deals: "512,513,565,592,655,708,720,727,756,757,771,772,890,899,920",
  },
  ...["freecell", "siegecraft", "klondike-draw3-any-space"].map(ordinaryDealsOf),
];

function ordinaryDealsOf(game: string): Workload {
  return { game, kind: "ordinary", deals: "10001-10300" };
}

/** Klondike and King Albert each have their own. Any other rule set is timed by itself. */
export function workloadsOf(rules: Rules): readonly Workload[] {
  const family = [KLONDIKE, KING_ALBERT].find((support) => supports(support, rules));
  if (!family) return [ordinaryDealsOf(rules.name)];
  return WORKLOADS.filter(({ game }) => supports(family, parseRules(game)));
}

interface Workload {
  readonly game: string;
  readonly kind: string;
  readonly deals: string;
}

export interface Measurement extends Workload, Counts {
  readonly nodes: number;
  readonly ms: number;
}

/** Solves a workload on this thread. The time includes dealing, and the replay of each win. */
export function measure(workload: Workload): Measurement {
  const rules = parseRules(workload.game);
  const counts = noCounts();
  let nodes = 0;
  const started = performance.now();
  for (const deal of parseDealSet(workload.deals)) {
    const outcome = solvePosition(rules, dealPosition(rules, deal), { budget: BENCH_BUDGET });
    counts[outcome.verdict]++;
    nodes += outcome.nodes;
  }
  return { ...workload, ...counts, nodes, ms: performance.now() - started };
}
