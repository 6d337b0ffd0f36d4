import { quote } from "../text.js";
import { type Card, cardOf, DECK, rankOf, SUIT_LETTERS, suitOf } from "./cards.js";
import { InputError } from "./errors.js";
import type { Position } from "./position.js";
import type { Layout, Rules } from "./rules.js";
import { shuffled, Twister } from "./twister.js";

/** A deal's name as files record it: "5" or "pysol:123456", with no leading zeros. */
export type Deal = string;

export const MAX_DEAL = 2 ** 31 - 1;
export const MAX_PYSOL_DEAL = 10n ** 20n - 1n;
export const PYSOL_PREFIX = "pysol:";
/** Matches a deal's name as files record it. */
export const DEAL_PATTERN = "(?:pysol:)?[1-9]\\d{0,19}|0";

/** Checks a deal as a user wrote it, and gives its name. */
export function parseDeal(text: string): Deal {
  const [, prefix, digits] = /^(pysol:)?0*([1-9]\d{0,29}|0)$/i.exec(text.trim()) ?? [];
  if (digits === undefined) {
    throw new InputError(`${quote(text)} is not a deal: give a number such as 5, or pysol:5`);
  }
  if (prefix === undefined) {
    if (Number(digits) <= MAX_DEAL) return digits;
    throw new InputError(`there is no deal ${digits}: give a number from 0 to ${MAX_DEAL}`);
  }
  if (digits !== "0" && BigInt(digits) <= MAX_PYSOL_DEAL) return PYSOL_PREFIX + digits;
  throw new InputError(`there is no PySol game ${digits}: give one from 1 to ${MAX_PYSOL_DEAL}`);
}

/** Refuses a deal that the game does not have. */
export function checkDealFits(rules: Rules, deal: Deal): void {
  if (deal.startsWith(PYSOL_PREFIX) && rules.game !== "klondike") {
    throw new InputError(`${deal} is a Klondike deal: give ${rules.gameTitle} a plain number`);
  }
}

/** The fresh position of a deal. The draw size and the worry-back rule do not change it. */
export function dealPosition(rules: Rules, deal: Deal): Position {
  checkDealFits(rules, deal);
  return deal.startsWith(PYSOL_PREFIX)
    ? pysolDeal(rules.layout, BigInt(deal.slice(PYSOL_PREFIX.length)))
    : numberedDeal(rules.layout, Number(deal));
}

/** A fresh position from its piles, with the face-down cards that the layout calls for. */
export function freshPosition(
  layout: Layout,
  columns: readonly (readonly Card[])[],
  stock: readonly Card[],
  reserve: readonly Card[] = [],
): Position {
  return {
    columns: Array.from(columns, (cards) => ({
      cards,
      faceDown: layout.faceDown ? cards.length - 1 : 0,
    })),
    stock,
    waste: [],
    reserve,
    foundations: [0, 0, 0, 0],
    pass: 1,
  };
}

const suitAt = (order: string, index: number): number => SUIT_LETTERS.indexOf(order.charAt(index));
const SOLVITAIRE_DECK = DECK.map((card) => cardOf(rankOf(card), suitAt("CHSD", suitOf(card))));
const PYSOL_DECK = DECK.map((i) => cardOf((i % 13) + 1, suitAt("CSHD", Math.floor(i / 13))));

/** The deal that Solvitaire calls seed `number`. */
function numberedDeal(layout: Layout, number: number): Position {
  const twister = new Twister(number);
  const deck = shuffled(SOLVITAIRE_DECK, (count) => twister.below(count));
  const stock = deck.splice(deck.length - layout.stock);
  const reserve = deck.splice(deck.length - layout.reserve).reverse();
  const columns = Array.from(layout.heights, (height) => ({ height, cards: [] as Card[] }));
  const tallestFirst = columns.toSorted((a, b) => b.height - a.height);
  for (let row = 0; deck.length > 0; row++) {
    for (const { height, cards } of tallestFirst) if (row < height) cards.push(deck.pop() as Card);
  }
  const piles = Array.from(columns, ({ cards }) => cards);
  return freshPosition(layout, piles, stock, reserve);
}

/** Klondike game `number` of PySolFC, before the draw that PySolFC makes as it deals. */
function pysolDeal(layout: Layout, number: bigint): Position {
  const deck = number < 32000n ? microsoftShuffle(Number(number)) : pythonShuffle(number);
  const columns = layout.heights.map((): Card[] => []);
  const dealRow = (leftmost: number): void => {
    for (const cards of columns.slice(leftmost).reverse()) cards.push(deck.pop() as Card);
  };
  for (let leftmost = 1; leftmost < columns.length; leftmost++) dealRow(leftmost);
  dealRow(0);
  return freshPosition(layout, columns, deck.reverse());
}

function microsoftShuffle(seed: number): Card[] {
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
  return shuffled(PYSOL_DECK, (count) => Math.floor(twister.fraction() * count));
}
