import { type Card, DECK_SIZE } from "../../engine/cards.js";
import { fillsSpace } from "../../engine/rules.js";
import { CELL, FLOOR, FOUNDATION, RESERVE } from "../line/step.js";
import { NO_CARD, ON_FLOOR, ON_HOST, UNMOVED } from "./board.js";
import { Steps } from "./steps.js";

/**
 * The steps of a game in which runs move whole. To *hop* is to move a run that can move back. That is no
 * step: a step makes the one hop that it needs (docs/method/general.md, "Where runs move").
 */
export class RunSteps extends Steps {
  /** "In suit, a card takes its host". */
  private readonly takesHost = this.game.isInSuit && this.game.cells === 0;
  /** "Worrying back waits until a host is needed". */
  private readonly isEager =
    this.game.worryBack && this.game.cells === 0 && !this.game.floorTakesAny && !this.takesHost;
  protected readonly worriesBack = this.game.worryBack && !this.isEager;
  /** By kind, the bare hosts less the cards that this step must seat. Kings' hosts are never there. */
  private readonly seats = new Int8Array(DECK_SIZE + 4);
  /** The cards that this step brings into the columns as hosts, or to get at one. */
  private readonly isBrought = new Uint8Array(DECK_SIZE);
  private brought = 0;
  private floors = 0;
  private mover = NO_CARD;
  /** The card that the mover is hopping off, and where that goes then. */
  private uncovered = NO_CARD;
  private goal = FOUNDATION;

  settleAll(): void {
    for (let depth = -1; depth !== this.board.depth; ) {
      depth = this.board.depth;
      this.sendSafeCardsUp();
      if (this.isEager) this.sendLooseCardsUp();
      else for (let card = DECK_SIZE - 1; card >= 0; card--) this.hopHome(card);
    }
  }

  protected prepare(): void {
    const { game, board, seats, inReach } = this;
    this.findReach(DECK_SIZE);
    seats.fill(0);
    for (let nth = 0; nth < this.reached; nth++) {
      if (board.isBare(inReach[nth]!)) seats[game.kind[inReach[nth]!]!]!++;
    }
    this.floors = game.columns - board.floors;
  }

  protected sendUp(card: Card): void {
    this.moveAlone(card, FOUNDATION);
  }

  protected moveInPlay(card: Card): void {
    const { board } = this;
    const code = board.code[card]!;
    if (code < ON_HOST && !this.isBetterUp(card)) this.seat(card);
    // "A seat is given up only when none is spare".
    if (board.room() > 0 && board.under[card] !== CELL && this.bareHostOf(card) === NO_CARD)
      this.moveAlone(card, CELL);
  }

  protected bringIn(card: Card): void {
    if (!this.isBetterUp(card)) this.seat(card);
    if (this.board.room() > 0 && this.bareHostOf(card) === NO_CARD) this.moveAlone(card, CELL);
  }

  private isBetterUp(card: Card): boolean {
    const { over, foundations } = this.board;
    if (!this.isEager || foundations[card & 3] !== card >> 2) return false;
    return over[card] === NO_CARD || this.seats[this.game.kind[card]!]! > 0;
  }

  private moveAlone(card: Card, place: number): void {
    const guest = this.board.over[card]!;
    if (guest === NO_CARD) {
      this.board.move(card, place);
      this.offer();
      return;
    }
    this.uncovered = card;
    this.goal = place;
    this.seat(guest);
    this.uncovered = NO_CARD;
  }

  private seat(card: Card): void {
    const wanted = this.game.kind[card]! + 4;
    if (wanted >= DECK_SIZE && this.board.code[card] === ON_FLOOR) return;
    this.mover = card;
    this.seats[wanted]!--;
    this.mend(wanted, this.board.code[card] !== ON_FLOOR);
    this.seats[wanted]!++;
  }

