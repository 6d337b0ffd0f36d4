import { EXIT, print } from "../../src/commands/shared/output.js";
import type { Position } from "../../src/engine/position.js";
import { baselineRow, caseOfFault } from "../../src/report/checks/case.js";
import { showExamined } from "../../src/report/checks/regressions-page.js";
import { type Claim, type Manner, mostOf } from "../../src/soundness/claim.js";
import { type Examined, Examiner, upTo } from "../../src/soundness/examiner.js";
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
}

/** Prints what was met, and the first position that is wrong, which sets the status. */
export function report(title: string, met: Examined): void {
  print(`${title}: ${showExamined(met)}`);
  const [fault] = met.faults;
  if (!fault) return;
  print(baselineRow(caseOfFault(fault)));
  process.exitCode = EXIT.found;
}
