import { scaleLinear, scaleLog } from "d3-scale";
import { BUDGET_STEPS, budgetShown, type SummedRun } from "../../runs/summary.js";
import { BUDGETS } from "../../solver/budget.js";
import { VERDICTS } from "../../solver/prove.js";
import { counted } from "../../text.js";
import { publishedShares } from "../published.js";
import { label, legend, makeSvg, stroke, WIDTH } from "./svg.js";

const HEIGHT = 420;
const [LEFT, RIGHT, TOP, BOTTOM] = [64, WIDTH - 220, 88, HEIGHT - 56];
const LINE_HEIGHT = 16;
const CENTRED = { "text-anchor": "middle" };

const y = scaleLinear([0, 1], [BOTTOM, TOP]);

/** The shares won, lost and unsettled at every budget up to the run's. */
export function budgetChart(run: SummedRun): string {
  const { rules, summary } = run;
  const budgets = budgetsOf(run);
  const most = Math.max(10, budgets.at(-1) as number);
  const x = scaleLog([1, most], [LEFT, RIGHT]);
  const upright = (nodes: number): [number, number][] => [
    [x(nodes), TOP],
    [x(nodes), BOTTOM],
  ];
  const decades = BUDGET_STEPS.filter((nodes) => nodes <= most && /^10*$/.test(String(nodes)));
  const named = Object.entries(BUDGETS).filter(([, nodes]) => nodes <= most);
  const curves = VERDICTS.toReversed().map((verdict) => {
    const shareAt = (nodes: number): number => summary.countsAt(nodes)[verdict] / summary.total;
    const points = budgets.map((nodes) => [x(nodes), y(shareAt(nodes))] as const);
    return summary.total > 0 ? stroke(points, verdict, 2.5) : "";
  });
  return makeSvg(`${rules.title}: ${counted(summary.total, "deal")}, by budget`, HEIGHT, [
    ...legend(
      50,
      VERDICTS.map((verdict) => [verdict, verdict]),
    ),
    ...[0, 0.2, 0.4, 0.6, 0.8, 1].flatMap((share) => [
      stroke(level(share), "grid"),
      label(LEFT - 8, y(share), `${Math.round(share * 100)}%`, "ink", { "text-anchor": "end" }),
    ]),
    ...decades.flatMap((nodes) => [
      stroke(upright(nodes), "grid"),
      label(x(nodes), BOTTOM + 14, shortNumber(nodes), "ink", CENTRED),
    ]),
    ...named.flatMap(([name, nodes]) => [
      stroke(upright(nodes), "ink", 1, "1 3"),
      label(x(nodes), TOP - 11, name, "ink", CENTRED),
    ]),
    label((LEFT + RIGHT) / 2, BOTTOM + 38, "Budget for each deal, in nodes", "ink", CENTRED),
    ...publishedMarks(run),
    ...curves,
  ]);
}

/** With no budget, the curves go on to the step at which the last deal is settled. */
function budgetsOf(run: SummedRun): number[] {
  const { summary } = run;
  const shown = Math.max(1, budgetShown(run));
  const enough = BUDGET_STEPS.find((nodes) => nodes >= Math.max(10, summary.mostNodes));
  const last = Number.isFinite(shown) ? shown : (enough ?? summary.mostNodes);
  return [...BUDGET_STEPS.filter((nodes) => nodes < last), last];
}

function level(share: number): [number, number][] {
  return [
    [LEFT, y(share)],
    [RIGHT, y(share)],
  ];
}

/** Levels and not points, since the budgets behind the published figures are not known. */
function publishedMarks({ rules }: SummedRun): string[] {
  let free = 0;
  return publishedShares(rules)
    .sort((a, b) => b.share - a.share)
    .flatMap(({ verdict, share, label: text }) => {
      const height = Math.max(y(share), free);
      free = height + LINE_HEIGHT;
      return [
        stroke([...level(share), [RIGHT + 12, height]], verdict, 1, "5 4"),
        label(RIGHT + 16, height, text, verdict, { "font-size": 12 }),
      ];
    });
}

/** A power of ten as `--budget` takes it: 100, 10k, 1M. */
function shortNumber(power: number): string {
  const thousands = Math.min(3, Math.floor((String(power).length - 1) / 3));
  return `${power / 1000 ** thousands}${["", "k", "M", "G"][thousands]}`;
}
