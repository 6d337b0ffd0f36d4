import { legalMoves } from "../../engine/legality.js";
import type { Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { chooseFor, KING_ALBERT, KLONDIKE, type Supporting } from "../../engine/support.js";
import { DIFFICULTIES, type Difficulty } from "../../strategies/difficulty.js";
import { onlyGoesBackAndForth } from "./endings.js";

export const DEFAULT_SETTINGS = {
  tapToMove: true,
  autoplay: true,
  autoComplete: true,
  winnableOnly: true,
  difficulty: "any" as Difficulty | "any",
  /** For a game that is not played for Vegas money. */
  scoring: "standard" as "standard" | "none",
  fairHints: false,
  fourColours: false,
};

export type Settings = Readonly<typeof DEFAULT_SETTINGS>;

export const DIFFICULTY_CHOICES = ["any", ...DIFFICULTIES] as const;

interface Setting {
  readonly name: keyof Settings;
  readonly title: string;
  readonly choices: readonly (string | boolean)[];
  /** Its name in the line game, if it counts there. */
  readonly word?: string;
}

const SWITCH = [true, false];
const SCORINGS = ["standard", "none"];

export const SETTINGS: readonly Setting[] = [
  { name: "tapToMove", title: "Tap to move (Klondike)", choices: SWITCH },
  {
    name: "winnableOnly",
    title: "Winnable deals only (Klondike)",
    choices: SWITCH,
    word: "winnable-only",
  },
  { name: "autoplay", title: "Autoplay (King Albert)", choices: SWITCH },
  { name: "autoComplete", title: "Auto complete", choices: SWITCH, word: "auto-complete" },
  {
    name: "difficulty",
    title: "Difficulty of winnable deals",
    choices: DIFFICULTY_CHOICES,
    word: "difficulty",
  },
  { name: "scoring", title: "Scoring (outside Vegas)", choices: SCORINGS, word: "scoring" },
  { name: "fairHints", title: "Fair hints (no peeking)", choices: SWITCH, word: "fair-hints" },
  { name: "fourColours", title: "Four-colour suits", choices: SWITCH },
];

export const showChoice = (choice: string | boolean): string =>
  typeof choice === "string" ? choice : choice ? "on" : "off";

/** The settings with one of them moved on to its next value. */
export function cycled(settings: Settings, { name, choices }: Setting): Settings {
  return { ...settings, [name]: choices[(choices.indexOf(settings[name]) + 1) % choices.length] };
}

/** The settings that come with a game: all that its rules leave open about play on a screen. */
interface GameSettings extends Supporting {
  /** The setting that lets one click move a card. */
  readonly clickSetting: "tapToMove" | "autoplay";
  /** Whether a double click, or the right button, moves a card while that setting is off. */
  readonly doubleClickMoves: boolean;
  /** Whether winnable deals come from a shipped list, and so can stand in for every new deal. */
  readonly dealsFromList: boolean;
  /** Whether Standard scoring is made for it. */
  readonly hasScore: boolean;
  readonly isStuck: (rules: Rules, position: Position) => boolean;
  readonly whyStuck: string;
}

const GAME_SETTINGS: readonly GameSettings[] = [
  {
    support: KLONDIKE,
    clickSetting: "tapToMove",
    doubleClickMoves: true,
    dealsFromList: true,
    hasScore: true,
    isStuck: onlyGoesBackAndForth,
    whyStuck: "a whole pass offers nothing new",
  },
  {
    support: KING_ALBERT,
    clickSetting: "autoplay",
    doubleClickMoves: false,
    dealsFromList: false,
    hasScore: false,
    isStuck: (rules, position) => legalMoves(rules, position).length === 0,
    whyStuck: "no card has a legal move",
  },
];

export function gameSettingsOf(rules: Rules): GameSettings {
  return chooseFor(rules, "terminal game", GAME_SETTINGS);
}

/** Whether no click of either button moves a card. */
export function onlyDrags(rules: Rules, settings: Settings): boolean {
  const { clickSetting, doubleClickMoves } = gameSettingsOf(rules);
  return !settings[clickSetting] && !doubleClickMoves;
}
