// What the judge is told of a state. Each *feature* is a few small facts taken together, such as a
// card's place and those of its two hosts, and picks one row of the judge's weights. No feature names
// a suit, so what is learned of one holds for all four.

import { DECK_SIZE } from "../../engine/cards.js";
import { MAX_PASSES } from "../../engine/rules.js";
import { MAX_PLAYED_DRAW } from "../../engine/support.js";
import {
  type Code,
  cardCount,
  firstMissing,
  fromAce,
  guestsOf,
  highestBit,
  hostsOf,
  kingCount,
  lowestIndex,
  safeKinds,
} from "../../solver/klondike/bits.js";
import { countBits } from "../../solver/search/count-bits.js";
import { Prospects } from "./prospects.js";
import { kindsWithPlace } from "./releases.js";
import type { State } from "./state.js";
import { beyond, following, leading } from "./stock.js";
import type { World } from "./world.js";

/** A card's *place*. A released one is `RISEN` if all below it in its suit are released too. */
const RISEN = 0;
const DOWN = 1;
const UNSEEN = 2;
const TOP = 3;
const DRAWABLE = 4;
/** In the stock: in reach once other cards that can go have gone, or not even then. */
const BURIED = 5;
const LOCKED = 6;
/** The places of two twins, in either order, or for a King's hosts 0, 1 or more free columns. */
const PAIRS = 31;
const NO_HOSTS = 28;

/** An unreleased card's *role*: its place from `UNSEEN` on, and two more for tops on deep columns. */
const ROLES = 7;
const ROLE_OF_DEPTH = [TOP - UNSEEN, 5, 5, 6, 6, 6, 6];

/** How soon a card can be released: not before another is shown, after other moves, or now. */
const NOT_YET = 0;
const SOON = 1;
const FITS = 2;
const RISES = 3;
const EASES = 4;
/** Whether a stock card would host nothing in need, an unseen card, or a top or a host of one. */
const WANTS = 3;

/** How many values each other fact has. A count that would be larger takes the last. */
const RANKS = 13;
const YES_NO = 2;
const DEPTHS = 7;
const FREE_COLUMNS = 3;
const TWIN_PLACES = DRAWABLE + 1;
/** Of the lower cards of its suit: those unseen, those out of reach, and the rest in twos. */
const UNSEEN_BELOW = 4;
const LOCKED_BELOW = 3;
const OTHERS_BELOW = 3;
/** No host, one or two are still to come; or it has a seat soon, or now. */
const HOPES = 5;
const GUESTS_LEFT = 3;
/** Of a stock card: its place in its draw, which three of the stock it is in, and what brings it up. */
const PHASES = 3;
const THREES = 8;
const REACHES = 7;
const SHIFTERS = 4;
const COVERS = 3;
const SPOTS = 6;
const BLOCKERS = 4;
const REDEALS_LEFT = 3;
/** Of the whole state. */
const FACE_DOWN_COUNTS = 22;
const STOCK_SIZES = 25;
const UNSEEN_FOURS = 8;
const OUT_COUNTS = 10;
const FREE_TOPS = 4;
const PLAYABLE_COUNTS = 6;
const SPARE_COUNTS = 8;

let rowCount = 0;

/** Sets aside a row for each mix of facts that have these many values, and gives the first. */
function rowsFor(...sizes: number[]): number {
  const first = rowCount;
  rowCount += sizes.reduce((rows, size) => rows * size);
  return first;
}

