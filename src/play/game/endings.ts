import { type Card, rankOf } from "../../engine/cards.js";
import { legalMoves, redealsLeft } from "../../engine/legality.js";
import { type Line, type Move, toFoundation } from "../../engine/moves.js";
import { play } from "../../engine/play.js";
import { faceDownCount, isWon, type Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { drawableCards } from "../../engine/talon.js";
import { isSafe } from "../../solver/line/safe.js";

/**
 * The moves that end a game with nothing left to decide: every card is in view, and the ranks of
 * every column descend, so a card of the lowest rank is always free to go up.
 */
export function finishingLine(rules: Rules, start: Position): Line | undefined {
  const { columns, stock, waste } = start;
  const inView = stock.length + waste.length === 0 && columns.every(({ faceDown }) => !faceDown);
  if (!inView || isWon(start) || !columns.every(({ cards }) => descends(cards))) return undefined;
  const line: Move[] = [];
  for (let position = start; !isWon(position); ) {
    const free = [...position.reserve, ...position.columns.flatMap(({ cards }) => cards.slice(-1))];
    const move = toFoundation(Math.min(...free));
    line.push(move);
    position = play(rules, position, move);
  }
  return line;
}

/** The moves up that cannot lose a win. Taking the waste's card can, unless cards are drawn one at a time. */
export function safeLine(rules: Rules, position: Position): Line {
  const move = legalMoves(rules, position).find(
    (each) =>
      each.kind === "foundation" &&
      isSafe(rules, each.card, position.foundations) &&
      (rules.draw === 1 || each.card !== position.waste.at(-1)),
  );
  return move ? [move, ...safeLine(rules, play(rules, position, move))] : [];
}

function descends(cards: readonly Card[]): boolean {
  return cards.slice(1).every((card, index) => rankOf(card) <= rankOf(cards[index] as Card));
}

/** With more ways than this to arrange the cards, the game is not called stuck: keys must not wait. */
const MOST_ARRANGEMENTS = 64;

/** Whether no way of moving cards back and forth, at any point of a pass, leads to anything new. */
export function onlyGoesBackAndForth(rules: Rules, start: Position): boolean {
  // The cards that draws can bring up are all playable at once, as a reserve's are.
  const reserve = drawableCards(start, rules.draw, redealsLeft(rules, start) > 0);
  const first = { ...start, stock: [], waste: [], reserve };
  const arrangements = new Map<string, Position>([[arrangementKey(first), first]]);
  for (const position of arrangements.values()) {
    for (const move of legalMoves(rules, position)) {
      const next = play(rules, position, move);
      if (isProgress(first, next)) return false;
      arrangements.set(arrangementKey(next), next);
    }
    if (arrangements.size > MOST_ARRANGEMENTS) return false;
  }
  return true;
}

function isProgress(before: Position, after: Position): boolean {
  const empty = ({ columns }: Position): number =>
    columns.filter(({ cards }) => cards.length === 0).length;
  return (
    after.reserve.length < before.reserve.length ||
    faceDownCount(after) < faceDownCount(before) ||
    empty(after) > empty(before) ||
    after.foundations.some((height, suit) => height > (before.foundations[suit] as number))
  );
}

/** Leaves out the columns' order, so that a King's hop between empty columns is nothing new. */
function arrangementKey({ columns }: Position): string {
  return String(columns.map(({ cards }) => `${cards}|`).sort());
}
