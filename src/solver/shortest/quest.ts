import { type Line, lineLength } from "../../engine/moves.js";
import type { Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { LineBoard } from "../line/board.js";
import { planOf, spell } from "../line/spell.js";
import { cardIn, placeIn } from "../line/step.js";
import { checkedWin } from "../prove.js";
import type { Meter } from "../search/meter.js";
import { Estimator } from "./estimate.js";
import { type Edit, editOf, Keys, stepIn, turnOf } from "./key.js";
import { Piles } from "./piles.js";

/** What the beams that shorten one position's line have in common. */
export class Quest {
  bestLength: number;
  readonly estimator: Estimator;
  readonly keys: Keys;

  constructor(
    readonly rules: Rules,
    private readonly start: Position,
    public best: Line,
    readonly meter: Meter,
  ) {
    this.bestLength = lineLength(best);
    this.estimator = new Estimator(rules);
    this.keys = new Keys(start, new Piles(start, this.estimator, meter));
  }

  /** Takes a shorter win, once the plain engine has replayed it. */
  improve(edits: readonly Edit[]): void {
    const { rules, start } = this;
    this.best = checkedWin(rules, start, spell(rules, start, edits.map(stepIn)));
    this.bestLength = lineLength(this.best);
  }

  /** The best line as edits, each with the number of moves in its step. */
  thread(): { edit: Edit; moves: number }[] {
    const { rules, start } = this;
    const board = new LineBoard(rules, start);
    return planOf(rules, start, this.best).flatMap((step) => {
      const before = board.moves;
      // It refuses only a whole column's move to an empty one, which changes no key.
      if (!board.tryStep(cardIn(step), placeIn(step))) return [];
      return { edit: editOf(step, turnOf(board.pass, board.waste)), moves: board.moves - before };
    });
  }
}
