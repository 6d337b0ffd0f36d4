import { type Card, rankOf, suitOf } from "./cards.js";
import { InputError } from "./errors.js";
import { whyIllegal } from "./legality.js";
import { type Line, type Move, makeMove } from "./moves.js";
import { type Column, locate, type Position } from "./position.js";
import { limitsPasses, type Rules } from "./rules.js";

/** The position after a move. An illegal move is refused with the reason. */
export function play(rules: Rules, position: Position, move: Move): Position {
  const reason = whyIllegal(rules, position, move);
  if (reason !== undefined) throw new InputError(`${makeMove(move)} is illegal: ${reason}`);
  return afterLegalMove(rules, position, move);
}

export interface Replay {
  /** After the last legal move. */
  readonly position: Position;
  /** The first illegal move, if any. `index` counts from 0. */
  readonly illegal?: { readonly index: number; readonly move: Move; readonly reason: string };
}

/** Plays a line until it ends or breaks a rule. */
export function replay(rules: Rules, start: Position, line: Line): Replay {
  let position = start;
  for (const [index, move] of line.entries()) {
    const reason = whyIllegal(rules, position, move);
    if (reason !== undefined) return { position, illegal: { index, move, reason } };
    position = afterLegalMove(rules, position, move);
  }
  return { position };
}

function afterLegalMove(rules: Rules, position: Position, move: Move): Position {
  let { columns, stock, waste, reserve, foundations, pass } = position;
  if (move.kind === "draw") {
    waste = waste.concat(stock.slice(0, rules.draw));
    stock = stock.slice(rules.draw);
  } else if (move.kind === "redeal") {
    [stock, waste] = [waste, []];
    if (limitsPasses(rules)) pass++;
  } else {
    const { card } = move;
    const from = locate(position, card);
    let run: readonly Card[] = [card];
    if (from.pile === "column") {
      const { cards, faceDown } = columns[from.column] as Column;
      run = cards.slice(from.index);
      // A face-down card turns over when it is uncovered.
      const stillDown = Math.max(0, Math.min(faceDown, from.index - 1));
      columns = columns.with(from.column, {
        cards: cards.slice(0, from.index),
        faceDown: stillDown,
      });
    } else if (from.pile === "foundation") {
      foundations = foundations.with(suitOf(card), rankOf(card) - 1);
    } else if (from.pile === "reserve") {
      reserve = reserve.toSpliced(from.index, 1);
    } else {
      waste = waste.slice(0, -1);
    }
    if (move.kind === "foundation") {
      foundations = foundations.with(suitOf(card), rankOf(card));
    } else {
      const { cards, faceDown } = columns[move.column] as Column;
      columns = columns.with(move.column, { cards: cards.concat(run), faceDown });
    }
  }
  return { columns, stock, waste, reserve, foundations, pass };
}

/** "move 3, 9D-2, is illegal: " and the rule that it breaks. */
export function describeIllegal({ index, move, reason }: NonNullable<Replay["illegal"]>): string {
  return `move ${index + 1}, ${makeMove(move)}, is illegal: ${reason}`;
}

/** The position after a user's line. An illegal move is refused with its number and the reason. */
export function playLine(rules: Rules, start: Position, line: Line): Position {
  const { position, illegal } = replay(rules, start, line);
  if (illegal) throw new InputError(describeIllegal(illegal));
  return position;
}
