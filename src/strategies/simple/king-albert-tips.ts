import { alternatesOn, type Card, rankOf } from "../../engine/cards.js";
import type { Rules } from "../../engine/rules.js";
import type { View } from "../../engine/view.js";
import { fillsColumn, goesUp, type Option, runStart } from "./options.js";
import type { Tip } from "./player.js";

export const KING_ALBERT_TIPS: readonly Tip[] = [
  {
    title: "Save the reserve",
    rule: "Hold back a reserve card from the columns unless a column's run fits on it, at once or after more reserve cards.",
    holds: (option, view, rules) =>
      !option.from && !goesUp(option) && !leadsToRun(rules, option.card, view),
  },
  {
    title: "Make and keep empty columns",
    rule: "Hold back a move into an empty column. Of two moves out of columns, play the one that leaves fewer cards behind.",
    holds: fillsColumn,
    prefers: (a, b) => !!a.from && !!b.from && a.under < b.under,
  },
  {
    title: "Dig for Aces and Twos",
    rule: "Of two moves out of columns, play the one that leaves fewer cards on a buried Ace or Two. This comes before the choice of the shorter column.",
    prefers: (a, b) => !!a.from && !!b.from && cardsOnLowCard(a) < cardsOnLowCard(b),
  },
];

function leadsToRun(rules: Rules, base: Card, view: View): boolean {
  return (
    view.columns.some(
      (c) => c.cards.length > 0 && alternatesOn(c.cards[runStart(rules, c)]!, base),
    ) || view.reserve.some((card) => alternatesOn(card, base) && leadsToRun(rules, card, view))
  );
}

function cardsOnLowCard({ from, under }: Option): number {
  const index = from!.cards
    .map((card, place) => place < under && rankOf(card) <= 2)
    .lastIndexOf(true);
  return index < 0 ? Number.POSITIVE_INFINITY : under - index - 1;
}
