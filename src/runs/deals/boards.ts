import { createHash } from "node:crypto";
import { type Card, DECK_SIZE } from "../../engine/cards.js";
import {
  BOARD,
  type Deal,
  dealPosition,
  looksLikeDeal,
  MAX_BOARDS,
  parseDeal,
} from "../../engine/deals.js";
import { InputError } from "../../engine/errors.js";
import { fitsDeck, makeDeck } from "../../engine/formats/deck.js";
import { type Position, positionKey } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { positionOf } from "../../library/position.js";
import { printable, withCommas } from "../../text.js";

/**
 * A board is its pass and its four foundations; each column's count of face-down cards, and its pile;
 * the piles of the stock, the waste, the reserve and any cells; and zeros. A pile is its size and its cards.
 * Runs store a hash of these bytes, so the layout may never change.
 */
function bytesOfBoard({ layout }: Rules): number {
  return 1 + 4 + 2 * Math.max(9, layout.heights.length) + (layout.cells > 0 ? 4 : 3) + DECK_SIZE;
}

const FINGERPRINT_DIGITS = 32;

export const boardName = (index: number): Deal => `${BOARD.prefix}${index + 1}`;
export const isBoard = (deal: Deal): boolean => deal.startsWith(BOARD.prefix);
const indexOf = (deal: Deal): number => Number(deal.slice(BOARD.prefix.length)) - 1;

/** Texts end to end, and where each starts. As strings, a million take far more room. */
class Ids {
  private bytes = Buffer.alloc(0);
  private readonly starts = new Uint32Array(MAX_BOARDS + 1);
  private size = 0;

  push(id: string): void {
    const start = this.starts[this.size] as number;
    const end = start + Buffer.byteLength(id);
    if (end > this.bytes.length) this.bytes = Buffer.concat([this.bytes], 2 * end);
    this.bytes.write(id, start);
    this.starts[++this.size] = end;
  }

  at(index: number): string {
    return this.bytes.toString("utf8", this.starts[index], this.starts[index + 1]);
  }
}

/** A user's boards, named board:1, board:2, … and packed into memory that workers share. */
export class Boards {
  /** The system gives it pages only as they are filled. */
  readonly memory: SharedArrayBuffer;
  private readonly bytes: Uint8Array;
  private ids = new Ids();
  size = 0;

  constructor(private readonly rules: Rules) {
    this.memory = new SharedArrayBuffer(MAX_BOARDS * bytesOfBoard(rules));
    this.bytes = new Uint8Array(this.memory);
  }

  /** As a set of deals. */
  get names(): string {
    return this.size === 1 ? boardName(0) : `${boardName(0)}-${this.size}`;
  }

  /** `id` is "" for a board that has none. */
  add({ pass, foundations, columns, stock, waste, reserve, cells }: Position, id: string): void {
    if (this.size === MAX_BOARDS) {
      throw new InputError(
        `this is over the limit of ${withCommas(MAX_BOARDS)} boards: split the file`,
      );
    }
    const { bytes } = this;
    let at = this.size * bytesOfBoard(this.rules);
    const writePile = (cards: readonly Card[]): void => {
      bytes[at++] = cards.length;
      for (const card of cards) bytes[at++] = card;
    };
    for (const count of [pass, ...foundations]) bytes[at++] = count;
    for (const { faceDown, cards } of columns) {
      bytes[at++] = faceDown;
      writePile(cards);
    }
    for (const pile of [stock, waste, reserve]) writePile(pile);
    if (cells.length > 0) writePile(cells);
    this.ids.push(id);
    this.size++;
  }

  /**
   * Takes the ids of an earlier source of the same boards, or of the first of them. Its own stand
   * where that has none, or only a deal's name. Gives the boards whose own id was another.
   */
  keepIdsOf(earlier: Boards): Deal[] {
    const ids = new Ids();
    const renamed: Deal[] = [];
    for (let index = 0; index < this.size; index++) {
      const deal = boardName(index);
      const [old, own] = [earlier.idOf(deal), this.idOf(deal)];
      const isChosen = (id: string): boolean => id !== "" && !this.isDealOf(deal, id);
      const hasNew = old !== own && old !== "" && isChosen(own);
      const isKept = hasNew ? isChosen(old) : old !== "";
      // A cell spells out control characters, so an id may differ from the copy that it has there.
      if (hasNew && isKept && printable(old) !== printable(own)) renamed.push(deal);
      ids.push(isKept ? old : own);
    }
    this.ids = ids;
    return renamed;
  }

  /** Whether an id only names the deal that a board is. */
  private isDealOf(board: Deal, id: string): boolean {
    const { rules, memory } = this;
    if (!looksLikeDeal(id)) return false;
    try {
      return (
        positionKey(dealPosition(rules, parseDeal(id))) ===
        positionKey(startOf(rules, board, memory))
      );
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  has(deal: Deal): boolean {
    return isBoard(deal) && indexOf(deal) < this.size;
  }

  idOf(deal: Deal): string {
    return this.has(deal) ? this.ids.at(indexOf(deal)) : "";
  }

  /** On one line: a deck string if it can be, and otherwise a library position with no game. */
  textOf(deal: Deal): string {
    const { rules } = this;
    const position = startOf(rules, deal, this.memory);
    if (fitsDeck(rules, position)) return makeDeck(position, rules);
    return JSON.stringify({ ...positionOf(rules, position), game: undefined });
  }

  /** Tells the first `count` boards from any others, whatever their ids and their file's format. */
  fingerprint(count = this.size): string {
    const hash = createHash("sha256").update(
      this.bytes.subarray(0, count * bytesOfBoard(this.rules)),
    );
    return hash.digest("hex").slice(0, FINGERPRINT_DIGITS);
  }
}

/** Where a deal starts: among the boards in this `memory` of `Boards`, or else by its number. */
export function startOf(rules: Rules, deal: Deal, memory?: SharedArrayBuffer): Position {
  if (!memory) return dealPosition(rules, deal);
  const size = bytesOfBoard(rules);
  const bytes = new Uint8Array(memory, indexOf(deal) * size, size);
  let at = 0;
  const next = (): number => bytes[at++] as number;
  const readPile = (): Card[] => {
    const cards: Card[] = [];
    for (let left = next(); left > 0; left--) cards.push(next());
    return cards;
  };
  const [pass, foundations] = [next(), [next(), next(), next(), next()]];
  const columns = Array.from(rules.layout.heights, () => {
    const faceDown = next();
    return { cards: readPile(), faceDown };
  });
  const [stock, waste, reserve] = [readPile(), readPile(), readPile()];
  const cells = rules.layout.cells > 0 ? readPile() : [];
  return { columns, stock, waste, reserve, cells, foundations, pass };
}
