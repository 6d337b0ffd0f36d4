import type { Deal } from "../../engine/deals.js";
import type { Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { isBoard } from "../../runs/deals/boards.js";
import { areOpposed } from "../../runs/rows.js";
import type { Verdict } from "../../solver/prove.js";
import { printable } from "../../text.js";
import type { Result } from "./comparison.js";
import { PairedTotal } from "./paired-total.js";

/** A position of a baseline, with its true verdict if that is known. */
export interface Case {
  readonly rules: Rules;
  readonly deal: Deal;
  /** Tells apart the cases of one deal. Empty for most fresh deals. */
  readonly name: string;
  /** Stands in for the deal's own cards, in a case that play could not reach from them. */
  readonly start?: Position;
  /** The moves that lead from the start to the position. */
  readonly after: string;
  readonly verdict: Verdict;
  /** Who or what proved the verdict. */
  readonly proof: string;
  /** The moves that are said to win it. */
  readonly line?: string;
  /** How the search last went, if that is recorded. */
  readonly effort: Result | undefined;
}

export interface CheckedCase extends Case {
  readonly now: Result;
}

const countUnsettled = ({ verdict }: Result): number => Number(verdict === "unsettled");

export class Effort {
  cases = 0;
  readonly unsettled = new PairedTotal();
  readonly nodes = new PairedTotal();
  readonly ms = new PairedTotal();

  constructor(checked: readonly CheckedCase[]) {
    for (const { effort, now } of checked) {
      this.cases++;
      this.unsettled.add(effort && countUnsettled(effort), countUnsettled(now));
      this.nodes.add(effort?.nodes, now.nodes);
      this.ms.add(effort?.ms, now.ms);
    }
  }
}

/** A measure of effort. Time never counts. */
type Measure = "unsettled" | "nodes";

export interface Regressions {
  readonly checked: readonly CheckedCase[];
  readonly contradictions: readonly CheckedCase[];
  readonly total: Effort;
  readonly byGame: ReadonlyMap<string, Effort>;
  /** The measures that grew by more than the tolerance over all the cases. */
  readonly overruns: readonly Measure[];
  /** Those that did so within one rule set, where there are several. */
  readonly warnings: readonly { readonly game: string; readonly measure: Measure }[];
}

export function findRegressions(checked: readonly CheckedCase[], tolerance: number): Regressions {
  const total = new Effort(checked);
  const games = [...new Set(checked.map(({ rules }) => rules.name))];
  const byGame = new Map(
    games.map((game) => [game, new Effort(checked.filter(({ rules }) => rules.name === game))]),
  );
  const overrunsOf = (effort: Effort): Measure[] =>
    (["unsettled", "nodes"] as const).filter((key) => effort[key].grewByOver(tolerance));
  return {
    checked,
    contradictions: checked.filter(({ verdict, now }) => areOpposed(verdict, now.verdict)),
    total,
    byGame,
    overruns: overrunsOf(total),
    warnings: [...(games.length > 1 ? byGame : [])].flatMap(([game, effort]) =>
      overrunsOf(effort).map((measure) => ({ game, measure })),
    ),
  };
}

export function showCase({
  rules,
  deal,
  name,
  start,
}: Pick<Case, "rules" | "deal" | "name" | "start">): string {
  return `${rules.name} ${start && !isBoard(deal) ? "position" : `deal ${deal}`}${name && ` (${printable(name)})`}`;
}
