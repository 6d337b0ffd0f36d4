import type { Line, Move } from "../engine/moves.js";
import { play, playLine } from "../engine/play.js";
import { type Position, positionKey } from "../engine/position.js";
import type { Rules } from "../engine/rules.js";
import { solvePosition } from "../solver/choose.js";
import type { Limits, Verdict } from "../solver/prove.js";
import { type Deadlock, findDeadlock } from "./deadlock.js";
import { normalFormOf } from "./normal-form.js";

/** What is proved about where a line that ends in a lost position went wrong. Indexes count from 0. */
export type FatalMove =
  /** The game was lost before the first move, so undoing cannot help. */
  | { readonly kind: "start" }
  /** The game was won before this move and lost after it. Undoing `undo` moves takes it back. */
  | { readonly kind: "move"; readonly index: number; readonly move: Move; readonly undo: number }
  /** The game was lost after this move, but the position before it is unsettled. */
  | {
      readonly kind: "at-latest";
      readonly index: number;
      readonly move: Move;
      /** Undoing fewer moves than this cannot help. */
      readonly undoAtLeast: number;
      /** Undoing this many reaches a won position. Undefined if no earlier one is proved won. */
      readonly undoAtMost: number | undefined;
    };

/** How many unsettled positions are tried before the answer is left as a range. */
const MAX_UNSETTLED = 5;

/** Positions in a row on the line that share a normal form, and so a verdict. */
interface Stretch {
  readonly normal: Position;
  /** How many of the line's moves lead to its first position. */
  readonly first: number;
}

/**
 * Where a legal line threw the game away. The caller has proved that it ends in a lost position.
 * Each earlier position that is tried gets the whole budget. The deadlock is that of the first
 * position that is proved lost.
 */
export function findFatalMove(
  rules: Rules,
  start: Position,
  line: Line,
  limits: Limits = {},
): FatalMove & { readonly deadlock: Deadlock | undefined } {
  const fatal = locateLoss(rules, start, line, (at) => solvePosition(rules, at, limits).verdict);
  const lost = playLine(rules, start, fatal.kind === "start" ? [] : line.slice(0, fatal.index + 1));
  return { ...fatal, deadlock: findDeadlock(rules, lost) };
}

export function locateLoss(
  rules: Rules,
  start: Position,
  line: Line,
  verdictOf: (position: Position) => Verdict,
): FatalMove {
  const stretches = stretchesOf(rules, start, line);
  const { won, lost } = bisect(stretches.length - 1, (at) => verdictOf(stretches[at]!.normal));
  if (lost === 0) return { kind: "start" };
  const undoInto = (at: number): number => line.length - stretches[at + 1]!.first + 1;
  const undo = undoInto(lost - 1);
  const index = line.length - undo;
  const move = line[index]!;
  if (won === lost - 1) return { kind: "move", index, move, undo };
  const undoAtMost = won < 0 ? undefined : undoInto(won);
  return { kind: "at-latest", index, move, undoAtLeast: undo, undoAtMost };
}

function stretchesOf(rules: Rules, start: Position, line: Line): Stretch[] {
  const stretches: Stretch[] = [];
  let position = start;
  let lastKey = "";
  for (let moves = 0; moves <= line.length; moves++) {
    if (moves > 0) position = play(rules, position, line[moves - 1]!);
    const normal = normalFormOf(rules, position).position;
    const key = positionKey(normal);
    if (key !== lastKey) stretches.push({ normal, first: moves });
    lastKey = key;
  }
  return stretches;
}

/**
 * The last stretch proved won (−1 if none) and the first proved lost. Whatever follows a loss is
 * lost, and whatever comes before a win is won, so each verdict settles one side. An unsettled one
 * settles neither, and the search goes on in the widest gap left.
 */
function bisect(last: number, verdictAt: (at: number) => Verdict): { won: number; lost: number } {
  let won = -1;
  let lost = last;
  const unsettled: number[] = [];
  let probe = last > 0 ? 0 : undefined;
  while (probe !== undefined && unsettled.length < MAX_UNSETTLED) {
    const verdict = verdictAt(probe);
    if (verdict === "won") won = probe;
    else if (verdict === "lost") lost = probe;
    else unsettled.push(probe);
    probe = middleOfWidestGap(won, lost, unsettled);
  }
  return { won, lost };
}

function middleOfWidestGap(
  low: number,
  high: number,
  tried: readonly number[],
): number | undefined {
  const inside = tried.filter((at) => at > low && at < high).sort((a, b) => a - b);
  const posts = [low, ...inside, high];
  const widths = posts.slice(1).map((post, index) => post - posts[index]!);
  const widest = Math.max(...widths);
  return widest < 2 ? undefined : posts[widths.lastIndexOf(widest)]! + (widest >> 1);
}
