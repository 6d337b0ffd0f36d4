// Every position with a few cards left on a narrow table, but for exchanges of suits and of columns.
import type { Answerer } from "../../src/batch/pool/protocol.js";
import { type Card, DECK, KING, rankOf, suitOf } from "../../src/engine/cards.js";
import { klondike } from "../../src/engine/games.js";
import { freshPosition } from "../../src/engine/order.js";
import type { Position } from "../../src/engine/position.js";
import { type Rules, UNLIMITED } from "../../src/engine/rules.js";
import { between } from "../../src/engine/support.js";
import { type Examined, Examiner } from "../../src/soundness/examiner.js";
import { narrowKingAlbert } from "../../src/soundness/random-rules.js";

export interface Table {
  readonly rules: Rules;
  readonly columns: number;
  /** The most that are not up. */
  readonly cards: number;
}

export const TABLES: readonly Table[] = [true, false].flatMap((worryBack) => [
  ...[2, 3].map((columns) => ({
    rules: narrowKingAlbert(columns, 7, worryBack),
    columns,
    cards: 6,
  })),
  ...[1, 2, 3].flatMap((draw) =>
    [UNLIMITED, 1, 2].map((passes) => ({
      rules: klondike(draw, worryBack, passes),
      columns: 2,
      cards: 5,
    })),
  ),
]);

/** One of each set of foundations that the rules cannot tell apart. Which one varies, so that no suit is spared. */
function foundationsWith(mostLeft: number): number[][] {
  const alike = new Map<string, number[][]>();
  const counts = between(0, mostLeft);
  for (const clubs of counts)
    for (const diamonds of counts)
      for (const hearts of counts)
        for (const spades of counts) {
          const left = clubs + diamonds + hearts + spades;
          if (left === 0 || left > mostLeft) continue;
          const key = [[clubs, spades].sort(), [diamonds, hearts].sort()].sort().join();
          const heights = [clubs, diamonds, hearts, spades].map((count) => KING - count);
          alike.set(key, [...(alike.get(key) ?? []), heights]);
        }
  return Array.from(alike.values(), (sets, nth) => sets[nth % sets.length] as number[]);
}

/** Each card in turn goes to every place. The reserve has no order, and nor have the columns. */
function* layouts(
  cards: readonly Card[],
  columns: Card[][],
  outside: Card[],
  isOrdered: boolean,
): Generator<void> {
  const [card, ...rest] = cards;
  if (card === undefined) return yield;
  const used = columns.filter(({ length }) => length > 0).length;
  for (const pile of [outside, ...columns.slice(0, used + 1)]) {
    for (let at = pile === outside && !isOrdered ? pile.length : 0; at <= pile.length; at++) {
      pile.splice(at, 0, card);
      yield* layouts(rest, columns, outside, isOrdered);
      pile.splice(at, 1);
    }
  }
}

export function* everyPosition({ rules, columns, cards }: Table): Generator<Position> {
  const hasStock = rules.draw > 0;
  for (const foundations of foundationsWith(cards)) {
    const left = DECK.filter((card) => rankOf(card) > (foundations[suitOf(card)] as number));
    const piles = between(1, columns).map((): Card[] => []);
    const outside: Card[] = [];
    for (const _ of layouts(left, piles, outside, hasStock)) {
      const table = {
        ...freshPosition(
          rules.layout,
          piles.map((pile) => [...pile]),
          {},
        ),
        foundations,
      };
      if (!hasStock) yield { ...table, reserve: [...outside] };
      for (let drawn = 0; hasStock && drawn <= outside.length; drawn++)
        yield { ...table, waste: outside.slice(0, drawn), stock: outside.slice(drawn) };
    }
  }
}

/** A key is a table's place in the list. Each position is solved at both paces. */
export const tryTables = (): Answerer<Examined> => (key) => {
  const table = TABLES[Number(key)] as Table;
  const examiner = new Examiner();
  for (const position of everyPosition(table)) {
    for (const isHasty of [false, true])
      examiner.examine({ rules: table.rules, counts: true, isHasty }, position);
    if (examiner.faults.length > 0) break;
  }
  return { ...examiner };
};
