// Changing the game, which never ends one in progress unasked.
import { InputError } from "../../engine/errors.js";
import { sameCards, typedDeal, type WantedGame } from "../dealer.js";
import { isInProgress, isPaid, restarted, variantOf } from "../game/game.js";
import { capitalised } from "../game/words.js";
import { settled, withGame } from "./moves.js";
import { closed, opening, type State, saying, type Wish } from "./state.js";

/** Which game a wish would end: the one on the table, or the one that waits behind a daily deal. */
export function atStake({ game }: State, { kind }: Wish): "this" | "waiting" | undefined {
  const { origin, standing, isApart } = game;
  const own = isInProgress(game) ? "this" : undefined;
  if (kind === "resume") return undefined;
  if (kind === "restart") return isPaid(game) && standing?.hasGameWaiting ? "waiting" : own;
  if (kind === "daily") return isApart && origin.daily !== standing?.today ? own : undefined;
  if (!isApart) return own;
  return standing?.hasGameWaiting ? "waiting" : undefined;
}

export function wishing(state: State, wish: Wish): State {
  if (!atStake(state, wish)) return granting(state, wish);
  return opening(state, { name: "confirm", wish, row: 2 });
}

export function granting(state: State, wish: Wish): State {
  const { game } = state;
  if (wish.kind === "restart" && !isPaid(game)) return settled(withGame(state, restarted(game)));
  const wanted = wish.kind === "restart" ? sameCards(game) : wish;
  return saying({ ...closed(state), request: { kind: "deal", wanted } }, "Dealing...");
}

/** Another game of the variant that is on the table. */
export function another(
  { game }: State,
  kind: "new" | "winnable" | "daily" | "resume",
): WantedGame {
  return { ...variantOf(game), kind };
}

/** By its key, a deal ends a game that is known to be lost without asking. N asks only to be pressed again. */
export function pressDeal(state: State, kind: "new" | "winnable", isRepeat = false): State {
  const wish = another(state, kind);
  if (atStake(state, wish) !== "this") return wishing(state, wish);
  if (state.lost || isRepeat) return granting(state, wish);
  if (kind !== "new") return wishing(state, wish);
  const text = "Press N again to give up this game for a new one. V reviews it.";
  return saying({ ...state, confirmingNew: true }, text);
}

export function dealTyped(state: State, typed: string): State {
  try {
    return wishing({ ...state, message: undefined }, typedDeal(state.game, typed));
  } catch (error) {
    if (error instanceof InputError) return saying(state, `${capitalised(error.message)}.`, "bad");
    throw error;
  }
}
