// What a worker does with each deal. A task takes its settings once, and gives an `Answerer`.
import { solveTidy } from "../analysis/solution.js";
import type { Deal } from "../engine/deals.js";
import type { Line } from "../engine/moves.js";
import type { Rules } from "../engine/rules.js";
import { startOf } from "../runs/deals/boards.js";
import { type Row, rowOf } from "../runs/rows.js";
import { countAfter, solvePosition } from "../solver/choose.js";
import type { Verdict } from "../solver/prove.js";
import { tidyLine } from "../solver/tidy/tidy.js";
import { type Difficulty, gradeOf } from "../strategies/difficulty.js";
import {
  isUsersOwn,
  type PlayedGame,
  playOut,
  type StrategyChoice,
} from "../strategies/simulate.js";
import type { Agent } from "./agents/agent.js";
import type { Answerer, Job, Shop } from "./pool/protocol.js";

interface DealSettings {
  readonly rules: Rules;
  /** The memory of the `Boards` that the deals name, if they are the user's own. */
  readonly boards?: SharedArrayBuffer;
}

interface SolveSettings extends DealSettings {
  readonly budget: number;
  readonly memoryMb: number;
  /** In seconds, for each deal. */
  readonly timeout?: number;
  /** Whether to tidy each win's line and send it back. */
  readonly solutions?: boolean;
  /** Whether to spend the rest of the budget on the most cards that can go up. */
  readonly cards?: boolean;
  readonly grade?: boolean;
}

export function solveDeals(settings: SolveSettings): Answerer<Row> {
  const { rules, budget, memoryMb, timeout, solutions, cards, grade } = settings;
  const solve = solutions ? solveTidy : solvePosition;
  return (deal, isStopped) => {
    const started = performance.now();
    const shouldStop =
      timeout === undefined
        ? isStopped
        : (): boolean => isStopped() || performance.now() > started + timeout * 1000;
    const position = startOf(rules, deal, settings.boards);
    const limits = { budget, memoryMb, shouldStop };
    const outcome = solve(rules, position, limits);
    const count = cards && countAfter(rules, position, outcome, limits);
    const line = solutions && outcome.verdict === "won" ? outcome.line : undefined;
    const row = rowOf(deal, outcome.verdict, outcome.nodes, started, line);
    const counted = count ? { ...row, cards: count.cards, proved: count.provedMost } : row;
    return grade ? { ...counted, difficulty: gradeOf(rules, position) } : counted;
  };
}

interface PlaySettings extends DealSettings {
  readonly strategy: StrategyChoice;
  /** Whether to send back the moves of each game that is won, or of every game. */
  readonly solutions: boolean;
  readonly lines?: boolean;
  /** Whether to send back how many cards went up. */
  readonly cards?: boolean;
  /** In seconds, for one answer of a player of the user's own. */
  readonly turnTimeout?: number;
}

export async function playDeals(settings: PlaySettings, shop: Shop): Promise<Answerer<Row>> {
  const { rules, strategy, cards, boards } = settings;
  const agent = isUsersOwn(strategy) ? await startAgent(settings, shop) : undefined;
  return async (deal, shouldStop) => {
    const started = performance.now();
    const start = startOf(rules, deal, boards);
    const played: PlayedGame & Pick<Row, "trace"> = agent
      ? await agent.play(rules, start)
      : playOut(rules, start, strategy, shouldStop, cards);
    const isKept = settings.lines || (played.won && settings.solutions);
    const row = rowOf(
      deal,
      played.won ? "won" : "lost",
      played.nodes,
      started,
      isKept ? played.line : undefined,
    );
    return {
      ...row,
      ...(cards && { cards: played.cards }),
      ...(agent && { trace: played.trace }),
    };
  };
}

/** It plays no game, and fails if the file does not load. */
export async function loadStrategyFile(
  settings: PlaySettings,
  shop: Shop,
): Promise<Answerer<null>> {
  await startAgent(settings, shop);
  return () => null;
}

async function startAgent({ strategy, turnTimeout }: PlaySettings, shop: Shop): Promise<Agent> {
  // A survey's workers start faster without it.
  const { Agent, DEFAULT_TURN_TIMEOUT } = await import("./agents/agent.js");
  const agent = new Agent(strategy, turnTimeout ?? DEFAULT_TURN_TIMEOUT, shop);
  shop.atClose(agent.close);
  if (strategy.hash) await agent.ask(null);
  return agent;
}

export interface WinnableSettings extends DealSettings {
  readonly budget: number;
  readonly memoryMb: number;
  /** Take only the wins of this grade. */
  readonly difficulty?: Difficulty;
  /** Whether each win that is taken needs its grade. */
  readonly grades?: boolean;
  /** Whether it needs its line, tidied. */
  readonly lines?: boolean;
}

/** What became of one shuffle. */
export interface Shuffle {
  readonly deal: Deal;
  readonly verdict: Verdict;
  /** Won, and of the grade that was asked for. */
  readonly taken: boolean;
  readonly difficulty?: Difficulty;
  readonly line?: Line;
  /** Why the deal's worker died, if it did. */
  readonly death?: string;
}

export function siftDeals(settings: WinnableSettings): Answerer<Shuffle> {
  const { rules, budget, memoryMb, difficulty: wanted, grades, lines } = settings;
  return (deal, shouldStop) => {
    const position = startOf(rules, deal, settings.boards);
    const outcome = solvePosition(rules, position, { budget, memoryMb, shouldStop });
    const { verdict } = outcome;
    if (verdict !== "won") return { deal, verdict, taken: false };
    const difficulty = wanted || grades ? gradeOf(rules, position) : undefined;
    const taken = wanted === undefined || difficulty === wanted;
    const line = taken && lines ? tidyLine(rules, position, outcome.line) : undefined;
    return { deal, verdict, taken, difficulty, line };
  };
}

interface SettingsOf {
  readonly solveDeals: SolveSettings;
  readonly playDeals: PlaySettings;
  readonly siftDeals: WinnableSettings;
}

export function jobOf<Task extends keyof SettingsOf>(
  task: Task,
  settings: SettingsOf[Task],
  memoryMb: number,
): Job {
  return { module: new URL("./tasks.ts", import.meta.url), task, settings, memoryMb };
}
