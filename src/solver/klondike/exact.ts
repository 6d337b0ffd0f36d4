import { DECK_SIZE } from "../../engine/cards.js";
import type { Rules } from "../../engine/rules.js";
import { ANY_COLUMN, FOUNDATION, type Step, stepOf } from "../line/step.js";
import type { Meter } from "../search/meter.js";
import {
  ACES,
  ALL,
  anyCode,
  bitX,
  bitY,
  cardAt,
  cardCount,
  firstMissing,
  fromAce,
  highestBit,
  hostsOf,
  safeKinds,
  upTo,
} from "./bits.js";
import type { BitBoard } from "./board.js";
import { ChoiceStack, CODE_MASK, UP } from "./choice-stack.js";
import { Daydream } from "./daydream.js";
import { Draws } from "./draws.js";
import { ExactMoves } from "./exact-moves.js";
import { Ordering } from "./order.js";
import { REFUTED, REFUTED_WITH_ANY_WASTE, Refutations } from "./refutations.js";
import type { RelaxedSearch } from "./relaxed.js";

const LOST = 0;
const WON = 1;
/** The attempt ran out of nodes. */
const CUT = 2;
type Result = typeof LOST | typeof WON | typeof CUT;

/** The nodes that a search spends before the daydream, and then the relaxed game, vet each position. */
const DAYDREAM_FROM = 30;
const RELAXED_FROM = 300;
/**
 * Until then, the relaxed game is asked about a position once this many nodes below it have found no
 * win. Under a limit on passes it always waits, and for longer, since it seldom has anything to say.
 */
const PATIENCE = 5;
const LIMITED_PATIENCE = 300;

/** In place of where a cluster starts: this position starts a cluster of its own. */
const NEW_CLUSTER = -1;

/**
 * A complete depth-first search, made in attempts that each have their own move order. A position
 * enters the table only once it is proved lost, so every attempt keeps what the others found.
 */
export class ExactSearch {
  private readonly refutations: Refutations;
  private readonly choices = new ChoiceStack();
  private readonly ordering: Ordering;
  private readonly moves: ExactMoves;
  private readonly draws: Draws;
  private readonly daydream: Daydream;
  private meter!: Meter;
  private goal = DECK_SIZE;
  private daydreamFrom = 0;
  private relaxedFrom = 0;
  private patience = 0;
  private attemptEnd = 0;
  /** The win's steps, gathered last move first. */
  private trail: Step[] = [];

  constructor(
    private readonly board: BitBoard,
    private readonly relaxed: RelaxedSearch,
  ) {
    this.refutations = new Refutations(board);
    this.draws = new Draws(board);
    this.daydream = new Daydream(board);
    this.ordering = new Ordering(board);
    this.moves = new ExactMoves(board, this.choices, this.ordering);
  }

  /** Starts on the board as it was loaded. `Draws.reset` explains the places. */
  reset(meter: Meter, { worryBack, goal }: Rules, orderedPlaces: number, redeals: number): void {
    this.meter = meter;
    this.moves.worryBack = this.daydream.worryBack = worryBack;
    this.goal = this.daydream.goal = goal;
    this.draws.reset(orderedPlaces, redeals);
    this.ordering.isLimited = this.draws.isLimited;
    this.refutations.reset(meter, this.draws.firstRedeals);
    this.daydreamFrom = meter.unlessHasty(DAYDREAM_FROM);
    this.relaxedFrom = meter.unlessHasty(RELAXED_FROM);
    this.patience = meter.unlessHasty(this.draws.isLimited ? LIMITED_PATIENCE : PATIENCE);
  }

  /** One attempt: the steps of a win, null for a loss, or undefined if it needs more nodes. */
  attempt(number: number, nodes: number): Step[] | null | undefined {
    const { draws } = this;
    this.attemptEnd = this.meter.nodes + nodes;
    this.choices.end = this.refutations.openEnd = 0;
    draws.redeals = draws.firstRedeals;
    this.trail = [];
    this.daydream.kindsAtRisk = ALL;
    this.ordering.start(number);
    const drawable = draws.drawable(1 << this.board.talon.wasteSize);
    const result = this.raiseAndSearch(drawable, draws.later(drawable), NEW_CLUSTER);
    if (result === CUT) return undefined;
    return result === WON ? this.trail.reverse() : null;
  }

