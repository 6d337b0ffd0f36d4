import { type Game, hasBegun, withHelp } from "../game/game.js";
import type { Settings } from "../game/settings.js";
import type { Statistics } from "../game/statistics.js";
import { GOAL, MOUSE_NEEDS, showPast } from "../game/words.js";
import type { Size } from "../layout/geometry.js";
import { fitsIn } from "../layout/measure.js";
import type { Hint, WayBack } from "../searches/questions.js";
import type { Input } from "../terminal/input.js";
import { withHint, withReview } from "./hints.js";
import { afterKey } from "./keys.js";
import { afterDrag, afterPress, afterRelease } from "./mouse.js";
import { settled, withGame } from "./moves.js";
import { type State, saying } from "./state.js";
import { afterTime } from "./time.js";

/** The answer to the state's request. */
export type Reply =
  | { readonly kind: "hint"; readonly hint: Hint }
  | { readonly kind: "review"; readonly way: WayBack }
  /** Another window may have had help with these cards since they were dealt. */
  | { readonly kind: "statistics"; readonly statistics: Statistics; readonly helped: boolean }
  | { readonly kind: "dealt"; readonly game: Game }
  | { readonly kind: "failed"; readonly text: string };

export type Event =
  | Reply
  | (Input & { readonly time: number })
  | { readonly kind: "tick"; readonly ms: number }
  | { readonly kind: "resize"; readonly size: Size }
  | { readonly kind: "notice"; readonly text: string };

const FIRST_CURSOR = { kind: "column", index: 0, depth: 0 } as const;

export function firstState(
  player: string,
  settings: Settings,
  size: Size,
  game: Game,
  lacksMouse = false,
): State {
  const view = { size, cursor: FIRST_CURSOR, showsCursor: true, focused: true, lacksMouse };
  return seated(
    { player, settings, game, ...view },
    lacksMouse ? [`No mouse: ${MOUSE_NEEDS}. ? lists the keys.`] : [],
  );
}

function seated(state: State, first: readonly string[] = []): State {
  const isNew = state.game.standing?.isFirst && !hasBegun(state.game);
  const notes = [...first, ...(isNew ? [`${GOAL} L shows how.`] : []), ...showPast(state.game)];
  return settled(notes.length > 0 ? saying(state, notes.join(" ")) : state);
}

/** The whole game, as a pure function. */
export function update(state: State, event: Event): State {
  switch (event.kind) {
    case "tick":
      return afterTime(state, event.ms);
    case "resize":
      return { ...state, size: event.size, grip: undefined };
    case "focus":
      return { ...state, focused: event.focused };
    case "hint":
      return withHint(state, event.hint);
    case "review":
      return withReview(state, event.way);
    case "statistics": {
      const game = event.helped ? withHelp(state.game) : state.game;
      return { ...state, game, statistics: event.statistics, request: undefined };
    }
    case "dealt":
      return seated({ ...withGame(state, event.game), cursor: FIRST_CURSOR });
    case "failed":
      return saying({ ...state, request: undefined, panel: undefined }, event.text, "bad");
    case "notice":
      return saying(state, event.text, "bad");
    default:
      return afterInput({ ...state, focused: true }, event);
  }
}

export function isQuit(input: Input): boolean {
  return input.kind === "key" && input.key === "q";
}

function afterInput(
  state: State,
  input: Exclude<Input, { kind: "focus" }> & { readonly time: number },
): State {
  if (!isQuit(input) && !fitsIn(state.size, state.game)) return state;
  switch (input.kind) {
    case "key":
      return afterKey(state, input.key);
    case "press":
      return afterPress(state, input.at);
    case "drag":
      return afterDrag(state, input.at);
    case "release":
      return afterRelease(state, input.at, input.time);
  }
}
