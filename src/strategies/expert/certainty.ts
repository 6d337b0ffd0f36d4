// What holds however the unseen cards lie. docs/method/advice.md has the arguments.

import type { Card } from "../../engine/cards.js";
import { isWon, type Position, positionKey } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { afterShowing, unseenCards, withCardsHidden, withCardsNamed } from "../../engine/view.js";
import { solvePosition } from "../../solver/choose.js";
import type { Verdict } from "../../solver/prove.js";
import type { Choices, Thinking } from "./choices.js";
import { type Breadth, Planner } from "./plans.js";
import { decide } from "./player.js";
import { State } from "./state.js";
import { World } from "./world.js";

/** Up to this many unseen cards, every arrangement of them is tried. */
export const FEW_UNSEEN = 5;

const ANY_PLAN: Breadth = { states: 1, plans: 1, atMost: 20_000 };

/** Tries to prove a Klondike view won or lost, with what the expert's answer left of the budget. */
export class Certainty {
  nodes: number;
  private readonly unseen: readonly Card[];
  private readonly answers: Map<string, Choices>;

  constructor(
    private readonly rules: Rules,
    private readonly view: Position,
    private readonly thinking: Thinking,
    answer: Choices,
  ) {
    this.nodes = answer.nodes;
    this.unseen = unseenCards(view);
    this.answers = new Map([[keyOf(view), answer]]);
  }

  /** No hidden card can ever be shown, or the solver loses every arrangement. */
  isLost(): boolean {
    const world = new World({ ...this.rules, worryBack: true }, this.view);
    const planner = new Planner(world, false);
    const plans = planner.plans(State.of(this.view, world), ANY_PLAN);
    this.nodes += planner.nodes;
    if (plans.length === 0 && planner.wasComplete) return true;
    return this.always((position) => this.solve(position) === "lost");
  }

  /** The advice is followed in every arrangement, on the plain engine, and wins. */
  isWon(): boolean {
    return this.always((position) => this.winsByAdvice(position));
  }

  private always(holds: (position: Position) => boolean): boolean {
    const { view, unseen } = this;
    if (unseen.length > FEW_UNSEEN) return false;
    return ordersOf(unseen).every((order) => holds(withCardsNamed(view, order)));
  }

  private solve(position: Position): Verdict {
    const budget = this.thinking.budget - this.nodes;
    const { verdict, nodes } = solvePosition(this.rules, position, { ...this.thinking, budget });
    this.nodes += nodes;
    return verdict;
  }

  private winsByAdvice(start: Position): boolean {
    const { rules } = this;
    let position = start;
    let { unseen } = this;
    while (unseen.length > 1) {
      const plan = this.answerTo(withCardsHidden(position, unseen))?.choices[0]?.plan;
      if (!plan?.length) return isWon(position);
      ({ position, unseen } = afterShowing(rules, position, unseen, plan));
    }
    return this.solve(position) === "won";
  }

  private answerTo(view: Position): Choices | undefined {
    const key = keyOf(view);
    if (!this.answers.has(key) && this.nodes < this.thinking.budget) {
      const answer = decide(this.rules, view, this.thinking);
      this.answers.set(key, answer);
      this.nodes += answer.nodes;
    }
    return this.answers.get(key);
  }
}

/** In a view, the other piles do not tell which cards are up. */
const keyOf = (view: Position): string => `${positionKey(view)}|${view.foundations}`;

function ordersOf(cards: readonly Card[]): Card[][] {
  if (cards.length === 0) return [[]];
  return cards.flatMap((first, index) =>
    ordersOf(cards.filter((_, other) => other !== index)).map((rest) => [first, ...rest]),
  );
}
