import { showCard } from "./cards.js";
import type { Line, Move } from "./moves.js";
import { play } from "./play.js";
import { locate, type Position } from "./position.js";
import type { Rules } from "./rules.js";
import { columnName } from "./setup.js";

const pileInWords = (pile: string): string => (pile.startsWith("cell") ? "a cell" : `the ${pile}`);

/** A move in words, from the position before it: "9♦ from column 1 to column 3", or "draw". */
export function describeMove(position: Position, move: Move): string {
  if (move.kind === "draw" || move.kind === "redeal") return move.kind;
  const place = locate(position, move.card);
  const from = place.pile === "column" ? columnName(place.column) : pileInWords(place.pile);
  const to = move.kind === "column" ? columnName(move.column) : pileInWords(move.kind);
  return `${showCard(move.card)} from ${from} to ${to}`;
}

/** One move of a line, or several draws in a row. */
interface DescribedMove {
  /** "12. 9♦ from column 1 to column 3" or "13-15. draw 3 times", which `parseLine` reads back. */
  readonly text: string;
  readonly after: Position;
}

/** A legal line in words. Every move has a number, so the numbers are those of its notation. */
export function describeLine(rules: Rules, start: Position, line: Line): DescribedMove[] {
  const described: DescribedMove[] = [];
  let position = start;
  let first = 1;
  for (const [index, move] of line.entries()) {
    const words = describeMove(position, move);
    position = play(rules, position, move);
    if (move.kind === "draw" && line[index + 1]?.kind === "draw") continue;
    const last = index + 1;
    const text =
      first === last ? `${last}. ${words}` : `${first}-${last}. draw ${last - first + 1} times`;
    described.push({ text, after: position });
    first = last + 1;
  }
  return described;
}
