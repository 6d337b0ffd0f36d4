import type { Search } from "../search/meter.js";
import { BestFirst } from "./best-first.js";
import { Board } from "./board.js";
import { Game } from "./game.js";
import { Ladder } from "./ladder.js";
import { lineOf } from "./line.js";
import { Cost } from "./order.js";

/** The real game's nodes before the blurred one is tried. */
const BLURRING_FROM = 2000;

/**
 * The search for any rules; docs/method/general.md argues each cut. Where twins can be built in many
 * orders, a hard position is solved with their suits blurred. A loss there is a loss, and a win is a sketch
 * that steers the real game.
 */
export const searchAnyRules: Search = (rules, position, meter) => {
  const game = new Game(rules, position);
  const board = new Board(game);
  const cost = new Cost(game, board);
  const search = new BestFirst(game, board, cost, new Ladder(game, meter, board), meter);
  const mayBlur = !game.movesRuns && !game.isInSuit;
  let path = search.findWin(
    "real",
    mayBlur ? meter.unlessHasty(BLURRING_FROM) : Number.POSITIVE_INFINITY,
  );
  if (path === "gave up") {
    path = search.findWin("blurred");
    if (typeof path === "string") return null;
    cost.startSketch(meter);
    for (const node of path) {
      search.read(node);
      cost.addToSketch();
    }
    path = search.findWin("real");
  }
  return typeof path === "string" ? null : lineOf(game, search.planThrough(path));
};