const BY_RANK = rowsFor(ROLES, EASES, RANKS);
const BY_HOSTS = rowsFor(ROLES, PAIRS, TWIN_PLACES);
const BY_SUIT = rowsFor(ROLES, UNSEEN_BELOW, LOCKED_BELOW, OTHERS_BELOW, HOPES);
const TOP_DEPTH = rowsFor(DEPTHS, EASES, YES_NO);
const UP_FOR_GOOD = rowsFor(RANKS, GUESTS_LEFT);
const NEXT_PASS = rowsFor(EASES, WANTS, REACHES, SHIFTERS, COVERS);
const STOCK_ORDER = rowsFor(EASES, YES_NO, PHASES, THREES);
const SHOWING = rowsFor(DEPTHS, FREE_COLUMNS);
const HIDDEN = rowsFor(FACE_DOWN_COUNTS, FREE_COLUMNS);
const OUTS = rowsFor(UNSEEN_FOURS, OUT_COUNTS);
const MOBILITY = rowsFor(FREE_TOPS, FREE_TOPS, PLAYABLE_COUNTS);
const STOCK_SIZE = rowsFor(STOCK_SIZES, YES_NO);
const SPARE = rowsFor(SPARE_COUNTS, SPARE_COUNTS);
const DRAW_SIZE = rowsFor(MAX_PLAYED_DRAW);
const AIM = rowsFor(YES_NO, YES_NO);
// Only under a limit on passes.
const THIS_PASS = rowsFor(EASES, WANTS, SPOTS, BLOCKERS, REDEALS_LEFT);
const PASS_LEFT = rowsFor(STOCK_SIZES, REDEALS_LEFT, YES_NO);
const REDEALS = rowsFor(MAX_PASSES);

export const ROWS = rowCount;
const MOST_FEATURES = 7 * DECK_SIZE;

const { min, max } = Math;
const twinOf = (code: Code): Code => code ^ 32;

/** The features of one state at a time. */
export class Features {
  readonly rows = new Int32Array(MOST_FEATURES);
  count = 0;
  faceDown = 0;
  private readonly place = new Int32Array(64);
  private readonly ease = new Int32Array(64);
  private readonly prospects: Prospects;
  private placeable = 0;
  private freeColumns = 0;
  /** The slots of the stock cards that fit or rise, and of those that are not `NOT_YET`. */
  private playable = 0;
  private hopeful = 0;

  constructor(
    private readonly world: World,
    private readonly countsCards: boolean,
  ) {
    this.prospects = new Prospects(world);
  }

  read(state: State): void {
    const { releasedX, releasedY } = state;
    this.count = 0;
    this.faceDown = cardCount(state.unseenX, state.unseenY) - countBits(state.blind);
    this.placeable = kindsWithPlace(state, state.topX, state.topY);
    const kings = kingCount(releasedX & ~fromAce(releasedX), releasedY & ~fromAce(releasedY));
    this.freeColumns = min(FREE_COLUMNS - 1, state.open - kings);
    this.playable = 0;
    this.hopeful = 0;
    const { x, y } = this.prospects.inOrder(state);
    this.findPlaces(state, 0, releasedX, state.topX, state.stockX, x);
    this.findPlaces(state, 32, releasedY, state.topY, state.stockY, y);
    for (let ace = 0; ace < 64; ace += 16) this.readSuit(ace);
    if (this.world.limited || this.world.rules.draw > 1) this.readStock(state);
    if ((state.upX | state.upY) !== 0) this.readFoundations(state);
    this.readTotals(state);
  }

  private add(row: number): void {
    this.rows[this.count++] = row;
  }

  private findPlaces(
    state: State,
    word: number,
    released: number,
    tops: number,
    stock: number,
    prospects: number,
  ): void {
    const { place, ease, placeable } = this;
    const risen = fromAce(released);
    const rising = firstMissing(released);
    const { kinds, reach } = this.prospects;
    const soon = prospects | firstMissing(prospects) | kinds;
    for (let index = 0; index < 29; index += index === 12 ? 4 : 1) {
      const bit = 1 << index;
      const code = word + index;
      if (released & bit) {
        place[code] = risen & bit ? RISEN : DOWN;
        continue;
      }
      ease[code] = rising & bit ? RISES : placeable & bit ? FITS : soon & bit ? SOON : NOT_YET;
      if (stock & bit) {
        const slot = this.world.slotOf[code]!;
        place[code] = slot & state.drawable ? DRAWABLE : slot & reach ? BURIED : LOCKED;
        if (ease[code]! >= FITS) this.playable |= slot;
        if (ease[code]! >= SOON) this.hopeful |= slot;
      } else {
        place[code] = tops & bit ? TOP : UNSEEN;
      }
    }
  }

