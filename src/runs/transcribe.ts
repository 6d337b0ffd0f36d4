import { setImmediate as breathe, setTimeout as sleep } from "node:timers/promises";
import type { Deal } from "../engine/deals.js";
import { noCounts, totalOf } from "../solver/prove.js";
import { compareDeals, type Deals } from "./deals/deal-set.js";
import type { JournalWriter } from "./journal.js";
import { inDealOrder, type Row } from "./rows.js";

const REST_MS = 200;
/** Answers and signals are heard between slices. */
const SLICE_ROWS = 2048;

/** Which of a run's deals have had their turn, at one byte a deal. */
export class Ledger {
  readonly counts = noCounts();
  private readonly done: Uint8Array;
  private firstOpen = 0;

  constructor(private readonly deals: Deals) {
    this.done = new Uint8Array(deals.size);
  }

  get size(): number {
    return this.deals.size;
  }

  get isFinished(): boolean {
    return totalOf(this.counts) === this.size;
  }

  enter({ deal, verdict }: Row): void {
    this.done[this.deals.indexOf(deal)] = 1;
    this.counts[verdict]++;
  }

  *dealsLeft(): Generator<Deal> {
    for (let place = this.done.indexOf(0); place >= 0; place = this.done.indexOf(0, place + 1)) {
      yield this.deals.at(place);
    }
  }

  /** No row before this deal's will change again. Undefined once every deal is done. */
  firstLeft(): Deal | undefined {
    if (this.isFinished) return undefined;
    this.firstOpen = this.done.indexOf(0, this.firstOpen);
    return this.deals.at(this.firstOpen);
  }
}

interface Sources {
  /** The rows that the folder had before, in deal order. */
  readonly saved: Iterable<Row>;
  readonly journal: JournalWriter;
  readonly ledger: Ledger;
}

interface Timing {
  /** Says that the journal will get no more rows. */
  readonly over: AbortSignal;
  readonly giveUp: AbortSignal;
}

/**
 * Hands over a run's rows in deal order while the workers go on, as far as the first deal that is
 * not done, so that a run of any size has little left to write when it ends. False if it gave up.
 */
export async function transcribe(
  { saved, journal, ledger }: Sources,
  write: (row: Row) => void,
  { over, giveUp }: Timing,
): Promise<boolean> {
  const rest = saved[Symbol.iterator]();
  let next = rest.next();
  function* savedBefore(end: Deal | undefined): Generator<Row> {
    for (; !next.done; next = rest.next()) {
      if (end !== undefined && compareDeals(next.value.deal, end) >= 0) return;
      yield next.value;
    }
  }
  try {
    for (let start: Deal | undefined; ; ) {
      await sleep(REST_MS, undefined, { signal: over }).catch(() => undefined);
      const end = over.aborted ? undefined : ledger.firstLeft();
      if (end !== undefined && end === start) continue;
      let count = 0;
      for (const row of inDealOrder([savedBefore(end), journal.rowsBetween(start, end)])) {
        write(row);
        if (++count % SLICE_ROWS !== 0) continue;
        await breathe();
        if (giveUp.aborted) return false;
      }
      if (end === undefined) return true;
      start = end;
    }
  } finally {
    rest.return?.();
  }
}
