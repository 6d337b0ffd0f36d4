import { isCustomName } from "../../engine/games.js";
import { contradicts } from "../../soundness/claim.js";
import type { Examined } from "../../soundness/examiner.js";
import { type CheckedCase, caseOfFault } from "./case.js";
import type { Result } from "./comparison.js";
import { PairedTotal } from "./paired-total.js";

/** What the climbs of a thorough check met. */
export interface Climbed extends Examined {
  readonly seed: number;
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
  /** Those solved at the usual pace. */
  readonly checked: readonly CheckedCase[];
  readonly climbed?: Climbed;
  readonly contradictions: readonly CheckedCase[];
  readonly total: Effort;
  readonly byGame: ReadonlyMap<string, Effort>;
  /** The measures that grew by more than the tolerance over all the cases. */
  readonly overruns: readonly Measure[];
  /** Those that did so within one rule set, where there are several. */
  readonly warnings: readonly { readonly game: string; readonly measure: Measure }[];
}

/** The rule files of a baseline with several have a case or two each, and so share a row. */
const RULE_FILES = "rule files";

/** One mistake in a search may show in hundreds of climbs. */
const FAULTS_SHOWN = 5;

export function findRegressions(
  solved: readonly CheckedCase[],
  tolerance: number,
  climbed?: Climbed,
): Regressions {
  const checked = solved.filter(({ isHasty }) => !isHasty);
  const total = new Effort(checked);
  const names = [...new Set(checked.map(({ rules }) => rules.name))];
  const sharesRow = names.filter(isCustomName).length > 1;
  const rowOf = (name: string): string => (sharesRow && isCustomName(name) ? RULE_FILES : name);
  const games = [...new Set(names.map(rowOf))];
  const byGame = new Map(
    games.map((game) => [
      game,
      new Effort(checked.filter(({ rules }) => rowOf(rules.name) === game)),
    ]),
  );
  const overrunsOf = (effort: Effort): Measure[] =>
    (["unsettled", "nodes"] as const).filter((key) => effort[key].grewByOver(tolerance));
  return {
    checked,
    climbed,
    contradictions: [
      ...contradictionsIn(solved),
      ...(climbed?.faults ?? []).slice(0, FAULTS_SHOWN).map(caseOfFault),
    ],
    total,
    byGame,
    overruns: overrunsOf(total),
    warnings: [...(games.length > 1 ? byGame : [])].flatMap(([game, effort]) =>
      overrunsOf(effort).map((measure) => ({ game, measure })),
    ),
  };
}

/** A case that is wrong at both paces is given once. */
function contradictionsIn(solved: readonly CheckedCase[]): CheckedCase[] {
  const wrong = solved.filter((each) => contradicts(each.now, each));
  const usual = new Set(wrong.flatMap(({ isHasty, start }) => (isHasty ? [] : start)));
  return wrong.filter(({ isHasty, start }) => !isHasty || !usual.has(start));
}
