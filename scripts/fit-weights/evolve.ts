// An evolution strategy (Salimans and others, 2017), with Adam's steps. A search's node count has no
// gradient, so each deal is solved twice, with the weights nudged one way and then the opposite way.
import { Twister } from "../../src/engine/twister.js";

export type Weights = Record<string, number>;

export interface Task {
  /** The solver's own object, which the fit changes in place. */
  readonly weights: Weights;
  /** What a deal costs with the weights as they stand, or undefined if they can make no difference. */
  readonly lossOf: (deal: number) => number | undefined;
  readonly deals: number;
  /** How far an ordinary weight is nudged. */
  readonly nudge: number;
  /** A larger difference between a deal's two losses counts as this. */
  readonly cap: number;
}

/** Far from the records, the benchmark, and the deals on which speed is measured. */
const FIRST_DEAL = 100_000_001;
const STEPS = 200;
/** The length of the first step, in nudges. The steps shrink evenly to nothing. */
const FIRST_STEP = 0.35;
const MOMENTUM = 0.7;
const MEMORY = 0.95;

/** A weight that counts for each rank, card or place needs smaller nudges, and a large one larger. */
function nudgeOf(name: string, value: number, nudge: number): number {
  return Math.max(name.startsWith("per") ? nudge / 5 : nudge, Math.abs(value) / 5, 1);
}

/** Fits the task's weights, from the values that they have. The same source gives the same result. */
export function evolve(
  { weights, lossOf, deals, nudge, cap }: Task,
  note: (text: string) => void,
): void {
  const random = new Twister(1);
  const axes = Object.entries(weights).map(([name, value]) => {
    return { name, value, sign: 0, slope: 0, mean: 0, square: 0 };
  });
  const lossAt = (deal: number, side: number): number | undefined => {
    for (const { name, value, sign } of axes) {
      weights[name] = Math.round(value + side * sign * nudgeOf(name, value, nudge)) | 0;
    }
    return lossOf(deal);
  };
  const dealsAStep = Math.ceil(deals / STEPS);
  let losses: number[] = [];
  for (let step = 0; step < STEPS; step++) {
    for (let nth = 0; nth < dealsAStep; nth++) {
      const deal = FIRST_DEAL + step * dealsAStep + nth;
      for (const axis of axes) axis.sign = 2 * random.below(2) - 1;
      const one = lossAt(deal, 1);
      const other = one === undefined ? one : lossAt(deal, -1);
      if (one === undefined || other === undefined) continue;
      losses.push((one + other) / 2);
      const difference = Math.max(-cap, Math.min(cap, one - other));
      for (const axis of axes) axis.slope += axis.sign * difference;
    }
    for (const axis of axes) {
      axis.mean += (1 - MOMENTUM) * (axis.slope - axis.mean);
      axis.square += Math.max(1 - MEMORY, 1 / (step + 1)) * (axis.slope ** 2 - axis.square);
      axis.slope = 0;
      const length = FIRST_STEP * (1 - step / STEPS) * nudgeOf(axis.name, axis.value, nudge);
      if (axis.square > 0) axis.value -= (length * axis.mean) / Math.sqrt(axis.square);
    }
    if ((step + 1) % (STEPS / 10) !== 0) continue;
    const mean = losses.reduce((sum, loss) => sum + loss, 0) / losses.length;
    note(`Step ${step + 1} of ${STEPS}: mean loss ${mean.toFixed(2)}`);
    losses = [];
  }
  for (const { name, value } of axes) weights[name] = Math.round(value) | 0;
}
