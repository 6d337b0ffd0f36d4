import { DECK_SIZE } from "../../engine/cards.js";
import type { Rules } from "../../engine/rules.js";
import { ANY_COLUMN, FOUNDATION, type Plan } from "../line/step.js";
import type { Meter } from "../search/meter.js";
import {
  ACES,
  ALL,
  anyCode,
  bitX,
  bitY,
  cardCount,
  firstMissing,
  fromAce,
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
import { paceFor } from "./pace.js";
import { REFUTED, REFUTED_WITH_ANY_WASTE, Refutations } from "./refutations.js";
import type { RelaxedSearch } from "./relaxed.js";
import { Sleepers } from "./sleepers.js";
import { Trail } from "./trail.js";
import { weightsFor } from "./weights.js";

const LOST = 0;
const WON = 1;
/** The attempt ran out of nodes. */
const CUT = 2;
type Result = typeof LOST | typeof WON | typeof CUT;

/** With no limit on passes, the nodes that a search spends before the daydream vets each position. */
const DAYDREAM_FROM = 30;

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
  private readonly sleepers: Sleepers;
  private readonly trail = new Trail();
  private meter!: Meter;
  private goal = DECK_SIZE;
  private daydreamFrom = 0;
  private patience = 0;
  private attemptEnd = 0;

  constructor(
    private readonly board: BitBoard,
    private readonly relaxed: RelaxedSearch,
  ) {
    this.refutations = new Refutations(board);
    this.draws = new Draws(board);
    this.daydream = new Daydream(board);
    this.sleepers = new Sleepers(board);
    this.ordering = new Ordering(board, this.draws);
    this.moves = new ExactMoves(board, this.choices, this.ordering, this.sleepers);
  }

  /** Starts on the board as it was loaded. `Draws.reset` explains the places. */
  reset(meter: Meter, rules: Rules, orderedPlaces: number, redeals: number): void {
    const { worryBack, goal } = rules;
    this.meter = meter;
    this.moves.worryBack = this.daydream.worryBack = worryBack;
    this.goal = this.daydream.goal = goal;
    this.draws.reset(orderedPlaces, redeals);
    this.ordering.reset(weightsFor(rules));
    this.refutations.reset(meter, this.draws.firstRedeals);
    this.daydreamFrom = meter.unlessHasty(DAYDREAM_FROM);
    this.patience = meter.unlessHasty(paceFor(rules).patience);
  }

  /** Later attempts try first what this win of an easier game did. */
  follow(plan: Plan): void {
    this.ordering.sketch.load(plan);
  }

  /** One attempt: the steps of a win, null for a loss, or undefined if it needs more nodes. */
  attempt(number: number, nodes: number): Plan | null | undefined {
    const { draws } = this;
    this.attemptEnd = this.meter.nodes + nodes;
    this.choices.end = this.refutations.openEnd = 0;
    draws.redeals = draws.firstRedeals;
    this.sleepers.clear();
    this.daydream.kindsAtRisk = ALL;
    this.ordering.start(number);
    const drawable = draws.drawable(1 << this.board.talon.wasteSize);
    draws.inReach = drawable;
    const result = this.raiseAndSearch(drawable, draws.later(drawable), NEW_CLUSTER);
    if (result === CUT) return undefined;
    return result === WON ? this.trail.take() : null;
  }

  /**
   * `drawable` is the stock's places that this pass can reach, and `later` those that need another.
   * Each step names its argument in docs/method/klondike.md, or in the page that it gives.
   */
  private search(drawable: number, later: number, clusterStart: number): Result {
    const { board, choices, daydream, draws, meter, refutations, relaxed, sleepers } = this;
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

    // Step 5. What the relaxed game has lost is lost ("The relaxed game"), and so is what the daydream
    // loses ("The daydream", here and in passes.md).
    if (relaxed.isKnownLost()) return LOST;
    if (draws.isLimited || meter.nodes >= this.daydreamFrom) {
      daydream.start(upX, upY, 0);
      daydream.lull(sleepers);
      const mayWin = draws.isLimited
        ? daydream.mayWinInPasses(untried, redeals)
        : daydream.mayWin(untried, draws.inReach, firstLoose);
      if (!mayWin) return LOST;
    }

    // Step 6. A position that is open in this cluster has its moves tried there, so this way to it
    // adds none. Nothing is recorded yet ("The table holds only proved losses").
    const start = clusterStart === NEW_CLUSTER ? refutations.openEnd : clusterStart;
    if (refutations.isOpen(start)) return LOST;
    if (meter.nodes > this.attemptEnd) return CUT;
    refutations.open();

    // Step 7. Try each move, the likeliest first ("Hosts come in only when they are needed"). A card
    // whose move loses is left where it is for as long as that changes nothing ("A card whose move has
    // lost sleeps"). Once some have lost, ask the relaxed game, whose loss holds with any waste.
    let mayAsk = known === 0 && clusterStart === NEW_CLUSTER;
    let hopeless = false;
    const askAt = meter.nodes + this.patience;
    const first = choices.end;
    meter.tick();
    this.moves.pushAll(offered, offeredLater, looseX, looseY);
    while (!hopeless && choices.end > first) {
      choices.takeBest(first);
      const { action, x, y } = choices;
      daydream.kindsAtRisk = x | y | (1 << action);
      daydream.placesAtRisk = drawable;
      const result = this.play(action, x, y, offered, offeredLater, start);
      if (result !== LOST) return result;
      if ((x | y) === 0 && (action < UP || this.moves.worryBack)) sleepers.add(action, offered);
      if (mayAsk && choices.end > first && meter.nodes > askAt) {
        mayAsk = false;
        hopeless = relaxed.attempt(this.attemptEnd) === false;
      }
    }

    // Step 8. Every move has failed. A cluster enters the table whole, as its first position is left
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
    this.trail.note(x ^ upX, y ^ upY, FOUNDATION);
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
    const { board, draws, sleepers } = this;
    const { redeals, inReach } = draws;
    const { upX, upY } = board;
    const code = action & CODE_MASK;
    if ((x | y) === 0 && sleepers.has(code)) return LOST;
    const raisedX = action >= UP ? upTo(bitX(code)) & ~upX : 0;
    const raisedY = action >= UP ? upTo(bitY(code)) & ~upY : 0;
    const releasedX = (x | raisedX | bitX(code)) & ~board.releasedX;
    const releasedY = (y | raisedY | bitY(code)) & ~board.releasedY;
    const drawn = board.stockBit(code) & (drawable | later);
    const canUndo = this.moves.worryBack && (releasedX | releasedY) === 0;

    sleepers.save();
    if ((sleepers.x | sleepers.y) !== 0) {
      const downX = (board.releasedX & ~upX) | x | (action >= UP ? 0 : bitX(code));
      const downY = (board.releasedY & ~upY) | y | (action >= UP ? 0 : bitY(code));
      sleepers.disturb(
        (downX | board.topX) & ~raisedX,
        (downY | board.topY) & ~raisedY,
        downX,
        downY,
      );
      sleepers.wake(releasedX, releasedY);
      if (drawn !== 0) sleepers.endDoze(draws.harmlessBefore(drawn, (drawn & later) !== 0));
      if (drawn !== 0 && draws.loosens(drawn)) sleepers.wake(ALL, ALL);
    }
    board.flipAll(releasedX, releasedY);
    board.upX = (upX & ~x) | raisedX;
    board.upY = (upY & ~y) | raisedY;
    if ((drawn & later) !== 0) draws.redeals--;
    if (drawn !== 0) draws.inReach = draws.drawable(drawn);
    const result = this.raiseAndSearch(
      drawn === 0 ? drawable : draws.inReach,
      drawn === 0 ? later : draws.later(draws.inReach),
      canUndo ? clusterStart : NEW_CLUSTER,
    );
    board.flipAll(releasedX, releasedY);
    board.upX = upX;
    board.upY = upY;
    draws.redeals = redeals;
    draws.inReach = inReach;
    sleepers.restore();

    if (result === WON) {
      if (action >= UP) this.trail.note(raisedX, raisedY, FOUNDATION);
      else this.trail.note(bitX(code), bitY(code), ANY_COLUMN);
      this.trail.note(x, y, ANY_COLUMN);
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
    if (board.upX !== upX || board.upY !== upY) {
      const downX = board.releasedX & ~board.upX;
      const downY = board.releasedY & ~board.upY;
      this.sleepers.disturb(downX | board.topX, downY | board.topY, downX, downY);
    }
    const result = this.search(drawable, later, clusterStart);
    if (result === WON) this.trail.note(board.upX ^ upX, board.upY ^ upY, FOUNDATION);
    board.upX = upX;
    board.upY = upY;
    return result;
  }

  /** Without worrying back, a card whose guests are both up will never be sat on either. */
  private safeKinds(): number {
    const { upX, upY } = this.board;
    return safeKinds(upX, upY) | (this.moves.worryBack ? 0 : hostsOf(upX & upY));
  }
}
