import type { GameName, Rules } from "../../engine/rules.js";
import { KING_ALBERT_TIPS } from "./king-albert-tips.js";
import { KLONDIKE_TIPS } from "./klondike-tips.js";
import { goesUp } from "./options.js";
import { type Habit, liking, type Tip } from "./player.js";

interface Advice {
  /** In the order of their numbers, which count from 1. */
  readonly tips: readonly Tip[];
  /** The tips' numbers, with the one that has the first say first. */
  readonly precedence: readonly number[];
  /** What goes without saying. */
  readonly given: readonly Habit[];
}

const ADVICE: Readonly<Record<GameName, Advice>> = {
  klondike: { tips: KLONDIKE_TIPS, precedence: [1, 2, 3, 4, 5, 6, 7], given: [] },
  "king-albert": { tips: KING_ALBERT_TIPS, precedence: [1, 3, 2], given: [liking(goesUp)] },
};

/** The tips that apply to a rule set, by number. */
export function tipsFor(rules: Rules): Map<number, Tip> {
  const numbered = ADVICE[rules.game].tips.map((tip, index) => [index + 1, tip] as const);
  return new Map(numbered.filter(([, tip]) => tip.appliesTo?.(rules) ?? true));
}

export function habitsOfTips(rules: Rules, without?: number): Habit[] {
  const { precedence, given } = ADVICE[rules.game];
  const tips = tipsFor(rules);
  const kept = precedence.filter((number) => number !== without && tips.has(number));
  return [...given, ...kept.map((number) => tips.get(number)!)];
}
