import type { Deal } from "../../engine/deals.js";
import type { Rules } from "../../engine/rules.js";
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
  /** The moves that lead from the deal to the position. */
  readonly after: string;
  readonly verdict: Verdict;
  /** Who or what proved the verdict. */
  readonly proof: string;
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

export interface Regressions {
  readonly checked: readonly CheckedCase[];
  readonly contradictions: readonly CheckedCase[];
  readonly total: Effort;
  /** The measures of effort that grew by more than the tolerance. Time never counts. */
  readonly overruns: readonly ("unsettled" | "nodes")[];
}

export function findRegressions(checked: readonly CheckedCase[], tolerance: number): Regressions {
  const total = new Effort(checked);
  return {
    checked,
    contradictions: checked.filter(({ verdict, now }) => areOpposed(verdict, now.verdict)),
    total,
    overruns: (["unsettled", "nodes"] as const).filter((key) => total[key].grewByOver(tolerance)),
  };
}

export function showCase({ rules, deal, name }: Case): string {
  return `${rules.name} deal ${deal}${name && ` (${printable(name)})`}`;
}
