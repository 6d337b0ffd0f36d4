import { effectOf, type TipEffect, type TipWorth } from "../../src/files/shipped.js";
import { type Bar, barChart } from "../../src/report/charts/bar-chart.js";
import {
  makeImage,
  makePage,
  makeTable,
  plainText,
  showInterval,
  showShare,
  showTime,
} from "../../src/report/format.js";
import { winInterval } from "../../src/report/statistics.js";
import { type Counts, totalOf } from "../../src/solver/prove.js";
import type { Tip } from "../../src/strategies/simple/player.js";
import { tipsFor } from "../../src/strategies/simple/tips.js";
import { listed, withCommas } from "../../src/text.js";
import { HONESTY_CHART, type Honesty, honestyChart, honestySection } from "./honesty.js";
import type { Findings, Rate } from "./measure.js";

const CHART = "rates.svg";
const CHART_TITLE = "Deals won without peeking, and by a solver that sees every card";

/** The report, its charts and its figures, by file name. */
export function findingsFiles(
  findings: readonly Findings[],
  honesty: readonly Honesty[],
  scale: number,
): Record<string, string> {
  const figures = findings.map(({ rules, ...rest }) => ({ game: rules.name, ...rest }));
  return {
    "report.md": page(findings, honesty, scale),
    [CHART]: barChart(CHART_TITLE, findings.flatMap(barsOf)),
    [HONESTY_CHART]: honestyChart(honesty),
    "findings.json": JSON.stringify({ version: 1, findings: figures, honesty }, null, 2),
  };
}

function page(findings: readonly Findings[], honesty: readonly Honesty[], scale: number): string {
  const machines = [...new Set(findings.map(({ machine }) => plainText(machine)))].join("; ");
  return makePage(
    "# How often can a person win?",
    findings.map(headline).join(" "),
    makeImage(CHART_TITLE, CHART),
    "## The strategies",
    "No strategy sees a face-down card or undoes a move, and a game that it loses proves nothing. The solver sees every card, and has the `hint` budget. Intervals are Wilson's, at 95%; the solver's counts unsettled deals as lost at its low end and as won at its high end.",
    makeTable(
      [
        [
          "Rule set",
          "Strategy",
          "Deals",
          "Won",
          "Interval",
          "Solver, same deals",
          "Interval",
          "Time a game",
        ],
        ...findings.flatMap(rateRows),
      ],
      2,
    ),
    "For Draw 3, Bjarnason, Fern and Tadepalli (2009) report 36.97% ± 1.92 without peeking, and lonelybot reports 47.58% ± 0.80 at about 3 s a game.",
    "Published random and greedy players win about 11% and 13% of Draw 3, more than ours, because they are other players. The 11% is from lonelybot's `random` command, which uses no chance: in version 0.2.3, `do_random` always plays the first move of the solver's pruned list. That list puts a move that turns a card over first, forces safe cards up, and offers any card that draws could reach. Our `random` and `greedy` take a waste card as it turns up, and never choose among the cards of a pass.",
    ...honestySection(honesty),
    "## What each tip is worth",
    "`tips` plays the same deals with every tip, and again with one left out. A tip's worth is the difference in percentage points of deals won, with a paired 95% interval. It *does nothing* if that interval includes zero. This is the worth of the rule as written below, to a player who follows the other tips and looks one move ahead: a person may read the advice better.",
    "A move that is *held back* is played only after a whole pass through the stock has offered nothing else, or, with no card face down, when there is no other move.",
    ...findings.flatMap(tipSection),
    "## Do the grades predict?",
    "Each deal that the solver won is graded by other games than those counted here. The figures are the shares of each grade's deals that a strategy won. The grading players follow most of the tips, so `random`, `greedy` and `expert` are the fairer test.",
    ...findings.flatMap(gradeSection),
    "## Making this report",
    `\`\`\`text\nnpx tsx scripts/strategy-findings.ts${scale === 1 ? "" : ` --scale ${scale}`}\n\`\`\``,
    `Only the times depend on the machine: ${machines}.`,
  );
}

const share = (counts: Counts): string =>
  totalOf(counts) === 0 ? "–" : showShare(counts.won / totalOf(counts), totalOf(counts));
const interval = (counts: Counts): string => showInterval(winInterval(counts), totalOf(counts));
const span = (counts: Counts): string => `1–${withCommas(totalOf(counts))}`;

function headline({ rules, rates }: Findings): string {
  const { strategy, played, solved } = rates.at(-1) as Rate;
  return `In ${rules.title}, \`${strategy}\` won ${share(played)} of deals ${span(played)}, and the solver ${share(solved)}.`;
}

function barsOf({ rules, rates, solved }: Findings): Bar[] {
  return [
    ...rates.map(({ strategy, played }) => ({
      name: `${rules.title}: ${strategy}`,
      counts: played,
      played: true,
    })),
    { name: `${rules.title}: the solver`, counts: solved, played: false },
  ];
}

function rateRows({ rules, rates }: Findings): string[][] {
  return rates.map(({ strategy, played, solved, meanMs }) => [
    rules.title,
    `\`${strategy}\``,
    span(played),
    share(played),
    interval(played),
    share(solved),
    interval(solved),
    showTime(meanMs),
  ]);
}

function tipSection({ rules, allTips, tips }: Findings): string[] {
  const advice = tipsFor(rules);
  const rows = tips.map((worth) => {
    const { title, rule } = advice.get(worth.tip) as Tip;
    const points = `${worth.points > 0 ? "+" : ""}${worth.points.toFixed(2).replace("-", "−")}`;
    return [
      `${worth.tip}. ${title}`,
      rule,
      effectOf(worth),
      `${points}\u00a0±\u00a0${worth.margin.toFixed(2)}`,
    ];
  });
  const verdicts = [...verdictOn(tips, "does nothing"), ...verdictOn(tips, "does harm")];
  return [
    `### ${rules.title}`,
    `With every tip: ${share(allTips)} of deals ${span(allTips)} (${interval(allTips)}). ${verdicts.join(" ") || "Every tip helps."}`,
    makeTable([["Tip", "The rule", "Effect", "Worth"], ...rows], 3),
  ];
}

function verdictOn(tips: readonly TipWorth[], effect: TipEffect): string[] {
  const numbers = tips.filter((worth) => effectOf(worth) === effect).map(({ tip }) => String(tip));
  if (numbers.length < 2) return numbers.map((tip) => `**Tip ${tip} ${effect}.**`);
  return [`**Each of tips ${listed(numbers, "and")} ${effect}.**`];
}

function gradeSection({ rules, rates, grades, solved }: Findings): string[] {
  const rows = grades.map(({ difficulty, deals, played }) => [
    difficulty,
    withCommas(deals),
    ...played.map(share),
  ]);
  const header = [
    "Grade",
    `Among deals ${span(solved)}`,
    ...rates.map(({ strategy }) => `\`${strategy}\``),
  ];
  return [`### ${rules.title}`, makeTable([header, ...rows])];
}
