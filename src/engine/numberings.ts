// How each program turns a number into a deal. No deal's cards may ever change.
import { type Card, cardOf, DECK, DECK_SIZE, KING, rankOf, SUIT_LETTERS, suitOf } from "./cards.js";
import { cardsToDeal, columnsInTurn, dealOut, freshPosition } from "./order.js";
import type { Position } from "./position.js";
import type { Layout } from "./rules.js";
import { shuffled, Twister } from "./twister.js";

const suitAt = (suits: string, index: number): number => SUIT_LETTERS.indexOf(suits.charAt(index));
const SOLVITAIRE_DECK = DECK.map((card) => cardOf(rankOf(card), suitAt("CHSD", suitOf(card))));

/** One suit after another, each from its Ace to its King. */
const bySuit = (suits: string): Card[] =>
  DECK.map((place) => cardOf((place % KING) + 1, suitAt(suits, Math.floor(place / KING))));

/** The deal that Solvitaire calls seed `number`. */
export function solvitaireDeal(layout: Layout, number: bigint): Position {
  const twister = new Twister(Number(number));
  const whole = shuffled(SOLVITAIRE_DECK, (count) => twister.below(count));
  const deck = cardsToDeal(layout, whole);
  const cells = deck.splice(deck.length - layout.filledCells).reverse();
  const stock = deck.splice(deck.length - layout.stock);
  const reserve = deck.splice(deck.length - layout.reserve).reverse();
  const columns = inRows(layout, deck);
  // Solvitaire's diagonal has the tallest column on the right.
  if (columns[0]?.length !== layout.heights[0]) columns.reverse();
  return freshPosition(layout, columns, { stock, reserve, cells });
}

/** Deals from the deck's end until it is empty. */
function inRows({ heights, diagonal }: Layout, deck: Card[]): Card[][] {
  const columns = Array.from(heights, (): Card[] => []);
  for (const column of columnsInTurn(heights.length, diagonal, deck.length)) {
    columns[column]?.push(deck.pop() as Card);
  }
  return columns;
}

/**
 * Game `number` of PySolFC, before the draw that it makes as it deals Klondike. Its shortest column is
 * on the left. It deals Klondike's rows from the right, and King Albert's and FreeCell's from the left.
 */
export function pysolDeal(layout: Layout, number: bigint): Position {
  const deck = number < 32000n ? freeCellShuffle(Number(number)) : pythonShuffle(number);
  if (!layout.diagonal) return freshPosition(layout, inRows(layout, deck), {});
  const columns = layout.heights.map((): Card[] => []);
  const dealRow = (leftmost: number): void => {
    const row = columns.slice(leftmost);
    for (const cards of layout.stock > 0 ? row.reverse() : row) cards.push(deck.pop() as Card);
  };
  for (let leftmost = 1; leftmost < columns.length; leftmost++) dealRow(leftmost);
  dealRow(0);
  const rest = deck.reverse();
  return freshPosition(layout, columns, layout.stock > 0 ? { stock: rest } : { reserve: rest });
}

function freeCellShuffle(seed: number): Card[] {
  let state = seed;
  return shuffled(DECK, (count) => {
    state = (state * 214013 + 2531011) % 2 ** 31;
    return (state >> 16) % count;
  });
}

function pythonShuffle(seed: bigint): Card[] {
  const words: number[] = [];
  for (let rest = seed; rest > 0n; rest >>= 32n) words.push(Number(rest & 0xffffffffn));
  const twister = Twister.fromWords(words);
  return shuffled(bySuit("CSHD"), (count) => Math.floor(twister.fraction() * count));
}

const GREEN_FELT_ROUNDS = 7;

/** Green Felt's game `number`, as MinimalKlondike and lonelybot deal it. */
export function greenFeltDeal(layout: Layout, number: bigint): Position {
  const deck = bySuit("CDHS");
  let state = Number(number);
  for (let swap = 0; swap < GREEN_FELT_ROUNDS * DECK_SIZE; swap++) {
    state = (state * 16807) % (2 ** 31 - 1);
    const [i, j] = [swap % DECK_SIZE, state % DECK_SIZE];
    [deck[i], deck[j]] = [deck[j] as Card, deck[i] as Card];
  }
  return dealOut(layout, deck.reverse(), "rows");
}

/** The game that Microsoft Solitaire Collection logs as `number`, as lonelybot deals it. */
export function microsoftDeal(layout: Layout, number: bigint): Position {
  let rest = number;
  const deck = shuffled(bySuit("SHCD"), (count) => {
    const digit = rest % BigInt(count);
    rest /= BigInt(count);
    return Number(digit);
  });
  return dealOut(layout, deck.reverse(), "rows");
}
