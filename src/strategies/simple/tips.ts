import type { Rules } from "../../engine/rules.js";
import { chooseFor, KING_ALBERT, KLONDIKE, type Supporting } from "../../engine/support.js";
import { KING_ALBERT_TIPS } from "./king-albert-tips.js";
import { KLONDIKE_TIPS } from "./klondike-tips.js";
import { goesUp } from "./options.js";
import { type Habit, liking, type Tip } from "./player.js";

interface TipSet extends Supporting {
  /** In the order of their numbers, which count from 1. */
  readonly tips: readonly Tip[];
  /** The tips' numbers, with the one that has the first say first. */
  readonly precedence: readonly number[];
  /** What goes without saying. */
  readonly given: readonly Habit[];
}

const TIP_SETS: readonly TipSet[] = [
  { support: KLONDIKE, tips: KLONDIKE_TIPS, precedence: [1, 2, 3, 4, 5, 6, 7], given: [] },
  { support: KING_ALBERT, tips: KING_ALBERT_TIPS, precedence: [1, 3, 2], given: [liking(goesUp)] },
];

export const tipSetOf = (rules: Rules): TipSet => chooseFor(rules, "tips", TIP_SETS);

/** The tips that apply to a rule set, by number. */
export function tipsFor(rules: Rules): Map<number, Tip> {
  const numbered = tipSetOf(rules).tips.map((tip, index) => [index + 1, tip] as const);
  return new Map(numbered.filter(([, tip]) => tip.appliesTo?.(rules) ?? true));
}

export function habitsOfTips(rules: Rules, without?: number): Habit[] {
  const { precedence, given } = tipSetOf(rules);
  const tips = tipsFor(rules);
  const kept = precedence.filter((number) => number !== without && tips.has(number));
  return [...given, ...kept.map((number) => tips.get(number)!)];
}
