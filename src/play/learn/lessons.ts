// Text names a card in the notation, "TH", and gets its suit symbol when it is printed.
import type { Deal } from "../../engine/deals.js";
import { parseLine } from "../../engine/formats/line.js";
import type { Rules } from "../../engine/rules.js";
import { dealtGame, type Game, withMoves } from "../game/game.js";
import type { Board } from "./board.js";
import type { Block } from "./page.js";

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
  readonly text: string;
  readonly example: Example;
}

/** The opening of a deal. Tests prove that it can still be won at the end. */
export interface Guide {
  readonly rules: Rules;
  readonly deal: Deal;
  readonly steps: readonly (readonly [move: string, why: string])[];
}

/** What `learn` teaches about one game, beyond its rules. */
export interface Course {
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
