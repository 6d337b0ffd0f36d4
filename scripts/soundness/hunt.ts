import type { Position } from "../../src/engine/position.js";
import { baselineRow, caseOfFault } from "../../src/report/checks/regressions.js";
import { type Claim, type Manner, mostOf } from "../../src/soundness/claim.js";
import { Examiner, upTo } from "../../src/soundness/examiner.js";
import { withCommas } from "../../src/text.js";
import { unprunedSearch } from "./unpruned.js";

/** The search with no cuts is slow, so it gets the losses that took the second solver no more nodes than this. */
const SMALL_LOSS = 20;
const UNPRUNED_POSITIONS = 300;

/** An examiner that hands the smallest losses to a search with no cuts too. */
export class Hunt extends Examiner {
  confirmedWithNoCuts = 0;

  protected override better(manner: Manner, position: Position, said: Claim): Claim | undefined {
    const { nodes, confirmed } = this;
    const second = super.better(manner, position, said);
    if (this.confirmed === confirmed || this.nodes > nodes + SMALL_LOSS) return second;
    const { verdict, cards } = unprunedSearch(manner.rules, position, UNPRUNED_POSITIONS);
    if (cards > mostOf(said)) return upTo(cards);
    if (verdict === "lost") this.confirmedWithNoCuts++;
    return undefined;
  }

  /** With the fault, if there is one, as a row for the baseline. */
  report(): string {
    const { positions, confirmed, confirmedWithNoCuts, open, fault } = this;
    const tally = `${withCommas(positions)} positions: ${withCommas(confirmed)} losses confirmed (${withCommas(confirmedWithNoCuts)} with no cuts too), ${withCommas(open)} open`;
    return fault
      ? `${tally}, and this is wrong:\n${baselineRow(caseOfFault(fault))}`
      : `${tally}, 0 wrong`;
  }
}
