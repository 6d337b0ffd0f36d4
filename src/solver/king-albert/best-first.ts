import type { Meter } from "../search/meter.js";
import { BitBoard } from "./board.js";
import { Digging } from "./digging.js";
import { Frontier, NO_NODE } from "./frontier.js";
import { Moves } from "./moves.js";
import type { Order } from "./order.js";
import type { Blur } from "./shape.js";
import type { Start } from "./start.js";

/** Most deals are settled in fewer nodes than this, and sooner without the digging game. */
export const DIGGING_FROM = 2000;

/**
 * Complete searches from one start. Each keeps every position that it meets and expands it once, so
 * it needs no notion of a position being lost: the start is lost when the queue runs dry.
 */
export class BestFirst {
  private readonly frontier: Frontier;
  private readonly digging: Digging;

  constructor(
    private readonly start: Start,
    private readonly meter: Meter,
  ) {
    this.frontier = new Frontier(meter);
    this.digging = new Digging(start, meter);
  }

  /**
   * The positions from the start to a win, each after its forced moves. A search that has expanded
   * `patience` positions gives up, which proves nothing.
   */
  findWin(
    blur: Blur,
    order: Order,
    patience = Number.POSITIVE_INFINITY,
  ): BitBoard[] | "lost" | "gave up" {
    const { start, meter, frontier, digging } = this;
    const moves = new Moves(start, blur);
    const board = BitBoard.atStart(start);
    const { first, second } = board;
    moves.settle(board);
    frontier.clear();
    frontier.add([board], 1, NO_NODE, order);
    for (let expanded = 0; frontier.winner === NO_NODE; ) {
      const parent = frontier.dequeue();
      if (parent === NO_NODE) return "lost";
      if (expanded === patience) return "gave up";
      frontier.read(parent, board);
      if (meter.nodes >= DIGGING_FROM && !digging.canWin(first.anchors, second.anchors)) continue;
      meter.tick();
      expanded++;
      const count = moves.expand(board);
      for (let nth = 0; nth < count; nth++) moves.settle(moves.children[nth]!);
      frontier.add(moves.children, count, parent, order);
    }
    return frontier.pathTo(frontier.winner, start);
  }
}
