// Picking cards up and putting them down by keys.

import { type Card, showCard } from "../../engine/cards.js";
import { stockMove } from "../../engine/legality.js";
import { bestMove, cardsFrom, fittingMove, whyNoLift } from "../game/choices.js";
import { positionOf } from "../game/game.js";
import { isPile, type Pile, type PileId, pilesOf } from "../layout/table.js";
import { type Arrow, afterArrow, cursorOn, deepest, pointed } from "./cursor.js";
import { attempt, refusing, send } from "./moves.js";
import { type Cursor, type State, saying } from "./state.js";

export const NOT_A_TARGET = "cards go only to a column or a foundation";
export const ONLY_DRAGS = "Drag a card to move it.";

/** The first arrow only shows the cursor. Down on a held run leaves its base card behind. */
export function pressArrow(state: State, arrow: Arrow): State {
  const shown = { ...state, showsCursor: true };
  if (state.held === undefined && !state.showsCursor) return shown;
  const { pile, card, depth } = pointed(state);
  if (arrow !== "down" || card !== state.held || depth === 0) {
    return { ...shown, cursor: afterArrow(state, arrow) };
  }
  return pickUp(shown, cursorOn(pile, depth - 1));
}

/** Enter: plays the hint, draws, picks up or puts down. On the held card, sends it to its best place. */
export function pressEnter(state: State): State {
  const { held, hint } = state;
  if (hint && held === undefined && !state.showsCursor) return attempt(state, hint);
  const { pile } = pointed(state);
  if (held !== undefined) return holds(pile, held) ? send(state, held) : drop(state, held, pile);
  if (!state.showsCursor) return { ...state, showsCursor: true };
  return pile.kind === "stock" ? pressDraw(state) : pickUp(state, state.cursor);
}

export function pressDraw(state: State): State {
  return attempt(state, stockMove(positionOf(state.game)));
}

/** A column's number: picks up its run, or puts down there. Twice, sends what fits to its best place. */
export function pressColumn(state: State, index: number): State {
  const { game, held } = state;
  const pile = pilesOf(game, state.size).find((each) => isPile(each, { kind: "column", index }));
  if (!pile) return refusing(state, `there is no column ${index + 1}`);
  if (held === undefined) return pickUp(state, cursorOn(pile, deepest(state, pile)));
  if (!holds(pile, held)) return drop({ ...state, cursor: cursorOn(pile) }, held, pile);
  const position = positionOf(game);
  const moves = cardsFrom(position, held).flatMap(
    (card) => bestMove(game.rules, position, card) ?? [],
  );
  const move = moves.find(({ kind }) => kind === "foundation") ?? moves[0];
  return move ? attempt(state, move) : send(state, held);
}

/** W: picks up the waste's card, or each of the reserve's in turn. Twice on the waste, sends it. */
export function pressSpare(state: State): State {
  const spares = pilesOf(state.game, state.size).filter(
    ({ kind, cards }) => (kind === "waste" || kind === "reserve") && cards.length > 0,
  );
  const { held } = state;
  const holding = spares.findIndex((pile) => held !== undefined && holds(pile, held));
  if (held !== undefined && holding >= 0 && spares.length === 1) return send(state, held);
  const pile = spares[(holding + 1) % spares.length];
  if (pile) return pickUp(state, cursorOn(pile));
  return refusing(state, `the ${state.game.rules.draw > 0 ? "waste" : "reserve"} is empty`);
}

/** A reserve card's own key picks it up. Twice, it sends it to its best place. */
export function pressReserve(state: State, index: number): State {
  const { game, size, held } = state;
  const pile = pilesOf(game, size).find((each) => isPile(each, { kind: "reserve", index }));
  if (!pile) return state;
  if (held !== undefined && holds(pile, held)) return send(state, held);
  return pickUp(state, cursorOn(pile));
}

/** F: sends the held card, or the one at the cursor, to its foundation. */
export function pressFoundation(state: State): State {
  const { pile, card } = pointed(state);
  const chosen = state.held ?? (state.showsCursor && pile.kind !== "stock" ? card : undefined);
  if (chosen === undefined)
    return saying(state, "Pick up a card first, by its column's number or W.");
  return drop(state, chosen, { kind: "foundation", index: 0 });
}

function pickUp(before: State, cursor: Cursor): State {
  const state = { ...before, cursor };
  const { card } = pointed(state);
  if (card === undefined) return refusing(state, "there is no card there");
  const reason = whyNoLift(state.game.rules, positionOf(state.game), card);
  if (reason) return refusing(state, reason);
  const text = `Holding ${showCard(card)}. Choose its place; Enter on it picks the best. Esc cancels.`;
  return saying({ ...state, held: card }, text);
}

function drop(state: State, card: Card, { kind, index }: PileId): State {
  if (kind !== "column" && kind !== "foundation") return refusing(state, NOT_A_TARGET);
  const { game } = state;
  const column = kind === "column" ? index : undefined;
  return attempt(state, fittingMove(game.rules, positionOf(game), card, column));
}

function holds({ cards }: Pile, card: Card): boolean {
  return cards.some((placed) => placed.card === card);
}
