// A signature is a hash of a revision number and of the rows that the workers' tasks give on fixed cases.

import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { playAgainst } from "../../src/batch/agents/game.js";
import { loadStrategy } from "../../src/batch/agents/strategy-file.js";
import { WORKLOADS } from "../../src/batch/bench.js";
import type { Answerer, Shop } from "../../src/batch/pool/protocol.js";
import { playDeals, solveDeals } from "../../src/batch/tasks.js";
import { dealPosition } from "../../src/engine/deals.js";
import { klondike, parseRules } from "../../src/engine/games.js";
import { positionKey } from "../../src/engine/position.js";
import type { Rules } from "../../src/engine/rules.js";
import { Twister } from "../../src/engine/twister.js";
import { parseDealSet } from "../../src/runs/deals/deal-set.js";
import { type Row, rowOf } from "../../src/runs/rows.js";
import { DEFAULT_MEMORY_MB } from "../../src/solver/budget.js";
import { solverOf } from "../../src/solver/choose.js";
import { randomRules } from "../../src/soundness/random-rules.js";
import { gradeOf } from "../../src/strategies/difficulty.js";
import { STORED_NETWORKS } from "../../src/strategies/expert/networks.js";
import { Referee } from "../../src/strategies/referee.js";
import { chooseStrategy, resultOf } from "../../src/strategies/simulate.js";
import { ROOMY, VARIED_RULE_SETS } from "../rule-sets.js";

/** Raise one for a change that can alter a row, but alters none of its cases. */
const REVISIONS = {
  klondike: 1,
  "king-albert": 1,
  general: 1,
  grades: 1,
  random: 1,
  greedy: 1,
  tips: 1,
  expert: 1,
  own: 1,
};
export type Signed = keyof typeof REVISIONS;
export const SIGNED = Object.keys(REVISIONS) as Signed[];

const DIGITS = 12;
const OWN_STRATEGY = fileURLToPath(new URL("./own-strategy.mjs", import.meta.url));

const KLONDIKE = [
  ...["draw1", "draw2", "draw3", "draw4", "draw5", "draw6", "draw7"],
  ...["draw1-no-worry-back", "draw3-no-worry-back"],
  ...["draw1-passes1", "draw3-passes3", "draw2-passes2-no-worry-back"],
].map((options) => parseRules(`klondike-${options}`));
const KING_ALBERT = ["king-albert", "king-albert-worry-back"].map((name) => parseRules(name));
const BOTH = [...KLONDIKE, ...KING_ALBERT];
/** The named games leave out some of the general search's weights and cuts, which these reach. */
const chance = new Twister(1);
const GENERAL = [
  ...VARIED_RULE_SETS,
  ...Array.from({ length: 24 }, () => randomRules(chance, ROOMY)),
].filter((rules) => solverOf(rules).name === "general");

/** Some deals, and what answers each of them. */
type Trial = readonly [rules: Rules, deals: string, answer: Answerer<unknown>];

function solving(rules: Rules, deals: string, settings: object): Trial {
  return [
    rules,
    deals,
    solveDeals({ rules, budget: 5000, memoryMb: DEFAULT_MEMORY_MB, ...settings }),
  ];
}

/** Ordinary deals show the order of moves, and hard ones the thresholds at which a search changes. */
function solverTrials(ruleSets: readonly Rules[], others: string): Trial[] {
  const [usual] = ruleSets as [Rules];
  const hard = WORKLOADS.filter(({ game, kind }) => kind === "hard" && game.startsWith(usual.game));
  return [
    ...ruleSets.flatMap((rules) => [
      solving(rules, "1-300", {}),
      solving(rules, "1-12", { solutions: true, cards: true }),
    ]),
    solving(usual, others, {}),
    ...hard.flatMap(({ game, deals }) => [
      solving(parseRules(game), deals, { budget: 100_000 }),
      ...[0.1, 0.11, 0.125, 0.14, 0.16, 0.18].map((memoryMb) =>
        solving(parseRules(game), deals, { memoryMb }),
      ),
    ]),
  ];
}

