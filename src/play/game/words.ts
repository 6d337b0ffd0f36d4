// What the screen and the line game both say.

import { type Card, makeCard, SUITS } from "../../engine/cards.js";
import { foundationTop, redealsLeft } from "../../engine/legality.js";
import { lineLength } from "../../engine/moves.js";
import { limitsPasses, RULE_SETS } from "../../engine/rules.js";
import { counted } from "../../text.js";
import type { WayBack } from "../adviser/questions.js";
import { type Game, isOver, positionOf } from "./game.js";
import { gameSettingsOf } from "./settings.js";
import type { Statistics } from "./statistics.js";

export const LOST = "No win is left from here: it is time to undo.";
export const UNSETTLED = "The search could not settle this position. It may still be winnable.";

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

export function showMoveCount(game: Game): string {
  return counted(lineLength(game.moves), "move");
}

/** "pass 2 of 3", where passes are limited. */
export function showPass(game: Game): string | undefined {
  const { rules } = game;
  return limitsPasses(rules) ? `pass ${positionOf(game).pass} of ${rules.passes}` : undefined;
}

export function showWin(game: Game): string {
  const help = game.playedOut ? ", with the solver's help" : "";
  return `You won in ${showMoveCount(game)} and ${showClock(game.ms / 1000)}${help}!`;
}

/** Says so if the game is stuck. */
export function showStuck(game: Game): string | undefined {
  const { isStuck, whyStuck } = gameSettingsOf(game.rules);
  const position = positionOf(game);
  if (isOver(game) || !isStuck(game.rules, position)) return undefined;
  return `Stuck: ${redealsLeft(game.rules, position) === 0 ? "the last pass offers nothing more" : whyStuck}.`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function showStatistics(statistics: Statistics): string[] {
  const { tallies, dailyStreak, longestDailyStreak } = statistics;
  const games = tallies.flatMap((tally) => {
    const { played, won, playedOut, streak, fewestSeconds, fewestMoves } = tally;
    const title = RULE_SETS.find(({ name }) => name === tally.game)?.title ?? tally.game;
    const records = fewestSeconds === undefined ? [] : [`best time ${showClock(fewestSeconds)}`];
    if (fewestMoves !== undefined) records.push(`fewest moves ${fewestMoves}`);
    if (playedOut > 0) records.push(`${playedOut} played out`);
    return [
      title,
      `  Won ${won} of ${played} (${Math.round((100 * won) / played)}%), streak ${streak}`,
      ...(records.length > 0 ? [`  ${capitalised(records.join(", "))}`] : []),
    ];
  });
  return [
    ...(games.length > 0 ? games : ["No game has ended yet."]),
    "",
    `Daily streak: ${counted(dailyStreak, "day")} (longest ${longestDailyStreak})`,
  ];
}

export function showWayBack(way: WayBack): string {
  switch (way.kind) {
    case "won":
      return "This position can still be won: there is no need to go back.";
    case "unsettled":
      return UNSETTLED;
    case "lost-from-start":
      return "This deal could not be won from the start: try a new one.";
    case "unknown":
      return "This position is lost, and no earlier one could be proved winnable.";
    case "undo":
      return `Went back ${counted(way.moves, "move")}, to the last position ${way.exact ? "that can be won" : "proved winnable"}.`;
  }
}

/** What a player at the table would see, in words that read well aloud. */
export function showBoard(game: Game): string[] {
  const { rules } = game;
  const position = positionOf(game);
  const { stock, waste, reserve, columns } = position;
  const list = (cards: readonly Card[]): string => cards.map(makeCard).join(" ") || "empty";
  const heading = [rules.title, showDeal(game), showOrigin(game), showMoveCount(game)];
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
