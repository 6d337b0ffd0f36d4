import { MAX_DRAW, type Rules, UNLIMITED } from "../../engine/rules.js";
import { ANY_RULES, between, chooseFor, type Support } from "../../engine/support.js";
import { familiesOf } from "../search/families.js";

/** What each feature of a move adds to its score, in each family. scripts/fit-weights.ts fits them. */
const TABLE = {
  // A top moves.
  top: [108, 182, 63, 81, 108],
  topGoesUp: [18, 37, -9, -25, 18],
  perCardUnderTop: [24, 64, 24, 28, 24],
  perRankOfTop: [-4, -4, 3, 3, -4],
  topIsKing: [39, 22, -61, -29, 39],
  topHasNoRival: [0, 54, -9, 31, 0],
  uncoversCardThatGoesUp: [21, 106, 37, -3, 21],
  uncoversCardWithSeat: [26, 19, 73, 73, 26],
  uncoversHostOfTop: [50, 48, 80, 67, 50],
  opensColumn: [-40, -16, -14, -61, -40],
  opensColumnForTop: [46, 11, 6, -58, 46],
  // A stock card goes up, or onto a column.
  stockGoesUp: [64, 67, -134, -35, 64],
  perRankOfStock: [0, 9, 4, 1, 0],
  stockIsKing: [-47, -131, 40, -78, -47],
  hostsATop: [46, 63, -18, -5, 46],
  hostsADrawable: [-19, -58, -6, -2, -19],
  hostIsNotNeeded: [-76, -37, 26, -37, -76],
  takesBuriedTwinsSeat: [-105, -45, -23, -22, -105],
  takesTopsSeat: [-30, -68, -51, 92, -30],
  // What that does to the stock.
  perPlace: [8, 9, -12, -23, 8],
  perDrawablePassed: [0, 5, -42, -24, 0],
  perPlayablePassed: [0, -8, -16, -17, 0],
  needsRedeal: [0, -12, -581, -1144, -100],
  regroupsNothing: [-60, 46, 30, -45, -60],
  beforeGap: [17, -21, -112, 108, 17],
  perDrawableAfter: [-8, -15, 6, 28, -8],
  perPlayableGained: [-8, -25, 15, -15, -8],
  perPlayableLost: [-18, -19, -16, -18, -18],
  // A card goes onto a column, once an easier game has been won.
  onSketch: [100, 100, 100, 100, 100],
  perCardAheadInSketch: [-50, -50, -50, -50, -50],
  offSketch: [-300, -300, -300, -300, -300],
  // Any move.
  perCardBroughtDown: [-45, -41, -19, 7, -45],
  perCardBought: [-16, -13, -21, 2, -16],
  /** Enough to upset any order, since a hard win usually hides behind a move that looks worse. */
  noise: [396, 151, 126, 301, 396],
};

export type Weights = Record<keyof typeof TABLE, number>;

const NO_LIMIT: Support = { ...ANY_RULES, passes: [UNLIMITED] };

const SUPPORTS: Readonly<Record<string, Support>> = {
  "small-draws": { ...NO_LIMIT, draw: between(1, 4) },
  "large-draws": { ...NO_LIMIT, draw: between(5, MAX_DRAW) },
  "draw1-limited": { ...ANY_RULES, draw: [1] },
  "few-passes": { ...ANY_RULES, passes: between(1, 4) },
  "many-passes": ANY_RULES,
};

export const FAMILIES = familiesOf(TABLE, SUPPORTS);

export const weightsFor = (rules: Rules): Weights => chooseFor(rules, "solver", FAMILIES).weights;
