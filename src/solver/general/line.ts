import type { Card } from "../../engine/cards.js";
import type { Line } from "../../engine/moves.js";
import { Speller, spell } from "../line/spell.js";
import { CELL, cardIn, FLOOR, type Plan, placeIn, type Step, stepOf } from "../line/step.js";
import type { Board } from "./board.js";
import type { Game } from "./game.js";

/** The moves that the board has made since it was loaded. */
export function movesMade({ journal, depth, under }: Board): Step[] {
  const places = under.slice();
  const steps: Step[] = [];
  for (let nth = depth - 1; nth >= 0; nth--) {
    const card = journal[nth]! & 63;
    steps.push(stepOf(card, places[card]!));
    places[card] = (journal[nth]! >> 6) & 63;
  }
  return steps.reverse();
}

export function lineOf(game: Game, plan: Plan): Line {
  const isOpen = game.poolsSpaces && game.cells > 0;
  return isOpen ? new SpaceChooser(game, plan).line() : spell(game.rules, game.start, plan);
}

/**
 * Where spaces are pooled, a plan leaves open whether a card that lies alone is in a cell or a column,
 * until it is built on. This looks ahead, and settles that (docs/method/general.md, "Spaces are pooled").
 */
class SpaceChooser {
  private readonly speller: Speller;

  constructor(
    game: Game,
    private readonly plan: Plan,
  ) {
    this.speller = new Speller(game.rules, game.start);
  }

  line(): Line {
    const { speller, plan } = this;
    const { board } = speller;
    for (const [at, step] of plan.entries()) {
      const card = cardIn(step);
      const place = placeIn(step);
      if (place < FLOOR && board.under[place] === CELL) this.bringToFloor(place, []);
      if (place !== CELL && place !== FLOOR) speller.play(card, place);
      else if (!this.isAlone(card)) this.putAside(card, at);
    }
    return speller.line;
  }

  private isAlone(card: Card): boolean {
    const { board } = this.speller;
    const place = board.under[card];
    return place === CELL || (place === FLOOR && board.cardOn(card) === undefined);
  }

  /** Once the last space is taken nothing can change places, so the hosts to come must be in columns. */
  private putAside(card: Card, at: number): void {
    const { speller } = this;
    const { board } = speller;
    if (board.emptyCells + board.emptyColumns > 1) {
      const isHost = placeIn(this.plan[at]!) === FLOOR || this.isBuiltOnNext(card, at);
      const takesFloor = board.emptyCells === 0 || (isHost && board.emptyColumns > 0);
      speller.play(card, takesFloor ? FLOOR : CELL);
      return;
    }
    const hosts = this.hostsWhileFull(at);
    for (const host of hosts) if (board.under[host] === CELL) this.bringToFloor(host, hosts);
    if (hosts.includes(card)) this.emptyAColumn(hosts);
    speller.play(card, board.emptyCells > 0 ? CELL : FLOOR);
  }

  private isBuiltOnNext(card: Card, at: number): boolean {
    const next = this.plan.find((step, later) => later > at && cardIn(step) === card);
    return next !== undefined && placeIn(next) === FLOOR;
  }

  /** The cards that the plan builds on from this step on, until a space is empty again. */
  private hostsWhileFull(at: number): Card[] {
    const { plan } = this;
    const { board } = this.speller;
    const hosts: Card[] = [];
    const places = board.under.slice();
    for (let later = at; later < plan.length; later++) {
      const card = cardIn(plan[later]!);
      const place = placeIn(plan[later]!);
      if (place < FLOOR) hosts.push(place);
      if ((places[card] === CELL || places[card] === FLOOR) && place !== FLOOR) break;
      places[card] = place;
    }
    return hosts;
  }

  private bringToFloor(card: Card, hosts: readonly Card[]): void {
    this.emptyAColumn(hosts);
    this.speller.play(card, FLOOR);
  }

  /** If none is empty, moves a card that is alone in one to a cell, other than these. */
  private emptyAColumn(hosts: readonly Card[]): void {
    const { board } = this.speller;
    if (board.emptyColumns > 0) return;
    const card = board.under.findIndex(
      (place, each) => place === FLOOR && this.isAlone(each) && !hosts.includes(each),
    );
    this.speller.play(card, CELL);
  }
}
