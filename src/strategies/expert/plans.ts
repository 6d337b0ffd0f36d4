import type { Rules } from "../../engine/rules.js";
import type { Code } from "../../solver/klondike/bits.js";
import type { Step } from "../../solver/line/step.js";
import type { View } from "../referee.js";
import { Instinct } from "./instinct.js";
import { type Release, realise } from "./realise.js";
import { canRelease, listReleases, MAX_MOVES, safeTop } from "./releases.js";
import { NO_CARD, State } from "./state.js";
import type { World } from "./world.js";

const MAX_PLANS = 12;
/** How many paths of each length are followed: at first, and before giving up. */
const BEAMS = [24, 1000];

/** Moves whose outcome is known. */
interface Path {
  readonly releases: readonly Release[];
  /** The card released last. */
  readonly moved: Code;
  readonly end: State;
  /** How far its moves fall short of those that instinct would choose. */
  readonly doubt: number;
}

/** A path that wins, or whose last move turns a card over. */
export interface Choice extends Path {
  readonly steps: readonly Step[];
}

/** Lists what a player can do before learning anything more. */
export class Planner {
  nodes = 0;
  private readonly instinct: Instinct;
  private readonly codes = new Int32Array(MAX_MOVES);

  constructor(
    private readonly rules: Rules,
    private readonly view: View,
    private readonly world: World,
  ) {
    this.instinct = new Instinct(world);
  }

  /** The plans, shortest first. One that wins comes alone. */
  plans(): Choice[] {
    const end = State.of(this.view, this.rules.draw, this.world);
    for (const width of BEAMS) {
      const plans = this.search({ releases: [], moved: NO_CARD, end, doubt: 0 }, width);
      if (plans.length > 0) return plans;
    }
    return [];
  }

  private search(start: Path, width: number): Choice[] {
    const plans: Choice[] = [];
    for (let paths = [start]; paths.length > 0; ) {
      const beam = new Map<number, Path>();
      for (const path of paths) {
        const { releases, moved, end } = path;
        if (!end.isWon() && !this.turnsCard(moved)) {
          if (beam.size < width && !beam.has(end.hash())) beam.set(end.hash(), path);
        } else if (!plans.some((plan) => this.dominates(plan, path))) {
          const steps = realise(this.rules, this.view, releases, end);
          if (!steps) continue;
          if (end.isWon()) return [{ ...path, steps }];
          if (plans.push({ ...path, steps }) === MAX_PLANS) return plans;
        }
      }
      paths = [...beam.values()].flatMap((path) => this.extend(path));
      paths.sort((a, b) => a.doubt - b.doubt);
    }
    return plans;
  }

  private turnsCard(code: Code): boolean {
    return code !== NO_CARD && this.world.depth[code]! > 0;
  }

  private extend({ releases, end: from, doubt }: Path): Path[] {
    const { world, instinct, codes } = this;
    this.nodes++;
    const safe = safeTop(from);
    const cards =
      safe === NO_CARD ? [...codes.subarray(0, listReleases(from, true, world, codes, 0))] : [safe];
    instinct.look(from);
    const quiet = cards.filter((code) => !this.turnsCard(code));
    const best = Math.max(...quiet.map((code) => instinct.score(from, code)));
    return cards.map((code) => {
      const end = new State().copy(from);
      end.release(code, world);
      const shortfall = this.turnsCard(code)
        ? -world.depth[code]!
        : best - instinct.score(from, code);
      return {
        releases: [...releases, { from, code }],
        moved: code,
        end,
        doubt: doubt + shortfall,
      };
    });
  }

  /**
   * Whether the plan turns the same card, and the path's other moves can as well be made after it.
   * Then the plan is no worse, since it leaves them to be chosen with one more card in view.
   */
  private dominates(plan: Choice, path: Path): boolean {
    if (plan.moved !== path.moved) return false;
    const state = new State().copy(plan.end);
    for (const { code } of path.releases) {
      if (state.isReleased(code)) continue;
      if (!canRelease(state, code, this.world)) return false;
      state.release(code, this.world);
    }
    const { releasedX, releasedY, drawable } = path.end;
    return (
      state.releasedX === releasedX &&
      state.releasedY === releasedY &&
      (drawable & ~state.drawable) === 0
    );
  }
}
