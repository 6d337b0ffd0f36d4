// A *view* is a position as a player sees it, with `UNSEEN` in place of each card that is not known.
import { type Card, DECK, UNSEEN } from "./cards.js";
import type { Line, Move } from "./moves.js";
import { play } from "./play.js";
import { type Column, isUp, type Position } from "./position.js";
import type { Rules } from "./rules.js";

/** `stockSeen` holds from the first redeal on, since every card of the stock has then been turned. */
export type View = Position & { readonly stockSeen: boolean };

/** Face-down cards are unseen, but for those that the player remembers. */
export function viewOf(
  position: Position,
  stockSeen: boolean,
  remembered: readonly Card[] = [],
): View {
  const { columns, stock, waste, reserve, cells, foundations, pass } = position;
  const asSeen = (column: Column): Column => {
    const { cards, faceDown } = column;
    if (faceDown === 0) return column;
    const seen = cards.map((card, at) =>
      at >= faceDown || remembered.includes(card) ? card : UNSEEN,
    );
    return { cards: seen, faceDown };
  };
  return {
    columns: columns.map(asSeen),
    stock: stockSeen ? stock : stock.map(() => UNSEEN),
    waste,
    reserve,
    cells,
    foundations,
    pass,
    stockSeen,
  };
}

/** The cards that a view has no place for, in the deck's order. */
export function unseenCards(view: Position): Card[] {
  const { columns, stock, waste, reserve, cells } = view;
  const seen = new Set(stock.concat(waste, reserve, cells, ...columns.map(({ cards }) => cards)));
  return DECK.filter((card) => !seen.has(card) && !isUp(view, card));
}

export function withEachCard(position: Position, change: (card: Card) => Card): Position {
  return {
    ...position,
    columns: position.columns.map(({ cards, faceDown }) => ({
      cards: cards.map(change),
      faceDown,
    })),
    stock: position.stock.map(change),
    waste: position.waste.map(change),
    reserve: position.reserve.map(change),
    cells: position.cells.map(change),
  };
}

/** The position in which a view's unseen cards are these, in this order. */
export function withCardsNamed(view: Position, cards: readonly Card[]): Position {
  let next = 0;
  return withEachCard(view, (card) => (card === UNSEEN ? (cards[next++] as Card) : card));
}

export function withCardsHidden(position: Position, cards: readonly Card[]): Position {
  return withEachCard(position, (card) => (cards.includes(card) ? UNSEEN : card));
}

/** The cards that a legal move turns from the stock, or else leaves on top of the waste and columns. */
export function cardsShownBy(rules: Rules, before: Position, move: Move): Card[] {
  if (move.kind === "draw") return before.stock.slice(0, rules.draw);
  const { columns, waste } = play(rules, before, move);
  return columns.flatMap(({ cards }) => cards.slice(-1)).concat(waste.slice(-1));
}

/** What a player sees of a whole position after a legal line, if these cards were unseen before it. */
export function afterShowing(
  rules: Rules,
  start: Position,
  unseenBefore: readonly Card[],
  line: Line,
): { position: Position; unseen: readonly Card[] } {
  let [position, unseen] = [start, unseenBefore];
  for (const move of line) {
    const shown = cardsShownBy(rules, position, move);
    unseen = unseen.filter((card) => !shown.includes(card));
    position = play(rules, position, move);
  }
  return { position, unseen };
}

/** A legal line up to its first move that shows an unseen card. */
export function untilShown(rules: Rules, view: Position, line: Line): Line {
  let position = view;
  for (const [index, move] of line.entries()) {
    if (cardsShownBy(rules, position, move).includes(UNSEEN)) return line.slice(0, index + 1);
    position = play(rules, position, move);
  }
  return line;
}
