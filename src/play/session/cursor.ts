import type { Card } from "../../engine/cards.js";
import type { Column } from "../../engine/position.js";
import { topRun } from "../game/choices.js";
import { positionOf } from "../game/game.js";
import { clamp } from "../layout/geometry.js";
import { isPile, type Pile, pileNear, pilesOf } from "../layout/table.js";
import type { Cursor, State } from "./state.js";

export type Arrow = "left" | "right" | "up" | "down";

interface Pointed {
  readonly pile: Pile;
  /** Undefined on an empty pile. */
  readonly card: Card | undefined;
  readonly depth: number;
}

export const cursorOn = ({ kind, index }: Pile, depth = 0): Cursor => ({ kind, index, depth });

/** The deepest that the cursor goes in a pile: to the base of a column's top run. */
export function deepest(state: State, { kind, index }: Pile): number {
  if (kind !== "column") return 0;
  return Math.max(
    0,
    topRun(state.game.rules, positionOf(state.game).columns[index] as Column).length - 1,
  );
}

/** What the cursor points at, now that cards may have moved from under it. */
export function pointed(state: State): Pointed {
  const piles = pilesOf(state.game, state.size);
  const pile = piles.find((each) => isPile(each, state.cursor)) ?? (piles[0] as Pile);
  const depth = Math.min(state.cursor.depth, deepest(state, pile));
  return { pile, card: pile.cards.at(-1 - depth)?.card, depth };
}

/** Left and right go round a row. Up and down go along a run, and between the rows. */
export function afterArrow(state: State, arrow: Arrow): Cursor {
  const { pile, depth } = pointed(state);
  const inColumns = pile.kind === "column";
  const piles = pilesOf(state.game, state.size).filter(
    (each) => each.kind !== "reserve" || each.cards.length > 0 || isPile(each, pile),
  );
  if (arrow === "left" || arrow === "right") {
    const row = piles.filter(({ kind }) => (kind === "column") === inColumns);
    const index = row.findIndex((each) => isPile(each, pile)) + (arrow === "left" ? -1 : 1);
    return cursorOn(row.at(index % row.length) as Pile);
  }
  const limit = state.held === undefined ? deepest(state, pile) : 0;
  const wanted = depth + (arrow === "up" ? 1 : -1);
  const leavesRow = inColumns ? wanted > limit : arrow === "down";
  if (!leavesRow) return cursorOn(pile, clamp(wanted, 0, limit));
  const x = pile.base.x + Math.floor(pile.base.width / 2);
  return cursorOn(pileNear(piles, { x, y: inColumns ? 0 : state.size.height }));
}