  /**
   * `drawable` is the stock's places that this pass can reach, and `later` those that need another.
   * Each step names its argument in docs/method/klondike.md, or in the page that it gives.
   */
  private search(drawable: number, later: number, clusterStart: number): Result {
    const { board, choices, daydream, draws, meter, refutations } = this;
    const { redeals } = draws;
    const { upX, upY, talon } = board;

    // Step 1. Stop once the goal is reached (cards.md, "The search").
    if ((upX & upY) === ALL) return WON;
    const firstLoose = draws.firstLoosePlace();
    const looseX = talon.tailX[firstLoose]! & ~board.releasedX;
    const looseY = talon.tailY[firstLoose]! & ~board.releasedY;
    if (this.goal !== DECK_SIZE && this.reachesGoal(looseX, looseY)) return WON;

    // Step 2. Send up a safe top, or a safe loose card, whose going regroups nothing ("Safe cards go
    // up without a choice").
    const safe = this.safeKinds();
    const safeX = safe & firstMissing(upX) & (board.topX | looseX);
    const safeY = safe & firstMissing(upY) & (board.topY | looseY);
    if ((safeX | safeY) !== 0) {
      return this.play(UP + anyCode(safeX, safeY), 0, 0, drawable, later, NEW_CLUSTER);
    }

    // Step 3. Skip the draws that this position has already lost with ("The table holds only proved
    // losses"). A card that has lost in this pass loses in a later one (passes.md, "Draws").
    const known = refutations.get(redeals);
    const knownLater = later === 0 ? 0 : known | refutations.getExactly(redeals - 1);
    const untried = drawable & ~known;
    const untriedLater = later & ~knownLater;
    if ((known | knownLater) !== 0 && (untried | untriedLater) === 0) return LOST;

    let offered = untried;
    let offeredLater = untriedLater;
    if (draws.isLimited) {
      // Step 4. Under a limit, offer no card beyond the first that is better up (passes.md, "No draw
      // passes over a card that is better up"). With worrying back it need not be safe: it is enough
      // that the card under it on the foundation never comes down.
      const stop = draws.firstToGoUp(untried, this.moves.worryBack ? (safe << 1) | ACES : safe);
      if (stop !== 0) {
        offered &= 2 * stop - 1;
        offeredLater = 0;
        if (offered === stop) return this.play(UP + talon.first(stop), 0, 0, stop, 0, NEW_CLUSTER);
      }
    }

    // Step 5. What the daydream loses is lost ("The daydream", here and in passes.md).
    if (draws.isLimited) {
      daydream.start(upX, upY, 0);
      if (!daydream.mayWinInPasses(untried, redeals)) return LOST;
    } else if (meter.nodes >= this.daydreamFrom) {
      daydream.start(upX, upY, 0);
      if (!daydream.mayWin(untried, drawable, firstLoose)) return LOST;
    }

    // Step 6. A position that is open in this cluster has its moves tried there, so this way to it
    // adds none. Nothing is recorded yet ("The table holds only proved losses").
    const start = clusterStart === NEW_CLUSTER ? refutations.openEnd : clusterStart;
    if (refutations.isOpen(start)) return LOST;
    if (meter.nodes > this.attemptEnd) return CUT;
    refutations.open();

    // Step 7. What the relaxed game loses is lost, with any waste ("The relaxed game"). It costs
    // nodes, so early on and under a limit it is asked in step 8, once some moves have failed.
    const isNew = known === 0 && clusterStart === NEW_CLUSTER;
    let asked = !isNew || (!draws.isLimited && meter.nodes >= this.relaxedFrom);
    let hopeless = asked && isNew && !this.relaxed.isWinnable();
    const askAt = meter.nodes + this.patience;

    // Step 8. Try each move, the likeliest first ("Hosts come in only when they are needed").
    const first = choices.end;
    if (!hopeless) {
      meter.tick();
      this.ordering.later = offeredLater;
      this.moves.pushAll(offered | offeredLater, looseX, looseY);
    }
    while (!hopeless && choices.end > first) {
      choices.takeBest(first);
      const { action, x, y } = choices;
      daydream.kindsAtRisk = x | y | (1 << action);
      daydream.placesAtRisk = drawable;
      const result = this.play(action, x, y, offered, offeredLater, start);
      if (result !== LOST) return result;
      if (!asked && choices.end > first && meter.nodes > askAt) {
        asked = true;
        hopeless = !this.relaxed.isWinnable();
      }
    }

    // Step 9. Every move has failed. A cluster enters the table whole, as its first position is left
    // ("The table holds only proved losses").
    choices.end = first;
    if (clusterStart === NEW_CLUSTER) {
      const refutation = hopeless ? REFUTED_WITH_ANY_WASTE : known | untried | REFUTED;
      refutations.refute(start, redeals, refutation);
      if (untriedLater !== 0) {
        refutations.refute(start, redeals - 1, knownLater | untriedLater | REFUTED);
      }
      refutations.openEnd = start;
    }
    return LOST;
  }

