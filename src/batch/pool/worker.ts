import { InputError, InternalError } from "../../engine/errors.js";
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
export default async function work(shift: Shift): Promise<Fault | undefined> {
  let answer: Answerer<unknown>;
  try {
    answer = await (await import(shift.module))[shift.task](shift.settings);
  } catch (error) {
    if (error instanceof InputError) return { message: error.message, isInput: true };
    return { message: `a worker could not start: ${error}`, isInput: false };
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
      if (error instanceof InputError) {
        return { message: `in deal ${claim.key}, ${error.message}`, isInput: true };
      }
      if (!(error instanceof InternalError)) throw error;
      return { message: `${error.message} (deal ${claim.key})`, isInput: false };
    }
    holdings.finish();
    if (results.length === BATCH_SIZE) send();
  }
  send();
  return undefined;
}
