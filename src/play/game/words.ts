// What the screen and the line game both say.

import { type Card, makeCard, parseCard, SUITS, showCard } from "../../engine/cards.js";
import { rulesNamed } from "../../engine/games.js";
import { foundationTop, redealsLeft } from "../../engine/legality.js";
import { lineLength } from "../../engine/moves.js";
import { limitsPasses } from "../../engine/rules.js";
import { counted, withCommas } from "../../text.js";
import { type Game, isOver, positionOf, type Variant } from "./game.js";
import { scoreOf } from "./score.js";
import { gameSettingsOf, type Settings } from "./settings.js";
import type { Statistics, Tally } from "./statistics.js";

export const GOAL = "Goal: build each suit up from Ace to King.";
export const MOUSE_NEEDS = "on Windows it needs Node 22.17 or 24.2";
export const PAID = "This game is won and paid, and cannot be undone.";

/** The engine's text, with its one term of art spelled out. */
export function plainly(text: string): string {
  return text
    .replace("worrying back is not allowed", "in this game cards stay there")
    .replace(" without worrying back", ", cards stay up")
    .replace(" with worrying back", ", cards may come down");
}

/** Text with its cards named as on the table: "10♥" for "TH". */
export function withSuits(text: string): string {
  return text.replace(/\b[2-9ATJQK][CDHS]\b/g, (name) => showCard(parseCard(name) as Card));
}

/** Text with its cards named as they are typed: "TH" for "10♥". */
export function withLetters(text: string): string {
  return text.replace(/(10|[2-9AJQK])[♣♦♥♠]/g, (name) => makeCard(parseCard(name) as Card));
}

export function showVariant({ rules, vegas }: Variant): string {
  return plainly(vegas ? rules.title.replace(/^.*(Draw \d) \(.*\)/, "Vegas $1") : rules.title);
}

const showMoney = (amount: number): string =>
  `${amount < 0 ? "-" : ""}$${withCommas(Math.abs(amount))}`;

/** "score 15", or a Vegas game's "-$17" and "balance $40". */
export function showScore(game: Game, { scoring }: Settings): string[] {
  const score = scoreOf(game);
  if (score === undefined) return [];
  if (!game.vegas) return scoring === "none" ? [] : [`score ${score}`];
  return [showMoney(score), `balance ${showMoney((game.standing?.balance ?? 0) + score)}`];
}

export function showScoreLine(game: Game, settings: Settings): string[] {
  const score = showScore(game, settings).join(", ");
  return score === "" ? [] : [`${game.vegas ? `This game: ${score}` : capitalised(score)}.`];
}

