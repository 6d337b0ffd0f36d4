import type { Deal } from "../../engine/deals.js";
import { compareDeals } from "../../runs/deal-set.js";
import { areOpposed } from "../../runs/rows.js";
import { makeBudget } from "../../solver/budget.js";
import { VERDICTS } from "../../solver/prove.js";
import { EXPERT_BUDGET } from "../../strategies/expert/player.js";
import { DEFAULT_SEED, type StrategyChoice } from "../../strategies/simulate.js";
import { counted, printable, withCommas } from "../../text.js";
import { makePage, makeTable, showSome, showTime } from "../format.js";
import { type Comparison, type Difference, eachDifference } from "./comparison.js";
import type { PairedTotal } from "./paired-total.js";

/** The comparison as Markdown that also reads well in a terminal. */
export function comparisonPage(comparison: Comparison): string {
  const { a, b, common, table, differences, nodes, ms } = comparison;
  const contradictions = differences.filter(({ contradiction }) => contradiction);
  const rows = VERDICTS.map((inA) => [
    `${inA} in A`,
    ...VERDICTS.map((inB) => withCommas(table[inA][inB])),
  ]);
  const effort = (name: string, total: PairedTotal, shown: string): string[] =>
    total.pairs === 0 ? [] : [`- ${name}, A to B, over ${counted(total.pairs, "deal")}: ${shown}`];
  const others = differences.filter(({ contradiction }) => !contradiction);
  return makePage(
    [`- A: ${showSide(a, common)}`, `- B: ${showSide(b, common)}`].join("\n"),
    makeTable([
      [`${counted(common, "deal")} in common`, ...VERDICTS.map((inB) => `${inB} in B`)],
      ...rows,
    ]),
    [
      ...listByKind(others),
      ...effort("Nodes", nodes, nodes.show()),
      ...effort("Time", ms, ms.show(showTime)),
    ].join("\n"),
    contradictions.length === 0
      ? conclusion(comparison)
      : `Proofs contradict each other on ${counted(
          contradictions.reduce((sum, { count }) => sum + count, 0),
          "deal",
        )}:`,
    listByKind(contradictions).join("\n"),
    howToShow(comparison, contradictions),
  );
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

/** The strategy's name, with whatever was not left to its default. */
function showPlayer({ name, without, budget = EXPERT_BUDGET, seed }: StrategyChoice): string {
  const details = [
    without !== undefined && `without tip ${without}`,
    budget !== EXPERT_BUDGET && `at budget ${makeBudget(budget)}`,
    seed !== DEFAULT_SEED && `with seed ${seed}`,
  ];
  return [name, ...details].filter(Boolean).join(" ");
}

function listByKind(differences: readonly Difference[]): string[] {
  return differences.map(
    ({ a, b, count, deals }) =>
      `- ${withCommas(count)} ${a} in A and ${b} in B: ${showSome(deals, deals.length, count)}`,
  );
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
  return (
    first &&
    rules &&
    `To look for the win: solitaire solve ${rules.name} ${firstOf(first)} --budget deep`
  );
}

/** One JSON value in pieces, since it lists every deal that differs. */
export function* comparisonJson(comparison: Comparison): Generator<string> {
  const { a, b, common, table, differences, nodes, ms } = comparison;
  const side = ({ path, rules, strategy, size }: Comparison["a"]): object => ({
    path,
    game: rules?.name ?? null,
    strategy: strategy?.name ?? null,
    ...(strategy && { without: strategy.without, budget: strategy.budget, seed: strategy.seed }),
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
  yield `],${JSON.stringify({ nodes, ms }).slice(1)}\n`;
}
