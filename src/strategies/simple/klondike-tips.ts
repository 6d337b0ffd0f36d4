import { ACE, alternatesOn, type Card, isRed, KING, rankOf, SUITS } from "../../engine/cards.js";
import { isNextUp } from "../../engine/legality.js";
import type { Rules } from "../../engine/rules.js";
import { fitsOn } from "../../engine/rules.js";
import { isInThisPass } from "../../engine/talon.js";
import type { View } from "../../engine/view.js";
import { emptiesColumn, fillsColumn, goesUp, type Option, turnsCard } from "./options.js";
import type { Tip } from "./player.js";

export const KLONDIKE_TIPS: readonly Tip[] = [
  {
    title: "Turn cards over first",
    rule: "A move that turns a card over comes before any move to a column that does not.",
    prefers: (a, b) => turnsCard(a) && !turnsCard(b) && !goesUp(b),
  },
  {
    title: "Dig in the deepest column",
    rule: "Of two moves that turn a card over, play the one that leaves more face-down cards under it.",
    prefers: (a, b) => turnsCard(a) && turnsCard(b) && a.under > b.under,
  },
  {
    title: "Build on the shallower column",
    rule: "Of two columns that take the same card, choose the one with fewer face-down cards.",
    prefers: (a, b) => a.card === b.card && !!a.to && !!b.to && a.to.faceDown < b.to.faceDown,
  },
  {
    title: "Do not hurry cards up",
    rule: "An Ace, a Two, or a card whose two lower cards of the other colour are up goes up before any other move. Hold back any other move to a foundation, unless it turns a card over.",
    prefers: (a, b, view) => goesUpSafely(a, view) && !goesUpSafely(b, view),
    holds: (option, view) => goesUp(option) && !goesUpSafely(option, view) && !turnsCard(option),
  },
  {
    title: "Empty a column only for a King",
    rule: "Hold back a move of a column's last cards to another column, unless a King is on top of the waste or heads a run on face-down cards.",
    holds: (option, view) =>
      emptiesColumn(option) && !goesUp(option) && waiting(view, KING).length === 0,
  },
  {
    title: "Match the King to a Queen",
    rule: "While a Queen is on top of the waste or heads a run on face-down cards, hold back a King from an empty column unless such a Queen fits on it.",
    holds: (option, view) => {
      const queens = fillsColumn(option) ? waiting(view, KING - 1) : [];
      return queens.length > 0 && !queens.some((queen) => alternatesOn(queen, option.card));
    },
  },
  {
    title: "Leave a waste card",
    rule: "From the second pass on, hold back the waste's card if a later draw of the pass will show a playable card, since taking that one first leaves this one in its place. Take it even so if it is an Ace or a column's run can move onto it.",
    appliesTo: (rules) => rules.draw > 1 && rules.passes > 2,
    holds: (option, view, rules) =>
      !option.from &&
      rankOf(option.card) !== ACE &&
      !takesRun(option, view) &&
      showsPlayable(view, rules),
  },
];

function goesUpSafely(option: Option, view: View): boolean {
  if (!goesUp(option)) return false;
  const rank = rankOf(option.card);
  const isNeededBy = (suit: number): boolean =>
    isRed(suit) !== isRed(option.card) && view.foundations[suit]! < rank - 1;
  return rank <= 2 || !SUITS.some(isNeededBy);
}

/** The cards of a rank that need a place: on top of the waste, or heading a run on face-down cards. */
function waiting({ columns, waste }: View, rank: number): Card[] {
  const heads = columns.filter(({ faceDown }) => faceDown > 0).map((c) => c.cards[c.faceDown]!);
  return heads.concat(waste.slice(-1)).filter((card) => rankOf(card) === rank);
}

function takesRun(option: Option, { columns }: View): boolean {
  return (
    !goesUp(option) &&
    columns.some(
      ({ cards, faceDown }) => cards.length > 0 && alternatesOn(cards[faceDown]!, option.card),
    )
  );
}

function showsPlayable(view: View, rules: Rules): boolean {
  const { stock, waste, columns, stockSeen } = view;
  const isShown = (index: number): boolean =>
    isInThisPass(waste.length, waste.length + index + 1, waste.length + stock.length, rules.draw);
  const fits = (card: Card): boolean =>
    columns.some(({ cards }) => fitsOn(rules, card, cards.at(-1)));
  return (
    stockSeen && stock.some((card, index) => isShown(index) && (isNextUp(view, card) || fits(card)))
  );
}
