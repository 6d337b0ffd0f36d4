import { parseLine } from "../../engine/formats/line.js";
import { isCustomName } from "../../engine/games.js";
import { makeLine } from "../../engine/moves.js";
import { positionOf } from "../../library/position.js";
import type { Boards } from "../../runs/deals/boards.js";
import { shellWord } from "../../runs/info.js";
import { makeBudget } from "../../solver/budget.js";
import { counted, printable, withCommas } from "../../text.js";
import { makePage, makeTable, showTime } from "../format.js";
import { type CheckedCase, type Effort, type Regressions, showCase } from "./regressions.js";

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
  const { checked, contradictions, total, byGame, overruns, warnings } = found;
  const unrecorded = total.cases - total.unsettled.pairs;
  const confirmed = checked.filter((each) => each.verdict !== "unsettled" && agrees(each));
  return makePage(
    makeTable([
      ["Rule set", "Cases", "Unsettled", "Nodes", "Time"],
      ...Array.from(byGame, ([game, effort]) => effortRow(game, effort)),
      ...(byGame.size > 1 ? [effortRow("all", total)] : []),
    ]),
    unrecorded > 0 &&
      `No effort is recorded at this budget for ${counted(unrecorded, "case")}: --update records it.`,
    ...contradictions.map(
      (each) => `Contradiction: ${showContradiction(each)}\n  ${commandOf(each, terms)}`,
    ),
    ...overruns.map((key) => `More ${MEASURES[key]}, by over ${tolerance}%: ${total[key].show()}.`),
    ...warnings.map(
      ({ game, measure }) =>
        `Warning: ${game} has more ${MEASURES[measure]}, by over ${tolerance}%: ${byGame.get(game)?.[measure].show()}.`,
    ),
    overruns.length + warnings.length > 0 && costliest(checked),
    `${withCommas(confirmed.length)} of ${counted(total.cases, "case")} confirmed at budget ${makeBudget(budget)}, ${withCommas(contradictions.length)} contradicted.`,
  );
}

const agrees = ({ verdict, now }: CheckedCase): boolean => verdict === now.verdict;

function effortRow(name: string, effort: Effort): string[] {
  const { cases, unsettled, nodes, ms } = effort;
  return [name, withCommas(cases), unsettled.show(), nodes.show(), ms.show(showTime)];
}

function showContradiction(each: CheckedCase): string {
  const proof = each.proof && ` (${printable(each.proof)})`;
  return `${showCase(each)} is ${each.verdict} in the baseline${proof}, but the solver says ${each.now.verdict}.`;
}

function commandOf(
  { rules, deal, start, after }: CheckedCase,
  { budget, boards }: CheckTerms,
): string {
  const moves = after && ` --moves "${makeLine(parseLine(after))}"`;
  const board = start ? JSON.stringify(positionOf(rules, start)) : boards?.textOf(deal);
  const game = isCustomName(rules.name) ? "RULES.json" : rules.name;
  return `solitaire solve ${game} ${board ? shellWord(board) : deal}${moves} --budget ${makeBudget(budget)}`;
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
    command: commandOf(each, terms),
  }));
  const { total, overruns, warnings } = found;
  return { budget: makeBudget(budget), tolerance, ...total, contradictions, overruns, warnings };
}
