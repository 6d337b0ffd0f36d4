import { DECK_SIZE } from "../../engine/cards.js";
import { type Plan, RESERVE, type Step } from "../line/step.js";
import type { Meter } from "../search/meter.js";
import { NO_NODE } from "../search/queue.js";
import { type Board, NO_CARD, UP } from "./board.js";
import { winsDaydream } from "./daydream.js";
import { ADVANCED, CLOSED, Frontier } from "./frontier.js";
import type { Game } from "./game.js";
import type { Ladder } from "./ladder.js";
import { movesMade } from "./line.js";
import type { Cost } from "./order.js";
import { RunSteps } from "./run-steps.js";
import { Shapes } from "./shape.js";
import { SingleSteps } from "./single-steps.js";
import { ADVANCING, EVERY_SORT, REARRANGING, type Steps, type Visitor } from "./steps.js";

const FIRST_DIVE_NODES = 2000;
const DIVE_GROWTH = 3;
/** With this much room most steps only rearrange, so a dive makes those later, at this much more cost. */
const ROOMY = 2;
const REARRANGING_COST = 200;
/** Taken off the cost of a position on a win of the hardest digging game. */
const FAVOUR = 3000;
const START = 1;

/**
 * Complete searches from one start. Each keeps every position that it meets, and needs no notion of a
 * position being lost: the start is lost when all have been expanded. Each step names its argument in
 * docs/method/general.md.
 */
export class BestFirst implements Visitor {
  private readonly steps: Steps;
  private readonly frontier: Frontier;
  /** The forced moves from the position given to the start, and the start's layout. */
  private readonly opening: Plan;
  private readonly start: Int32Array;
  private shapes: Shapes | undefined;
  private parent = NO_NODE;
  private winner = NO_NODE;
  private isLost = false;
  private isDiving = false;
  /** While a path is turned into moves: the node to be reached, and the moves that first did. */
  private sought = NO_NODE;
  private found: Step[] | undefined;

  constructor(
    private readonly game: Game,
    private readonly board: Board,
    private readonly cost: Cost,
    private readonly ladder: Ladder,
    private readonly meter: Meter,
  ) {
    this.steps = new (game.movesRuns ? RunSteps : SingleSteps)(game, board, this);
    this.frontier = new Frontier(meter, game.movesRuns);
    this.steps.settleAll();
    this.opening = movesMade(board);
    this.start = board.layout.slice();
  }

  /**
   * The nodes from the start to a win. A search that has dived for `patience` nodes gives up, which
   * proves nothing.
   */
  findWin(
    form: "real" | "blurred",
    patience = Number.POSITIVE_INFINITY,
  ): number[] | "lost" | "gave up" {
    const { game, board, frontier } = this;
    this.shapes = form === "blurred" ? new Shapes(game, board) : undefined;
    this.steps.isBlurred = form === "blurred";
    this.parent = this.winner = NO_NODE;
    this.isDiving = false;
    frontier.clear();
    board.load(this.start, 0);
    this.visit();
    let nodes = this.meter.unlessHasty(FIRST_DIVE_NODES, 2);
    for (let dive = 0; this.isOpen(); dive++, nodes *= DIVE_GROWTH) {
      if (this.meter.nodes >= patience) return "gave up";
      // A dive that meets little that is new has seen most of a game that is likely to be lost.
      this.sweep(this.dive(dive, nodes));
    }
    return this.winner === NO_NODE ? "lost" : frontier.queue.pathTo(this.winner);
  }

  /** Puts the board at a node of the last search. */
  read(node: number): void {
    this.frontier.read(node, this.board);
  }

  /** A path holds no moves, so each step is found again: it is one that ends at the next node. */
  planThrough(path: readonly number[]): Plan {
    const plan = [...this.opening];
    for (let at = 1; at < path.length; at++) {
      this.read(path[at - 1]!);
      this.sought = path[at]!;
      this.found = undefined;
      this.steps.expand(ADVANCING);
      if (!this.found) this.steps.expand(REARRANGING);
      plan.push(...this.found!);
    }
    return plan;
  }

