// solitaire simulate klondike --deals 1-1000 --strategy ./foundations-first.mjs
// It sends up every card that it can, then turns cards over, then plays from the waste, then draws.

/**
 * @typedef {{ faceDown: string[], faceUp: string[] }} Column
 * @typedef {{ columns: Column[], waste: string[], reserve: string[], moves: string[] }} View
 */

/**
 * Called once a game, so what it keeps in its variables lasts for that game.
 * @param {{ game: string, random: () => number }} start
 * @returns {(view: View) => string | null}
 */
export default function newGame({ random }) {
  let hasPlayedThisPass = false;

  return ({ columns, waste, reserve, moves }) => {
    const onFaceDown = columns.flatMap(({ faceDown, faceUp }) =>
      faceDown.length ? faceUp[0] : [],
    );
    const spare = [...waste.slice(-1), ...reserve];
    const best = [
      moves.filter((move) => move.endsWith("-F")),
      moves.filter((move) => onFaceDown.includes(move.slice(0, 2))),
      moves.filter((move) => spare.includes(move.slice(0, 2))),
    ].find((choices) => choices.length > 0);
    if (best) {
      hasPlayedThisPass = true;
      return best[Math.floor(random() * best.length)];
    }
    if (moves.includes("draw")) return "draw";
    if (!hasPlayedThisPass || !moves.includes("redeal")) return null;
    hasPlayedThisPass = false;
    return "redeal";
  };
}
