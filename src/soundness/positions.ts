// Small positions, each a whole board that a user could type.
import { type Card, cardOf, DECK, KING, rankOf, SUITS, suitOf } from "../engine/cards.js";
import { legalMoves } from "../engine/legality.js";
import { freshPosition } from "../engine/order.js";
import { play } from "../engine/play.js";
import type { Column, Position } from "../engine/position.js";
import { isRun, type Rules } from "../engine/rules.js";
import { shuffled, type Twister } from "../engine/twister.js";

/**
 * A game of this many ranks, up to `highest`. The lower ranks are up, and so are some of its own. The
 * higher ones fill the columns that it leaves spare, in order, and so go up once it is won.
 */
export function smallPosition(
  rules: Rules,
  chance: Twister,
  ranks: number,
  highest = KING,
): Position {
  const { layout } = rules;
  const below = (count: number): number => chance.below(count);
  const least = Math.max(Number(layout.acesUp), highest - ranks);
  const foundations = SUITS.map(() => least + (below(2) === 0 ? below(highest - least + 1) : 0));
  const left = DECK.filter((card) => rankOf(card) > (foundations[suitOf(card)] as number));
  const filling = left.filter((card) => rankOf(card) > highest).reverse();
  const cards = shuffled(left.slice(0, left.length - filling.length), below);
  const some = (most: number): Card[] => cards.splice(0, below(Math.min(most, cards.length) + 1));
  const [stock, reserve, cells] = [some(layout.stock), some(layout.reserve), some(layout.cells)];
  const columns = layout.heights.map((): Card[] => []);

  const room = new Map<Card[], number>([
    ...columns.map((pile, index) => [pile, tallest(rules, index)] as const),
    [stock, layout.stock],
    [reserve, layout.reserve],
    [cells, layout.cells],
  ]);
  const hasRoom = (pile: Card[]): boolean => pile.length < (room.get(pile) as number);
  const put = (card: Card, wanted: Card[][]): void => {
    const piles = wanted.some(hasRoom) ? wanted : [...room.keys()];
    chance.pick(piles.filter(hasRoom)).push(card);
  };
  const working = shuffled(columns, below);
  const spare = filling.length > 0 ? working.splice(2 + below(3)) : [];
  for (const card of filling) put(card, spare);
  for (const card of cards) put(card, working);

  let position: Position = {
    ...freshPosition(layout, columns, { stock, reserve, cells }),
    foundations,
  };
  for (let moves = below(6); moves > 0; moves--) position = moved(rules, position, chance);
  return position;
}

/** The most cards that a column can hold with only its top face up. */
const tallest = ({ layout }: Rules, column: number): number =>
  layout.faceDown ? Math.max(1, layout.heights[column] as number) : DECK.length;

function moved(rules: Rules, position: Position, chance: Twister): Position {
  const moves = legalMoves(rules, position);
  return moves.length > 0 ? play(rules, position, chance.pick(moves)) : position;
}

/** One legal move; a card of a rank up to `highest` swapped or moved; or one taken off its foundation. */
export function changed(
  rules: Rules,
  position: Position,
  chance: Twister,
  highest = KING,
): Position {
  if (chance.below(5) === 0) return moved(rules, position, chance);
  const columns = position.columns.map(({ cards }) => [...cards]);
  const { stock, waste, reserve, cells } = position;
  const others = { stock: [...stock], waste: [...waste], reserve: [...reserve], cells: [...cells] };
  const foundations = [...position.foundations];
  const piles = [...columns, ...Object.values(others)];
  const places = piles.flatMap((pile) =>
    pile.flatMap((card, at) => (rankOf(card) <= highest ? { pile, at, card } : [])),
  );
  const suit = chance.pick(SUITS);
  const to = chance.pick(piles);
  const put = (card: Card): unknown => to.splice(chance.below(to.length + 1), 0, card);
  if (places.length === 0 || chance.below(10) === 0) {
    const height = foundations[suit] as number;
    if (height <= Number(rules.layout.acesUp)) return moved(rules, position, chance);
    put(cardOf(height, suit));
    foundations[suit] = height - 1;
  } else {
    const [one, other] = [chance.pick(places), chance.pick(places)];
    if (chance.below(2) === 0) [one.pile[one.at], other.pile[other.at]] = [other.card, one.card];
    else put(one.pile.splice(one.at, 1)[0] as Card);
  }
  const turned = columns.map((cards, at) => columnOf(rules, cards, position.columns[at] as Column));
  const result = { ...position, ...others, columns: turned, foundations };
  return fits(rules, result) ? result : changed(rules, position, chance, highest);
}

/** As many cards are face down as before, unless that would hide the top or show more than a run. */
function columnOf(rules: Rules, cards: readonly Card[], before: Column): Column {
  if (!rules.layout.faceDown || cards.length === 0) return { cards, faceDown: 0 };
  const run = cards.findIndex((_, row) => isRun(rules, cards.slice(row)));
  return { cards, faceDown: Math.max(run, Math.min(before.faceDown, cards.length - 1)) };
}

function fits(rules: Rules, { columns, stock, waste, reserve, cells }: Position): boolean {
  const { layout } = rules;
  return (
    stock.length + waste.length <= layout.stock &&
    reserve.length <= layout.reserve &&
    cells.length <= layout.cells &&
    columns.every(({ faceDown }, index) => faceDown < tallest(rules, index))
  );
}
