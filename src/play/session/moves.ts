// Every way in which the position changes.
import type { Card } from "../../engine/cards.js";
import { whyIllegal } from "../../engine/legality.js";
import type { Move } from "../../engine/moves.js";
import { bestMove, whyNoMove } from "../game/choices.js";
import { finishingLine, safeLine } from "../game/endings.js";
import {
  type Game,
  isOver,
  isPaid,
  positionOf,
  rewound,
  withMove,
  withMoves,
} from "../game/game.js";
import { capitalised, PAID, plainly, showNoneSafe, showStuck, withSuits } from "../game/words.js";
import { type State, saying } from "./state.js";

/** Drops all that spoke of the position before, a search in progress included. */
export function withGame(state: State, game: Game): State {
  const { player, settings, size, cursor, showsCursor, focused, lacksMouse, lastClick } = state;
  return { player, settings, size, cursor, showsCursor, focused, lacksMouse, lastClick, game };
}

/** Notices what the position calls for: a celebration, finishing by itself, or word that it is stuck and a review. */
export function settled(state: State): State {
  const { game, settings } = state;
  if (isOver(game)) {
    const animation = { kind: "celebration", ms: 0, moved: false } as const;
    return { ...state, animation, request: { kind: "statistics" } };
  }
  const proof = settings.autoComplete && finishingLine(game.rules, positionOf(game));
  if (proof) {
    const animation = { kind: "finish", ms: 0, moved: false } as const;
    return saying({ ...state, game: { ...game, proof }, animation }, "Finishing...", "good");
  }
  const stuck = showStuck(game);
  if (!stuck) return state;
  const request = { kind: "review", lead: stuck } as const;
  return saying({ ...state, lost: true, request }, `${stuck} U undoes, N deals.`, "bad");
}

/** Plays a move, or says why it is illegal. */
export function attempt(state: State, move: Move): State {
  const { game } = state;
  const reason = whyIllegal(game.rules, positionOf(game), move);
  return reason ? refusing(state, reason) : settled(withGame(state, withMove(game, move)));
}

/** Sends a card to the best place for it, which is the hinted place if there is one. */
export function send(state: State, card: Card): State {
  const { game, hint } = state;
  const hinted = hint && "card" in hint && hint.card === card ? hint : undefined;
  const move = hinted ?? bestMove(game.rules, positionOf(game), card);
  if (move) return attempt(state, move);
  return refusing(state, whyNoMove(game.rules, positionOf(game), card));
}

export function sendSafeCards(state: State): State {
  const { game } = state;
  const line = safeLine(game.rules, positionOf(game));
  if (line.length === 0) return saying(state, showNoneSafe(game));
  return settled(withGame(state, withMoves(game, line)));
}

/** Puts down whatever is held, and gives the engine's reason with its cards named as on screen. */
export function refusing(state: State, reason: string): State {
  const text = withSuits(plainly(reason));
  return saying({ ...state, held: undefined, grip: undefined }, `${capitalised(text)}.`, "bad");
}

export function undo(state: State): State {
  const { game } = state;
  if (game.moves.length === 0) return saying(state, "There is no move to undo.");
  if (isPaid(game)) return saying(state, PAID);
  return withGame(state, rewound(game, game.moves.length - 1));
}

export function redo(state: State): State {
  const [move, ...rest] = state.game.undone;
  if (!move) return saying(state, "There is no move to redo.");
  const next = withGame(state, withMove(state.game, move));
  return rest.length > 0 ? next : settled(next);
}
