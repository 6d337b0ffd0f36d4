// Shuffles almost never reach the positions that show an unsound cut: small, crowded ones that can only
// just be won. A climb makes for them, one changed card at a time.
import { KING } from "../engine/cards.js";
import { makeRules } from "../engine/games.js";
import type { Position } from "../engine/position.js";
import type { Rules } from "../engine/rules.js";
import { Twister } from "../engine/twister.js";
import { withGoal } from "../solver/most-cards.js";
import { type Answer, answerOf, leastOf } from "./claim.js";
import type { Examiner } from "./examiner.js";
import { changed, smallPosition } from "./positions.js";
import { rulesFor } from "./random-rules.js";

/** The searches take these turns. The general one has the most rules to cover. */
const TURNS = ["klondike", "general", "king-albert", "general", "klondike", "general"];
const RANKS = [3, 4, 4, 5, 5, 5, 6, 6, 7, 7, 8, 10, 13];
/** A climb aims for a position that takes so many nodes, and keeps none that takes over three times that. */
const AIMS = [8, 15, 15, 30, 60];
/** How many `check --thorough` makes. */
export const THOROUGH_CLIMBS = 4800;
const MOST_STEPS = 300;
const MOST_NODES = 15_000;
const NEEDS_WORRYING = 1000;

/** A seed's climbs are numbered from 0, and each is the same on every machine. */
export interface Climbs {
  readonly seed: number;
  /** The rule sets to draw from. By default, all kinds. */
  readonly among?: readonly Rules[];
}

export const searchOfClimb = (number: number): string => TURNS[number % TURNS.length] as string;

/** Shows the examiner each position on the way. It ends at the first fault. */
export function climb({ seed, among }: Climbs, number: number, examiner: Examiner): void {
  const chance = Twister.fromWords([seed, number]);
  const rules = among ? chance.pick(among) : rulesFor(searchOfClimb(number), chance);
  const ranks = chance.pick(RANKS);
  const highest = chance.below(2) === 0 ? KING : ranks + chance.below(KING - ranks + 1);
  const aim = chance.pick(AIMS) * (ranks > 7 ? 3 : 1);
  const manner = { rules, isHasty: chance.below(2) === 0, counts: chance.below(3) === 0 };
  const seeksWorry = rules.worryBack && chance.below(2) === 0;
  const lastNode = examiner.nodes + MOST_NODES;
  let best: Position | undefined;
  let bestScore = 0;
  for (let step = 0; step < MOST_STEPS && examiner.nodes < lastNode; step++) {
    const position = best
      ? changed(rules, best, chance, highest)
      : smallPosition(rules, chance, ranks, highest);
    const answer = examiner.examine(manner, position);
    if (examiner.faults.length > 0) return;
    if (answer.spent > 3 * aim || (answer.verdict !== "won" && !answer.proved)) continue;
    const bonus = seeksWorry && needsWorrying(rules, position, answer) ? NEEDS_WORRYING : 0;
    const score = Math.min(aim, answer.spent) + bonus;
    if (score >= bestScore) [best, bestScore] = [position, score];
  }
}

function needsWorrying(rules: Rules, position: Position, answer: Answer): boolean {
  const strict = withGoal(makeRules(rules, { worryBack: false }) as Rules, leastOf(answer));
  return (
    answerOf({ rules: strict }, position, { budget: 4 * answer.spent + 20 }).verdict === "lost"
  );
}
