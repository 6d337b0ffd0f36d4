import type { FatalMove } from "../analysis/fatal-move.js";
import { makeCard } from "../engine/cards.js";
import { describeMove } from "../engine/describe.js";
import { InputError } from "../engine/errors.js";
import { parseLine, parseMoves } from "../engine/formats/line.js";
import { type Line, makeMove, type Move as PlainMove } from "../engine/moves.js";
import { play, type Replay } from "../engine/play.js";
import { type Column, locate, type Position } from "../engine/position.js";
import type { Rules } from "../engine/rules.js";
import { isRecord } from "../engine/values.js";
import type { Count } from "../solver/most-cards.js";
import type { Outcome, Verdict } from "../solver/prove.js";

/** A number is a column, counted from 1 as in the notation. */
export type Pile = number | "stock" | "waste" | "reserve" | "cell" | "foundation";

export interface Move {
  /** The card that moves, with any cards on it: "9D". Null for a draw or a redeal. */
  readonly card: string | null;
  readonly from: Pile;
  readonly to: Pile;
  /** How many cards move. */
  readonly count: number;
  /** The notation: "7H-F", "7H-C", "9D-3", "draw" or "redeal". */
  readonly text: string;
  /** For people to read: "9♦ from column 1 to column 3". */
  readonly description: string;
}

/** A line as text, or as a list of moves or of their notations. */
export type Moves = string | readonly (string | Pick<Move, "text">)[];

export interface IllegalMove {
  /** Counts from 1. */
  readonly number: number;
  readonly text: string;
  /** The rule that it breaks. */
  readonly reason: string;
}

/** The earliest move after which the game is proved lost. */
export interface Mistake {
  /** Counts from 1. */
  readonly number: number;
  readonly text: string;
  /** Undoing this many moves takes it back. Fewer cannot help. */
  readonly undoAtLeast: number;
  /**
   * Undoing this many reaches a position that is proved won, or null if none is. When the two are
   * equal, this very move threw the game away.
   */
  readonly undoAtMost: number | null;
}

export function readMoves(moves: Moves): Line {
  if (typeof moves === "string") return parseLine(moves);
  if (!Array.isArray(moves)) {
    throw new InputError('the moves are not a line: give "draw 9D-3" or ["draw", "9D-3"]');
  }
  return parseMoves(moves.map((move) => (isRecord(move) ? move.text : move)));
}

export function movesOf(rules: Rules, start: Position, line: Line): Move[] {
  let position = start;
  return line.map((move) => {
    const before = position;
    position = play(rules, before, move);
    return moveOf(rules, before, move);
  });
}

export function moveOf(rules: Rules, position: Position, move: PlainMove): Move {
  const words = { text: makeMove(move), description: describeMove(position, move) };
  if (move.kind === "draw") {
    const count = Math.min(rules.draw, position.stock.length);
    return { card: null, from: "stock", to: "waste", count, ...words };
  }
  if (move.kind === "redeal") {
    return { card: null, from: "waste", to: "stock", count: position.waste.length, ...words };
  }
  const card = makeCard(move.card);
  const to = move.kind === "column" ? move.column + 1 : move.kind;
  const place = locate(position, move.card);
  if (place.pile === "cells") return { card, from: "cell", to, count: 1, ...words };
  if (place.pile !== "column") return { card, from: place.pile, to, count: 1, ...words };
  const count = (position.columns[place.column] as Column).cards.length - place.index;
  return { card, from: place.column + 1, to, count, ...words };
}

export function illegalMoveOf(illegal: Replay["illegal"]): IllegalMove | null {
  if (!illegal) return null;
  return { number: illegal.index + 1, text: makeMove(illegal.move), reason: illegal.reason };
}

export function mistakeOf(fatal: FatalMove | undefined): Mistake | null {
  if (!fatal || fatal.kind === "start") return null;
  const move = { number: fatal.index + 1, text: makeMove(fatal.move) };
  if (fatal.kind === "move") return { ...move, undoAtLeast: fatal.undo, undoAtMost: fatal.undo };
  return { ...move, undoAtLeast: fatal.undoAtLeast, undoAtMost: fatal.undoAtMost ?? null };
}

export interface Solution {
  /** "won" and "lost" are proofs. "unsettled" says nothing about the position. */
  readonly verdict: Verdict;
  /** How many positions the search expanded. */
  readonly nodes: number;
  /** Every move to the end of the game. Null unless won. */
  readonly line: readonly Move[] | null;
  /** What ended the search: "asked" means `shouldStop`. Null unless unsettled. */
  readonly stoppedBy: "budget" | "memory" | "asked" | null;
}

export function solutionOf(rules: Rules, position: Position, outcome: Outcome): Solution {
  const { verdict, nodes } = outcome;
  return {
    verdict,
    nodes,
    line: verdict === "won" ? movesOf(rules, position, outcome.line) : null,
    stoppedBy: verdict === "unsettled" ? outcome.cause : null,
  };
}

export interface MostCards {
  /** The most cards that the search got onto the foundations, with those already there. */
  readonly cards: number;
  /** Whether no line gets more up. */
  readonly provedMost: boolean;
  /** It ends with that many up. */
  readonly cardsLine: readonly Move[];
}

export function mostCardsOf(rules: Rules, position: Position, count: Count): MostCards {
  const { cards, provedMost, line } = count;
  return { cards, provedMost, cardsLine: movesOf(rules, position, line) };
}