  /** Each unreleased card: its rank, its hosts and its twin, and the cards that must go up before it. */
  private readSuit(ace: Code): void {
    const { place, ease } = this;
    const hostAce = (ace & 16) ^ 16;
    let unseen = 0;
    let locked = 0;
    let others = 0;
    for (let rank = 0; rank < RANKS; rank++) {
      const code = ace + rank;
      const here = place[code]!;
      if (here < UNSEEN) continue;
      const depth = here === TOP ? this.world.depth[code]! : 0;
      const role = here === TOP ? ROLE_OF_DEPTH[depth]! : here - UNSEEN;
      const host = hostAce + rank + 1;
      const hosts =
        rank === 12 ? NO_HOSTS + this.freeColumns : pairOf(place[host]!, place[twinOf(host)]!);
      const toCome =
        rank === 12 ? 1 : +(place[host]! >= UNSEEN) + +(place[twinOf(host)]! >= UNSEEN);
      const hope =
        (this.placeable >> code) & 1 ? 4 : (this.prospects.kinds >> code) & 1 ? 3 : toCome;
      this.add(BY_RANK + (role * EASES + ease[code]!) * RANKS + rank);
      this.add(
        BY_HOSTS + (role * PAIRS + hosts) * TWIN_PLACES + min(place[twinOf(code)]!, DRAWABLE),
      );
      const stuck = (role * UNSEEN_BELOW + unseen) * LOCKED_BELOW + locked;
      const below = stuck * OTHERS_BELOW + min(OTHERS_BELOW - 1, (others + 1) >> 1);
      this.add(BY_SUIT + below * HOPES + hope);
      if (here === TOP)
        this.add(TOP_DEPTH + (depth * EASES + ease[code]!) * YES_NO + +(rank === 12));
      if (here === UNSEEN) unseen = min(UNSEEN_BELOW - 1, unseen + 1);
      else if (here === LOCKED || ease[code] === NOT_YET)
        locked = min(LOCKED_BELOW - 1, locked + 1);
      else others++;
    }
  }

  /** Each seen card of the stock: how much it is needed, and what stands between it and a draw. */
  private readStock(state: State): void {
    const { stock, aligned, blind, waste } = state;
    const { hopeful, world } = this;
    const needy = ~this.placeable;
    let awaited = 0;
    for (let kinds = state.topX | state.topY; kinds !== 0; awaited |= kinds) {
      kinds = hostsOf(kinds & needy) & (state.stockX | state.stockY);
    }
    const useful = hostsOf((state.unseenX | state.unseenY) & needy);
    const first = leading(aligned, stock);
    const last = highestBit(stock);
    const redeals = min(REDEALS_LEFT - 1, state.redeals);
    // Taking an earlier card shifts a card's place in its draw, and taking the next uncovers it.
    const shifters = this.prospects.taken;
    const afterDraw = following(state.thisPass, stock);
    let index = 0;
    for (let rest = stock; rest !== 0; rest &= rest - 1, index++) {
      const slot = rest & -rest;
      if (slot & blind) continue;
      const code = world.inSlot[lowestIndex(slot)]!;
      const ease = this.ease[code]!;
      const want = (awaited >> code) & 1 ? 2 : (useful >> code) & 1;
      const need = ease * WANTS + want;
      const cover = following(slot, stock);
      if (redeals > 0 && world.rules.draw > 1) {
        const phase = slot & aligned ? 0 : slot & first ? 1 : 2;
        const reach = slot === last ? 6 : slot & state.drawable & ~aligned ? 2 + phase : phase;
        const before = min(SHIFTERS - 1, countBits(shifters & (slot - 1)));
        const uncovering = cover & shifters ? 2 : +((cover & hopeful) !== 0);
        this.add(NEXT_PASS + ((need * REACHES + reach) * SHIFTERS + before) * COVERS + uncovering);
        const urgency = ease * YES_NO + +((code & 15) < 3);
        this.add(STOCK_ORDER + (urgency * PHASES + phase) * THREES + ((index / 3) | 0));
      }
      if (!world.limited) continue;
      let spot: number;
      let blockers: number;
      if (slot <= waste) {
        const above = stock & beyond(slot) & ~beyond(waste);
        spot = min(2, (countBits(above) + 1) >> 1);
        blockers = countBits(above & ~hopeful);
      } else {
        spot = slot & state.thisPass ? 3 : slot & afterDraw ? 4 : 5;
        const drawnWith = state.thisPass & -slot;
        blockers = countBits(stock & beyond(slot) & ~beyond(drawnWith & -drawnWith) & ~hopeful);
      }
      const lie = (need * SPOTS + spot) * BLOCKERS + min(BLOCKERS - 1, blockers);
      this.add(THIS_PASS + lie * REDEALS_LEFT + redeals);
    }
  }