  /** Whether enough cards are up, once the loose cards that can follow them have. */
  private reachesGoal(looseX: number, looseY: number): boolean {
    const { upX, upY } = this.board;
    const x = fromAce(upX | looseX);
    const y = fromAce(upY | looseY);
    if (cardCount(x, y) < this.goal) return false;
    this.note(x ^ upX, y ^ upY, FOUNDATION);
    return true;
  }

  /** Brings in the cards of `x` and `y`, makes the move, searches on, and takes it all back. */
  private play(
    action: number,
    x: number,
    y: number,
    drawable: number,
    later: number,
    clusterStart: number,
  ): Result {
    const { board, draws } = this;
    const { redeals } = draws;
    const { upX, upY } = board;
    const code = action & CODE_MASK;
    const raisedX = action >= UP ? upTo(bitX(code)) & ~upX : 0;
    const raisedY = action >= UP ? upTo(bitY(code)) & ~upY : 0;
    const releasedX = (x | raisedX | bitX(code)) & ~board.releasedX;
    const releasedY = (y | raisedY | bitY(code)) & ~board.releasedY;
    const drawn = board.stockBit(code) & (drawable | later);
    const canUndo = this.moves.worryBack && (releasedX | releasedY) === 0;

    board.flipAll(releasedX, releasedY);
    board.upX = (upX & ~x) | raisedX;
    board.upY = (upY & ~y) | raisedY;
    if ((drawn & later) !== 0) draws.redeals--;
    const nextDrawable = drawn === 0 ? drawable : draws.drawable(drawn);
    const result = this.raiseAndSearch(
      nextDrawable,
      drawn === 0 ? later : draws.later(nextDrawable),
      canUndo ? clusterStart : NEW_CLUSTER,
    );
    board.flipAll(releasedX, releasedY);
    board.upX = upX;
    board.upY = upY;
    draws.redeals = redeals;

    if (result === WON) {
      if (action >= UP) this.note(raisedX, raisedY, FOUNDATION);
      else this.note(bitX(code), bitY(code), ANY_COLUMN);
      this.note(x, y, ANY_COLUMN);
    }
    return result;
  }

  /**
   * Sends up the down cards that lose nothing by it, and searches on. With worrying back that is
   * every one that can go, since it can come back when it is needed.
   */
  private raiseAndSearch(drawable: number, later: number, clusterStart: number): Result {
    const { board } = this;
    const { upX, upY } = board;
    for (;;) {
      const nextX = firstMissing(board.upX) & board.releasedX;
      const nextY = firstMissing(board.upY) & board.releasedY;
      if ((nextX | nextY) === 0) break;
      const free = board.spareKinds() & (this.moves.worryBack ? ALL : this.safeKinds());
      if (((nextX | nextY) & free) === 0) break;
      // Twins go one at a time: a guest may need the other.
      board.upX |= nextX & free;
      board.upY |= nextY & free & ~nextX;
    }
    const result = this.search(drawable, later, clusterStart);
    if (result === WON) this.note(board.upX ^ upX, board.upY ^ upY, FOUNDATION);
    board.upX = upX;
    board.upY = upY;
    return result;
  }

  /**
   * Puts a set of cards' steps on the trail. They go up lowest first, so that each has lost its guests
   * by its turn, and come onto the columns highest first, so that each finds its host there.
   */
  private note(x: number, y: number, place: number): void {
    for (let ranks = (x | y | ((x | y) >> 16)) & 0xffff; ranks !== 0; ) {
      const rank = place === FOUNDATION ? highestBit(ranks) : ranks & -ranks;
      ranks ^= rank;
      for (let restX = x & (rank * ACES), restY = y & (rank * ACES); (restX | restY) !== 0; ) {
        const code = anyCode(restX, restY);
        this.trail.push(stepOf(cardAt(code), place));
        restX ^= bitX(code);
        restY ^= bitY(code);
      }
    }
  }

  /** Without worrying back, a card whose guests are both up will never be sat on either. */
  private safeKinds(): number {
    const { upX, upY } = this.board;
    return safeKinds(upX, upY) | (this.moves.worryBack ? 0 : hostsOf(upX & upY));
  }
}
