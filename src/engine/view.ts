// A *view* is a position as a player sees it, with `UNSEEN` in place of each card that is not known.
import { type Card, DECK, makeCard, rankOf, suitOf, UNSEEN } from "./cards.js";
import { InputError } from "./errors.js";
import { type Line, type Move, makeMove } from "./moves.js";
import { describeIllegal, play, replay } from "./play.js";
import type { Column, Position } from "./position.js";
import type { Rules } from "./rules.js";

/** `stockSeen` holds from the first redeal on, since every card of the stock has then been turned. */
export type View = Position & { readonly stockSeen: boolean };

/** Whether a redeal lies behind a position: in the line that led to it, or before its board was written. */
export function isStockSeen({ pass }: Position, line: Line): boolean {
  // With no limit on passes, a position does not count them.
  return pass > 1 || line.some(({ kind }) => kind === "redeal");
}

/** Face-down cards are unseen, even if the position names them. */
export function viewOf(position: Position, stockSeen: boolean): View {
  const { columns, stock, waste, reserve, cells, foundations, pass } = position;
  return {
    columns: columns.map(withoutFaceDown),
    stock: stockSeen ? stock : stock.map(() => UNSEEN),
    waste,
    reserve,
    cells,
    foundations,
    pass,
    stockSeen,
  };
}

function withoutFaceDown(column: Column): Column {
  const { cards, faceDown } = column;
  if (faceDown === 0) return column;
  return { cards: cards.map((card, index) => (index < faceDown ? UNSEEN : card)), faceDown };
}

/** The cards that a view has no place for, in the deck's order. */
export function unseenCards({
  columns,
  stock,
  waste,
  reserve,
  cells,
  foundations,
}: Position): Card[] {
  const seen = new Set(stock.concat(waste, reserve, cells, ...columns.map(({ cards }) => cards)));
  const isUp = (card: Card): boolean => rankOf(card) <= (foundations[suitOf(card)] as number);
  return DECK.filter((card) => !seen.has(card) && !isUp(card));
}

function withEachCard(position: Position, change: (card: Card) => Card): Position {
  return {
    ...position,
    columns: position.columns.map(({ cards, faceDown }) => ({
      cards: cards.map(change),
      faceDown,
    })),
    stock: position.stock.map(change),
    waste: position.waste.map(change),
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

/** A legal line up to its first move that shows an unseen card. */
export function untilShown(rules: Rules, view: Position, line: Line): Line {
  let position = view;
  for (const [index, move] of line.entries()) {
    if (cardsShownBy(rules, position, move).includes(UNSEEN)) return line.slice(0, index + 1);
    position = play(rules, position, move);
  }
  return line;
}

/**
 * What a player sees after a user's line. Draws may pass over an unknown card, but the line is refused
 * if it leaves one in play.
 */
export function viewAfter(rules: Rules, start: Position, line: Line, namesStock: boolean): View {
  const unknown = unseenCards(start);
  let position = start;
  for (const [index, move] of line.entries()) {
    const refusal = (cause: string): InputError =>
      new InputError(`move ${index + 1}, ${makeMove(move)}, ${cause}: name that card in the board`);
    if ("card" in move && unknown.includes(move.card)) {
      throw refusal(`moves ${makeCard(move.card)}, whose place is unknown`);
    }
    const { position: after, illegal } = replay(rules, position, [move]);
    if (illegal) throw new InputError(describeIllegal({ ...illegal, index }));
    position = after;
    const waste = index === line.length - 1 ? [position.waste] : [];
    const piles = position.columns.map(({ cards }) => cards).concat(waste);
    if (piles.some((cards) => cards.at(-1) === UNSEEN)) throw refusal("shows an unknown card");
  }
  return viewOf(position, namesStock || isStockSeen(position, line));
}
