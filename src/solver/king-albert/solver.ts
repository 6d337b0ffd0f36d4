import type { Meter, Search } from "../search/meter.js";
import { NO_NODE } from "../search/queue.js";
import { BitBoard } from "./board.js";
import { Digging } from "./digging.js";
import { Frontier } from "./frontier.js";
import { lineThrough } from "./line.js";
import { Moves } from "./moves.js";
import { byPromise, Cost, type Priority } from "./order.js";
import { type Blur, FULL_BLUR, NO_BLUR, paired } from "./shape.js";
import { Sketch } from "./sketch.js";
import { Start } from "./start.js";

/** The nodes that the real game gets to follow a sketch, beyond half of all those spent so far. */
const PATIENCE = 2000;

/**
 * Solves a blurred game first, which is much smaller than the real one. A loss there is a real loss,
 * and a win is a sketch that the real game can nearly always follow. When it cannot, the twins that
 * misled it are told apart, and a sharper game is solved.
 */
export const searchKingAlbert: Search = (rules, position, meter) => {
  const start = new Start(position, rules.worryBack, rules.goal);
  const cost = new Cost(start);
  const search = new BestFirst(start, meter);
  for (let blur = FULL_BLUR; ; ) {
    let path = search.findWin(blur, byPromise(cost));
    if (Array.isArray(path) && blur !== NO_BLUR) {
      const sketch = new Sketch(path, blur, meter);
      const order = sketch.steer(byPromise(cost));
      const patience = meter.unlessHasty(PATIENCE + Math.floor(meter.nodes / 2), 1);
      path = search.findWin(NO_BLUR, order, patience);
      blur = sketch.sharpened();
    }
    if (path === "lost") return null;
    if (path !== "gave up") return lineThrough(rules, start, path);
  }
};

/** Most deals are settled in fewer nodes than this, and sooner without the digging game. */
export const DIGGING_FROM = 300;

/**
 * Complete searches from one start. Each keeps every position that it meets and expands it once, so
 * it needs no notion of a position being lost: the start is lost when the queue runs dry.
 */
export class BestFirst {
  private readonly frontier: Frontier;
  private readonly digging: Digging;
  private readonly better: BitBoard;

  constructor(
    private readonly start: Start,
    private readonly meter: Meter,
  ) {
    this.frontier = new Frontier(meter, start.goal);
    this.digging = new Digging(start, meter);
    this.better = new BitBoard(start);
  }

  /**
   * The positions from the start to a win, each after its forced moves. A search that has expanded
   * `patience` positions gives up, which proves nothing. Each step names its argument in
   * docs/method/king-albert.md.
   */
  findWin(
    blur: Blur,
    order: Priority,
    patience = Number.POSITIVE_INFINITY,
  ): BitBoard[] | "lost" | "gave up" {
    const { start, meter, frontier, digging } = this;
    const moves = new Moves(start, blur);
    const board = BitBoard.atStart(start);
    const { first, second } = board;
    const diggingFrom = meter.unlessHasty(DIGGING_FROM);
    moves.settle(board);
    frontier.clear();
    frontier.add([board], 1, NO_NODE, order);
    for (let expanded = 0; frontier.winner === NO_NODE; ) {
      // Step 1. Take the most promising position. With none left, all that can be reached have been
      // tried ("Positions and the search").
      const parent = frontier.dequeue();
      if (parent === NO_NODE) return "lost";
      if (expanded === patience) return "gave up";
      frontier.read(parent, board);

      // Step 2. What the digging game loses is lost ("The digging game").
      if (meter.nodes >= diggingFrom && !digging.canWin(first.anchors, second.anchors)) continue;

      // Step 3. Leave the position to a better one that the search has met ("A bare reserve card is
      // better off in the reserve").
      if (this.isOutdone(board, moves, blur)) continue;

      // Step 4. Make each move of one card, with the parking and the reserve cards that it needs ("One
      // card at a time", and the two cuts after it).
      meter.tick();
      expanded++;
      const count = moves.expand(board);

      // Step 5. Make the forced moves ("A useless card goes up, and stays up", and the cut after it),
      // and queue each result that is new.
      moves.settleChildren(board);
      frontier.add(moves.children, count, parent, order);
    }
    return frontier.pathTo(frontier.winner, start);
  }

  /** Whether the search has met the same board, but with a bare reserve card still in the reserve. */
  private isOutdone(board: BitBoard, moves: Moves, blur: Blur): boolean {
    for (let index = 0; index < 2; index++) {
      const family = board.family(index);
      const bare = family.tops() & family.reserve & ~paired(family, blur);
      for (let rest = bare; rest !== 0; rest &= rest - 1) {
        this.better.copy(board);
        this.better.family(index).lift(rest & -rest);
        moves.settle(this.better);
        if (this.frontier.hasMet(this.better)) return true;
      }
    }
    return false;
  }
}
