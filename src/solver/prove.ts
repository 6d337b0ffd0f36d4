import { InternalError } from "../engine/errors.js";
import type { Line } from "../engine/moves.js";
import { describeIllegal, replay } from "../engine/play.js";
import { cardsUp, type Position } from "../engine/position.js";
import type { Rules } from "../engine/rules.js";
import { BUDGETS, DEFAULT_MEMORY_MB } from "./budget.js";
import { Meter, type Search, STOP, type StopCause } from "./search/meter.js";

export const VERDICTS = ["won", "lost", "unsettled"] as const;
export type Verdict = (typeof VERDICTS)[number];

export interface Limits {
  /** In nodes; the `hint` budget by default. */
  readonly budget?: number;
  readonly memoryMb?: number;
  /** Polled every few milliseconds. */
  readonly shouldStop?: () => boolean;
  /** For checks of a search: see `Meter.unlessHasty`. */
  readonly isHasty?: boolean;
}

export type Counts = Record<Verdict, number>;

export function noCounts(): Counts {
  return { won: 0, lost: 0, unsettled: 0 };
}

export function totalOf({ won, lost, unsettled }: Counts): number {
  return won + lost + unsettled;
}

export type Outcome =
  | { readonly verdict: "won"; readonly nodes: number; readonly line: Line }
  | { readonly verdict: "lost"; readonly nodes: number }
  | { readonly verdict: "unsettled"; readonly nodes: number; readonly cause: StopCause };

/** The part of the memory cap that tables may take; the rest is left for the thread itself. */
const TABLE_SHARE = 7 / 8;

export function meterFor(limits: Limits): Meter {
  const tableBytes = (limits.memoryMb ?? DEFAULT_MEMORY_MB) * 2 ** 20 * TABLE_SHARE;
  return new Meter(limits.budget ?? BUDGETS.hint, tableBytes, limits.shouldStop, limits.isHasty);
}

/** Whether a position is won. To the count of the most cards, fewer than all may be a win. */
export function reachesGoal(rules: Rules, position: Position): boolean {
  return cardsUp(position) >= rules.goal;
}

/** Runs a search within its limits. A win is reported only after the plain engine replays it. */
export function prove(search: Search, rules: Rules, position: Position, limits: Limits): Outcome {
  if (reachesGoal(rules, position)) return { verdict: "won", nodes: 0, line: [] };
  const meter = meterFor(limits);
  let line: Line | null;
  try {
    line = search(rules, position, meter);
  } catch (error) {
    if (error !== STOP) throw error;
    return { verdict: "unsettled", nodes: meter.nodes, cause: meter.cause as StopCause };
  }
  if (line === null) return { verdict: "lost", nodes: meter.nodes };
  return { verdict: "won", nodes: meter.nodes, line: checkedWin(rules, position, line) };
}

/** The line itself, once the plain engine has replayed it to a win. */
export function checkedWin(rules: Rules, start: Position, line: Line): Line {
  const { position, illegal } = replay(rules, start, line);
  if (!illegal && reachesGoal(rules, position)) return line;
  const fault = illegal ? describeIllegal(illegal) : "it ends before the game is won";
  throw new InternalError(`the ${rules.name} solver gave a line that fails its replay: ${fault}`);
}
