import { hasDeadlock } from "../analysis/deadlock.js";
import { looseEnds } from "../analysis/routes.js";
import { InputError } from "../engine/errors.js";
import { playLine } from "../engine/play.js";
import { cardsUp, type Position } from "../engine/position.js";
import type { Rules } from "../engine/rules.js";
import { checkSupport, KING_ALBERT, KLONDIKE } from "../engine/support.js";
import { viewOf } from "../engine/view.js";
import type { StopCause } from "../solver/search/meter.js";
import { Certainty } from "./expert/certainty.js";
import type { Choice, Thinking } from "./expert/choices.js";
import { type Decision, decide, EXPERT_BUDGET, HARD_CHOICES } from "./expert/player.js";
import { goesUp, optionsIn } from "./simple/options.js";

/** The nodes for one answer: what `simulate` gives the expert for one. */
export const ADVICE_BUDGET = EXPERT_BUDGET / HARD_CHOICES;

/** Below this chance, no proof of a win is tried. */
const NEARLY_SURE = 0.8;

export interface Weighed extends Omit<Choice, "chance"> {
  /** Null if it would be no estimate. */
  readonly chance: number | null;
}

/** The best choice, whose plan is empty if there is no move worth making. */
export interface Advice extends Weighed {
  /** What holds however the unseen cards lie. */
  readonly proved: "won" | "lost" | null;
  readonly choices: readonly Weighed[];
  readonly nodes: number;
  /** What ended the solver's search, if no card is hidden and it did not settle the game. */
  readonly stoppedBy: StopCause | null;
}

export function checkAdvisable(rules: Rules, budget: number): void {
  checkSupport(rules, "advice", KLONDIKE, KING_ALBERT);
  if (!Number.isFinite(budget) && rules.layout.faceDown) {
    throw new InputError(
      "advice could sample for ever with a budget of none: give a count such as 2M",
    );
  }
}

/** What the expert would play in a view, how likely that is to win, and what can be proved. */
export function adviseOn(rules: Rules, view: Position, thinking: Thinking): Advice {
  checkAdvisable(rules, thinking.budget);
  const decision = decide(rules, view, thinking);
  const { outcome } = decision;
  const { proved, nodes } = proofOf(rules, view, thinking, decision);
  const isOpen = outcome?.verdict === "unsettled" && (!proved || thinking.cards);
  const stoppedBy = isOpen ? outcome.cause : null;
  const weighed: readonly Weighed[] =
    stoppedBy && !rules.layout.faceDown ? [guess(rules, view)] : decision.choices;
  const choices = (proved === "lost" && !thinking.cards ? [] : weighed).map((choice, rank) => ({
    plan: choice.plan,
    chance:
      proved === "lost"
        ? 0
        : proved && rank === 0
          ? 1
          : choice.chance && rounded(choice.chance, 10_000),
    cards: proved === "won" && rank === 0 ? rules.goal : rounded(choice.cards, 100),
  }));
  const [best = { plan: [], chance: stoppedBy ? null : 0, cards: cardsUp(view) }] = choices;
  const withMoves = choices.filter(({ plan }) => plan.length > 0);
  return { ...best, proved, choices: withMoves, nodes, stoppedBy };
}

const rounded = (value: number, parts: number): number => Math.round(value * parts) / parts;

function proofOf(
  rules: Rules,
  view: Position,
  thinking: Thinking,
  decision: Decision,
): Pick<Advice, "proved" | "nodes"> {
  const { outcome, choices, nodes } = decision;
  if (outcome && outcome.verdict !== "unsettled") return { proved: outcome.verdict, nodes };
  if (hasDeadlock(rules, view)) return { proved: "lost", nodes };
  if (outcome) return { proved: null, nodes };
  const certainty = new Certainty(rules, view, thinking, decision);
  const isWon = (choices[0]?.chance ?? 0) >= NEARLY_SURE && certainty.isWon();
  const proved = isWon ? "won" : certainty.isLost() ? "lost" : null;
  return { proved, nodes: certainty.nodes };
}

/** For a game with no stock that the solver did not settle. It cannot be undone, so it never circles. */
function guess(rules: Rules, view: Position): Weighed {
  const ends = looseEnds(rules, view);
  const options = optionsIn(rules, viewOf(view, true)).filter(
    ({ line }) => looseEnds(rules, playLine(rules, view, line)) < ends,
  );
  const plan = (options.find(goesUp) ?? options[0])?.line ?? [];
  return { plan, chance: null, cards: cardsUp(playLine(rules, view, plan)) };
}
