import { searchPlainly } from "../audit/search.js";
import { DECK_SIZE } from "../engine/cards.js";
import { replay } from "../engine/play.js";
import { cardsUp, type Position } from "../engine/position.js";
import { withGoal } from "../solver/most-cards.js";
import { prove } from "../solver/prove.js";
import { type Answer, answerOf, type Claim, type Manner, mostOf } from "./claim.js";

/** A position that takes more is passed over, so that many can be tried. */
const FAST_BUDGET = 2000;
const SECOND_BUDGET = 400;

/** A position on which a fast search is wrong. */
export interface Fault extends Manner {
  readonly position: Position;
  readonly said: Answer;
  /** What the second solver's line shows. */
  readonly truth: Claim;
}

/** What an examiner, or several together, have met. */
export interface Examined {
  readonly positions: number;
  /** The losses and counts that the second solver proved again, and those that it did not settle. */
  readonly confirmed: number;
  readonly open: number;
  readonly faults: readonly Fault[];
}

export function together(all: readonly Examined[]): Examined {
  const sum = (key: "positions" | "confirmed" | "open"): number =>
    all.reduce((total, each) => total + each[key], 0);
  const faults = all.flatMap((each) => each.faults);
  return { positions: sum("positions"), confirmed: sum("confirmed"), open: sum("open"), faults };
}

/** Has the second solver try to get more cards up than the fast searches say can go. */
export class Examiner implements Examined {
  positions = 0;
  confirmed = 0;
  open = 0;
  nodes = 0;
  readonly faults: Fault[] = [];

  /** Gives the fast search's answer. */
  examine(manner: Manner, position: Position): Answer {
    const said = answerOf(manner, position, { budget: FAST_BUDGET });
    this.positions++;
    this.nodes += said.spent;
    const truth = said.failure
      ? upTo(manner.counts ? 0 : undefined)
      : this.better(manner, position, said);
    if (truth) this.faults.push({ ...manner, position, said, truth });
    return said;
  }

  protected better({ rules }: Manner, position: Position, said: Claim): Claim | undefined {
    if (mostOf(said) === DECK_SIZE) return undefined;
    const goal = withGoal(rules, mostOf(said) + 1);
    const second = prove(searchPlainly, goal, position, { budget: SECOND_BUDGET });
    this.nodes += second.nodes;
    if (second.verdict === "won")
      return upTo(cardsUp(replay(rules, position, second.line).position));
    this[second.verdict === "lost" ? "confirmed" : "open"]++;
    return undefined;
  }
}

/** What a line shows that gets so many cards up. With a count, even of none, a case has its cards counted. */
export const upTo = (cards?: number): Claim =>
  cards === DECK_SIZE ? { verdict: "won" } : { verdict: "unsettled", cards };
