// What a profile's files hold. A parser throws on anything that is not as it was written.
import { z } from "zod/v3";
import { dealPosition, parseDeal } from "../../engine/deals.js";
import { parseBoard } from "../../engine/formats/board.js";
import { parseLine } from "../../engine/formats/line.js";
import { makeLine } from "../../engine/moves.js";
import { boardOf, type Game, newGame, rewound, type Slot, withMoves } from "../game/game.js";
import { DEFAULT_SETTINGS, DIFFICULTY_CHOICES, SETTINGS, type Settings } from "../game/settings.js";
import type { Result } from "../game/statistics.js";

/** Settings need no new version for a new key: one that is missing has its default. */
const SETTINGS_VERSION = 1;
/** Version 1 had `playedOut` in place of `helped`. */
const GAME_VERSION = 2;
/** Version 1 had `playedOut` too, and no scores. Version 2 had no "helped" event, and no boards. */
const RESULT_VERSION = 3;

export interface Preferences extends Settings {
  /** The name of the slot that was last open. */
  readonly lastGame?: string | undefined;
}

/** The fault of a file from a later release, which is not damaged and must be left as it is. */
export class NewerFormat extends Error {}

const count = z.number().int().nonnegative();
const date = z.string().date();

const PREFERENCES = z
  .object({ version: z.literal(SETTINGS_VERSION), lastGame: z.string().optional() })
  .passthrough();

const HELP = z.discriminatedUnion("version", [
  z.object({ version: z.literal(1), playedOut: z.boolean() }),
  z.object({ version: z.literal(2), helped: z.boolean() }),
  z.object({ version: z.literal(3), helped: z.boolean() }),
]);

const SAVED_GAME = z
  .object({
    id: z.string(),
    game: z.string(),
    deal: z
      .string()
      .transform((text) => parseDeal(text))
      .optional(),
    board: z.string().optional(),
    daily: date.optional(),
    difficulty: z.enum(DIFFICULTY_CHOICES).exclude(["any"]).optional(),
    moves: z.string(),
    undone: z.string(),
    ms: count,
  })
  .and(HELP);

const RESULT = z
  .object({
    id: z.string(),
    event: z.enum(["dealt", "helped", "won", "abandoned", "lapsed"]),
    game: z.string().regex(/^[a-z\d-]+$/),
    vegas: z.boolean().optional(),
    deal: z.string().optional(),
    board: z.string().optional(),
    daily: date.optional(),
    moves: count,
    seconds: count,
    score: z.number().int().optional(),
  })
  .and(HELP);

export function parsePreferences(text: string): Preferences {
  const all = { ...DEFAULT_SETTINGS, ...PREFERENCES.parse(parseVersioned(text, SETTINGS_VERSION)) };
  if (SETTINGS.every(({ name, choices }) => choices.includes(all[name]))) return all;
  throw new Error("a setting has a value that it cannot take");
}

export function makePreferences(preferences: Preferences): string {
  return `${JSON.stringify({ version: SETTINGS_VERSION, ...preferences }, null, 2)}\n`;
}

export function parseSavedGame({ rules, vegas, isApart }: Slot, text: string): Game {
  const saved = SAVED_GAME.parse(parseVersioned(text));
  if (saved.game !== rules.name) throw new Error("the game is of another rule set");
  const { id, deal, board = "", daily, difficulty, ms } = saved;
  const helped = saved.version === 1 ? saved.playedOut : saved.helped;
  const start = deal === undefined ? parseBoard(rules, board) : dealPosition(rules, deal);
  const moves = parseLine(saved.moves);
  const fresh = newGame(id, rules, { deal, daily, difficulty }, start);
  const furthest = withMoves(fresh, [...moves, ...parseLine(saved.undone)]);
  return { ...rewound(furthest, moves.length), vegas, isApart, helped, ms };
}

/** Enough to tell whose a saved game is. Quicker than `parseSavedGame`, since it replays no move. */
export function parseStoredGame(text: string): { id: string; text: string } {
  return { id: SAVED_GAME.parse(parseVersioned(text)).id, text };
}

export function makeSavedGame(game: Game): string {
  const { id, rules, origin, helped } = game;
  const saved = {
    version: GAME_VERSION,
    id,
    game: rules.name,
    ...origin,
    board: boardOf(game),
    moves: makeLine(game.moves),
    undone: makeLine(game.undone),
    helped,
    ms: Math.round(game.ms),
  };
  return `${JSON.stringify(saved, null, 2)}\n`;
}

export function parseResult(line: string): Result {
  return RESULT.parse(parseVersioned(line, RESULT_VERSION));
}

export function makeResult(result: Result): string {
  return JSON.stringify({ version: RESULT_VERSION, ...result });
}

function parseVersioned(text: string, newest = GAME_VERSION): unknown {
  const value = JSON.parse(text) as { version?: unknown } | null;
  if (typeof value?.version === "number" && value.version > newest) throw new NewerFormat();
  return value;
}
