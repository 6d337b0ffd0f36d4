import { lineLength } from "../../engine/moves.js";
import { dateOf } from "../../library/daily.js";
import { boardOf, type Game, type Standing } from "./game.js";
import { scoreOf } from "./score.js";

/** One thing that happened to one game. The same game may be recorded from two windows. */
export interface Result {
  readonly id: string;
  /** A daily deal that is left unfinished lapses, and is not counted as played. */
  readonly event: "dealt" | "helped" | "won" | "abandoned" | "lapsed";
  /** A rule set's name. */
  readonly game: string;
  readonly vegas?: boolean | undefined;
  readonly deal?: string | undefined;
  /** The cards of a helped game that has no deal, as text. */
  readonly board?: string | undefined;
  readonly daily?: string | undefined;
  readonly moves: number;
  readonly seconds: number;
  readonly score?: number | undefined;
  /** Such a win is counted apart. */
  readonly helped?: boolean | undefined;
  /** Only in a result of version 1. Such a win counts, but sets no record. */
  readonly playedOut?: boolean | undefined;
}

/** A variant, as results name it. */
export type Played = Pick<Result, "game" | "vegas">;

export interface Tally extends Played {
  readonly played: number;
  readonly won: number;
  /** The wins that are not among `won`. */
  readonly helped: number;
  readonly playedOut: number;
  /** Wins in a row, up to the last game. */
  readonly streak: number;
  readonly fewestSeconds: number | undefined;
  readonly fewestMoves: number | undefined;
  readonly bestScore: number | undefined;
  readonly balance: number | undefined;
}

export interface Statistics {
  readonly tallies: readonly Tally[];
  /** Days in a row with a daily deal won. Today's may still be to come. */
  readonly dailyStreak: number;
  readonly longestDailyStreak: number;
}

const DAY_MS = 86_400_000;

export const isSameVariant = (a: Played, b: Played): boolean =>
  a.game === b.game && !a.vegas === !b.vegas;

const isOwnWin = ({ event, helped }: Result): boolean => event === "won" && !helped;

export function resultOf(game: Game, event: Result["event"]): Result {
  const { id, rules, vegas, origin, moves, ms, helped } = game;
  const effort = { moves: lineLength(moves), seconds: Math.floor(ms / 1000), helped };
  const { deal, daily } = origin;
  const board = event === "helped" ? boardOf(game) : undefined;
  const cards = { deal, board, daily };
  return { id, event, game: rules.name, vegas, ...cards, ...effort, score: scoreOf(game) };
}

/** Each game's last result, or its first win. They come in the order of the games' first results. */
function lastOfEach(results: readonly Result[]): Result[] {
  const last = new Map<string, Result>();
  for (const result of results) {
    if (last.get(result.id)?.event !== "won") last.set(result.id, result);
  }
  return [...last.values()];
}

/** What a Vegas variant's games have gained. Each costs its stake as it is dealt. */
export function balanceOf(results: readonly Result[], variant: Played): number {
  return lastOfEach(results.filter(({ event }) => event !== "helped"))
    .filter((result) => isSameVariant(result, variant))
    .reduce((sum, { score = 0 }) => sum + score, 0);
}

/** How a variant's daily deal has been won, at best. */
export function dailyWinOf(
  results: readonly Result[],
  variant: Played,
  date: string,
): Standing["dailyWin"] {
  const wins = lastOfEach(results).filter(
    (result) => result.event === "won" && result.daily === date && isSameVariant(result, variant),
  );
  if (wins.length === 0) return undefined;
  return wins.some(isOwnWin) ? "own" : "helped";
}

export function statisticsOf(results: readonly Result[], today: string): Statistics {
  const ended = lastOfEach(results.filter(({ event }) => event === "won" || event === "abandoned"));
  const variants = [...new Set(ended.map(({ game }) => game))]
    .sort()
    .flatMap((game) => [{ game }, { game, vegas: true }])
    .filter((variant) => ended.some((result) => isSameVariant(result, variant)));
  const days = new Set(ended.filter(isOwnWin).flatMap(({ daily }) => daily ?? []));
  const streakTo = (last: string): number => {
    let streak = 0;
    for (let day = last; days.has(day); day = dayBefore(day)) streak++;
    return streak;
  };
  return {
    tallies: variants.map((variant) => tallyOf(variant, ended, results)),
    dailyStreak: streakTo(today) || streakTo(dayBefore(today)),
    longestDailyStreak: Math.max(0, ...[...days].map(streakTo)),
  };
}

function tallyOf(variant: Played, ended: readonly Result[], all: readonly Result[]): Tally {
  const games = ended.filter((result) => isSameVariant(result, variant));
  const wins = games.filter(isOwnWin);
  const unaided = games.filter(({ helped, playedOut }) => !helped && !playedOut);
  const sorted = (results: readonly Result[], key: "seconds" | "moves" | "score"): number[] =>
    results.flatMap((result) => result[key] ?? []).sort((a, b) => a - b);
  return {
    ...variant,
    played: games.length,
    won: wins.length,
    helped: games.filter(({ event }) => event === "won").length - wins.length,
    playedOut: wins.filter(({ playedOut }) => playedOut).length,
    streak: games.length - 1 - games.findLastIndex((result) => !isOwnWin(result)),
    fewestSeconds: sorted(unaided.filter(isOwnWin), "seconds")[0],
    fewestMoves: sorted(unaided.filter(isOwnWin), "moves")[0],
    bestScore: sorted(unaided, "score").at(-1),
    balance: variant.vegas ? balanceOf(all, variant) : undefined,
  };
}

function dayBefore(date: string): string {
  return dateOf(new Date(Date.parse(date) - DAY_MS));
}
