import { DECK_SIZE } from "../engine/cards.js";
import { redealsLeft } from "../engine/legality.js";
import type { Line } from "../engine/moves.js";
import { play } from "../engine/play.js";
import { type Column, type Position, positionKey } from "../engine/position.js";
import { buildsOn, fillsSpace, limitsPasses, type Rules } from "../engine/rules.js";
import { reachesGoal } from "../solver/prove.js";

/** A winning line, with the positions that it passes before it first makes progress. */
export interface Route {
  readonly line: Line;
  /** By key and in order, from the line's start. Move i is played from stop i. */
  readonly stops: ReadonlyMap<string, Position>;
}

/** The route of a winning line that has no loop. */
export function routeOf(rules: Rules, start: Position, line: Line): Route {
  const stops = new Map<string, Position>();
  const ends = looseEnds(rules, start);
  let position = start;
  for (const move of line) {
    stops.set(positionKey(position), position);
    position = play(rules, position, move);
    if (reachesGoal(rules, position) || looseEnds(rules, position) < ends) break;
  }
  return { line, stops };
}

/** The shortest win from a stop, changing from one route to another at any stop that they share. */
export function shortestWin(routes: readonly Route[], start: string): Line {
  const best = new Map<string, Line>();
  for (let improved = true; improved; ) {
    improved = false;
    for (const { line, stops } of routes) {
      const keys = [...stops.keys()];
      let rest: Line = line.slice(keys.length);
      for (let index = keys.length - 1; index >= 0; index--) {
        const key = keys[index]!;
        const known = best.get(key);
        if (!known || known.length > rest.length + 1) {
          best.set(key, [line[index]!, ...rest]);
          improved = true;
        }
        rest = best.get(key)!;
      }
    }
  }
  return best.get(start)!;
}

/**
 * How many cards lie where no move could put them, plus, without worrying back, how many are not yet
 * up, and under a limit how many could yet be drawn. No move raises the count, so a move that lowers
 * it can never be undone.
 */
export function looseEnds(rules: Rules, position: Position): number {
  const { columns, stock, waste, reserve, foundations } = position;
  let count = stock.length + waste.length + reserve.length;
  for (const column of columns) count += strayCards(rules, column);
  if (limitsPasses(rules)) count += stock.length + DECK_SIZE * redealsLeft(rules, position);
  if (rules.worryBack) return count;
  return foundations.reduce((sum, height) => sum - height, count + DECK_SIZE);
}

function strayCards(rules: Rules, { cards, faceDown }: Column): number {
  return cards.filter((card, index) =>
    index === 0
      ? !fillsSpace(rules, card)
      : index <= faceDown || !buildsOn(rules, card, cards[index - 1]!),
  ).length;
}
