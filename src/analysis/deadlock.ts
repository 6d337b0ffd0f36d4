// Cards of which none can be the first to move. docs/method/why.md has the argument.
import { ACE, type Card, cardOf, DECK, rankOf, SUITS, suitOf, UNSEEN } from "../engine/cards.js";
import { redealsLeft } from "../engine/legality.js";
import { isUp, locate, type Place, type Position } from "../engine/position.js";
import { buildsOn, fillsSpace, type Rules } from "../engine/rules.js";
import { drawableCards, talonOf } from "../engine/talon.js";
import { unseenCards } from "../engine/view.js";

/** A card that cannot go up, and the buried card of its suit that must go first. */
export interface Grounded {
  readonly card: Card;
  readonly lower: Card;
}

/** A stuck card's twin that must have a host too, and the one that it lies on already. */
export interface Rival extends Grounded {
  readonly on: Card | undefined;
}

/** The hosts of one rank in a chain, by what keeps each from serving. */
export interface Link {
  /** How many of them must hold a card. */
  readonly wanted: number;
  readonly buried: readonly Card[];
  /** Up, in a game with no worrying back. */
  readonly gone: readonly Card[];
  /** These serve only while they lie on a host themselves. */
  readonly loose: readonly Card[];
  /** These can serve where they are. */
  readonly ready: readonly Card[];
}

export interface Stuck extends Grounded {
  readonly pile: Place["pile"];
  /** Empty if it is stuck without them. */
  readonly rivals: readonly Rival[];
  /** Its hosts, then those of the loose ones, and so on to a rank that has too few. */
  readonly chain: readonly Link[];
}

/** From the first column to the last, and then along the talon. */
export type Deadlock = readonly Stuck[];

/** For each column and then the talon, how many cards from the bottom are held fast. */
type Holds = readonly number[];

/** The buried cards, any of which might free it. */
export function needsOf({ lower, rivals, chain }: Stuck): Card[] {
  const hosts = chain.flatMap(({ buried }) => buried);
  return [...new Set([...hosts, lower, ...rivals.map((rival) => rival.lower)])];
}

export const isInColumns = (deadlock: Deadlock): boolean =>
  deadlock.every(({ pile }) => pile === "column");

/** The position may be a view, whose unseen cards may lie in any of its blanks. */
export function hasDeadlock(rules: Rules, position: Position): boolean {
  return new Digger(rules, position).digAll(true) !== undefined;
}

/**
 * A deadlock of which no smaller part is one, with as few cards and links as letting go of one pile
 * at a time can leave. It takes in the talon only if the columns alone have none.
 */
export function findDeadlock(rules: Rules, position: Position): Deadlock | undefined {
  const digger = new Digger(rules, position);
  let best = digger.digAll(false) ?? digger.digAll(true);
  for (let last: Dug | undefined; best && best !== last; ) {
    last = best;
    for (const [pile, held] of last.holds.entries()) {
      for (let fewer = 0; fewer < held; fewer++) {
        const other = digger.dig(last.holds.map((each, at) => (at === pile ? fewer : each)));
        if (other && isPlainer(other.deadlock, best.deadlock)) best = other;
      }
    }
  }
  return best?.deadlock;
}

function isPlainer(one: Deadlock, other: Deadlock): boolean {
  const steps = (deadlock: Deadlock): number =>
    deadlock.reduce((sum, { chain, rivals }) => sum + chain.length + rivals.length, 0);
  return (one.length - other.length || steps(one) - steps(other)) < 0;
}

interface Dug {
  readonly holds: Holds;
  readonly deadlock: Deadlock;
}

/** Supposes that some cards never move, and lets go of each that could then be the first. */
class Digger {
  private readonly piles: readonly (readonly Card[])[];
  private readonly talon: number;
  private readonly drawable: readonly Card[];
  private readonly unseen: readonly Card[];
  private readonly places: readonly Place[];
  private holds: number[] = [];
  private readonly buried = new Set<Card>();

  constructor(
    private readonly rules: Rules,
    private readonly position: Position,
  ) {
    this.piles = [...position.columns.map(({ cards }) => cards), talonOf(position)];
    this.talon = position.columns.length;
    this.drawable = drawableCards(position, rules.draw, redealsLeft(rules, position) > 0);
    this.unseen = unseenCards(position);
    this.places = DECK.map((card) => locate(position, card));
  }

  digAll(withTalon: boolean): Dug | undefined {
    if (this.rules.layout.cells > 0) return undefined;
    return this.dig(
      this.piles.map(({ length }, at) => (withTalon || at < this.talon ? length : 0)),
    );
  }

  /** The largest deadlock within these holds. */
  dig(start: Holds): Dug | undefined {
    this.holds = [...start];
    for (;;) {
      this.bury();
      const deadlock: Stuck[] = [];
      const holds = this.piles.map((cards, pile) => {
        for (const row of this.exposedRows(pile)) {
          const stuck = this.whyStuck(cards[row]!);
          if (!stuck) return row;
          deadlock.push(stuck);
        }
        return this.holds[pile]!;
      });
      const isSettled = holds.every((held, pile) => held === this.holds[pile]);
      if (isSettled) return deadlock.length > 0 ? { holds, deadlock } : undefined;
      this.holds = holds;
    }
  }

