// What a profile's files hold. A parser throws on anything that is not as it was written.
import { z } from "zod/v3";
import { dealPosition, parseDeal } from "../../engine/deals.js";
import { parseBoard } from "../../engine/formats/board.js";
import { parseLine } from "../../engine/formats/line.js";
import { makeText } from "../../engine/formats/text.js";
import { makeLine } from "../../engine/moves.js";
import type { Rules } from "../../engine/rules.js";
import { type Game, newGame, rewound, startOf, withMoves } from "../game/game.js";
import { DEFAULT_SETTINGS, DIFFICULTY_CHOICES, type Settings } from "../game/settings.js";
import type { Result } from "../game/statistics.js";

const FORMAT_VERSION = 1;

export interface Preferences extends Settings {
  /** The name of the rule set that was last open. */
  readonly lastGame?: string | undefined;
}

/** The fault of a file from a later release, which is not damaged and must be left as it is. */
export class NewerFormat extends Error {}

const version = z.literal(FORMAT_VERSION);
const count = z.number().int().nonnegative();
const date = z.string().date();

const PREFERENCES = z
  .object({
    version,
    tapToMove: z.boolean().default(DEFAULT_SETTINGS.tapToMove),
    autoplay: z.boolean().default(DEFAULT_SETTINGS.autoplay),
    autoComplete: z.boolean().default(DEFAULT_SETTINGS.autoComplete),
    winnableOnly: z.boolean().default(DEFAULT_SETTINGS.winnableOnly),
    difficulty: z.enum(DIFFICULTY_CHOICES).default(DEFAULT_SETTINGS.difficulty),
    lastGame: z.string().optional(),
  })
  .passthrough();

const SAVED_GAME = z.object({
  version,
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
  playedOut: z.boolean(),
  ms: count,
});

const RESULT = z.object({
  version,
  id: z.string(),
  event: z.enum(["dealt", "won", "abandoned"]),
  game: z.string().regex(/^[a-z\d-]+$/),
  deal: z.string().optional(),
  daily: date.optional(),
  moves: count,
  seconds: count,
  playedOut: z.boolean(),
});

export function parsePreferences(text: string): Preferences {
  return PREFERENCES.parse(parseVersioned(text));
}

export function makePreferences(preferences: Preferences): string {
  return `${JSON.stringify({ version: FORMAT_VERSION, ...preferences }, null, 2)}\n`;
}

export function parseSavedGame(rules: Rules, text: string): Game {
  const saved = SAVED_GAME.parse(parseVersioned(text));
  if (saved.game !== rules.name) throw new Error("the game is of another rule set");
  const { id, deal, board = "", daily, difficulty, playedOut, ms } = saved;
  const start = deal === undefined ? parseBoard(rules, board) : dealPosition(rules, deal);
  const moves = parseLine(saved.moves);
  const fresh = newGame(id, rules, { deal, daily, difficulty }, start);
  const furthest = withMoves(fresh, [...moves, ...parseLine(saved.undone)]);
  return { ...rewound(furthest, moves.length), playedOut, ms };
}

/** Enough to tell whose a saved game is. Quicker than `parseSavedGame`, since it replays no move. */
export function parseStoredGame(text: string): { id: string; text: string } {
  return { id: SAVED_GAME.parse(parseVersioned(text)).id, text };
}

export function makeSavedGame(game: Game): string {
  const { id, rules, origin, playedOut } = game;
  const saved = {
    version: FORMAT_VERSION,
    id,
    game: rules.name,
    ...origin,
    board: origin.deal === undefined ? makeText(startOf(game)) : undefined,
    moves: makeLine(game.moves),
    undone: makeLine(game.undone),
    playedOut,
    ms: Math.round(game.ms),
  };
  return `${JSON.stringify(saved, null, 2)}\n`;
}

export function parseResult(line: string): Result {
  return RESULT.parse(parseVersioned(line));
}

export function makeResult(result: Result): string {
  return JSON.stringify({ version: FORMAT_VERSION, ...result });
}

function parseVersioned(text: string): unknown {
  const value = JSON.parse(text) as { version?: unknown } | null;
  if (typeof value?.version === "number" && value.version > FORMAT_VERSION) throw new NewerFormat();
  return value;
}
