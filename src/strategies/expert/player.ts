import { hintFor, hintOrCount } from "../../analysis/hint.js";
import { DECK_SIZE } from "../../engine/cards.js";
import type { Line } from "../../engine/moves.js";
import type { Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { unseenCards, untilShown, withCardsNamed } from "../../engine/view.js";
import type { Outcome } from "../../solver/prove.js";
import type { Player } from "../referee.js";
import { type Choices, Chooser, type Thinking } from "./choices.js";
import { canLookFreely, lookAtStock } from "./realise.js";

/** The nodes that the expert may search in one game, unless it is told otherwise. */
export const EXPERT_BUDGET = 2_000_000;
/** One answer may take this share of a game's budget. Most choices are clear, and take far less. */
export const HARD_CHOICES = 10;

export interface Decision extends Choices {
  /** The solver's, if no card is hidden. */
  readonly outcome?: Outcome;
}

/** The expert's answer. It depends on the view and the thinking alone. */
export function decide(rules: Rules, view: Position, thinking: Thinking): Decision {
  // One unseen card is no secret.
  if (unseenCards(view).length <= 1) {
    const solved = solveAsIfKnown(rules, view, thinking);
    if (solved.outcome.verdict !== "unsettled" || !rules.layout.faceDown) return solved;
    const { choices, nodes } = new Chooser(rules, view, thinking).choose();
    return { choices, nodes: solved.nodes + nodes, outcome: solved.outcome };
  }
  const weighed = new Chooser(rules, view, thinking).choose();
  if (!thinking.cards || weighed.canShowCard) return weighed;
  // With no way to an unseen card, it does not matter how they lie, and the solver counts best.
  const { choices, nodes, outcome } = solveAsIfKnown(rules, view, thinking);
  const isSettled = outcome.verdict === "lost" && nodes < thinking.budget;
  return { choices: isSettled ? choices : weighed.choices, nodes: weighed.nodes + nodes };
}

/** The solver's choice, with the unseen cards in the deck's order. */
function solveAsIfKnown(rules: Rules, view: Position, thinking: Thinking): Required<Decision> {
  const known = withCardsNamed(view, unseenCards(view));
  const { outcome, count } = thinking.cards
    ? hintOrCount(rules, known, thinking, true)
    : { outcome: hintFor(rules, known, thinking), count: undefined };
  const { nodes } = count ?? outcome;
  const isWon = outcome.verdict === "won";
  const line = isWon ? outcome.line : count?.line;
  if (!line || outcome.verdict === "unsettled") return { choices: [], nodes, outcome };
  const plan = untilShown(rules, view, line);
  const choice = { plan, chance: isWon ? 1 : 0, cards: count?.cards ?? DECK_SIZE };
  return { choices: [choice], nodes, outcome };
}

/** Follows the best plan of each answer to its end. */
export class Expert implements Player {
  nodes = 0;

  /** The budget here is for the whole game. */
  constructor(
    private readonly rules: Rules,
    private readonly thinking: Thinking,
  ) {}

  next(view: Position): Line {
    const { rules, thinking } = this;
    // `decide` would say the same, but only after it had worked out the chance.
    if (canLookFreely(rules, view) && unseenCards(view).length > 1) return lookAtStock(rules, view);
    const share = Math.floor(thinking.budget / HARD_CHOICES);
    const budget = Math.max(0, Math.min(share, thinking.budget - this.nodes));
    const { choices, nodes } = decide(rules, view, { ...thinking, budget });
    this.nodes += nodes;
    return choices[0]?.plan ?? [];
  }
}
