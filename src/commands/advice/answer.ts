// One answer of `advise`, in words and as JSON.
import { findDeadlock } from "../../analysis/deadlock.js";
import { showDeadlock } from "../../analysis/deadlock-words.js";
import type { Deal } from "../../engine/deals.js";
import { describeLine } from "../../engine/describe.js";
import { type Line, makeLine, makeMove } from "../../engine/moves.js";
import { isWon, type Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { adviceOf } from "../../library/choices.js";
import type { Advice, Weighed } from "../../strategies/advise.js";
import { showChance } from "../../text.js";
import { showMove } from "../shared/output.js";

const OTHER_PLANS = 3;
/** A longer plan is given by its two ends. */
const SPELLED_MOVES = 4;

export function adviceJson(
  rules: Rules,
  deal: Deal | null,
  advice: Advice,
  cards: boolean,
): object {
  return { game: rules.name, deal, ...adviceOf(advice, cards, (plan) => plan.map(makeMove)) };
}

export function showAdvice(rules: Rules, view: Position, advice: Advice, cards: boolean): string[] {
  const { plan, choices } = advice;
  const outlook = [showOutlook(view, advice, cards), ...showReason(rules, view, advice)];
  // So that a forgotten flag is seen.
  const ruleSet = ["", `This is for ${rules.title}.`];
  if (!plan[0]) return [...outlook, ...ruleSet];
  const steps = plan.length > 1 ? describeLine(rules, view, plan) : [];
  const others = choices
    .slice(1, 1 + OTHER_PLANS)
    .map((other) => `  ${showWorth(other, cards)}: ${showBriefly(other.plan)}`);
  return [
    showMove(view, plan[0]),
    ...outlook,
    ...(steps.length > 0 ? ["", "The plan:", ...steps.map(({ text }) => `  ${text}`)] : []),
    ...(others.length > 0 ? ["", "Other plans:", ...others] : []),
    ...ruleSet,
  ];
}

export function showOutlook(view: Position, advice: Advice, cards: boolean): string {
  if (isWon(view)) return "the game is already won";
  const { plan, proved, stoppedBy } = advice;
  if (stoppedBy)
    return `not settled within the budget${plan.length > 0 ? ", so this is a guess" : ""}`;
  if (plan.length === 0) {
    if (cards) return "no more cards can go up";
    return proved
      ? "no winning line from here, however the cards lie"
      : "found no way to a new card";
  }
  if (proved === "won") return "it wins, however the cards lie";
  if (proved === "lost")
    return `the game cannot be won; ${advice.cards.toFixed(1)} cards go up on average`;
  return `about ${showWorth(advice, cards)}`;
}

/** The deadlock behind a proved loss, if the known cards have one. */
export function showReason(rules: Rules, view: Position, { proved }: Advice): string[] {
  const deadlock = proved === "lost" && findDeadlock(rules, view);
  return deadlock ? [showDeadlock(rules, deadlock)] : [];
}

function showWorth({ chance, cards }: Weighed, countsCards: boolean): string {
  const up = countsCards ? `, with ${cards.toFixed(1)} cards up on average` : "";
  return `${showChance(chance ?? 0)} to win${up}`;
}

function showBriefly(plan: Line): string {
  if (plan.length <= SPELLED_MOVES) return makeLine(plan);
  const opening = plan.slice(0, -1).filter((move, at) => at === 0 || "card" in move);
  return `${makeLine(opening.slice(0, SPELLED_MOVES - 1))} … ${makeLine(plan.slice(-1))} (${plan.length} moves)`;
}
