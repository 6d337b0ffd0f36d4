import { type Card, rankOf, suitOf, twinOf } from "../../engine/cards.js";

/** Whether a card is next for its foundation, and whatever could be built on it can go up instead. */
export function isSafe(card: Card, foundations: ArrayLike<number>, worryBack: boolean): boolean {
  const rank = rankOf(card);
  const suit = suitOf(card);
  if (foundations[suit] !== rank - 1) return false;
  const otherColour = Math.min(foundations[suit ^ 1]!, foundations[suit ^ 2]!);
  if (!worryBack && otherColour >= rank - 1) return true;
  return otherColour >= rank - 2 && foundations[suitOf(twinOf(card))]! >= rank - 3;
}
