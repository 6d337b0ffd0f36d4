import { MAX_DRAW, type Rules, UNLIMITED } from "../../engine/rules.js";
import { ANY_RULES, between, chooseFor, type Support } from "../../engine/support.js";
import { familiesOf } from "../search/families.js";

/** What each feature of a move adds to its score, in each family. scripts/fit-weights.ts fits them. */
const TABLE = {
  // A top moves.
  top: [108, 182, 63, 81, 158],
  topGoesUp: [18, 37, -9, -25, 80],
  perCardUnderTop: [24, 64, 24, 28, 23],
  perRankOfTop: [-4, -4, 3, 3, -3],
  topIsKing: [39, 22, -61, -29, 46],
  topHasNoRival: [0, 54, -9, 31, 19],
  uncoversCardThatGoesUp: [21, 106, 37, -3, 42],
  uncoversCardWithSeat: [26, 19, 73, 73, 56],
  uncoversHostOfTop: [50, 48, 80, 67, 98],
  opensColumn: [-40, -16, -14, -61, -60],
  opensColumnForTop: [46, 11, 6, -58, 30],
  // A stock card goes up, or onto a column.
  stockGoesUp: [64, 67, -134, -35, 46],
  perRankOfStock: [0, 9, 4, 1, 12],
  stockIsKing: [-47, -131, 40, -78, -78],
  hostsATop: [46, 63, -18, -5, 42],
  hostsADrawable: [-19, -58, -6, -2, 1],
  hostIsNotNeeded: [-76, -37, 26, -37, -84],
  takesBuriedTwinsSeat: [-105, -45, -23, -22, -76],
  takesTopsSeat: [-30, -68, -51, 92, -19],
  // What that does to the stock.
  perPlace: [8, 9, -12, -23, -7],
  perDrawablePassed: [0, 5, -42, -24, -14],
  perPlayablePassed: [0, -8, -16, -17, -3],
  needsRedeal: [0, -12, -581, -1144, -523],
  regroupsNothing: [-60, 46, 30, -45, -90],
  beforeGap: [17, -21, -112, 108, 3],
  perDrawableAfter: [-8, -15, 6, 28, 4],
  perPlayableGained: [-8, -25, 15, -15, -11],
  perPlayableLost: [-18, -19, -16, -18, -37],
  // A card goes onto a column, once an easier game has been won.
  onSketch: [100, 100, 100, 100, 117],
  perCardAheadInSketch: [-50, -50, -50, -50, -37],
  offSketch: [-300, -300, -300, -300, -418],
  // Any move.
  perCardBroughtDown: [-45, -41, -19, 7, -42],
  perCardBought: [-16, -13, -21, 2, -66],
  /** Enough to upset any order, since a hard win usually hides behind a move that looks worse. */
  noise: [396, 151, 126, 301, 682],
};

export type Weights = Record<keyof typeof TABLE, number>;

const NO_LIMIT: Support = { ...ANY_RULES, passes: [UNLIMITED] };

const SUPPORTS: Readonly<Record<string, Support>> = {
  "small-draws": { ...NO_LIMIT, draw: between(1, 4) },
  "large-draws": { ...NO_LIMIT, draw: between(5, MAX_DRAW) },
  "draw1-limited": { ...ANY_RULES, draw: [1], passes: [1, 2] },
  "few-passes": { ...ANY_RULES, passes: between(1, 4) },
  "many-passes": ANY_RULES,
};

export const FAMILIES = familiesOf(TABLE, SUPPORTS);

export const weightsFor = (rules: Rules): Weights => chooseFor(rules, "solver", FAMILIES).weights;
