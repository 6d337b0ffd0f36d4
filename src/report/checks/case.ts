import { stringify } from "csv-stringify/sync";
import type { Deal } from "../../engine/deals.js";
import { makeText } from "../../engine/formats/text.js";
import { digestOf, isCustomName, textOfRules } from "../../engine/games.js";
import { type Position, positionKey } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { isBoard } from "../../runs/deals/boards.js";
import type { Claim } from "../../soundness/claim.js";
import type { Fault } from "../../soundness/examiner.js";
import { printable } from "../../text.js";
import type { Result } from "./comparison.js";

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
  /** Whether a climb met it, so that no baseline has it yet. */
  readonly isNew?: boolean;
}

/** A win's count says no more than its verdict. */
export const hasCount = ({ verdict, cards }: Claim): boolean =>
  verdict !== "won" && cards !== undefined;

/** A board of its own has no deal, and is told apart by its name. */
export function caseAt(rules: Rules, start: Position, name: string, claim: Claim): Case {
  return { ...claim, rules, deal: "0", name, start, after: "", proof: "replay", effort: undefined };
}

export function caseOfFault({ rules, position, isHasty, said, truth }: Fault): CheckedCase {
  const name = `climb ${digestOf(positionKey(position))}`;
  return { ...caseAt(rules, position, name, truth), isHasty, isNew: true, now: said };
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
