import { KING, SUITS } from "../../engine/cards.js";
import { type Game, positionOf } from "../game/game.js";
import { leastRows } from "./column.js";
import { centred, clamp, type Size } from "./geometry.js";

/** How a window is shared out. A pitch is from one pile's left edge to the next one's. */
interface Measures {
  readonly card: Size;
  /** `hasCaptions` if there is a row under it to name its piles. */
  readonly top: Band & { readonly right: number; readonly hasCaptions: boolean };
  readonly columns: Band & { readonly rows: number };
}

interface Band {
  readonly left: number;
  readonly y: number;
  readonly pitch: number;
}

/** How much of a card shows in a fan: its corner and its name. */
export const FAN_STEP = 4;

/** The header, the columns' numbers, the message and the buttons. */
const FIXED_ROWS = 4;
const FOOTER_ROWS = 2;
/** Cards are no larger than lets a column of this many lie uncompressed. */
const ORDINARY_COLUMN = 13;
const LEAST_CARD: Size = { width: 5, height: 3 };
const CARD_SIZES: readonly Size[] = [
  { width: 11, height: 7 },
  { width: 9, height: 7 },
  { width: 9, height: 5 },
  { width: 7, height: 5 },
  { width: 7, height: 4 },
  { width: 6, height: 4 },
  { width: 5, height: 4 },
];
const WIDEST_GAP = 3;
/** Sets the reserve apart from the foundations. */
const RESERVE_GAP = 2;
/** What the header and the panels need. */
const LEAST_WIDTH = 44;

export function measure(game: Game, size: Size): Measures {
  const { heights, reserve } = game.rules.layout;
  const across = Math.max(heights.length, reserve + SUITS.length);
  const rowsFor = ({ height }: Size): number =>
    FIXED_ROWS + height + Math.max(ORDINARY_COLUMN - 1 + height, leastColumnRows(game));
  const card =
    CARD_SIZES.find(
      (each) => rowsFor(each) <= size.height && across * (each.width + 1) < size.width,
    ) ?? LEAST_CARD;
  const pitchOf = (count: number): number =>
    card.width +
    clamp(Math.floor((size.width - 2 - count * card.width) / (count - 1)), 1, WIDEST_GAP);
  const spanOf = (count: number): number => (count - 1) * pitchOf(count) + card.width;
  const span = Math.min(spanOf(across) + (reserve > 0 ? RESERVE_GAP : 0), size.width - 2);
  const left = centred(span, size.width);
  const margin = size.height >= rowsFor(card) + 2 ? 1 : 0;
  const hasCaptions = reserve > 0 && size.height > FIXED_ROWS + card.height + rowsNeeded(game);
  const y = 2 + (hasCaptions ? 1 : margin) + margin + card.height;
  return {
    card,
    top: { left, right: left + span, y: 1 + margin, pitch: pitchOf(across), hasCaptions },
    columns: {
      left: centred(spanOf(heights.length), size.width),
      y,
      pitch: pitchOf(heights.length),
      rows: size.height - FOOTER_ROWS - y,
    },
  };
}

/** The smallest window that shows every position of a game. */
export function leastSize(game: Game): Size {
  const { heights, reserve } = game.rules.layout;
  const pitch = LEAST_CARD.width + 1;
  const topRow = reserve * FAN_STEP + SUITS.length * pitch + 3;
  return {
    width: Math.max(LEAST_WIDTH, heights.length * pitch + 1, topRow),
    height: FIXED_ROWS + LEAST_CARD.height + leastColumnRows(game),
  };
}

export function fitsIn(size: Size, game: Game): boolean {
  const least = leastSize(game);
  return size.width >= least.width && size.height >= least.height;
}

/** A deal's longest column is a whole run on its tallest. A typed board may have a longer one. */
function leastColumnRows(game: Game): number {
  const { heights, faceDown } = game.rules.layout;
  const dealt = KING + (faceDown ? 0 : Math.max(...heights) - 1);
  return Math.max(leastRows(dealt, faceDown), rowsNeeded(game));
}

/** The fewest rows for the columns as they lie now. */
function rowsNeeded(game: Game): number {
  const faceUp = positionOf(game).columns.map((column) => column.cards.length - column.faceDown);
  return leastRows(Math.max(...faceUp), game.rules.layout.faceDown);
}
