import type { Search } from "../search/search.js";
import { BestFirst } from "./best-first.js";
import { Cost } from "./cost.js";
import { lineThrough } from "./line.js";
import { byPromise } from "./order.js";
import { FULL_BLUR, NO_BLUR } from "./shape.js";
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
  const start = new Start(position, rules.worryBack);
  const cost = new Cost(start);
  const search = new BestFirst(start, meter);
  for (let blur = FULL_BLUR; ; ) {
    let path = search.findWin(blur, byPromise(cost, meter));
    if (Array.isArray(path) && blur !== NO_BLUR) {
      const sketch = new Sketch(path, blur, meter);
      const order = sketch.steer(byPromise(cost, meter));
      path = search.findWin(NO_BLUR, order, PATIENCE + Math.floor(meter.nodes / 2));
      blur = sketch.sharpened();
    }
    if (path === "lost") return null;
    if (path !== "gave up") return lineThrough(rules, start, path);
  }
};
