import type { Deal } from "../engine/deals.js";
import { dealAfter } from "../runs/deals/deal-set.js";
import { type Counts, noCounts } from "../solver/prove.js";
import { type PoolOptions, runOnWorkers } from "./pool/pool.js";
import { jobOf, type Shuffle, type WinnableSettings } from "./tasks.js";

/** After this many shuffles in a row with none taken, the budget is too small to go on. */
export const FRUITLESS_SHUFFLES = 50_000;

interface WinnableRequest {
  readonly from: Deal;
  /** The last of a file's boards. Numbered deals go on for as long as they give wins. */
  readonly last?: Deal;
  readonly count: number;
  readonly workers?: number;
  readonly signal?: AbortSignal;
  /** Called with the deals that are taken, in deal order. */
  readonly onTaken?: (shuffles: readonly Shuffle[], tally: ShuffleTally) => void;
}

/** The shuffles so far, which are always an unbroken range from the first deal on. */
export class ShuffleTally {
  taken = 0;
  readonly counts: Counts = noCounts();
  readonly unsettled: Deal[] = [];
  readonly deaths: Shuffle[] = [];
  /** The most shuffles that one deal took, counting itself. */
  mostShuffles = 0;
  sinceTaken = 0;

  /** `next` is the first deal that is not counted, or undefined once there are no more. */
  constructor(
    public next: Deal | undefined,
    private readonly last?: Deal,
  ) {}

  after(deal: Deal): Deal | undefined {
    return deal === this.last ? undefined : dealAfter(deal);
  }

  add(shuffle: Shuffle): void {
    this.counts[shuffle.verdict]++;
    if (shuffle.verdict === "unsettled") this.unsettled.push(shuffle.deal);
    if (shuffle.death !== undefined) this.deaths.push(shuffle);
    this.next = this.after(shuffle.deal);
    this.sinceTaken++;
    if (!shuffle.taken) return;
    this.taken++;
    this.mostShuffles = Math.max(this.mostShuffles, this.sinceTaken);
    this.sinceTaken = 0;
  }
}

/** Finds the first deals that are proved won. They are the same with any number of workers. */
export async function findWinnable(
  settings: WinnableSettings,
  request: WinnableRequest,
): Promise<ShuffleTally> {
  const { from, last, count, workers, signal, onTaken } = request;
  const tally = new ShuffleTally(from, last);
  const early = new Map<Deal | undefined, Shuffle>();
  const done = new AbortController();
  const isDone = (): boolean =>
    tally.taken === count || (!last && tally.sinceTaken === FRUITLESS_SHUFFLES);
  let takenInAnyOrder = 0;

  function* deals(): Generator<Deal> {
    for (let deal = tally.next; deal && takenInAnyOrder < count; deal = tally.after(deal))
      yield deal;
  }

  const onResults = (shuffles: readonly Shuffle[]): void => {
    for (const shuffle of shuffles) {
      early.set(shuffle.deal, shuffle);
      if (shuffle.taken) takenInAnyOrder++;
    }
    const taken: Shuffle[] = [];
    for (let next = early.get(tally.next); next && !isDone(); next = early.get(tally.next)) {
      early.delete(next.deal);
      tally.add(next);
      if (next.taken) taken.push(next);
    }
    if (taken.length > 0) onTaken?.(taken, tally);
    if (isDone()) done.abort();
  };

  const stop = signal ? AbortSignal.any([signal, done.signal]) : done.signal;
  await tryShuffles(settings, deals(), { workers, signal: stop, onResults });
  return tally;
}

/** Solves deals on workers, and delivers them in no fixed order. */
export function tryShuffles(
  settings: WinnableSettings,
  deals: Iterable<Deal>,
  options: Omit<PoolOptions<Shuffle>, "resultOfDeath">,
): Promise<void> {
  return runOnWorkers<Shuffle>(jobOf("siftDeals", settings, settings.memoryMb), deals, {
    ...options,
    resultOfDeath: (deal, death) => ({ deal, verdict: "unsettled", taken: false, death }),
  });
}
