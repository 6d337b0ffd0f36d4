import { rankOf } from "../../src/engine/cards.js";
import { legalMoves } from "../../src/engine/legality.js";
import { play } from "../../src/engine/play.js";
import { cardsUp, isWon, type Position } from "../../src/engine/position.js";
import type { Rules } from "../../src/engine/rules.js";
import type { Verdict } from "../../src/solver/prove.js";

/** The columns' order makes no difference to the rules. */
function keyOf({ columns, stock, waste, reserve, cells, pass }: Position): string {
  const piles = columns.map(({ cards, faceDown }) => String.fromCharCode(faceDown + 60, ...cards));
  return `${piles.sort().join("")}|${stock}|${waste}|${reserve}|${cells.toSorted()}|${pass}`;
}

/**
 * The verdict and the most cards up of a search that tries every legal move of the plain engine. It is
 * "unsettled" after `limit` positions. Ranks that are wholly up at the start are treated as no part of
 * the deck, so a position with few cards left is a game with few ranks.
 */
export function unprunedSearch(
  rules: Rules,
  start: Position,
  limit = 20_000,
): { verdict: Verdict; cards: number } {
  const absentRanks = Math.min(...start.foundations);
  const seen = new Set([keyOf(start)]);
  const stack = [start];
  let cards = 0;
  for (let position = stack.pop(); position; position = stack.pop()) {
    cards = Math.max(cards, cardsUp(position));
    if (isWon(position)) return { verdict: "won", cards };
    if (seen.size > limit) return { verdict: "unsettled", cards };
    for (const move of legalMoves(rules, position).reverse()) {
      if ("card" in move && rankOf(move.card) <= absentRanks) continue;
      const next = play(rules, position, move);
      const key = keyOf(next);
      if (seen.has(key)) continue;
      seen.add(key);
      stack.push(next);
    }
  }
  return { verdict: "lost", cards };
}

export const unprunedVerdict = (...search: Parameters<typeof unprunedSearch>): Verdict =>
  unprunedSearch(...search).verdict;