  /** The held cards of which one must move before any other can. */
  private exposedRows(pile: number): number[] {
    const held = this.piles[pile]!.slice(0, this.holds[pile]);
    const isDrawable = (card: Card): boolean => pile === this.talon && this.drawable.includes(card);
    return [...held.keys()].filter((row) => row === held.length - 1 || isDrawable(held[row]!));
  }

  /** A column's last held card may still be a host. The talon's is of no use where it is. */
  private bury(): void {
    const { buried } = this;
    let mayShowUnseen = false;
    buried.clear();
    for (const [pile, cards] of this.piles.entries()) {
      const count = this.holds[pile]! - (pile === this.talon ? 0 : 1);
      for (let row = 0; row < count; row++) buried.add(cards[row]!);
      mayShowUnseen ||= cards.lastIndexOf(UNSEEN) >= Math.max(0, count);
    }
    if (!mayShowUnseen) for (const card of this.unseen) buried.add(card);
  }

  private whyStuck(card: Card): Stuck | undefined {
    const grounded = card === UNSEEN || this.mayBeCarried(card) ? undefined : this.grounded(card);
    if (!grounded) return undefined;
    const { pile } = this.places[card]!;
    const alone = this.chainFor(card, 1);
    if (alone) return { ...grounded, pile, rivals: [], chain: alone };
    const rivals = this.rivalsOf(card);
    const chain = rivals.length > 0 && this.chainFor(card, 1 + rivals.length);
    return chain ? { ...grounded, pile, rivals, chain } : undefined;
  }

  private rivalsOf(mover: Card): Rival[] {
    const [host] = this.hostsOf(mover);
    return cardsOfRank(rankOf(mover)).flatMap((twin) => {
      if (twin === mover || host === undefined || !buildsOn(this.rules, twin, host)) return [];
      const mustLie = this.places[twin]!.pile === "column" && this.isLoose(twin, mover);
      const grounded = mustLie && this.grounded(twin);
      return grounded ? { ...grounded, on: this.hostUnder(twin) } : [];
    });
  }

  private grounded(card: Card): Grounded | undefined {
    for (let lower = cardOf(ACE, suitOf(card)); lower < card; lower += SUITS.length) {
      if (this.buried.has(lower)) return { card, lower };
    }
    return undefined;
  }

  /** Why there is no room for this many cards of the mover's kind, if there is none. */
  private chainFor(mover: Card, count: number): Link[] | undefined {
    const chain: Link[] = [];
    const mayEmpty = this.holds.slice(0, this.talon).includes(0);
    for (let guest = mover, wanted = count; wanted > 0; ) {
      if (mayEmpty && fillsSpace(this.rules, guest)) return undefined;
      const hosts = this.hostsOf(guest);
      const buried = hosts.filter((host) => this.buried.has(host));
      const gone = hosts.filter((host) => isUp(this.position, host) && !this.rules.worryBack);
      const left = hosts.filter((host) => !buried.includes(host) && !gone.includes(host));
      const loose = left.filter((host) => this.isLoose(host, mover));
      const ready = left.filter((host) => !loose.includes(host));
      chain.push({ wanted, buried, gone, loose, ready });
      if (left.length < wanted) return chain;
      wanted -= ready.length;
      guest = loose[0]!;
    }
    return undefined;
  }

  /** Whether it is in a column, once `mover` has moved, only if it lies on a host or fills a space. */
  private isLoose(card: Card, mover: Card): boolean {
    const [place, from] = [this.places[card]!, this.places[mover]!];
    if (place.pile !== "column") return !this.unseen.includes(card);
    if (place.index < this.holds[place.column]!) return false;
    const isInTheWay = from.pile === "column" && from.column === place.column;
    return isInTheWay || this.hostUnder(card) !== undefined;
  }

  private mayBeCarried(card: Card): boolean {
    const place = this.places[card]!;
    if (!this.rules.movesRuns || place.pile !== "column") return false;
    const { faceDown } = this.position.columns[place.column]!;
    return place.index > faceDown && this.hostUnder(card) !== undefined;
  }

  private hostUnder(card: Card): Card | undefined {
    const place = this.places[card]!;
    const under = place.pile === "column" ? this.piles[place.column]![place.index - 1] : undefined;
    return under !== undefined && buildsOn(this.rules, card, under) ? under : undefined;
  }

  private hostsOf(card: Card): Card[] {
    return cardsOfRank(rankOf(card) + 1).filter((host) => buildsOn(this.rules, card, host));
  }
}

const cardsOfRank = (rank: number): Card[] => DECK.slice(cardOf(rank, 0), cardOf(rank + 1, 0));