  /** Tries each way to mend the lowest lack of a host, from this kind up, until there is none. */
  private mend(lowest: number, mayTakeFloor: boolean): void {
    const { game, board, seats, isBrought } = this;
    let kind = lowest;
    while (kind < seats.length && seats[kind]! >= 0) {
      kind = this.brought === 0 ? seats.length : kind + 1;
    }
    if (kind === seats.length) {
      this.finish();
      return;
    }
    if (this.floors > 0 && mayTakeFloor && fillsSpace(game.rules, kind - 4)) {
      this.floors--;
      seats[kind]!++;
      this.mend(kind, true);
      seats[kind]!--;
      // With another floor to spare, any host can still be brought in later.
      if (++this.floors > 1) return;
    }
    for (let host = kind & ~3; host < DECK_SIZE && host <= (kind | 3); host++) {
      if (game.kind[host] !== kind || isBrought[host] === 1) continue;
      let last = host;
      if (board.under[host] === FOUNDATION && this.isEager) {
        // The card that is about to go up needs the rest of its suit there.
        if (this.uncovered !== NO_CARD && (host & 3) === (this.uncovered & 3)) continue;
        while (
          last + 4 < DECK_SIZE &&
          board.under[last + 4] === FOUNDATION &&
          isBrought[last + 4] === 0
        )
          last += 4;
      } else if (board.under[host] !== RESERVE) continue;
      this.bring(host, last, 1);
      this.mend(kind, true);
      this.bring(host, last, -1);
    }
  }

  /** Counts these cards of one suit in, or out again. */
  private bring(first: Card, last: Card, change: number): void {
    const { seats } = this;
    for (let card = first; card <= last; card += 4) {
      seats[this.game.kind[card]!]! += change;
      seats[this.game.kind[card]! + 4]! -= change;
      this.isBrought[card]! += change;
      this.brought += change;
    }
  }

  private finish(): void {
    for (let card = DECK_SIZE - 1, left = this.brought; left > 0; card--) {
      if (this.isBrought[card] === 0) continue;
      this.takeSeat(card);
      left--;
    }
    this.takeSeat(this.mover);
    if (this.uncovered !== NO_CARD) this.board.move(this.uncovered, this.goal);
    this.offer();
  }

  private takeSeat(card: Card): void {
    const host = this.bareHostOf(card);
    this.board.move(card, host === NO_CARD ? FLOOR : host);
  }

  /** Only a card that has just moved, or has just been uncovered, can bring about a hop. */
  protected settle(): void {
    const { game, board } = this;
    const { journal } = board;
    if (this.takesHost || this.isEager) this.settleAll();
    else this.sendSafeCardsUp();
    for (let nth = 0; nth < board.depth && game.floorTakesAny; nth++) {
      this.hopAround(journal[nth]! & 63);
      this.hopAround((journal[nth]! >> 6) & 63);
    }
  }

  private sendLooseCardsUp(): void {
    const { board } = this;
    const { code, over, foundations } = board;
    for (let suit = 0; suit < 4; suit++) {
      const card = foundations[suit]! * 4 + suit;
      if (card >= DECK_SIZE || code[card] === UNMOVED) continue;
      if (over[card] !== NO_CARD) {
        const twin = this.bareHostOf(over[card]!);
        if (twin === NO_CARD || !board.headsRun(card)) continue;
        board.move(over[card]!, twin);
      }
      board.move(card, FOUNDATION);
      suit--;
    }
  }

  private hopAround(place: number): void {
    const { board } = this;
    if (place >= FLOOR) return;
    let base = place;
    while (board.code[base]! >= ON_HOST) base = board.under[base]!;
    this.hopHome(base);
    if (!board.isBare(place)) return;
    for (const guest of this.game.guests[place]!) this.hopHome(guest);
  }

  /** No run is left on the floor of a column if it has a bare host. */
  private hopHome(card: Card): void {
    const { board } = this;
    const code = board.code[card];
    const isAnchor = this.takesHost && code === UNMOVED && board.under[card]! <= FLOOR;
    const host = code === ON_FLOOR || isAnchor ? this.bareHostOf(card) : NO_CARD;
    if (host !== NO_CARD && board.headsRun(card)) board.move(card, host);
  }
}