  /** Without worrying back: each card that is up for good, by how many cards still need a host like it. */
  private readFoundations(state: State): void {
    const unsafe = ~safeKinds(state.releasedX, state.releasedY);
    for (let word = 0; word < 2; word++) {
      for (let rest = (word === 0 ? state.upX : state.upY) & unsafe; rest !== 0; rest &= rest - 1) {
        const guest = guestsOf(rest & -rest);
        const waiting = cardCount(guest & ~state.releasedX, guest & ~state.releasedY);
        this.add(UP_FOR_GOOD + (lowestIndex(rest) & 15) * GUESTS_LEFT + waiting);
      }
    }
  }

  private readTotals(state: State): void {
    const { world, placeable, prospects, faceDown, freeColumns } = this;
    const goesX = placeable | firstMissing(state.releasedX);
    const goesY = placeable | firstMissing(state.releasedY);
    const outs = cardCount(state.unseenX & goesX, state.unseenY & goesY);
    const unseen = cardCount(state.unseenX, state.unseenY);
    const freeNow = min(FREE_TOPS - 1, cardCount(state.topX & goesX, state.topY & goesY));
    const freeSoon = cardCount(
      state.topX & ~goesX & prospects.x,
      state.topY & ~goesY & prospects.y,
    );
    const inReach = min(PLAYABLE_COUNTS - 1, countBits(this.playable & state.drawable));
    const aim = +this.countsCards;
    const depth = state.showing >= 0 ? world.depth[state.showing]! : 0;
    const tops = freeNow * FREE_TOPS + min(FREE_TOPS - 1, freeSoon);
    const taken = min(SPARE_COUNTS - 1, countBits(prospects.taken));
    const locked = min(SPARE_COUNTS - 1, countBits(state.stock & ~prospects.reach) >> 1);
    this.add(SHOWING + depth * FREE_COLUMNS + freeColumns);
    this.add(HIDDEN + faceDown * FREE_COLUMNS + freeColumns);
    this.add(OUTS + min(UNSEEN_FOURS - 1, unseen >> 2) * OUT_COUNTS + min(OUT_COUNTS - 1, outs));
    this.add(MOBILITY + tops * PLAYABLE_COUNTS + inReach);
    this.add(STOCK_SIZE + countBits(state.stock) * YES_NO + +(inReach === 0));
    this.add(SPARE + taken * SPARE_COUNTS + locked);
    this.add(DRAW_SIZE + world.rules.draw - 1);
    this.add(AIM + aim * YES_NO + +world.rules.worryBack);
    if (!world.limited) return;
    const left = countBits(state.stock & beyond(state.waste));
    this.add(
      PASS_LEFT + (left * REDEALS_LEFT + min(REDEALS_LEFT - 1, state.redeals)) * YES_NO + aim,
    );
    this.add(REDEALS + state.redeals);
  }
}

function pairOf(one: number, other: number): number {
  const higher = max(one, other);
  return ((higher * (higher + 1)) >> 1) + min(one, other);
}
