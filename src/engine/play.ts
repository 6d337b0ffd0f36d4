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
  const after = copyOf(position);
  makeLegalMove(rules, after, move);
  return after;
}

export interface Replay {
  /** After the last legal move. */
  readonly position: Position;
  /** The first illegal move, if any. `index` counts from 0. */
  readonly illegal?: { readonly index: number; readonly move: Move; readonly reason: string };
}

/** Plays a line until it ends or breaks a rule. */
export function replay(rules: Rules, start: Position, line: Line): Replay {
  const position = copyOf(start);
  for (let index = 0; index < line.length; index++) {
    const move = line[index] as Move;
    const reason = whyIllegal(rules, position, move);
    if (reason !== undefined) return { position, illegal: { index, move, reason } };
    makeLegalMove(rules, position, move);
  }
  return { position };
}

/** A position that no caller has seen yet, and so may be changed. It shares its columns' cards. */
interface Copy extends Position {
  readonly columns: Column[];
  stock: Card[];
  waste: Card[];
  readonly reserve: Card[];
  readonly cells: Card[];
  readonly foundations: number[];
  pass: number;
}

function copyOf({ columns, stock, waste, reserve, cells, foundations, pass }: Position): Copy {
  return {
    columns: columns.slice(),
    stock: stock.slice(),
    waste: waste.slice(),
    reserve: reserve.slice(),
    cells: cells.slice(),
    foundations: foundations.slice(),
    pass,
  };
}

function makeLegalMove(rules: Rules, position: Copy, move: Move): void {
  const { columns, stock, waste, foundations } = position;
  if (move.kind === "draw") {
    for (let left = Math.min(rules.draw, stock.length); left > 0; left--) {
      waste.push(stock.shift() as Card);
    }
  } else if (move.kind === "redeal") {
    position.stock = waste;
    position.waste = stock;
    if (limitsPasses(rules)) position.pass++;
  } else if (move.kind === "foundation") {
    take(position, move.card);
    foundations[suitOf(move.card)] = rankOf(move.card);
  } else if (move.kind === "cell") {
    position.cells.push(...take(position, move.card));
  } else {
    const run = take(position, move.card);
    const { cards, faceDown } = columns[move.column] as Column;
    columns[move.column] = { cards: [...cards, ...run], faceDown };
  }
}

/** Removes a card with all the cards on it, and gives them. */
function take(position: Copy, card: Card): readonly Card[] {
  const from = locate(position, card);
  if (from.pile === "column") {
    const { cards, faceDown } = position.columns[from.column] as Column;
    // A face-down card turns over when it is uncovered.
    const stillDown = Math.max(0, Math.min(faceDown, from.index - 1));
    position.columns[from.column] = { cards: cards.slice(0, from.index), faceDown: stillDown };
    return cards.slice(from.index);
  }
  if (from.pile === "foundation") position.foundations[suitOf(card)] = rankOf(card) - 1;
  else position[from.pile].splice(from.index, 1);
  return [card];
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
