/** What each feature of a move adds to its score. scripts/fit-weights.ts fits them. */
export const WEIGHTS = {
  // A top moves.
  top: 108,
  topGoesUp: 18,
  perCardUnderTop: 24,
  perRankOfTop: -4,
  topIsKing: 39,
  uncoversCardThatGoesUp: 21,
  uncoversCardWithSeat: 26,
  uncoversHostOfTop: 50,
  opensColumn: -40,
  opensColumnForTop: 46,
  // A card leaves the stock.
  perPlace: 8,
  stockGoesUp: 64,
  stockIsKing: -47,
  hostsATop: 46,
  hostsADrawable: -19,
  hostIsNotNeeded: -76,
  takesBuriedTwinsSeat: -105,
  takesTopsSeat: -30,
  regroupsNothing: -60,
  beforeGap: 17,
  perDrawableAfter: -8,
  perPlayableGained: -8,
  perPlayableLost: -18,
  // Any move.
  perCardBroughtDown: -45,
  perCardBought: -16,
  /** Enough to upset any order, since a hard win usually hides behind a move that looks worse. */
  noise: 396,
};
