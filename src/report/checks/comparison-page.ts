import type { Deal } from "../../engine/deals.js";
import { DEFAULT_SEED } from "../../engine/twister.js";
import { isBoard } from "../../runs/deals/boards.js";
import { compareDeals } from "../../runs/deals/deal-set.js";
import { areOpposed } from "../../runs/rows.js";
import { makeBudget } from "../../solver/budget.js";
import { VERDICTS } from "../../solver/prove.js";
import { EXPERT_BUDGET } from "../../strategies/expert/player.js";
import type { StrategyChoice } from "../../strategies/simulate.js";
import { counted, printable, withCommas } from "../../text.js";
import { makeTable, plainText, showShare, showSome, showTime } from "../format.js";
import {
  type Comparison,
  type Difference,
  dealsWith,
  eachDifference,
  settledInBoth,
} from "./comparison.js";
import type { PairedTotal } from "./paired-total.js";

/** The comparison as Markdown that also reads well in a terminal, in pieces, since `all` is long. */
export function* comparisonPage(comparison: Comparison, all = false): Generator<string> {
  const { a, b, common, table, differences, nodes, ms } = comparison;
  const rows = VERDICTS.map((inA) => [
    `${inA} in A`,
    ...VERDICTS.map((inB) => withCommas(table[inA][inB])),
  ]);
  const header = [`${counted(common, "deal")} in common`, ...VERDICTS.map((inB) => `${inB} in B`)];
  yield `- A: ${showSide(a, common)}\n- B: ${showSide(b, common)}\n\n${makeTable([header, ...rows])}\n\n`;
  yield showPaired(comparison);

  const others = differences.filter(({ contradiction }) => !contradiction);
  for (const each of others) yield* listOf(comparison, each, all);
  const effort = (name: string, total: PairedTotal, shown: string): string =>
    total.pairs === 0 ? "" : `- ${name}, A to B, over ${counted(total.pairs, "deal")}: ${shown}\n`;
  const efforts = effort("Nodes", nodes, nodes.show()) + effort("Time", ms, ms.show(showTime));
  if (others.length > 0 || efforts) yield `${efforts}\n`;

  const contradictions = differences.filter(({ contradiction }) => contradiction);
  const count = contradictions.reduce((sum, each) => sum + each.count, 0);
  if (count === 0) yield `${conclusion(comparison)}\n`;
  else yield `Proofs contradict each other on ${counted(count, "deal")}:\n\n`;
  for (const each of contradictions) yield* listOf(comparison, each, all);
  const advice = howToShow(comparison, contradictions);
  if (advice) yield `\n${advice}\n`;
}

function showPaired({ paired, table }: Comparison): string {
  if (!paired || table.won.lost + table.lost.won === 0) return "";
  const settled = settledInBoth(table);
  const points = (value: number): string =>
    `${value > 0 ? "+" : ""}${showShare(value / 100, 10 * settled).slice(0, -1)}`;
  const p = paired.p < 0.0001 ? "p < 0.0001" : `p = ${Number(paired.p.toPrecision(3))}`;
  return `Over the ${counted(settled, "deal")} that both settled, B's share of wins less A's is ${points(paired.points)} points (paired 95% interval ${points(paired.low)} to ${points(paired.high)}; McNemar's exact test, ${p}).\n\n`;
}

function showSide({ path, rules, strategy, size }: Comparison["a"], common: number): string {
  const own = size - common;
  const facts = [
    rules?.name ?? "no rule set named",
    ...(strategy === undefined
      ? []
      : [`played by ${showPlayer(strategy)}, so its losses prove nothing`]),
    counted(size, "deal") + (own > 0 ? `, ${withCommas(own)} of them only here` : ""),
  ];
  return `${printable(path)} (${facts.join("; ")})`;
}

/** What a strategy was given that is not its default. */
function optionsOf({ hash, without, budget, seed }: StrategyChoice): Partial<StrategyChoice> {
  return {
    hash,
    without,
    budget: budget === EXPERT_BUDGET ? undefined : budget,
    seed: seed === DEFAULT_SEED ? undefined : seed,
  };
}

function showPlayer(strategy: StrategyChoice): string {
  const { without, budget, seed } = optionsOf(strategy);
  const details = [
    without && `without tip ${without}`,
    budget && `at budget ${makeBudget(budget)}`,
    seed !== undefined && `with seed ${seed}`,
  ];
  return [plainText(strategy.name), ...details].filter(Boolean).join(" ");
}

function* listOf(comparison: Comparison, difference: Difference, all: boolean): Generator<string> {
  const { a, b, count, deals } = difference;
  yield `- ${withCommas(count)} ${a} in A and ${b} in B`;
  let separator = ": ";
  for (const deal of all ? dealsWith(comparison, difference) : [showSome(deals, count)]) {
    yield separator + deal;
    separator = ", ";
  }
  yield "\n";
}

function conclusion({ a, b, differences }: Comparison): string {
  if (differences.length === 0) return "They agree on every deal in common.";
  const opposed = differences.some((each) => areOpposed(each.a, each.b));
  const byRules = opposed && a.strategy === undefined && b.strategy === undefined;
  return `No two proofs contradict each other${byRules ? ": the rules differ" : ""}.`;
}

/** A win can be shown and replayed, so the command is for the side that claims the first. */
function howToShow(
  { a, b }: Comparison,
  contradictions: readonly Difference[],
): string | undefined {
  const firstOf = ({ deals }: Difference): Deal => deals[0] as Deal;
  const [first] = contradictions.toSorted((one, other) =>
    compareDeals(firstOf(one), firstOf(other)),
  );
  const { rules } = first?.a === "won" ? a : b;
  if (!first || !rules) return undefined;
  const deal = firstOf(first);
  const [position, where] = isBoard(deal)
    ? ["BOARD", `, with ${deal} from the run's boards.csv`]
    : [deal, ""];
  return `To look for the win${where}: solitaire solve ${rules.name} ${position} --budget deep`;
}

/** One JSON value in pieces, since it lists every deal that differs. */
export function* comparisonJson(comparison: Comparison): Generator<string> {
  const { a, b, common, table, differences, paired, nodes, ms } = comparison;
  const side = ({ path, rules, strategy, size }: Comparison["a"]): object => ({
    path,
    game: rules?.name ?? null,
    strategy: strategy?.name ?? null,
    ...(strategy && optionsOf(strategy)),
    deals: size,
  });
  function* list(isContradictions: boolean): Generator<string> {
    if (!differences.some(({ contradiction }) => contradiction || !isContradictions)) return;
    let separator = "";
    for (const each of eachDifference(comparison)) {
      if (isContradictions && !each.contradiction) continue;
      yield separator + JSON.stringify(isContradictions ? each.deal : each);
      separator = ",";
    }
  }
  yield `${JSON.stringify({ a: side(a), b: side(b), common, table }).slice(0, -1)},"differences":[`;
  yield* list(false);
  yield '],"contradictions":[';
  yield* list(true);
  yield `],${JSON.stringify({ nodes, ms, difference: paired }).slice(1)}\n`;
}
