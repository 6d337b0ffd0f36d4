import { type Card, makeCard, parseCard } from "./cards.js";

/** A card is in one place only, so a move names no source. Columns count from 0 here. */
export type Move =
  | { readonly kind: "draw" }
  | { readonly kind: "redeal" }
  | { readonly kind: "foundation"; readonly card: Card }
  | { readonly kind: "cell"; readonly card: Card }
  | { readonly kind: "column"; readonly card: Card; readonly column: number };

export type Line = readonly Move[];

export const DRAW: Move = { kind: "draw" };
export const REDEAL: Move = { kind: "redeal" };
export const toFoundation = (card: Card): Move => ({ kind: "foundation", card });
export const toCell = (card: Card): Move => ({ kind: "cell", card });
export const toColumn = (card: Card, column: number): Move => ({ kind: "column", card, column });

/** The notation: "7H-F", "7H-C", "9D-3", "draw" or "redeal". */
export function makeMove(move: Move): string {
  if (move.kind === "draw" || move.kind === "redeal") return move.kind;
  if (move.kind === "column") return `${makeCard(move.card)}-${move.column + 1}`;
  return `${makeCard(move.card)}-${move.kind === "cell" ? "C" : "F"}`;
}

export function parseMove(text: string): Move | undefined {
  const word = text.toLowerCase();
  if (word === "draw") return DRAW;
  if (word === "redeal") return REDEAL;
  const [, name = "", target] = /^(.+)-([fc]|[1-9]\d?)$/.exec(word) ?? [];
  const card = parseCard(name);
  if (card === undefined) return undefined;
  if (target === "c") return toCell(card);
  return target === "f" ? toFoundation(card) : toColumn(card, Number(target) - 1);
}

export function makeLine(line: Line): string {
  return line.map(makeMove).join(" ");
}

/** Counts every move but `redeal`, as other solvers do. */
export function lineLength(line: Line): number {
  return line.filter((move) => move.kind !== "redeal").length;
}
