import type { Meter } from "../search/meter.js";
import { Table } from "../search/table.js";
import { doublings, Tally } from "../search/tally.js";
import { twins } from "./bits.js";
import type { BitBoard } from "./board.js";
import type { Priority } from "./order.js";
import { hashOfKey, PACKED_WORDS, pack } from "./packing.js";
import { type Blur, NO_BLUR, paired, reduceToShape } from "./shape.js";

/** In the units of `Cost`. */
const OFF_SKETCH = 200;
const OFF_SKETCH_ANCHORS = 150;
const SHAPE_DOUBLING = 100;

/** No board's anchors are this, so a key that holds it is a shape's hash. */
const SHAPE = -1;

/** For each shape and each set of anchors in the sketch, the step after it. */
const steps = new Table();
const repeats = new Tally(14);
const packed = new Int32Array(PACKED_WORDS);

function hashOf(board: BitBoard): number {
  pack(board, packed, 0);
  return hashOfKey(packed, 0);
}

/** A win of a blurred game. It only steers the search, so hashes may stand for its shapes. */
export class Sketch {
  /** How many of its positions the real game is known to follow. */
  private followed = 1;

  constructor(
    private readonly path: readonly BitBoard[],
    private readonly blur: Blur,
    meter: Meter,
  ) {
    steps.reset(meter);
    repeats.clear();
    path.forEach((board, index) => {
      steps.set(hashOf(board), SHAPE, index + 1);
      steps.set(board.first.anchors, board.second.anchors, index + 1);
    });
  }

  /** An order for the real game: the sketch's shapes first, and last the repeats of other shapes. */
  steer(order: Priority): Priority {
    return (board) => {
      let place = order(board);
      reduceToShape(board.first, this.blur);
      reduceToShape(board.second, this.blur);
      const shape = hashOf(board);
      const step = steps.get(shape, SHAPE);
      this.followed = Math.max(this.followed, step);
      if (step !== 0) return place;
      if (steps.get(board.first.anchors, board.second.anchors) === 0) place += OFF_SKETCH_ANCHORS;
      return place + OFF_SKETCH + SHAPE_DOUBLING * doublings(repeats.meet(shape, 0));
    };
  }

  /** A smaller blur, without the first pairs that the sketch takes up where it was not followed. */
  sharpened(): Blur {
    const { path, blur } = this;
    for (let step = this.followed; step < path.length; step++) {
      const takenUp = (family: number): number => {
        const cards = paired(path[step - 1]!.family(family), blur) & path[step]!.family(family).up;
        return cards | twins(cards);
      };
      if ((takenUp(0) | takenUp(1)) !== 0) return [blur[0] & ~takenUp(0), blur[1] & ~takenUp(1)];
    }
    return NO_BLUR;
  }
}
