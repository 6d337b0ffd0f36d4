import { alternatesOn, type Card, DECK_SIZE, KING, suitOf } from "../../engine/cards.js";
import type { Position } from "../../engine/position.js";
import { talonOf } from "../../engine/talon.js";
import {
  baseOf,
  codeIn,
  codeOn,
  FACE_DOWN,
  IN_RESERVE,
  IN_TALON,
  KEY_WORDS,
  NO_CARD,
  ON_FLOOR,
  ON_START,
  ON_TWIN,
  passIn,
  setCode,
  setTurn,
  turnOf,
  UP,
  wasteSizeIn,
} from "./key.js";

/** Cards in order, with room to write more past the end. */
export class Pile {
  readonly cards = new Uint8Array(DECK_SIZE + KING);
  size = 0;
  faceDown = 0;

  push(card: Card): void {
    this.cards[this.size++] = card;
  }

  list(): Card[] {
    return [...this.cards.subarray(0, this.size)];
  }

  get top(): Card {
    return this.cards[this.size - 1]!;
  }
}

/** A key laid out card by card. One of these serves for every position that follows from `start`. */
export class Piles {
  readonly startKey = new Int32Array(KEY_WORDS);
  /** The first `occupied` have cards, and the rest are empty. */
  readonly columns: readonly Pile[];
  occupied = 0;
  readonly talon = new Pile();
  wasteSize = 0;
  pass = 1;
  readonly reserve = new Pile();
  readonly foundations = new Uint8Array(4);

  private readonly startTalon: readonly Card[];
  private readonly startBase = new Uint8Array(DECK_SIZE);
  private readonly cardOn = new Uint8Array(DECK_SIZE);

  constructor(start: Position) {
    const key = this.startKey;
    this.columns = start.columns.map(() => new Pile());
    this.startTalon = talonOf(start);
    setTurn(key, turnOf(start.pass, start.waste.length));
    for (const card of this.startTalon) setCode(key, card, IN_TALON);
    for (const card of start.reserve) setCode(key, card, IN_RESERVE);
    for (const { cards, faceDown } of start.columns) {
      for (const [index, card] of cards.entries()) {
        const base = cards[index - 1];
        let code = ON_FLOOR;
        if (base !== undefined) {
          this.startBase[card] = base;
          code = alternatesOn(card, base) ? codeOn(base) : ON_START;
        }
        setCode(key, card, index < faceDown ? code | FACE_DOWN : code);
      }
    }
  }

  load(key: Int32Array): void {
    const { columns, cardOn, talon, reserve, foundations } = this;
    for (const column of columns) column.size = column.faceDown = 0;
    talon.size = reserve.size = this.occupied = 0;
    foundations.fill(0);
    cardOn.fill(NO_CARD);
    for (let card = 0; card < DECK_SIZE; card++) {
      const code = codeIn(key, card) & ~FACE_DOWN;
      if (code === UP) foundations[suitOf(card)]!++;
      else if (code === IN_RESERVE) reserve.push(card);
      else if (code === ON_FLOOR) columns[this.occupied++]!.cards[0] = card;
      else if (code === ON_START) cardOn[this.startBase[card]!] = card;
      else if (code >= ON_TWIN) cardOn[baseOf(card, code)] = card;
    }
    for (let index = 0; index < this.occupied; index++) {
      const column = columns[index]!;
      for (let card = column.cards[0]!; card !== NO_CARD; card = cardOn[card]!) {
        column.push(card);
        if (codeIn(key, card) & FACE_DOWN) column.faceDown++;
      }
    }
    for (const card of this.startTalon) if (codeIn(key, card) === IN_TALON) talon.push(card);
    this.wasteSize = wasteSizeIn(key);
    this.pass = passIn(key);
  }

  position(): Position {
    const talon = this.talon.list();
    return {
      columns: this.columns.map((column) => ({ cards: column.list(), faceDown: column.faceDown })),
      stock: talon.slice(this.wasteSize),
      waste: talon.slice(0, this.wasteSize),
      reserve: this.reserve.list(),
      cells: [],
      foundations: [...this.foundations],
      pass: this.pass,
    };
  }
}
