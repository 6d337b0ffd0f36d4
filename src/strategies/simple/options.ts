import type { Card } from "../../engine/cards.js";
import { isNextUp } from "../../engine/legality.js";
import { type Line, toColumn, toFoundation } from "../../engine/moves.js";
import type { Column } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { BUILDING, fillsSpace, runLimit } from "../../engine/rules.js";
import type { View } from "../../engine/view.js";

/** A move that gets somewhere. No series of them returns to a position, so simple play ends. */
export interface Option {
  readonly card: Card;
  /** None for a card of the waste or the reserve. */
  readonly from: Column | undefined;
  /** How many cards of `from` lie under the card. */
  readonly under: number;
  /** None for the foundation. */
  readonly to: Column | undefined;
  /** The move, after the one that uncovers the card if that is needed. */
  readonly line: Line;
}

export const goesUp = ({ to }: Option): boolean => to === undefined;
export const turnsCard = ({ from, under }: Option): boolean =>
  under > 0 && under === from?.faceDown;
export const emptiesColumn = ({ from, under }: Option): boolean =>
  from !== undefined && under === 0;
export const fillsColumn = ({ to }: Option): boolean => to?.cards.length === 0;

/** Where the run on top of a column starts. */
export function runStart(rules: Rules, { cards, faceDown }: Column): number {
  const builds = BUILDING[rules.build];
  let start = cards.length - 1;
  while (start > faceDown && builds(cards[start]!, cards[start - 1]!)) start--;
  return start;
}

/**
 * Every way to send a card up, to place a waste or reserve card, or to move a whole run. Part of a
 * run moves only to let the card under it go up, and no card is worried back.
 */
export function optionsIn(rules: Rules, view: View): Option[] {
  const { columns, waste, reserve } = view;
  const builds = BUILDING[rules.build];
  const options: Option[] = [];
  const tops = columns.map(({ cards }) => (cards.length > 0 ? cards[cards.length - 1] : undefined));
  const firstEmpty = tops.indexOf(undefined);
  const empties = firstEmpty < 0 ? 0 : tops.filter((top) => top === undefined).length;

  const takes = (target: number, card: Card, count: number): boolean => {
    const top = tops[target];
    if (top !== undefined) return builds(card, top) && count <= runLimit(rules, empties);
    return (
      target === firstEmpty && fillsSpace(rules, card) && count <= runLimit(rules, empties - 1)
    );
  };
  const offerUp = (card: Card, from: Column | undefined, under: number, first: Line): void => {
    options.push({ card, from, under, to: undefined, line: [...first, toFoundation(card)] });
  };
  const offerColumns = (card: Card, from: Column | undefined, under: number): void => {
    const count = from ? from.cards.length - under : 1;
    for (let target = 0; target < columns.length; target++) {
      if (!takes(target, card, count) || (from && under === 0 && target === firstEmpty)) continue;
      options.push({ card, from, under, to: columns[target], line: [toColumn(card, target)] });
    }
  };

  for (const column of columns) {
    const { cards } = column;
    if (cards.length === 0) continue;
    const start = runStart(rules, column);
    offerColumns(cards[start]!, column, start);
    for (let index = start; index < cards.length; index++) {
      const card = cards[index]!;
      if (!isNextUp(view, card)) continue;
      const covering = cards.length - index - 1;
      if (covering === 0) offerUp(card, column, index, []);
      else {
        const cover = cards[index + 1]!;
        const target = tops.findIndex((_, other) => takes(other, cover, covering));
        if (target >= 0) offerUp(card, column, index, [toColumn(cover, target)]);
      }
    }
  }
  for (const card of waste.length > 0 ? [waste[waste.length - 1]!] : reserve) {
    if (isNextUp(view, card)) offerUp(card, undefined, 0, []);
    offerColumns(card, undefined, 0);
  }
  return options;
}
