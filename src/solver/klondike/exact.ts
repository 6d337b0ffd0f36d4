import { ANY_COLUMN, cardIn, FOUNDATION, type Step } from "../line/step.js";
import type { Meter } from "../search/meter.js";
import {
  ALL,
  anyCode,
  bitX,
  bitY,
  firstMissing,
  hostsOf,
  safeKinds,
  stepsOf,
  upTo,
} from "./bits.js";
import type { BitBoard } from "./board.js";
import { ChoiceStack, CODE_MASK, UP } from "./choice-stack.js";
import { ExactMoves, Ordering } from "./exact-moves.js";
import { REFUTED, REFUTED_WITH_ANY_WASTE, Refutations } from "./refutations.js";
import type { RelaxedSearch } from "./relaxed.js";

const LOST = 0;
const WON = 1;
/** The attempt ran out of nodes. */
const CUT = 2;
type Result = typeof LOST | typeof WON | typeof CUT;

/** The relaxed game is asked about a position once this many nodes below it have found no win. */
const PATIENCE = 30;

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
  private meter!: Meter;
  private orderedPlaces = 0;
  private attemptEnd = 0;
  /** The win's steps, gathered last move first. */
  private trail: Step[][] = [];

  constructor(
    private readonly board: BitBoard,
    private readonly relaxed: RelaxedSearch,
  ) {
    this.refutations = new Refutations(board);
    this.ordering = new Ordering(board);
    this.moves = new ExactMoves(board, this.choices, this.ordering);
  }

  /**
   * Starts on the board as it was loaded. The talon's first `orderedPlaces` obey the rules of the
   * draw, and so do all before its gap; the rest are loose. With all places, the game is the real one.
   */
  reset(meter: Meter, worryBack: boolean, orderedPlaces: number): void {
    this.meter = meter;
    this.moves.worryBack = worryBack;
    this.orderedPlaces = orderedPlaces;
    this.refutations.reset(meter);
  }

  /** One attempt: the steps of a win, null for a loss, or undefined if it needs more nodes. */
  attempt(number: number, nodes: number): Step[] | null | undefined {
    this.attemptEnd = this.meter.nodes + nodes;
    this.choices.end = this.refutations.openEnd = 0;
    this.trail = [];
    this.ordering.start(number);
    const drawable = this.drawable(1 << this.board.talon.wasteSize);
    const result = this.raiseAndSearch(drawable, NEW_CLUSTER, false);
    if (result === CUT) return undefined;
    return result === WON ? this.trail.reverse().flat() : null;
  }

  private search(drawable: number, clusterStart: number, askFirst: boolean): Result {
    const { board, choices, meter, refutations } = this;
    const { upX, upY, talon } = board;
    if ((upX & upY) === ALL) return WON;

    // A safe top goes up without a choice. So does a safe loose card: taking it regroups nothing.
    const firstLoose = this.firstLoosePlace();
    const looseX = talon.tailX[firstLoose]! & ~board.releasedX;
    const looseY = talon.tailY[firstLoose]! & ~board.releasedY;
    const safe = this.safeKinds();
    const safeX = safe & firstMissing(upX) & (board.topX | looseX);
    const safeY = safe & firstMissing(upY) & (board.topY | looseY);
    if ((safeX | safeY) !== 0) {
      return this.play(UP + anyCode(safeX, safeY), 0, 0, drawable, NEW_CLUSTER, askFirst);
    }

    const known = refutations.get();
    const untried = drawable & ~known;
    if (known !== 0 && untried === 0) return LOST;
    const start = clusterStart === NEW_CLUSTER ? refutations.openEnd : clusterStart;
    if (refutations.isOpen(start)) return LOST;
    if (meter.nodes > this.attemptEnd) return CUT;
    refutations.open();

    // A position lost in the relaxed game is lost. Asking costs as much as an easy win does, so it
    // is kept for positions whose search, or whose elder sibling's, has proved hard.
    let asked = askFirst || known !== 0 || clusterStart !== NEW_CLUSTER;
    let hopeless =
      askFirst && known === 0 && clusterStart === NEW_CLUSTER && !this.relaxed.isWinnable();
    const first = choices.end;
    if (!hopeless) {
      meter.tick();
      this.moves.pushAll(untried, looseX, looseY);
    }
    const nodesBefore = meter.nodes;
    while (!hopeless && choices.end > first) {
      choices.takeBest(first);
      const isHard = asked && meter.nodes > nodesBefore;
      const result = this.play(choices.action, choices.x, choices.y, untried, start, isHard);
      if (result !== LOST) return result;
      if (!asked && choices.end > first && meter.nodes > nodesBefore + PATIENCE) {
        asked = true;
        hopeless = !this.relaxed.isWinnable();
      }
    }
    choices.end = first;
    if (clusterStart === NEW_CLUSTER) {
      refutations.closeCluster(
        start,
        hopeless ? REFUTED_WITH_ANY_WASTE : known | untried | REFUTED,
      );
    }
    return LOST;
  }

  /** Brings in the cards of `x` and `y`, makes the move, searches on, and takes it all back. */
  private play(
    action: number,
    x: number,
    y: number,
    drawable: number,
    clusterStart: number,
    askFirst: boolean,
  ): Result {
    const { board } = this;
    const { upX, upY } = board;
    const code = action & CODE_MASK;
    const raisedX = action >= UP ? upTo(bitX(code)) & ~upX : 0;
    const raisedY = action >= UP ? upTo(bitY(code)) & ~upY : 0;
    const releasedX = (x | raisedX | bitX(code)) & ~board.releasedX;
    const releasedY = (y | raisedY | bitY(code)) & ~board.releasedY;
    const drawn = board.stockBit(code) & drawable;
    const canUndo = this.moves.worryBack && (releasedX | releasedY) === 0;

    board.flipAll(releasedX, releasedY);
    board.upX = (upX & ~x) | raisedX;
    board.upY = (upY & ~y) | raisedY;
    const result = this.raiseAndSearch(
      drawn === 0 ? drawable : this.drawable(drawn),
      canUndo ? clusterStart : NEW_CLUSTER,
      askFirst,
    );
    board.flipAll(releasedX, releasedY);
    board.upX = upX;
    board.upY = upY;

    if (result === WON) {
      const move = action >= UP ? stepsUp(raisedX, raisedY) : stepsDown(bitX(code), bitY(code));
      this.trail.push(move, stepsDown(x, y));
    }
    return result;
  }

  /**
   * Sends up the down cards that lose nothing by it, and searches on. With worrying back that is
   * every one that can go, since it can come back when it is needed.
   */
  private raiseAndSearch(drawable: number, clusterStart: number, askFirst: boolean): Result {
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
    const result = this.search(drawable, clusterStart, askFirst);
    if (result === WON) this.trail.push(stepsUp(board.upX ^ upX, board.upY ^ upY));
    board.upX = upX;
    board.upY = upY;
    return result;
  }

  private firstLoosePlace(): number {
    return Math.max(this.orderedPlaces, this.board.talon.gap(this.board.stock));
  }

  private drawable(wasteEdge: number): number {
    const { talon, stock } = this.board;
    return talon.drawable(stock & ((1 << this.firstLoosePlace()) - 1), wasteEdge);
  }

  /** Without worrying back, a card whose guests are both up will never be sat on either. */
  private safeKinds(): number {
    const { upX, upY } = this.board;
    return safeKinds(upX, upY) | (this.moves.worryBack ? 0 : hostsOf(upX & upY));
  }
}

/** A set of cards goes up lowest first, so that each has lost its guests by its turn. */
function stepsUp(x: number, y: number): Step[] {
  return stepsOf(x, y, FOUNDATION).sort(byCard);
}

/** A set of cards comes onto the columns highest first, so that each finds its host there. */
function stepsDown(x: number, y: number): Step[] {
  return stepsOf(x, y, ANY_COLUMN).sort(byCard).reverse();
}

const byCard = (a: Step, b: Step): number => cardIn(a) - cardIn(b);
