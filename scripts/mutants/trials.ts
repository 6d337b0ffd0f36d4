// What a worker does with each mutant. A key is its place in the list.
import { Script } from "node:vm";
import type { Answerer } from "../../src/batch/pool/protocol.js";
import { DEFAULT_SEED } from "../../src/engine/twister.js";
import { solverOf } from "../../src/solver/choose.js";
import { contradicts } from "../../src/soundness/claim.js";
import { searchOfClimb, THOROUGH_CLIMBS } from "../../src/soundness/climb.js";
import { build, type Mutant, type Probe } from "./mutants.js";
import { answerTo, findWitness, type Sample, type Test } from "./witness.js";

export interface Settings {
  readonly source: string;
  readonly mutants: readonly Mutant[];
  readonly tests: readonly Test[];
  /** By search. */
  readonly samples?: Readonly<Record<string, readonly Sample[]>>;
}

export interface Finding {
  readonly hash: string;
  /** The places of the tests that it gets wrong. */
  readonly failed?: readonly number[];
  readonly witness?: Sample;
  readonly failsClimbs?: boolean;
  readonly hangs?: boolean;
}

/** The tests that take more are tried only on a mutant that is known to be wrong. */
const QUICK_NODES = 1500;
const NODES_FOR_A_WITNESS = 300_000;
const SLICE_MS = 100;
const HANG_MS = 800;

const slice = new Script("globalThis.mutantsSlice()");

/** Works through the trial. Only a timed script can be ended in a loop that counts no node. */
function finish(trial: Generator<void, Omit<Finding, "hash">>, ms: number): Omit<Finding, "hash"> {
  let turn: IteratorResult<void, Omit<Finding, "hash">> | undefined;
  Reflect.set(globalThis, "mutantsSlice", () => {
    for (const end = performance.now() + SLICE_MS; !turn?.done && performance.now() < end; )
      turn = trial.next();
  });
  try {
    while (!turn?.done) slice.runInThisContext({ timeout: ms });
    return turn.value;
  } catch (error) {
    if (Reflect.get(error as object, "code") !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    return { hangs: true };
  }
}

type Trial = (probe: Probe, mutant: Mutant) => Generator<void, Omit<Finding, "hash">>;

function eachMutant({ source, mutants }: Settings, trial: Trial, ms = HANG_MS): Answerer<Finding> {
  return (key) => {
    const mutant = mutants[Number(key)] as Mutant;
    function* built(): ReturnType<Trial> {
      let probe: Probe;
      try {
        probe = build(source, mutant);
      } catch {
        // It cannot even be loaded, and so fails the first test.
        return { failed: [0] };
      }
      return yield* trial(probe, mutant);
    }
    return { hash: mutant.hash, ...finish(built(), ms) };
  };
}

/** The places of the tests that a mutant gets wrong, up to so many. */
function* failures(
  probe: Probe,
  { search }: Mutant,
  tests: readonly Test[],
  most: number,
): Generator<void, number[]> {
  const failed: number[] = [];
  for (const [place, test] of tests.entries()) {
    if (failed.length === most) break;
    if (solverOf(test.manner.rules).name !== search) continue;
    if (contradicts(answerTo(probe, test), test.answer)) failed.push(place);
    yield;
  }
  return failed;
}

/** Tries the quick tests, and then looks for a witness. */
export function expose(settings: Settings): Answerer<Finding> {
  const quick = settings.tests.filter(({ answer }) => answer.spent <= QUICK_NODES);
  return eachMutant(settings, function* (probe, mutant) {
    const failed = yield* failures(probe, mutant, quick, 1);
    if (failed.length > 0) return { failed };
    const samples = settings.samples?.[mutant.search] ?? [];
    return { witness: yield* findWitness(probe, samples, NODES_FOR_A_WITNESS) };
  });
}

export const tryEveryTest = (settings: Settings): Answerer<Finding> =>
  eachMutant(
    settings,
    function* (probe, mutant) {
      return { failed: yield* failures(probe, mutant, settings.tests, Number.POSITIVE_INFINITY) };
    },
    20 * HANG_MS,
  );

/** Makes the climbs of `check --thorough` that use the mutant's search. */
export const tryClimbs = (settings: Settings): Answerer<Finding> =>
  eachMutant(
    settings,
    function* (probe, { search }) {
      const examiner = new probe.Examiner();
      for (let number = 0; number < THOROUGH_CLIMBS && examiner.faults.length === 0; number++) {
        if (searchOfClimb(number) === search) probe.climb({ seed: DEFAULT_SEED }, number, examiner);
        yield;
      }
      return { failsClimbs: examiner.faults.length > 0 };
    },
    10 * HANG_MS,
  );
