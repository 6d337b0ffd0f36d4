import { legalMoves } from "../../engine/legality.js";
import type { Position } from "../../engine/position.js";
import type { GameName, Rules } from "../../engine/rules.js";
import { DIFFICULTIES, type Difficulty } from "../../strategies/difficulty.js";
import { onlyGoesBackAndForth } from "./endings.js";

export interface Settings {
  readonly tapToMove: boolean;
  readonly autoplay: boolean;
  readonly autoComplete: boolean;
  readonly winnableOnly: boolean;
  readonly difficulty: Difficulty | "any";
}

export const DEFAULT_SETTINGS: Settings = {
  tapToMove: true,
  autoplay: true,
  autoComplete: true,
  winnableOnly: true,
  difficulty: "any",
};

export const DIFFICULTY_CHOICES = ["any", ...DIFFICULTIES] as const;

/** The settings with one of them moved on to its next value. */
export function cycled(settings: Settings, name: keyof Settings): Settings {
  if (name !== "difficulty") return { ...settings, [name]: !settings[name] };
  const next = DIFFICULTY_CHOICES[DIFFICULTY_CHOICES.indexOf(settings.difficulty) + 1];
  return { ...settings, difficulty: next ?? "any" };
}

/** The settings that come with a game: all that its rules leave open about play on a screen. */
interface GameSettings {
  /** The setting that lets one click move a card. */
  readonly clickSetting: "tapToMove" | "autoplay";
  /** Whether a double click moves a card while that setting is off. */
  readonly doubleClickMoves: boolean;
  /** Whether winnable deals come from a shipped list, and so can stand in for every new deal. */
  readonly dealsFromList: boolean;
  readonly isStuck: (rules: Rules, position: Position) => boolean;
  readonly whyStuck: string;
}

const GAME_SETTINGS: Readonly<Record<GameName, GameSettings>> = {
  klondike: {
    clickSetting: "tapToMove",
    doubleClickMoves: true,
    dealsFromList: true,
    isStuck: onlyGoesBackAndForth,
    whyStuck: "a whole pass offers nothing new",
  },
  "king-albert": {
    clickSetting: "autoplay",
    doubleClickMoves: false,
    dealsFromList: false,
    isStuck: (rules, position) => legalMoves(rules, position).length === 0,
    whyStuck: "no card has a legal move",
  },
};

export function gameSettingsOf(rules: Rules): GameSettings {
  return GAME_SETTINGS[rules.game];
}