function playing(
  name: string,
  ruleSets: readonly Rules[],
  deals: string,
  budget?: number,
): Promise<Trial[]> {
  const trials = ruleSets.flatMap((rules) =>
    [false, true].map(async (cards): Promise<Trial> => {
      const request = { name, budget, seed: cards ? 2 : 1 };
      if (name === OWN_STRATEGY)
        return [rules, deals, await playingOwn(rules, request.seed, cards)];
      const strategy = chooseStrategy(rules, request);
      return [
        rules,
        deals,
        await playDeals({ rules, strategy, solutions: true, cards }, {} as Shop),
      ];
    }),
  );
  return Promise.all(trials);
}

/** In this process, which is much quicker than a host for each trial. */
async function playingOwn(rules: Rules, seed: number, counts: boolean): Promise<Answerer<Row>> {
  const ask = await loadStrategy(OWN_STRATEGY, seed);
  return async (deal) => {
    const game = new Referee(rules, dealPosition(rules, deal));
    const { won, line, cards } = resultOf(
      await playAgainst(game, { name: OWN_STRATEGY, seed }, ask),
    );
    const row = rowOf(deal, won ? "won" : "lost", 0, 0, won ? line : undefined);
    return counts ? { ...row, cards } : row;
  };
}

const TRIALS: Readonly<Record<Signed, () => Trial[] | Promise<Trial[]>>> = {
  klondike: () => [
    ...solverTrials(KLONDIKE, "greenfelt:1-5,pysol:1-5,pysol:40001-40005"),
    // These reach the ladder.
    solving(klondike(4), "17,22,469,595,647,719,751,866,1283,1295,1316,1330", { budget: 60_000 }),
    solving(klondike(3, true, 3), "301-1000", {}),
  ],
  "king-albert": () => solverTrials(KING_ALBERT, "pysol:1-5,pysol:40001-40005"),
  general: () => [
    ...GENERAL.flatMap((rules) => [
      solving(rules, "1-10", { solutions: true, budget: 3000 }),
      solving(rules, "11", { memoryMb: 0.16 }),
    ]),
    // These reach the top of the ladder.
    solving(parseRules("klondike-draw3-any-suit-no-space"), "6,305,655,703", { budget: 30_000 }),
  ],
  grades: () =>
    BOTH.map((rules) => [
      rules,
      rules.draw > 0 ? "1-60" : "1-200",
      (deal) => gradeOf(rules, dealPosition(rules, deal)),
    ]),
  random: () => playing("random", BOTH, "1-30"),
  greedy: () => playing("greedy", BOTH, "1-30"),
  tips: () => playing("tips", BOTH, "1-100"),
  expert: async () => [
    ...(await playing("expert", KLONDIKE, "1-3", 100_000)),
    ...(await playing("expert", KLONDIKE, "4-5", 100)),
  ],
  own: () => playing(OWN_STRATEGY, BOTH, "1"),
};

const known: Partial<Record<Signed, string>> = {};

export async function signatureFor(name: Signed): Promise<string> {
  known[name] ??= await hashOf(name);
  return known[name];
}

async function hashOf(name: Signed): Promise<string> {
  const hash = createHash("sha256").update(`${name} ${REVISIONS[name]}`);
  // A few games cannot show each of the expert's weights, or all of the search that it ends a game with.
  if (name === "expert")
    hash.update(JSON.stringify([STORED_NETWORKS, await signatureFor("klondike")]));
  for (const [rules, deals, answer] of await TRIALS[name]()) {
    for (const deal of parseDealSet(deals)) {
      const given = await answer(deal, () => false);
      const facts = typeof given === "string" ? given : factsOf(given as Row);
      hash.update(`${positionKey(dealPosition(rules, deal))} ${facts}\n`);
    }
  }
  return hash.digest("hex").slice(0, DIGITS);
}

function factsOf({ verdict, nodes, line, cards, proved }: Row): string {
  return [verdict, nodes, line, cards, proved].join();
}
