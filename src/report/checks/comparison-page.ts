import { VERDICTS } from "../../solver/prove.js";
import { counted, printable, withCommas } from "../../text.js";
import { makePage, makeTable, showSome, showTime } from "../format.js";
import { areOpposed, type Comparison, type Difference, type Side } from "./comparison.js";
import type { PairedTotal } from "./paired-total.js";

/** The comparison as Markdown that also reads well in a terminal. Each list names `limit` deals. */
export function comparisonPage(comparison: Comparison, limit: number): string {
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
      ...listByKind(others, limit),
      ...effort("Nodes", nodes, nodes.show()),
      ...effort("Time", ms, ms.show(showTime)),
    ].join("\n"),
    contradictions.length === 0
      ? conclusion(comparison)
      : `Proofs contradict each other on ${counted(contradictions.length, "deal")}:`,
    listByKind(contradictions, limit).join("\n"),
    contradictions[0] && howToShow(comparison, contradictions[0]),
  );
}

function showSide({ path, rules, strategy, results }: Side, common: number): string {
  const own = results.size - common;
  const facts = [
    rules?.name ?? "no rule set named",
    ...(strategy === undefined ? [] : [`played by ${strategy}, so its losses prove nothing`]),
    counted(results.size, "deal") + (own > 0 ? `, ${withCommas(own)} of them only here` : ""),
  ];
  return `${printable(path)} (${facts.join("; ")})`;
}

function listByKind(differences: readonly Difference[], limit: number): string[] {
  return VERDICTS.flatMap((inA) =>
    VERDICTS.flatMap((inB) => {
      const deals = differences
        .filter(({ a, b }) => a === inA && b === inB)
        .map(({ deal }) => deal);
      if (deals.length === 0) return [];
      return `- ${withCommas(deals.length)} ${inA} in A and ${inB} in B: ${showSome(deals, limit)}`;
    }),
  );
}

function conclusion({ a, b, differences }: Comparison): string {
  if (differences.length === 0) return "They agree on every deal in common.";
  const opposed = differences.some((each) => areOpposed(each.a, each.b));
  const byRules = opposed && a.strategy === undefined && b.strategy === undefined;
  return `No two proofs contradict each other${byRules ? ": the rules differ" : ""}.`;
}

/** A win can be shown and replayed, so the command is for the side that claims one. */
function howToShow({ a, b }: Comparison, first: Difference): string | undefined {
  const { rules } = first.a === "won" ? a : b;
  return rules && `To look for the win: solitaire solve ${rules.name} ${first.deal} --budget deep`;
}

export function comparisonJson(comparison: Comparison): object {
  const { a, b, common, table, differences, nodes, ms } = comparison;
  const side = ({ path, rules, strategy, results }: Side): object => ({
    path,
    game: rules?.name ?? null,
    strategy: strategy ?? null,
    deals: results.size,
  });
  const contradictions = differences.filter((each) => each.contradiction).map(({ deal }) => deal);
  return { a: side(a), b: side(b), common, table, differences, contradictions, nodes, ms };
}
