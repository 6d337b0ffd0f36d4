import { parseLine } from "../../engine/formats/line.js";
import { isCustomName, textOfRules } from "../../engine/games.js";
import { makeLine } from "../../engine/moves.js";
import { positionOf } from "../../library/position.js";
import type { Boards } from "../../runs/deals/boards.js";
import { shellWord } from "../../runs/info.js";
import { areOpposed } from "../../runs/rows.js";
import { makeBudget } from "../../solver/budget.js";
import { isCountable } from "../../solver/choose.js";
import { type Claim, contradicts, leastOf, mostOf } from "../../soundness/claim.js";
import type { Examined } from "../../soundness/examiner.js";
import { counted, printable, withCommas } from "../../text.js";
import { makePage, makeTable, showTime } from "../format.js";
import { baselineRow, type CheckedCase, hasCount, showCase } from "./case.js";
import type { Effort, Regressions } from "./regressions.js";

const COSTLIEST_SHOWN = 5;
const MEASURES = { unsettled: "unsettled cases", nodes: "nodes" } as const;

interface CheckTerms {
  readonly budget: number;
  /** Those that the cases name, if they are a user's own. */
  readonly boards?: Boards;
  /** In percent. */
  readonly tolerance: number;
}

/** What `check` found, as Markdown that also reads well in a terminal. */
export function regressionsPage(found: Regressions, terms: CheckTerms): string {
  const { budget, tolerance } = terms;
  const { checked, climbed, contradictions, total, byGame, overruns, warnings } = found;
  const unrecorded = total.cases - total.unsettled.pairs;
  const confirmed = checked.filter((each) => each.verdict !== "unsettled" && agrees(each));
  const counts = countsIn(checked);
  return makePage(
    makeTable([
      ["Rule set", "Cases", "Unsettled", "Nodes", "Time"],
      ...Array.from(byGame, ([game, effort]) => effortRow(game, effort)),
      ...(byGame.size > 1 ? [effortRow("all", total)] : []),
    ]),
    unrecorded > 0 &&
      `No effort is recorded at this budget for ${counted(unrecorded, "case")}: --update records it.`,
    ...contradictions.map((each) => showContradiction(each, terms)),
    ...overruns.map((key) => `More ${MEASURES[key]}, by over ${tolerance}%: ${total[key].show()}.`),
    ...warnings.map(
      ({ game, measure }) =>
        `Warning: ${game} has more ${MEASURES[measure]}, by over ${tolerance}%: ${byGame.get(game)?.[measure].show()}.`,
    ),
    overruns.length + warnings.length > 0 && costliest(checked),
    climbed && `Seed ${climbed.seed}: ${showExamined(climbed)}`,
    counts.cases > 0 &&
      `${withCommas(counts.confirmed)} of ${counted(counts.cases, "count")} of cards confirmed.`,
    `${withCommas(confirmed.length)} of ${counted(total.cases, "case")} confirmed at budget ${makeBudget(budget)}, ${withCommas(contradictions.length)} contradicted.`,
  );
}

const agrees = (each: CheckedCase): boolean =>
  each.verdict === each.now.verdict && !contradicts(each.now, each);

function effortRow(name: string, effort: Effort): string[] {
  const { cases, unsettled, nodes, ms } = effort;
  return [name, withCommas(cases), unsettled.show(), nodes.show(), ms.show(showTime)];
}

/** A count is confirmed by an answer that says all that it does. */
function countsIn(checked: readonly CheckedCase[]): { cases: number; confirmed: number } {
  const counts = checked.filter(hasCount);
  const confirmed = counts.filter(
    ({ now, ...claim }) =>
      !contradicts(now, claim) && leastOf(now) >= leastOf(claim) && mostOf(now) <= mostOf(claim),
  );
  return { cases: counts.length, confirmed: confirmed.length };
}

export function showExamined({ positions, confirmed, open, faults }: Examined): string {
  return `${counted(positions, "small position")}; the second solver confirmed ${counted(confirmed, "loss", "losses")}, left ${withCommas(open)} open, and found ${withCommas(faults.length)} wrong.`;
}

/** Whether the verdicts can both stand, so that the counts are at fault. */
const isOfCount = ({ verdict, now }: CheckedCase): boolean =>
  !now.failure && !areOpposed(verdict, now.verdict);

function showClaim(claim: Claim, withCount: boolean): string {
  const { verdict, cards, proved } = claim;
  if (!withCount || cards === undefined) return verdict;
  return `${verdict === "unsettled" ? "one" : verdict} with a count of ${proved ? "" : "at least "}${cards}`;
}

function showContradiction(each: CheckedCase, terms: CheckTerms): string {
  const { rules, now, isHasty, isNew } = each;
  const proof = each.proof && ` (${printable(each.proof)})`;
  const source = isNew ? "by the second solver" : `in the baseline${proof}`;
  const solver = `${isHasty ? "in haste " : ""}the solver`;
  const fault = now.failure
    ? `makes the solver fail${isHasty ? " in haste" : ""}: ${now.failure}`
    : `is ${showClaim(each, isOfCount(each))} ${source}, but ${solver} says ${showClaim(now, isOfCount(each))}`;
  return [
    `Contradiction: ${showCase(each)} ${fault}.`,
    commandOf(each, terms),
    ...(isCustomName(rules.name) ? [`RULES.json: ${textOfRules(rules)}`] : []),
    ...(isNew ? [`As a case: ${baselineRow(each)}`] : []),
  ].join("\n  ");
}

function commandOf(
  { rules, deal, start, after, now, cards = now.cards }: CheckedCase,
  { budget, boards }: CheckTerms,
): string {
  const moves = after && ` --moves "${makeLine(parseLine(after))}"`;
  const board = start ? JSON.stringify(positionOf(rules, start)) : boards?.textOf(deal);
  const count = cards !== undefined && isCountable(rules) ? " --cards" : "";
  const game = isCustomName(rules.name) ? "RULES.json" : rules.name;
  return `solitaire solve ${game} ${board ? shellWord(board) : deal}${moves}${count} --budget ${makeBudget(budget)}`;
}

function costliest(checked: readonly CheckedCase[]): string {
  const growth = ({ effort, now }: CheckedCase): number =>
    effort?.nodes === undefined ? 0 : (now.nodes ?? 0) - effort.nodes;
  return checked
    .filter((each) => growth(each) > 0)
    .sort((a, b) => growth(b) - growth(a))
    .slice(0, COSTLIEST_SHOWN)
    .map(
      (each) => `- ${showCase(each)}: ${counted(growth(each), "more node")}, ${each.now.verdict}`,
    )
    .join("\n");
}

export function regressionsJson(found: Regressions, terms: CheckTerms): object {
  const { budget, tolerance } = terms;
  const contradictions = found.contradictions.map((each) => ({
    game: each.rules.name,
    deal: each.deal,
    case: each.name,
    baseline: each.verdict,
    now: each.now.verdict,
    cards:
      hasCount(each) || hasCount(each.now)
        ? { baseline: each.cards ?? null, now: each.now.cards ?? null }
        : null,
    hasty: each.isHasty ?? false,
    failure: each.now.failure ?? null,
    command: commandOf(each, terms),
  }));
  const { total, overruns, warnings, checked, climbed } = found;
  const { faults = [], ...met } = climbed ?? {};
  return {
    ...{ budget: makeBudget(budget), tolerance, ...total, contradictions, overruns, warnings },
    counts: countsIn(checked),
    thorough: climbed ? { ...met, wrong: faults.length } : null,
  };
}
