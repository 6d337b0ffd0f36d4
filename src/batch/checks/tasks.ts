// What a worker does for `check` and `audit`.
import { searchPlainly } from "../../audit/search.js";
import type { Position } from "../../engine/position.js";
import { startOf } from "../../runs/deals/boards.js";
import { msSince } from "../../runs/rows.js";
import { solvePosition } from "../../solver/choose.js";
import { type Limits, prove } from "../../solver/prove.js";
import { answerOf, type Claim, type Manner } from "../../soundness/claim.js";
import { type Climbs, climb } from "../../soundness/climb.js";
import { type Examined, Examiner } from "../../soundness/examiner.js";
import type { Answerer } from "../pool/protocol.js";

/** A key is the place of a manner in the list, a space, and the name of a position or a deal. */
export interface CaseSettings {
  readonly manners: readonly Manner[];
  readonly positions: ReadonlyMap<string, Position>;
  /** The memory of the `Boards` that the deals name, if they are the user's own. */
  readonly boards?: SharedArrayBuffer;
  readonly budget: number;
  readonly memoryMb: number;
}

export interface CaseResult extends Claim {
  readonly key: string;
  readonly nodes?: number;
  readonly ms?: number;
}

type Solve = (manner: Manner, position: Position, limits: Limits) => Claim & { nodes: number };

function eachCase(settings: CaseSettings, solve: Solve): Answerer<CaseResult> {
  const { manners, positions, boards, budget, memoryMb } = settings;
  return (key, shouldStop) => {
    const started = performance.now();
    const [place, name = ""] = key.split(" ");
    const manner = manners[Number(place)] as Manner;
    const position = positions.get(name) ?? startOf(manner.rules, name, boards);
    const answer = solve(manner, position, { budget, memoryMb, shouldStop });
    return { ...answer, key, ms: msSince(started) };
  };
}

export const checkCases = (settings: CaseSettings): Answerer<CaseResult> =>
  eachCase(settings, answerOf);

/**
 * Only the second solver may confirm a loss. The fast one goes first, since it is far better at finding
 * a win, and a win is replayed whoever finds it.
 */
export const auditCases = (settings: CaseSettings): Answerer<CaseResult> =>
  eachCase(settings, ({ rules }, position, limits) => {
    const fast = solvePosition(rules, position, limits);
    const { verdict, nodes } =
      fast.verdict === "won" ? fast : prove(searchPlainly, rules, position, limits);
    return { verdict, nodes };
  });

export type ClimbResult = Examined & { readonly number: number };

/** A key is a climb's number. */
export function makeClimbs(climbs: Climbs): Answerer<ClimbResult> {
  return (key) => {
    const examiner = new Examiner();
    climb(climbs, Number(key), examiner);
    return { ...examiner, number: Number(key) };
  };
}
