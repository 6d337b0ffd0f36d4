import type { Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { Meter, type Search, STOP } from "../search/meter.js";
import { Table } from "../search/table.js";

const NODES_A_QUESTION = 500;

const ALIVE = 1;
const DEAD = 2;

/** The meter of a search within a search. Its nodes count for both. */
class Allowance extends Meter {
  constructor(
    private readonly outer: Meter,
    nodes: number,
  ) {
    super(nodes, outer.tableBytes);
  }

  override tick(): void {
    super.tick();
    this.outer.tick();
  }
}

/**
 * Positions that are probably lost. The ordinary search is asked about the first that is met with
 * each *progress*, and its answer stands for them all. So this may steer a pass, but proves nothing.
 */
export class DeadEnds {
  private readonly answers = new Table();

  constructor(
    private readonly search: Search,
    private readonly rules: Rules,
    private readonly meter: Meter,
  ) {
    this.answers.reset(meter);
  }

  has(progress: number, position: () => Position): boolean {
    const answer = this.answers.get(progress, 0) || this.ask(position());
    this.answers.set(progress, 0, answer);
    return answer === DEAD;
  }

  private ask(position: Position): number {
    const allowance = new Allowance(this.meter, NODES_A_QUESTION);
    try {
      return this.search(this.rules, position, allowance) ? ALIVE : DEAD;
    } catch (error) {
      if (error !== STOP || this.meter.cause) throw error;
      return ALIVE;
    }
  }
}
