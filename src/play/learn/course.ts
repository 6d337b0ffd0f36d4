import type { Deal } from "../../engine/deals.js";
import { parseLine } from "../../engine/formats/line.js";
import type { GameName, Rules } from "../../engine/rules.js";
import { PAY_A_CARD, STAKE } from "../../engine/vegas.js";
import { dealtGame, type Game, withMoves } from "../game/game.js";
import type { Board } from "./board.js";
import { KING_ALBERT_COURSE } from "./king-albert.js";
import { KLONDIKE_COURSE } from "./klondike.js";
import type { Block } from "./page.js";

// Text names a card in the notation, "TH", and gets its suit symbol when it is printed.

/** A place in a real game. No solver chooses it, so it never changes. */
export interface Scene {
  readonly rules: Rules;
  readonly deal: Deal;
  /** From the deal to here. */
  readonly moves: string;
}

/** A choice between two moves. Tests prove that `follows` keeps the win, and `ignoredVerdict`. */
export interface Example extends Scene {
  readonly follows: string;
  readonly ignores: string;
  readonly ignoredVerdict: "won" | "lost";
  readonly story: string;
}

export interface TipLesson {
  readonly advice: string;
  readonly example: Example;
}

/** The opening of a deal. Tests prove that it can still be won at the end. */
export interface Guide {
  readonly rules: Rules;
  readonly deal: Deal;
  readonly steps: readonly (readonly [move: string, why: string])[];
}

/** All that `learn` teaches about one game. */
export interface Course {
  /** Paragraphs, which follow those that hold for every game. */
  readonly rules: (rules: Rules) => readonly string[];
  /** The first serves a rule set whose draw size has no guide of its own. */
  readonly guides: readonly [Guide, ...Guide[]];
  /** In the order of the strategies' tips, which give them their titles and numbers. */
  readonly tips: readonly TipLesson[];
  readonly questions: (rules: Rules) => readonly (readonly [question: string, answer: string])[];
  /** Why a person wins less often than the solver. */
  readonly humanOdds: string;
}

export function gameAt({ rules, deal, moves }: Scene): Game {
  return withMoves(dealtGame("lesson", rules, { deal }), parseLine(moves));
}

export function boardAt(scene: Scene, ...moves: string[]): Board {
  return { game: gameAt(scene), moves: parseLine(moves.join(" ")) };
}

/** The `solve` command for a scene. */
export function solveAt({ rules, deal, moves }: Scene, ...flags: string[]): Block {
  const played = moves === "" ? [] : [`--moves "${moves}"`];
  return { command: ["solitaire solve", rules.name, deal, ...flags, ...played].join(" ") };
}

const COURSES: Readonly<Record<GameName, Course>> = {
  klondike: KLONDIKE_COURSE,
  "king-albert": KING_ALBERT_COURSE,
};

export function courseOf(rules: Rules): Course {
  return COURSES[rules.game];
}

/** In paragraphs. */
export function rulesOf(rules: Rules, vegas = false): string[] {
  return [
    "You win by moving all 52 cards to the four foundations. Each foundation takes one suit, in order from the Ace to the King.",
    "On the way, you sort cards in the columns. There a card may go on one that is one rank higher and of the other colour, such as the 9D on the TS. Cards in that order are a run. Only a card with nothing on it can go to a foundation.",
    ...courseOf(rules).rules(rules),
    rules.worryBack
      ? "A foundation's top card may come back to a column."
      : "A card that has gone to a foundation stays there.",
    ...(vegas ? [`A game costs $${STAKE}, and pays $${PAY_A_CARD} for each card that is up.`] : []),
  ];
}
