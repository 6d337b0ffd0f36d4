import { InternalError } from "../../engine/errors.js";
import {
  type Answerer,
  BATCH_SIZE,
  type Fault,
  Holdings,
  KeyQueue,
  type Shift,
} from "./protocol.js";

/** The longest that an answer waits for others to share its message. */
const BATCH_MS = 50;

/** Answers keys from the queue until it is stopped. */
export default async function work(shift: Shift): Promise<Fault> {
  let answer: Answerer<unknown>;
  try {
    answer = (await import(shift.module))[shift.task](shift.settings);
  } catch (error) {
    return `a worker could not start: ${error}`;
  }
  const queue = new KeyQueue(shift.queue);
  const holdings = new Holdings(shift.holdings);
  let results: unknown[] = [];
  let sendBy = 0;

  const send = (): void => {
    if (results.length === 0) return;
    shift.port.postMessage({ tickets: holdings.unsent, results });
    holdings.sent();
    results = [];
    sendBy = performance.now() + BATCH_MS;
  };
  // A long search polls this, so the answers before it do not wait for its end.
  const shouldStop = (): boolean => {
    if (results.length > 0 && performance.now() > sendBy) send();
    return queue.stopped;
  };

  while (!shouldStop()) {
    const claim = queue.claim();
    if (!claim) {
      send();
      queue.wait();
      continue;
    }
    holdings.begin(claim.ticket);
    try {
      const result = answer(claim.key, shouldStop);
      if (queue.stopped) break;
      results.push(result);
    } catch (error) {
      send();
      if (error instanceof InternalError) return `${error.message} (deal ${claim.key})`;
      throw error;
    }
    holdings.finish();
    if (results.length === BATCH_SIZE) send();
  }
  send();
  return undefined;
}
