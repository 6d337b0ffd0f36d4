import type { Deal } from "../engine/deals.js";
import { DEFAULT_MEMORY_MB, makeBudget } from "../solver/budget.js";
import type { StrategyChoice } from "../strategies/simulate.js";
import { quote } from "../text.js";
import type { Row } from "./rows.js";

export interface Shard {
  /** From 1. */
  readonly number: number;
  readonly count: number;
}

/** What run.json says of a run. */
export interface RunInfo {
  readonly packageVersion: string;
  readonly signature: string;
  /** A rule set's name. */
  readonly game: string;
  /** The text of the whole set, of which a shard holds a part. */
  readonly deals: string;
  readonly shard?: Shard;
  /** Present in a simulation, and only there. Its losses prove nothing. */
  readonly strategy?: StrategyChoice;
  /** In nodes. A simulation has none: its strategy may have a budget of its own. */
  readonly budget: number;
  readonly memoryMb: number;
  /** In seconds, for each deal. */
  readonly timeout?: number;
  readonly solutions: boolean;
  /** Whether each row has the cards that went up: in a survey, the most that can. */
  readonly cards?: boolean;
  readonly machine: string;
  /** Whether every deal has had its turn at this budget. */
  readonly finished: boolean;
  /** Why each deal that lost its worker did. */
  readonly deadWorkers: Readonly<Record<Deal, string>>;
  /** The keys that a user has added to the file, which are kept. */
  readonly usersKeys?: Readonly<Record<string, unknown>>;
}

/** A set whose text is longer than this came from a list, and is no use on a command line. */
const MAX_SET_TEXT = 200;

export function isListed({ deals }: RunInfo): boolean {
  return deals.length > MAX_SET_TEXT;
}

/** Whether a deal was left unsettled before it had spent the run's budget. */
export function stoppedShort(row: Row, { budget }: RunInfo): boolean {
  return row.verdict === "unsettled" && row.nodes < budget;
}

/** Whether a win has lost the line that its run keeps, and so must be solved again. */
export function lacksLine(row: Row, { solutions }: RunInfo): boolean {
  return solutions && row.verdict === "won" && row.line === undefined;
}

/** Whether a row's count is unproved, and the plan may do better than the run that made it did. */
export function mayCountMore(row: Row, earlier: RunInfo, plan: RunInfo): boolean {
  const hadItsChance = earlier.finished && earlier.budget === plan.budget && !earlier.timeout;
  return row.proved === false && !hadItsChance;
}

export function makeShard({ number, count }: Shard): string {
  return `${number}/${count}`;
}

export function strategyFlags({ name, without, budget, seed }: StrategyChoice): string {
  return makeFlags({ strategy: name, without, budget: budget && makeBudget(budget), seed });
}

/** The command that makes the run, without `--out`. `list` stands for a set too long to spell. */
export function commandOf(info: RunInfo, list: string): string {
  const { strategy, shard, budget, memoryMb, timeout, solutions, cards } = info;
  return [
    `solitaire ${strategy ? "simulate" : "survey"} ${info.game}`,
    makeFlags({ deals: isListed(info) ? list : info.deals, shard: shard && makeShard(shard) }),
    strategy ? strategyFlags(strategy) : makeFlags({ budget: makeBudget(budget) }),
    makeFlags({ memory: memoryMb === DEFAULT_MEMORY_MB ? undefined : memoryMb, timeout }),
    solutions && "--solutions",
    cards && "--cards",
  ]
    .filter(Boolean)
    .join(" ");
}

export function makeFlags(flags: Record<string, string | number | undefined>): string {
  return Object.entries(flags)
    .flatMap(([name, value]) => (value === undefined ? [] : `--${name} ${value}`))
    .join(" ");
}

/** Something that two runs must share for their rows to belong together, as a message puts it. */
export type Trait = (info: RunInfo) => string;

/** What decides a deal's row, the budget aside. */
export const METHOD: readonly Trait[] = [
  ({ strategy }) => (strategy ? `games played by ${strategyFlags(strategy)}` : "a survey's proofs"),
  ({ game }) => `the rule set ${game}`,
  ({ signature }) => `the solver signature ${signature}`,
  ({ memoryMb }) => `--memory ${memoryMb}`,
  ({ solutions }) => (solutions ? "--solutions" : "no --solutions"),
  ({ cards }) => (cards ? "--cards" : "no --cards"),
];

export const BUDGET: Trait = ({ budget }) => `--budget ${makeBudget(budget)}`;

export const SCOPE: readonly Trait[] = [
  ({ deals }) => `the deals ${quote(deals)}`,
  ({ shard }) => (shard ? `--shard ${makeShard(shard)}` : "no --shard"),
];

/** The first of the traits in which two runs differ, as each has it. */
export function firstDifference(
  a: RunInfo,
  b: RunInfo,
  traits: readonly Trait[],
): [string, string] | undefined {
  const trait = traits.find((each) => each(a) !== each(b));
  return trait && [trait(a), trait(b)];
}
