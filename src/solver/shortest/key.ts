import { type Card, DECK_SIZE, twinOf } from "../../engine/cards.js";
import { cardIn, FLOOR, placeIn, STEP_BITS, type Step } from "../line/step.js";

/*
 * A key holds a whole position but for the order of its columns, which changes no line's length.
 * It has a four-bit *code* for each card: its place, and whether it is face down. The *turn*, which is
 * the pass and the size of the waste, takes the top half of the last word. The talon (the waste and
 * then the stock) keeps its starting order, so its members and the turn describe it fully.
 */
export const KEY_WORDS = 7;
const LAST_WORD = KEY_WORDS - 1;

export const UP = 0;
export const IN_TALON = 1;
export const IN_RESERVE = 2;
/** At the bottom of a column. */
export const ON_FLOOR = 3;
/** On the card that it started on and does not build on. */
export const ON_START = 4;
/** On the lower numbered of the two cards that it builds on. The next code is for the other. */
export const ON_TWIN = 5;
export const FACE_DOWN = 8;

export const NO_CARD = DECK_SIZE;

/** The code of a card that lies on `base` and builds on it. */
export const codeOn = (base: Card): number => ON_TWIN + ((base >> 1) & 1);

/** The lower numbered of the two cards that `card` builds on. */
export const firstBaseOf = (card: Card): Card => (card & ~3) + 5 - ((card ^ (card >> 1)) & 1);

/** The card that `card` builds on when its code is for one of the two twins. */
export const baseOf = (card: Card, code: number): Card =>
  code === ON_TWIN ? firstBaseOf(card) : twinOf(firstBaseOf(card));

export const codeIn = (key: Int32Array, card: Card): number =>
  (key[card >> 3]! >>> ((card & 7) * 4)) & 15;

export function setCode(key: Int32Array, card: Card, code: number): void {
  const shift = (card & 7) * 4;
  key[card >> 3] = (key[card >> 3]! & ~(15 << shift)) | (code << shift);
}

export const turnOf = (pass: number, wasteSize: number): number => (pass << 5) | wasteSize;
export const passIn = (key: Int32Array): number => key[LAST_WORD]! >>> 21;
export const wasteSizeIn = (key: Int32Array): number => (key[LAST_WORD]! >>> 16) & 31;

export function setTurn(key: Int32Array, turn: number): void {
  key[LAST_WORD] = (key[LAST_WORD]! & 0xffff) | (turn << 16);
}

export function mixHash(hash: number, word: number): number {
  const mixed = Math.imul(hash ^ word, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

/** Three ever coarser views of a position, as hashes. */
export interface Views {
  /** All but which of two twins each card is on. */
  places: number;
  /** The cards of the outline, and those in the talon or the reserve. */
  progress: number;
  /** The cards that are still face down or `ON_START`. */
  outline: number;
}

export function hashViews(key: Int32Array, views: Views): void {
  let places = mixHash(0, key[LAST_WORD]! >>> 16);
  let progress = 0;
  let outline = 0;
  for (let index = 0; index < KEY_WORDS; index++) {
    const word = index === LAST_WORD ? key[index]! & 0xffff : key[index]!;
    const ones = word & 0x11111111;
    const twos = (word >>> 1) & 0x11111111;
    const fours = (word >>> 2) & 0x11111111;
    const unmoved = (word & 0x88888888) | (fours & ~twos & ~ones);
    places = mixHash(places, word | ((fours & (ones | twos)) * 3));
    progress = mixHash(progress, unmoved | (((ones ^ twos) & ~fours) << 1));
    outline = mixHash(outline, unmoved);
  }
  views.places = places;
  views.progress = progress;
  views.outline = outline;
}

/**
 * A step, and above its bits what else it changes in a key: the card that it uncovers, and the turn
 * after it. The cards on the one that moves stay on it, and so keep their codes.
 */
export type Edit = number;

export function editOf(step: Step, uncovered: Card, turn: number): Edit {
  return step | (uncovered << STEP_BITS) | (turn << (STEP_BITS + 6));
}

export const stepIn = (edit: Edit): Step => edit & ((1 << STEP_BITS) - 1);

export function applyEdit(key: Int32Array, edit: Edit): void {
  const step = stepIn(edit);
  const place = placeIn(step);
  setCode(key, cardIn(step), place < FLOOR ? codeOn(place) : place === FLOOR ? ON_FLOOR : UP);
  const uncovered = (edit >> STEP_BITS) & 63;
  if (uncovered !== NO_CARD) setCode(key, uncovered, codeIn(key, uncovered) & ~FACE_DOWN);
  setTurn(key, edit >> (STEP_BITS + 6));
}
