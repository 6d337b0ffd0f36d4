import { isOver } from "../game/game.js";
import { onlyDrags } from "../game/settings.js";
import { RESERVE_KEYS } from "../layout/table.js";
import { pressDeal } from "./dealing.js";
import {
  ONLY_DRAGS,
  pressArrow,
  pressColumn,
  pressDraw,
  pressEnter,
  pressFoundation,
  pressReserve,
  pressSpare,
} from "./hand.js";
import { askFor, pressBack } from "./hints.js";
import { redo, sendSafeCards, undo } from "./moves.js";
import { pressInPanel } from "./panels.js";
import { opening, type State, saying } from "./state.js";
import { interrupted } from "./time.js";

type Action = (state: State) => State;

/** These work on a game that is won, too. */
const MENU_KEYS: ReadonlyMap<string, Action> = new Map<string, Action>([
  ["escape", pressEscape],
  ["m", (state) => opening(state, { name: "menu", row: 0 })],
  ["?", (state) => opening(state, { name: "keys", row: 0 })],
  ["l", (state) => opening(state, { name: "rules", row: 0 })],
  ["t", (state) => pressDeal(state, "winnable")],
]);

const TABLE_KEYS: ReadonlyMap<string, Action> = new Map<string, Action>([
  ["left", (state) => pressArrow(state, "left")],
  ["right", (state) => pressArrow(state, "right")],
  ["up", (state) => pressArrow(state, "up")],
  ["down", (state) => pressArrow(state, "down")],
  ["enter", pressEnter],
  [" ", pressDraw],
  ["d", pressDraw],
  ["w", pressSpare],
  ["0", pressSpare],
  ["f", pressFoundation],
  ["s", sendSafeCards],
  ["right-button", pressRightButton],
  ["u", undo],
  ["backspace", undo],
  ["r", redo],
  ["h", (state) => askFor(state, "hint")],
  ["v", (state) => askFor(state, "review")],
  ["b", pressBack],
  ["p", (state) => askFor(state, "solution")],
  ...Array.from(RESERVE_KEYS, (key, index): [string, Action] => [
    key,
    (state) => pressReserve(state, index),
  ]),
]);

/** `key` is a lower-case character, or a name such as "enter". */
export function afterKey(before: State, key: string): State {
  if (key === "q") return { ...before, quitting: true };
  const message = before.confirmingNew ? undefined : before.message;
  const state = { ...before, message, confirmingNew: false, lastClick: undefined };
  if (state.panel) return pressInPanel(state, key);
  const action = TABLE_KEYS.get(key);
  if (action === undo) return undo(state);
  if (state.animation && state.animation.kind !== "celebration") return interrupted(state);
  const still = interrupted(state);
  if (key === "n") return pressDeal(still, "new", before.confirmingNew);
  if (MENU_KEYS.has(key) || isOver(still.game)) return MENU_KEYS.get(key)?.(still) ?? still;
  if (/^[1-9]$/.test(key)) return pressColumn(still, Number(key) - 1);
  return action ? action(still) : still;
}

function pressRightButton(state: State): State {
  return onlyDrags(state.game.rules, state.settings)
    ? saying(state, ONLY_DRAGS)
    : sendSafeCards(state);
}

function pressEscape(state: State): State {
  const busy = state.held !== undefined || state.grip || state.hint || state.request;
  if (!busy) return opening(state, { name: "menu", row: 0 });
  const cleared = { held: undefined, grip: undefined, hint: undefined, request: undefined };
  return { ...state, ...cleared, message: undefined };
}
