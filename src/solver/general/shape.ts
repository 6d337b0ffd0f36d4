import { type Card, DECK_SIZE } from "../../engine/cards.js";
import { type Board, LAYOUT_WORDS, NO_CARD, ON_HOST, setCode, UNMOVED, UP } from "./board.js";
import type { Game } from "./game.js";

/**
 * In the blurred game, loose cards of one kind may change places at any time. Positions that differ only
 * in that way have one *shape*, and this gives them all one layout.
 */
export class Shapes {
  private readonly layout = new Int32Array(LAYOUT_WORDS);
  /** Each run or lone card: its base's code, the base or its kind, and how many cards lie on that. */
  private readonly runs = new Int32Array(DECK_SIZE);
  /** By kind, a bit for the suit of each loose card that has no place yet. */
  private readonly suits = new Int8Array(DECK_SIZE);

  constructor(
    private readonly game: Game,
    private readonly board: Board,
  ) {}

  /** The runs are put in order, and take the loose cards of each kind in the order of their suits. */
  layoutOfBoard(): Int32Array {
    const { layout, runs, suits } = this;
    const { under, over, code, foundations } = this.board;
    const { kind } = this.game;
    let count = 0;
    for (
      let top = Math.min(foundations[0]!, foundations[1]!, foundations[2]!, foundations[3]!) * 4;
      top < DECK_SIZE;
      top++
    ) {
      if (code[top]! <= UP || over[top] !== NO_CARD) continue;
      let base = top;
      for (; code[base] !== UNMOVED; base = under[base]!) {
        suits[kind[base]!]! |= 1 << (base & 3);
        if (code[base]! < ON_HOST) break;
      }
      const name = code[base] === UNMOVED ? base : kind[base]!;
      const run = (code[base]! << 10) | (name << 4) | ((base >> 2) - (top >> 2));
      let at = count++;
      for (; at > 0 && runs[at - 1]! > run; at--) runs[at] = runs[at - 1]!;
      runs[at] = run;
    }
    for (let word = 0; word < LAYOUT_WORDS; word++) layout[word] = this.board.layout[word]!;
    for (let nth = 0; nth < count; nth++) {
      const run = runs[nth]!;
      const name = (run >> 4) & 63;
      let host = run >> 10 === UNMOVED ? name : this.place(name, run >> 10);
      for (let left = run & 15; left > 0; left--)
        host = this.place(kind[host]! - 4, ON_HOST + (host & 3));
    }
    return layout;
  }

  private place(kind: number, code: number): Card {
    const suits = this.suits[kind]!;
    const card = (kind & ~3) + 31 - Math.clz32(suits & -suits);
    this.suits[kind] = suits & (suits - 1);
    setCode(this.layout, card, code);
    return card;
  }
}
