// Fitted by scripts/fit-weights.ts. The features are in ../estimate.ts.
export const WEIGHTS = {
  columnCard: 29,
  columnWithoutKing: 34,
  pile: 0,
  blockedRun: -5,
  runOverLower: 8,
  runOverMuchLower: 9,
  kingOverCards: -1,
  builtOnPile: 2,
  builtOverLower: 5,
  lowBuried: 10,
  lowInColumn: -6,
};
