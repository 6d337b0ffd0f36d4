// Keys and clicks in the boxes that open over the table.
import { isOver } from "../game/game.js";
import { clamp, contains, type Point } from "../layout/geometry.js";
import { type PanelLayout, placePanel } from "../layout/panel.js";
import { contentsOf, type MenuItem, winContents } from "./menus.js";
import { closed, opening, type State } from "./state.js";

export interface Panel extends PanelLayout {
  readonly title: string;
  readonly rows: readonly MenuItem[];
  /** The row that Enter would choose. */
  readonly chosen: number | undefined;
}

/** Room for Microsoft's deal numbers, with their prefix. */
const LONGEST_TYPED = 80;

/** The open panel, or else the one that tells of a win, which leaves the keys to the table. */
export function panelOf(state: State): Panel | undefined {
  const { panel, game, size } = state;
  if (!panel && !isOver(game)) return undefined;
  const [title, rows] = panel ? contentsOf(state, panel) : winContents(state);
  const row = Math.min(panel?.row ?? 0, rows.length - 1);
  const chosen = rows[row]?.choose ? row : undefined;
  return { title, rows, chosen, ...placePanel(rows, row, size) };
}

export function pressInPanel(state: State, key: string): State {
  const { panel } = state;
  if (panel?.name === "deal" && (key.length === 1 || key === "backspace")) {
    const typed = key === "backspace" ? panel.typed.slice(0, -1) : panel.typed + key;
    return { ...state, panel: { ...panel, typed: typed.slice(0, LONGEST_TYPED) } };
  }
  const { rows, chosen, lines, above, below } = panelOf(state) as Panel;
  const step = key === "up" ? -1 : key === "down" ? 1 : 0;
  if (chosen === undefined) {
    if (step === 0 || above + below === 0) return closed(state);
    const middle = lines[Math.floor(lines.length / 2)]?.row ?? 0;
    return onRow(state, clamp(middle + 2 * step, 0, rows.length - 1));
  }
  if (step !== 0) {
    const choices = [...rows.keys()].filter((row) => rows[row]?.choose);
    return onRow(state, choices.at((choices.indexOf(chosen) + step) % choices.length) as number);
  }
  if (key === "enter" || key === " ") return rows[chosen]?.choose?.(state) ?? state;
  if (key === "?") return opening(state, { name: "keys", row: 0 });
  return key === "escape" || key === "m" ? closed(state) : state;
}

/** In a panel of text that does not fit, a click scrolls towards the half that it is in. */
export function clickInPanel(state: State, at: Point): State {
  const { rows, chosen, lines, frame } = panelOf(state) as Panel;
  if (!contains(frame, at)) return closed(state);
  if (chosen === undefined) {
    return pressInPanel(state, at.y < frame.y + frame.height / 2 ? "up" : "down");
  }
  const row = lines.find(({ y }) => y === at.y)?.row ?? -1;
  return rows[row]?.choose?.(onRow(state, row)) ?? state;
}

function onRow(state: State, row: number): State {
  return { ...state, panel: state.panel && { ...state.panel, row } };
}
