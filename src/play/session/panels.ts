// The menu and the other boxes that open over the table.
import { MAIN_RULE_SETS, type Rules } from "../../engine/rules.js";
import { restarted } from "../game/game.js";
import { cycled, gameSettingsOf, type Settings } from "../game/settings.js";
import { showStatistics } from "../game/words.js";
import { clamp, contains, type Point } from "../layout/geometry.js";
import { type PanelLayout, type PanelRow, placePanel } from "../layout/panel.js";
import { settled, withGame } from "./moves.js";
import { type PanelName, type State, saying } from "./state.js";

export interface Panel extends PanelLayout {
  readonly title: string;
  readonly rows: readonly Row[];
  /** The row that Enter would choose. */
  readonly chosen: number | undefined;
}

interface Row extends PanelRow {
  readonly choose?: (state: State) => State;
}

const SETTING_NAMES: Readonly<Record<keyof Settings, string>> = {
  tapToMove: "Tap to move (Klondike)",
  winnableOnly: "Winnable deals only (Klondike)",
  autoplay: "Autoplay (King Albert)",
  autoComplete: "Auto complete",
  difficulty: "Difficulty of winnable deals",
};

const GAP: Row = { text: "" };
const plainRows = (lines: readonly string[]): Row[] => lines.map((text) => ({ text }));

const CONTENTS: Readonly<Record<PanelName, (state: State) => [title: string, rows: Row[]]>> = {
  menu: (state) => ["Menu", menuRows(state)],
  settings: ({ settings }) => ["Settings", settingRows(settings)],
  keys: ({ game, settings }) => ["Keys", plainRows(keyList(game.rules, settings))],
  statistics: ({ player, statistics }) => [
    `Statistics: ${player}`,
    plainRows(statistics ? showStatistics(statistics) : [""]),
  ],
};

export function panelOf(state: State): Panel | undefined {
  if (!state.panel) return undefined;
  const { name, row } = state.panel;
  const [title, rows] = CONTENTS[name](state);
  const chosen = rows[row]?.choose ? row : undefined;
  return { title, rows, chosen, ...placePanel(rows, row, state.size) };
}

export function opening(state: State, name: PanelName): State {
  const request = name === "statistics" ? { kind: name } : undefined;
  const message = state.request ? undefined : state.message;
  return { ...state, panel: { name, row: 0 }, grip: undefined, request, message };
}

export function ordering(
  state: State,
  kind: "resume" | "new" | "winnable" | "daily",
  rules: Rules = state.game.rules,
): State {
  const request = { kind: "deal", order: { kind, rules } } as const;
  return saying({ ...state, panel: undefined, request }, "Dealing...");
}

export function pressInPanel(state: State, key: string): State {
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
  if (key === "?") return opening(state, "keys");
  return key === "escape" || key === "m" ? closed(state) : state;
}

export function clickInPanel(state: State, at: Point): State {
  const { rows, chosen, lines, frame } = panelOf(state) as Panel;
  if (chosen === undefined || !contains(frame, at)) return closed(state);
  const row = lines.find(({ y }) => y === at.y)?.row ?? -1;
  return rows[row]?.choose?.(onRow(state, row)) ?? state;
}

function closed(state: State): State {
  return { ...state, panel: undefined };
}

function onRow(state: State, row: number): State {
  return { ...state, panel: state.panel && { ...state.panel, row } };
}

function menuRows({ game }: State): Row[] {
  const others = MAIN_RULE_SETS.some(({ name }) => name === game.rules.name) ? [] : [game.rules];
  const gameRow = (rules: Rules): Row =>
    rules.name === game.rules.name
      ? { text: rules.title, value: "playing", choose: closed }
      : { text: rules.title, choose: (state) => ordering(state, "resume", rules) };
  return [
    { text: "Continue", choose: closed },
    { text: "New deal", choose: (state) => ordering(state, "new") },
    { text: "Winnable deal", choose: (state) => ordering(state, "winnable") },
    { text: "Daily deal", choose: (state) => ordering(state, "daily") },
    { text: "Restart", choose: (state) => settled(withGame(state, restarted(state.game))) },
    GAP,
    ...[...MAIN_RULE_SETS, ...others].map(gameRow),
    GAP,
    { text: "Settings", choose: (state) => opening(state, "settings") },
    { text: "Statistics", choose: (state) => opening(state, "statistics") },
    { text: "Keys", choose: (state) => opening(state, "keys") },
    { text: "Quit", choose: (state) => ({ ...state, quitting: true }) },
  ];
}

function settingRows(settings: Settings): Row[] {
  const rows = (Object.keys(SETTING_NAMES) as (keyof Settings)[]).map((name): Row => {
    const value = settings[name];
    return {
      text: SETTING_NAMES[name],
      value: (typeof value === "string" ? value : value ? "on" : "off").padStart("medium".length),
      choose: (state) => ({ ...state, settings: cycled(state.settings, name) }),
    };
  });
  return [...rows, GAP, { text: "Done", choose: closed }];
}

const KEY_WIDTH = 12;

/** What `?` shows. */
function keyList(rules: Rules, settings: Settings): string[] {
  const { clickSetting, doubleClickMoves } = gameSettingsOf(rules);
  const click = settings[clickSetting] ? "Click" : doubleClickMoves && "Two clicks";
  const hasStock = rules.draw > 0;
  const keys: [key: string | false, meaning: string][] = [
    [click, "send a card to its best place"],
    ["Drag", "move a card or a run"],
    ["Arrows", "move; Up and Down take more or less of a run"],
    ["Enter", "pick up, put down; twice for the best place"],
    [`1-${rules.layout.heights.length}`, "the same for a column: 3 5 moves from 3 to 5"],
    ["W or 0", hasStock ? "the same for the waste" : "pick up each reserve card in turn"],
    ["F", "put the card on its foundation"],
    [hasStock && "Space or D", "draw, or turn the waste over"],
    ["U, R", "undo, redo"],
    ["H", "hint; Enter then plays it"],
    ["B", "back to the last winnable position"],
    ["P", "play the solution out"],
    ["N", "new deal"],
    ["M or Esc", "menu; Esc first puts a held card back"],
    ["Q", "quit; the game is saved"],
  ];
  return [
    ...keys.flatMap(([key, meaning]) => (key ? key.padEnd(KEY_WIDTH) + meaning : [])),
    "",
    `For the rules and tips: solitaire learn ${rules.game}`,
  ];
}
