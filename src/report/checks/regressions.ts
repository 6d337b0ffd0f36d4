import { stringify } from "csv-stringify/sync";
import type { Deal } from "../../engine/deals.js";
import { makeText } from "../../engine/formats/text.js";
import { isCustomName, textOfRules } from "../../engine/games.js";
import type { Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { isBoard } from "../../runs/deals/boards.js";
import { type Claim, contradicts } from "../../soundness/claim.js";
import type { Examined, Fault } from "../../soundness/examiner.js";
import { printable } from "../../text.js";
import type { Result } from "./comparison.js";
import { PairedTotal } from "./paired-total.js";

/** A position of a baseline, with its true verdict and count if those are known. */
export interface Case extends Claim {
  readonly rules: Rules;
  readonly deal: Deal;
  /** Tells apart the cases of one deal. Empty for most fresh deals. */
  readonly name: string;
  /** Stands in for the deal's own cards, in a case that play could not reach from them. */
  readonly start?: Position;
  /** The moves that lead from the start to the position. */
  readonly after: string;
  /** Who or what proved the verdict. */
  readonly proof: string;
  /** The moves that are said to win it, or to get its count up. */
  readonly line?: string;
  /** How the search last went, if that is recorded. */
  readonly effort: Result | undefined;
  /** Whether it is solved in haste, which says nothing of effort. */
  readonly isHasty?: boolean;
}

export interface CheckedCase extends Case {
  readonly now: Result & Claim;
}

/** A win's count says no more than its verdict. */
export const hasCount = ({ verdict, cards }: Claim): boolean =>
  verdict !== "won" && cards !== undefined;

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

/** The name of a case that a climb has made. */
export const CLIMBED = "from a climb";

export function caseOfFault({ rules, position, isHasty, said, truth }: Fault): CheckedCase {
  const made = { deal: "0", name: CLIMBED, after: "", proof: "replay", effort: undefined };
  return { ...made, ...truth, rules, start: position, isHasty, now: said };
}

/** A position may be the only one of its rule file, which then stands in for the name. */
export const gameCell = ({ rules, start }: Pick<Case, "rules" | "start">): string =>
  start && isCustomName(rules.name) ? textOfRules(rules) : rules.name;

/** A case with a board of its own, as a row of the baseline that ships. */
export function baselineRow(each: Case): string {
  const { deal, name, verdict, proof, after, start, cards, proved } = each;
  const board = start && makeText(start).replaceAll("\n", " / ");
  const count = cards === undefined ? ["", ""] : [cards, proved ? "yes" : "no"];
  return stringify([
    [gameCell(each), deal, name, verdict, proof, after, board, ...count],
  ]).trimEnd();
}

export function showCase({
  rules,
  deal,
  name,
  start,
}: Pick<Case, "rules" | "deal" | "name" | "start">): string {
  return `${rules.name} ${start && !isBoard(deal) ? "position" : `deal ${deal}`}${name && ` (${printable(name)})`}`;
}
