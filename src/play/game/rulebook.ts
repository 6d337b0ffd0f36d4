import { limitsPasses, type Rules } from "../../engine/rules.js";
import { chooseFor, KING_ALBERT, KLONDIKE, type Supporting } from "../../engine/support.js";
import { PAY_A_CARD, STAKE } from "../../engine/vegas.js";

const OWN_RULES: readonly (Supporting & { readonly show: (rules: Rules) => string[] })[] = [
  {
    support: KLONDIKE,
    show: (rules) => [
      "The deal makes seven columns, of one card up to seven, and shows only the last card of each. A face-down card turns over as soon as nothing lies on it.",
      "You may move any face-up card to another column, and the cards on it travel with it. Only a King may start an empty column.",
      `The 24 cards left over are the stock. A draw turns ${rules.draw > 1 ? `${rules.draw} of them, or all that remain,` : "one of them"} face up onto the waste. You may play whichever card is on top of the waste. ${showRedeals(rules)}`,
    ],
  },
  {
    support: KING_ALBERT,
    show: () => [
      "The deal makes nine columns, of nine cards down to one, with every card face up. The seven left over are the reserve. There is no stock.",
      "You may play a card that has nothing on it, or any card of the reserve. Any card may start an empty column, but none ever returns to the reserve.",
      "Cards move one at a time. As a short cut, a run may move at once if empty columns could have ferried it: two cards with one spare column, four with two, eight with three. The column that it moves to is not a spare.",
    ],
  },
];

/** In paragraphs, which name a card in the notation: "TS". */
export function showRules(rules: Rules, vegas = false): string[] {
  return [
    "You win by moving all 52 cards to the four foundations. Each foundation takes one suit, in order from the Ace to the King.",
    "On the way, you sort cards in the columns. There a card may go on one that is one rank higher and of the other colour, such as the 9D on the TS. Cards in that order are a run. Only a card with nothing on it can go to a foundation.",
    ...chooseFor(rules, "rulebook", OWN_RULES).show(rules),
    rules.worryBack
      ? "A foundation's top card may come back to a column."
      : "A card that has gone to a foundation stays there.",
    ...(vegas ? [`A game costs $${STAKE}, and pays $${PAY_A_CARD} for each card that is up.`] : []),
  ];
}

function showRedeals(rules: Rules): string {
  if (rules.passes === 1) return "There is no redeal: you go through the stock only once.";
  const times = limitsPasses(rules) ? `for ${rules.passes} passes in all` : "as often as you like";
  return `When the stock runs out, a redeal turns the waste back into the stock, in the same order, ${times}.`;
}
