import { DECK_SIZE } from "../../engine/cards.js";
import { MAX_COLUMNS, type Rules } from "../../engine/rules.js";
import { ANY_RULES, between, chooseFor, type Support } from "../../engine/support.js";
import { familiesOf } from "../search/families.js";

/** What each thing adds to a position's place in the queue, in each family. scripts/fit-weights.ts fits them. */
const TABLE = {
  // A card that has never moved from its column.
  stray: [-36, 79, 36, 78, -20, 55, -22, 12, 181],
  perRowOfStray: [18, -10, -6, -5, 18, -10, 3, 12, 10],
  perRankOfStray: [-12, -16, -16, -18, -17, -7, -5, 7, -7],
  lastStray: [126, 166, 32, 51, 7, 27, 88, 216, 45],
  strayOnFloor: [68, 106, 29, 11, 43, 88, -30, -20, 100],
  strayKing: [33, 72, 62, 8, -143, 44, 38, -44, 78],
  overLowerCard: [37, 35, 42, 53, 61, 9, 164, 22, 51],
  overOwnSuit: [73, 4, -4, 76, 52, 79, 18, 9, 39],
  overHost: [-23, -24, 66, 33, -41, -6, 54, 35, -6],
  // The foundations.
  notUp: [78, 50, 69, 66, 110, 114, 58, 41, 55],
  perRankNotUp: [20, 14, 24, 3, -4, 10, -4, 5, 9],
  perLead: [13, 12, 11, 20, 4, -2, -4, -3, -2],
  overWanted: [53, 42, 45, 58, 89, 20, 15, 68, 147],
  overWantedNext: [-11, 7, 11, 10, 33, 20, 1, 66, 58],
  overLowest: [22, 52, 40, 40, 27, 76, 25, -58, -59],
  // Room to move.
  onFloor: [348, 105, 297, 201, 66, 83, 126, 25, 32],
  perRankOnFloor: [0, 17, 36, -4, 3, 10, -5, 3, 10],
  inSpace: [31, 272, 279, 398, 279, 54, 263, 22, 48],
  perRankInSpace: [37, -2, 2, 3, 3, 7, -5, 18, -5],
  onAnchor: [29, -7, -12, 41, 106, 76, -15, 9, -61],
  onLowCard: [73, 7, 58, 30, 7, 126, -2, -61, 22],
  onLowerCard: [22, 26, -18, 81, 79, 44, -14, 38, 37],
  noRoom: [469, -5, 103, -24, 3, 11, -34, 62, -82],
  oneRoom: [1, -19, 16, -74, 8, -34, 35, -64, 42],
  inReserve: [-63, 47, 22, -46, -15, -51, -81, 12, 16],
  // The talon.
  inTalon: [1, 66, 9, 26, 115, 29, 25, 46, 113],
  perRankInTalon: [-2, 8, 6, 4, 6, 9, 6, -7, 5],
  perPlaceInTalon: [-12, 7, 0, 8, 7, 9, -3, 1, -13],
  wantedInTalon: [21, -31, -52, 76, -26, -9, -31, -36, 65],
  passSpent: [169, 21, 24, 174, 146, 133, 171, 105, 86],
  perCardInWaste: [2, 7, 11, 17, 6, 10, 3, 6, 12],
  leftInWaste: [-21, 45, 177, -8, 84, -34, -16, 69, 117],
  perRankOverWaste: [43, -12, -9, -12, 9, 27, 3, 7, 19],
  // Each doubling of the positions met with the same strays, shape or talon.
  crowdDoubling: [155, 134, 144, 81, 43, 75, 134, 27, 57],
  shapeDoubling: [819, 1246, 1428, 99, 411, 364, -31, 125, 33],
  talonDoubling: [4, 19, -49, 67, 51, 79, 15, 8, 29],
};

export type Weights = Record<keyof typeof TABLE, number>;

const SINGLES: Support = { ...ANY_RULES, movesRuns: [false] };
const NO_STOCK = { stock: [0] };

const SUPPORTS: Readonly<Record<string, Support>> = {
  singles: { ...SINGLES, ...NO_STOCK, emptyColumnTakes: ["any"], cells: [0] },
  roomy: {
    ...SINGLES,
    ...NO_STOCK,
    emptyColumnTakes: ["any"],
    cells: between(3, DECK_SIZE),
    columns: between(8, MAX_COLUMNS),
  },
  cells: { ...SINGLES, ...NO_STOCK, emptyColumnTakes: ["any"] },
  kings: { ...SINGLES, ...NO_STOCK, emptyColumnTakes: ["king"] },
  "singles-no-space": { ...SINGLES, emptyColumnTakes: ["none"] },
  "singles-stock": SINGLES,
  runs: { ...ANY_RULES, ...NO_STOCK, emptyColumnTakes: ["any", "king"] },
  "runs-stock": { ...ANY_RULES, emptyColumnTakes: ["any", "king"] },
  "runs-no-space": ANY_RULES,
};

export const FAMILIES = familiesOf(TABLE, SUPPORTS);

export const weightsFor = (rules: Rules): Weights => chooseFor(rules, "solver", FAMILIES).weights;
