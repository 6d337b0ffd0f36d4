// The words of the top row, cut down until they fit.
import type { Game } from "../game/game.js";
import type { Settings } from "../game/settings.js";
import {
  capitalised,
  showClock,
  showDailyWin,
  showDeal,
  showMoveCount,
  showOrigin,
  showPass,
  showScore,
  showVariant,
} from "../game/words.js";

const SIDES = [
  ["title", "deal", "origin", "won"],
  ["pass", "score", "balance", "moves", "clock"],
] as const;

type Part = (typeof SIDES)[number][number];

/** What gives way first. A part that has shorter words takes them at its first cut. */
const CUTS: Readonly<Record<"vegas" | "other", readonly Part[]>> = {
  vegas: ["origin", "moves", "title", "clock", "score", "balance", "pass", "won", "balance"],
  other: ["origin", "title", "moves", "pass", "clock", "won", "score"],
};

/** A space at each end, and two between the sides. */
const SPACES = 4;
/** Room for any deal but Microsoft's, whose numbers have up to 68 digits. */
const LONGEST_DEAL = 31;

export function showShortDeal(game: Game): string {
  const deal = showDeal(game);
  return deal.length > LONGEST_DEAL ? `${deal.slice(0, LONGEST_DEAL - 3)}...` : deal;
}

/** The left side and the right. The deal and the passes stay, and fit the narrowest table. */
export function headerOf(game: Game, settings: Settings, width: number): [string, string] {
  const [score, balance] = showScore(game, settings);
  const [pass, won] = [showPass(game), showDailyWin(game)];
  const parts: Record<Part, string | undefined> = {
    title: showVariant(game),
    deal: showShortDeal(game),
    origin: showOrigin(game),
    won: won && capitalised(won),
    pass,
    score,
    balance,
    moves: showMoveCount(game),
    clock: showClock(game.ms / 1000),
  };
  const shorter: Partial<typeof parts> = {
    pass: pass?.replace(" left", "").replace(" of ", "/"),
    balance: balance?.replace("balance", "bal"),
  };
  const side = (names: readonly Part[]): string =>
    names.flatMap((name) => parts[name] ?? []).join(" · ");
  for (const part of game.vegas ? CUTS.vegas : CUTS.other) {
    if (SIDES.map(side).join("").length + SPACES <= width) break;
    parts[part] = parts[part] === shorter[part] ? undefined : shorter[part];
  }
  return [side(SIDES[0]), side(SIDES[1])];
}
