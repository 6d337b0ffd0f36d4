import type { Deal } from "../../engine/deals.js";
import { InputError } from "../../engine/errors.js";
import { isAtLeastAsLoose, type Rules } from "../../engine/rules.js";
import { compareDeals } from "../../runs/deal-set.js";
import type { Verdict } from "../../solver/prove.js";
import { printable } from "../../text.js";
import { type Counts, noCounts } from "../statistics.js";
import { PairedTotal } from "./paired-total.js";

export interface Result {
  readonly verdict: Verdict;
  readonly nodes?: number;
  readonly ms?: number;
}

/** A run or a verdict file. */
export interface Side {
  readonly path: string;
  /** Undefined if it does not say. */
  readonly rules: Rules | undefined;
  /** The strategy that played a simulated run, whose losses prove nothing. */
  readonly strategy?: string;
  readonly results: ReadonlyMap<Deal, Result>;
}

export interface Difference {
  readonly deal: Deal;
  readonly a: Verdict;
  readonly b: Verdict;
  readonly contradiction: boolean;
}

export interface Comparison {
  /** Each side has the other's rule set if it names none. */
  readonly a: Side;
  readonly b: Side;
  readonly common: number;
  /** By A's verdict, and then by B's. */
  readonly table: Readonly<Record<Verdict, Counts>>;
  /** In deal order. */
  readonly differences: readonly Difference[];
  readonly nodes: PairedTotal;
  readonly ms: PairedTotal;
}

export function compareSides(first: Side, second: Side): Comparison {
  const a = { ...first, rules: first.rules ?? second.rules };
  const b = { ...second, rules: second.rules ?? first.rules };
  if (a.rules && b.rules && a.rules.game !== b.rules.game) {
    throw new InputError(
      `${printable(a.path)} is ${a.rules.gameTitle} and ${printable(b.path)} is ${b.rules.gameTitle}: give two of one game`,
    );
  }
  const table = { won: noCounts(), lost: noCounts(), unsettled: noCounts() };
  const differences: Difference[] = [];
  const [nodes, ms] = [new PairedTotal(), new PairedTotal()];
  let common = 0;
  for (const [deal, inA] of a.results) {
    const inB = b.results.get(deal);
    if (!inB) continue;
    common++;
    table[inA.verdict][inB.verdict]++;
    nodes.add(inA.nodes, inB.nodes);
    ms.add(inA.ms, inB.ms);
    if (inA.verdict === inB.verdict) continue;
    const [winner, loser] = inA.verdict === "won" ? [a, b] : [b, a];
    const contradiction = areOpposed(inA.verdict, inB.verdict) && lossRefutesWin(loser, winner);
    differences.push({ deal, a: inA.verdict, b: inB.verdict, contradiction });
  }
  if (common === 0) {
    throw new InputError(
      `${printable(a.path)} and ${printable(b.path)} have no deals in common: give two that overlap`,
    );
  }
  differences.sort((one, other) => compareDeals(one.deal, other.deal));
  return { a, b, common, table, differences, nodes, ms };
}

/** Whether one is won and the other lost. */
export function areOpposed(a: Verdict, b: Verdict): boolean {
  return a !== b && a !== "unsettled" && b !== "unsettled";
}

function lossRefutesWin(loser: Side, winner: Side): boolean {
  if (loser.strategy !== undefined) return false;
  return !loser.rules || !winner.rules || isAtLeastAsLoose(loser.rules, winner.rules);
}