/** "4:07", or "1:04:07". */
export function showClock(seconds: number): string {
  const two = (count: number): string => String(Math.floor(count) % 60).padStart(2, "0");
  return seconds < 3600
    ? `${Math.floor(seconds / 60)}:${two(seconds)}`
    : `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

export function showDeal({ origin }: Game): string {
  return origin.deal === undefined ? "Your board" : `Deal ${origin.deal}`;
}

/** What is known of the deal beyond its number: "Daily 2026-03-01", "Easy". */
export function showOrigin({ origin: { daily, difficulty } }: Game): string | undefined {
  return daily ? `Daily ${daily}` : difficulty && capitalised(difficulty);
}

export function showDailyWin({ standing }: Game): string | undefined {
  return standing?.dailyWin && (standing.dailyWin === "own" ? "already won" : "won with help");
}

/** What earlier games of the same cards mean for this one. */
export function showPast(game: Game): string[] {
  return [
    ...(game.standing?.dailyWin ? ["You have already won this daily deal."] : []),
    ...(game.helped ? ["You have had help with these cards, so a win is counted apart."] : []),
  ];
}

export function showMoveCount(game: Game): string {
  return counted(lineLength(game.moves), "move");
}

/** "pass 2 of 3" where passes are limited, or in Vegas "2 passes left", this one included. */
export function showPass(game: Game): string | undefined {
  const { rules } = game;
  const { pass } = positionOf(game);
  if (game.vegas) return `${counted(rules.passes - pass + 1, "pass", "passes")} left`;
  return limitsPasses(rules) ? `pass ${pass} of ${rules.passes}` : undefined;
}

export function showWin(game: Game): string {
  const help = game.helped ? ", with the solver's help" : "";
  return `You won in ${showMoveCount(game)} and ${showClock(game.ms / 1000)}${help}!`;
}

/** Says so if the game is stuck. */
export function showStuck(game: Game): string | undefined {
  const { isStuck, whyStuck } = gameSettingsOf(game.rules);
  const position = positionOf(game);
  if (isOver(game) || !isStuck(game.rules, position)) return undefined;
  return `Stuck: ${redealsLeft(game.rules, position) === 0 ? "the last pass offers nothing more" : whyStuck}.`;
}

/** Why the key for safe cards moves none. */
export function showNoneSafe({ rules }: Game): string {
  const waste = rules.draw > 1 ? " The waste's is left to you: it changes later draws." : "";
  return `No card is safe to send up.${waste}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function showStatistics(statistics: Statistics): string[] {
  const { tallies, dailyStreak, longestDailyStreak } = statistics;
  const games = tallies.flatMap(showTally);
  return [
    ...(games.length > 0 ? games : ["No game has ended yet."]),
    "",
    `Daily streak: ${counted(dailyStreak, "day")} (longest ${longestDailyStreak})`,
  ];
}

function showTally(tally: Tally): string[] {
  const { played, won, helped, playedOut, streak, fewestSeconds, fewestMoves } = tally;
  const { game, vegas, bestScore, balance } = tally;
  const rules = rulesNamed(game);
  const lines = [
    [`won ${won} of ${played} (${Math.round((100 * won) / played)}%)`, `streak ${streak}`],
    [
      fewestSeconds !== undefined && `best time ${showClock(fewestSeconds)}`,
      fewestMoves !== undefined && `fewest moves ${fewestMoves}`,
      playedOut > 0 && `${playedOut} played out`,
    ],
    [
      bestScore !== undefined && `best score ${vegas ? showMoney(bestScore) : bestScore}`,
      balance !== undefined && `balance ${showMoney(balance)}`,
      helped > 0 && `${helped} won with help`,
    ],
  ].map((parts) => parts.filter(Boolean).join(", "));
  return [
    rules ? showVariant({ rules, vegas }) : game,
    ...lines.filter(Boolean).map((line) => `  ${capitalised(line)}`),
  ];
}

/** What a player at the table would see, in words that read well aloud. */
export function showBoard(game: Game): string[] {
  const { rules } = game;
  const position = positionOf(game);
  const { stock, waste, reserve, columns } = position;
  const list = (cards: readonly Card[]): string => cards.map(makeCard).join(" ") || "empty";
  const won = showDailyWin(game);
  const origin = won ? `${showOrigin(game)} (${won})` : showOrigin(game);
  const heading = [rules.title, showDeal(game), origin, showMoveCount(game)];
  const stockLines = [
    `Stock: ${[stock.length > 0 ? counted(stock.length, "card") : "empty", showPass(game)].filter(Boolean).join(", ")}`,
    `Waste: ${list(waste.slice(-rules.draw))}`,
  ];
  return [
    heading.filter(Boolean).join(", "),
    ...(rules.draw > 0 ? stockLines : []),
    ...(rules.layout.reserve > 0 ? [`Reserve: ${list(reserve)}`] : []),
    `Foundations: ${list(SUITS.flatMap((suit) => foundationTop(position, suit) ?? []))}`,
    ...columns.map(({ cards, faceDown }, index) => {
      const hidden = faceDown > 0 ? `(${faceDown} face down) ` : "";
      return `${index + 1}: ${hidden}${list(cards.slice(faceDown))}`;
    }),
  ];
}