  private isOpen(): boolean {
    return this.winner === NO_NODE && !this.isLost;
  }

  /**
   * Searches from the start in a new order, most promising first, since a hard win usually hides behind
   * a move that looks worse. It gives how many of its positions an earlier dive had expanded.
   */
  private dive(number: number, nodes: number): number {
    const { frontier } = this;
    this.isDiving = true;
    this.read(START);
    this.cost.startDive(number);
    frontier.startDive();
    frontier.joinsDive(START);
    frontier.queue.enqueue(START, 0);
    let repeats = 0;
    for (let left = nodes; left > 0 && this.isOpen(); ) {
      const node = frontier.queue.dequeue();
      this.isLost = node === NO_NODE;
      if (this.isLost) break;
      this.read(node);
      const cost = frontier.queue.cheapest;
      let sorts = EVERY_SORT;
      if (this.board.room() >= ROOMY)
        sorts = frontier.mark(node, ADVANCED) ? REARRANGING : ADVANCING;
      if (sorts !== ADVANCING && frontier.mark(node, CLOSED)) repeats++;
      if (!this.expand(node, sorts)) continue;
      if (sorts === ADVANCING) frontier.queue.enqueue(node, cost + REARRANGING_COST);
      left--;
    }
    return repeats;
  }

  /** Expands this many positions that never were, oldest first. */
  private sweep(nodes: number): void {
    this.isDiving = false;
    for (let left = nodes; left > 0 && this.isOpen(); ) {
      const node = this.frontier.closeOldest();
      this.isLost = node === NO_NODE;
      if (this.isLost) break;
      this.read(node);
      if (this.expand(node, EVERY_SORT)) left--;
    }
  }

  /** Whether the node was worth its steps. */
  private expand(node: number, sorts: number): boolean {
    const { board, ladder } = this;

    // Step 1. What an easier game loses is lost ("In suit, a card takes its host", "The digging game").
    if (this.game.isFinal && !winsDaydream(this.game, board)) return false;
    if (ladder.loses(board)) return false;

    // Step 2. Leave the position to a better one that the search has met ("A bare reserve card is better
    // off in the reserve").
    if (!this.game.movesRuns && this.isOutdone()) return false;

    // Step 3. Make each step, with its forced moves, and keep each result that is new ("Steps").
    this.meter.tick();
    this.parent = node;
    if (this.isDiving) this.cost.weighParent();
    this.steps.expand(sorts);

    // Step 4. Give the next digging game its turn at the start ("The ladder").
    this.isLost = this.winner === NO_NODE && ladder.losesStart();
    return true;
  }

  private isOutdone(): boolean {
    const { game, board, frontier } = this;
    for (const card of game.reserve) {
      if (board.code[card]! <= UP || board.over[card] !== NO_CARD) continue;
      // In the real game, the bare one of two loose twins may be the other.
      if (this.shapes && game.twins[card]!.some((twin) => board.code[twin]! > UP)) continue;
      board.move(card, RESERVE);
      const better = frontier.nodeOf(this.layout());
      board.rewind(0);
      if (better === NO_NODE) continue;
      // A dive whose queue runs dry must have seen it.
      if (this.isDiving && frontier.joinsDive(better))
        frontier.queue.enqueue(better, frontier.queue.cheapest);
      return true;
    }
    return false;
  }

  private layout(): Int32Array {
    return this.shapes ? this.shapes.layoutOfBoard() : this.board.layout;
  }

  visit(): void {
    const { board, frontier } = this;
    if (this.sought !== NO_NODE) {
      if (frontier.holds(this.sought, board.layout)) this.found ??= movesMade(board);
      return;
    }
    const node = frontier.nodeOf(this.layout(), this.parent);
    if (board.cardsUp === DECK_SIZE) this.winner = node;
    if (!this.isDiving || !frontier.joinsDive(node)) return;
    const bonus = this.ladder.favours(board) ? FAVOUR : 0;
    frontier.queue.enqueue(node, this.cost.ofChild() - bonus);
  }
}
