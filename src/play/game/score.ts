// The scoring of Windows Solitaire, without its timed game.
import type { Move } from "../../engine/moves.js";
import { cardsUp, faceDownCount, type Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { gainOf } from "../../engine/vegas.js";
import { type Game, positionOf } from "./game.js";
import { gameSettingsOf } from "./settings.js";

const POINTS = { up: 10, down: -15, fromWaste: 5, turned: 5, redealInDraw1: -100, redeal: -20 };

/** A Vegas game's gain, or else the Standard score, if the game has one. Undo takes points back. */
export function scoreOf(game: Game): number | undefined {
  const { rules, moves, positions } = game;
  if (game.vegas) return gainOf(cardsUp(positionOf(game)));
  if (!gameSettingsOf(rules).hasScore) return undefined;
  let score = 0;
  let redeals = 0;
  for (const [index, move] of moves.entries()) {
    const [before, after] = positions.slice(index, index + 2) as [Position, Position];
    const points =
      move.kind === "redeal" ? pointsForRedeal(rules, ++redeals) : pointsFor(move, before, after);
    score = Math.max(0, score + points);
  }
  return score;
}

/** Windows has only Draw 1 and Draw 3, whose three free redeals are taken as one for each card drawn. */
function pointsForRedeal({ draw }: Rules, redeal: number): number {
  if (draw === 1) return POINTS.redealInDraw1;
  return redeal > draw ? POINTS.redeal : 0;
}

function pointsFor(move: Move, before: Position, after: Position): number {
  const turned = POINTS.turned * (faceDownCount(before) - faceDownCount(after));
  if (move.kind === "foundation") return POINTS.up + turned;
  if (cardsUp(after) < cardsUp(before)) return POINTS.down;
  return after.waste.length < before.waste.length ? POINTS.fromWaste : turned;
}
