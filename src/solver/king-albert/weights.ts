/** What each thing adds to a position's place in the queue. scripts/fit-weights.ts fits them. */
export const WEIGHTS = {
  // The cards that have never moved.
  anchor: 112,
  unmoved: 26,
  unmovedKing: 16,
  anchorStuck: 17,
  onAnchor: 25,
  // The foundations.
  overWanted: 16,
  overWantedNext: 4,
  notUp: 21,
  // Room to move.
  reserveSpent: 40,
  onFloor: 78,
  builtOnFloor: 60,
  homeless: 23,
  // The positions met with the same anchors: each doubling of them, and each 16 of their square root.
  crowdDoubling: 38,
  crowdRoot: 30,
};
