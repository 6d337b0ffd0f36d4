import { DRAW, type Line, REDEAL } from "../../engine/moves.js";
import { faceDownCount } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import type { Twister } from "../../engine/twister.js";
import { spell } from "../../solver/line/spell.js";
import type { Player, View } from "../referee.js";
import { type Choice, Planner } from "./plans.js";
import { Playout } from "./playout.js";
import { race } from "./race.js";
import { World } from "./world.js";

/** The nodes that the expert may search in one game, unless it is told otherwise. */
export const EXPERT_BUDGET = 1_400_000;

/** Fewer nodes than this buy so few playouts that instinct chooses better. */
const LEAST_ALLOWANCE = 2000;
/** The hard choices that are taken to be left for each face-down card. Most choices are clear. */
const CHOICES_PER_CARD = 0.25;

/**
 * Klondike by sampling. It looks through the stock first, which costs nothing. From then on it lists
 * the ways to the next face-down card, and takes the one that wins most of its playouts.
 */
export class Expert implements Player {
  nodes = 0;

  constructor(
    private readonly rules: Rules,
    private readonly budget: number,
    private readonly chance: Twister,
    private readonly shouldStop?: () => boolean,
  ) {}

  next(view: View): Line {
    if (!view.stockSeen && view.stock.length > 0) return [DRAW];
    if (!view.stockSeen && view.waste.length > 0) return [REDEAL];
    const world = new World(view);
    const planner = new Planner(this.rules, view, world);
    const plans = planner.plans();
    this.nodes += planner.nodes;
    if (plans.length === 0) return [];
    const allowance = (this.budget - this.nodes) / (1 + faceDownCount(view) * CHOICES_PER_CARD);
    const plan = allowance < LEAST_ALLOWANCE ? plans[0]! : this.best(plans, world, allowance);
    return spell(this.rules, view, plan.steps);
  }

  private best(plans: readonly Choice[], world: World, allowance: number): Choice {
    const playout = new Playout(world);
    // What a sample can tell apart goes with the square root of its size.
    const precision = Math.sqrt(allowance);
    const best = race(plans, {
      next: () => world.guess(this.chance),
      wins: ({ end, moved }) => playout.wins(end, moved),
      spent: () => (this.shouldStop?.() ? 1 : playout.nodes / allowance),
      perRound: Math.min(1000, Math.ceil(precision / 12)),
      indifference: 3 / precision,
    });
    this.nodes += playout.nodes;
    return best;
  }
}
