// docs/method/general.md, "A safe card goes up", argues these for every way to build.
import { type Card, rankOf, suitOf, twinOf } from "../../engine/cards.js";
import type { Rules } from "../../engine/rules.js";

/** Whether each card that could lie on this one, or on such a card, is up or next to go. */
export function isUseless({ build }: Rules, card: Card, foundations: ArrayLike<number>): boolean {
  if (build === "same-suit") return true;
  const rank = rankOf(card);
  const twin = foundations[suitOf(twinOf(card))]!;
  return (
    otherColour(card, foundations) >= rank - 2 && twin >= rank - (build === "alternate" ? 3 : 2)
  );
}

/** Whether a card is next for its foundation, and no line needs it in a column. */
export function isSafe(rules: Rules, card: Card, foundations: ArrayLike<number>): boolean {
  const below = rankOf(card) - 1;
  if (foundations[suitOf(card)] !== below) return false;
  if (isUseless(rules, card, foundations)) return true;
  return !rules.worryBack && rules.build === "alternate" && otherColour(card, foundations) >= below;
}

const otherColour = (card: Card, foundations: ArrayLike<number>): number =>
  Math.min(foundations[suitOf(card) ^ 1]!, foundations[suitOf(card) ^ 2]!);
