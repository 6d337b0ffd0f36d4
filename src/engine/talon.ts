// The *talon* is the waste and then the stock, in the order that a pass turns them. Draws never
// change that order, so all that they do follows from three counts: the cards in the waste, the
// cards in the talon, and the draw size.
import type { Card } from "./cards.js";
import { DRAW, type Move, REDEAL } from "./moves.js";
import type { Position } from "./position.js";

export const UNREACHABLE = -1;

export function talonOf({ waste, stock }: Position): Card[] {
  return waste.concat(stock);
}

/** Whether draws can take the waste from `waste` cards to `wanted` without a redeal. */
export function isInThisPass(waste: number, wanted: number, size: number, draw: number): boolean {
  return wanted >= waste && (wanted === size || (wanted - waste) % draw === 0);
}

/** Whether the next pass comes round to this very waste, and so shows all that this pass can. */
export function comesRound({ waste, stock }: Position, draw: number): boolean {
  return isInThisPass(0, waste.length, waste.length + stock.length, draw);
}

/** The fewest draws that take the waste from `waste` cards to `wanted`. A redeal is no draw. */
export function drawsBetween(waste: number, wanted: number, size: number, draw: number): number {
  if (isInThisPass(waste, wanted, size, draw)) return Math.ceil((wanted - waste) / draw);
  return wanted % draw === 0 ? Math.ceil((size - waste) / draw) + wanted / draw : UNREACHABLE;
}

/** Adds those draws to a line, with the redeal among them if they need one. */
export function pushTurns(
  line: Move[],
  waste: number,
  wanted: number,
  size: number,
  draw: number,
): void {
  const mustRedeal = !isInThisPass(waste, wanted, size, draw);
  const beforeRedeal = mustRedeal ? drawsBetween(waste, size, size, draw) : UNREACHABLE;
  const draws = drawsBetween(waste, wanted, size, draw);
  for (let made = 0; made < draws; made++) {
    if (made === beforeRedeal) line.push(REDEAL);
    line.push(DRAW);
  }
}

/** The cards that top the waste now or after draws alone, in this pass or a later one. */
export function drawableCards(position: Position, draw: number, mayRedeal = true): Card[] {
  const talon = talonOf(position);
  return talon.filter(
    (_, index) =>
      isInThisPass(position.waste.length, index + 1, talon.length, draw) ||
      (mayRedeal && isInThisPass(0, index + 1, talon.length, draw)),
  );
}
