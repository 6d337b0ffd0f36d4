import { redealsLeft } from "../../engine/legality.js";
import { DRAW, type Line, REDEAL } from "../../engine/moves.js";
import { faceDownCount } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import type { Twister } from "../../engine/twister.js";
import type { View } from "../../engine/view.js";
import type { Player } from "../referee.js";
import {
  emptiesColumn,
  fillsColumn,
  goesUp,
  type Option,
  optionsIn,
  turnsCard,
} from "./options.js";

/** One rule of thumb. */
export interface Habit {
  /** Whether `a` is to be played rather than `b`. */
  readonly prefers?: (a: Option, b: Option, view: View) => boolean;
  /** Whether the option is a last resort, for when a whole pass offers nothing else. */
  readonly holds?: (option: Option, view: View, rules: Rules) => boolean;
}

export function liking(isLiked: (option: Option) => boolean): Habit {
  return { prefers: (a, b) => isLiked(a) && !isLiked(b) };
}

/**
 * Looks no further than one move. Its habits narrow the options in turn, and chance picks among
 * the rest. With no option it draws, and after a whole pass with none, or the last, it
 * gives up.
 */
export class SimplePlayer implements Player {
  /** Whether it holds moves back. Patience ends with an idle pass, and returns when a card turns. */
  private patient = true;
  private passIsIdle = false;
  private heldInPass = false;

  constructor(
    private readonly rules: Rules,
    private readonly habits: readonly Habit[],
    private readonly chance: Twister,
  ) {}

  next(view: View): Line {
    const options = optionsIn(this.rules, view);
    const chosen = options.length > 0 ? this.choose(options, view) : undefined;
    if (chosen) {
      this.passIsIdle = false;
      this.patient ||= turnsCard(chosen);
      return chosen.line;
    }
    this.heldInPass ||= options.length > 0;
    return view.stock.length > 0 ? [DRAW] : this.endPass(view);
  }

  private endPass(view: View): Line {
    if (this.passIsIdle || view.waste.length === 0 || redealsLeft(this.rules, view) === 0) {
      if (!this.patient || !this.heldInPass) return [];
      this.patient = false;
      this.passIsIdle = false;
      return this.next(view);
    }
    this.passIsIdle = true;
    this.heldInPass = false;
    return [REDEAL];
  }

  private choose(options: Option[], view: View): Option | undefined {
    const waits = this.patient && faceDownCount(view) > 0;
    // A waste card that is passed over on the last pass may never come back.
    const isLastChance = ({ from }: Option): boolean =>
      !from && redealsLeft(this.rules, view) === 0;
    let left = options;
    for (const { holds } of this.habits) {
      if (!holds) continue;
      const free = left.filter(
        (option) => isLastChance(option) || !holds(option, view, this.rules),
      );
      if (free.length > 0) left = free;
      else if (waits) return undefined;
    }
    for (const { prefers } of this.habits) {
      if (!prefers || left.length === 1) continue;
      const rivals = left;
      left = rivals.filter((b) => !rivals.some((a) => prefers(a, b, view)));
    }
    return left.length === 1 ? left[0] : this.chance.pick(left);
  }
}

/** A piece of the usual advice, as a habit that a program can follow. */
export interface Tip extends Habit {
  /** The advice in a few words. */
  readonly title: string;
  /** Exactly what the habit does, for the report. */
  readonly rule: string;
  /** For a tip that is about some rule sets only. */
  readonly appliesTo?: (rules: Rules) => boolean;
}

/** Up to a foundation first, then a move that turns a card over, then one that saves room. */
export const GREEDY: readonly Habit[] = [
  liking(goesUp),
  liking(turnsCard),
  liking((option) => !fillsColumn(option)),
  liking(emptiesColumn),
];
