import { type Card, DECK_SIZE } from "../../engine/cards.js";
import { isInThisPass } from "../../engine/talon.js";
import { isSafe, isUseless } from "../line/safe.js";
import { CELL, FLOOR, FOUNDATION, RESERVE, TALON } from "../line/step.js";
import { type Board, NO_CARD, ON_HOST, UNMOVED } from "./board.js";
import type { Game } from "./game.js";

/** Is shown the board after each step. */
export interface Visitor {
  visit(): void;
}

export const OUT_OF_REACH = 99;

// The sorts of step, as bits.
/** A card goes up, or moves for the first time. */
export const ADVANCING = 1;
export const REARRANGING = 2;
export const EVERY_SORT = ADVANCING | REARRANGING;

/**
 * The steps that a search tries. Each is one move that counts, with the free moves that it needs before
 * it, and the forced ones after it. This much is alike whether or not runs move. Each cut names its
 * argument in docs/method/general.md.
 */
export abstract class Steps {
  /** Whether loose twins may change places, which only matters where cards move singly. */
  isBlurred = false;
  /** Whether worrying back is a step of its own. */
  protected abstract readonly worriesBack: boolean;
  /** For each card that can be laid bare, how many cards lie on it. */
  protected readonly cover = new Int8Array(DECK_SIZE);
  /** The first of these are the cards that have a `cover`. */
  protected readonly inReach = new Int8Array(DECK_SIZE);
  protected reached = 0;
  private readonly talon = new Int8Array(DECK_SIZE);

  constructor(
    protected readonly game: Game,
    protected readonly board: Board,
    private readonly visitor: Visitor,
  ) {}

  /** Shows the visitor each position that is one step on, and leaves the board as it was. */
  expand(sorts: number): void {
    const { game, board, cover, inReach } = this;
    const { under, code, foundations } = board;
    this.prepare();
    if ((sorts & REARRANGING) !== 0 && this.worriesBack) this.worryBack();
    if ((sorts & ADVANCING) !== 0 && game.talon.length > 0) this.playTalon();
    for (let nth = 0; nth < this.reached; nth++) {
      const card = inReach[nth]!;
      if ((sorts & (code[card] === UNMOVED ? ADVANCING : REARRANGING)) !== 0) this.moveInPlay(card);
    }
    for (let suit = 0; suit < 4 && (sorts & ADVANCING) !== 0; suit++) {
      const card = foundations[suit]! * 4 + suit;
      if (card >= DECK_SIZE) continue;
      if (cover[card] !== OUT_OF_REACH || under[card] === RESERVE) this.sendUp(card);
      this.sendUpForTwins(card);
    }
  }

  /** Makes every forced move. */
  abstract settleAll(): void;

  /** Finds the reach, and whatever else holds for all of a position's steps. */
  protected abstract prepare(): void;

  protected abstract sendUp(card: Card): void;

  /** Only the blurred game has such steps. */
  protected sendUpForTwins(_card: Card): void {}

  /** Tries each other place for a card of the columns or the cells. */
  protected abstract moveInPlay(card: Card): void;

  /** Tries each place for a card of the talon or the foundations. */
  protected abstract bringIn(card: Card): void;

  /** Makes the forced moves that those since the start of the step may have brought about. */
  protected abstract settle(): void;

  /** Ends a step. */
  protected offer(): void {
    this.settle();
    this.visitor.visit();
    this.board.rewind(0);
  }

  /** "A safe card goes up". */
  protected sendSafeCardsUp(): void {
    const { game, board } = this;
    const { under, over, foundations } = board;
    for (let suit = 0; suit < 4; suit++) {
      const card = foundations[suit]! * 4 + suit;
      if (card >= DECK_SIZE || over[card] !== NO_CARD || under[card] === TALON) continue;
      if (!isSafe(game.rules, card, foundations)) continue;
      board.move(card, FOUNDATION);
      suit = -1;
    }
  }

  protected bareHostOf(card: Card): Card {
    const hosts = this.game.hosts[card]!;
    for (let nth = 0; nth < hosts.length; nth++) {
      if (this.board.isBare(hosts[nth]!)) return hosts[nth]!;
    }
    return NO_CARD;
  }

  /** Fills `cover`, and lists the cards in reach. */
  protected findReach(deepest: number): void {
    const { cover, inReach } = this;
    const { under, over, code } = this.board;
    let count = 0;
    cover.fill(OUT_OF_REACH);
    for (let top = DECK_SIZE - 1; top >= 0; top--) {
      if (over[top] !== NO_CARD || (under[top]! > FLOOR && under[top] !== CELL)) continue;
      for (let card = top, depth = 0; depth <= deepest; card = under[card]!, depth++) {
        cover[card] = depth;
        inReach[count++] = card;
        if (code[card]! < ON_HOST) break;
      }
    }
    this.reached = count;
  }

  private worryBack(): void {
    const { foundations } = this.board;
    for (let suit = 0; suit < 4; suit++) {
      const card = (foundations[suit]! - 1) * 4 + suit;
      if (card >= 0 && !isUseless(this.game.rules, card, foundations)) this.bringIn(card);
    }
  }

  /** "Draws are no moves". */
  private playTalon(): void {
    const { game, board, talon } = this;
    const { waste, pass, foundations } = board;
    const { draw, lastPass } = game;
    let size = 0;
    for (const card of game.talon) if (board.under[card] === TALON) talon[size++] = card;
    // "No draw passes over a safe card".
    let end = size;
    let mayRedeal = pass !== lastPass;
    for (let index = size - 1; index >= 0 && (draw === 1 || pass === lastPass); index--) {
      const card = talon[index]!;
      if (!isSafe(game.rules, card, foundations)) continue;
      if (!isInThisPass(waste, index + 1, size, draw)) continue;
      end = index + 1;
      mayRedeal = false;
    }
    for (let index = end - 1; index >= 0; index--) {
      const isNow = isInThisPass(waste, index + 1, size, draw);
      if (!isNow && !(mayRedeal && isInThisPass(0, index + 1, size, draw))) continue;
      if (lastPass > 0) board.turnTo(index, isNow ? pass : pass + 1);
      else board.turnTo(isInThisPass(0, index, size - 1, draw) ? 0 : index, pass);
      const card = talon[index]!;
      if (!isSafe(game.rules, card, foundations)) this.bringIn(card);
      if (foundations[card & 3] === card >> 2) this.sendUp(card);
    }
    board.turnTo(waste, pass);
  }
}
