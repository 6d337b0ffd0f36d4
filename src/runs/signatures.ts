// A signature is a hash of behaviour. scripts/sign.ts works them out, and writes data/signatures.json.
import type { Rules } from "../engine/rules.js";
import { shippedSignatures } from "../files/shipped.js";
import { solverOf } from "../solver/choose.js";
import type { StrategyChoice } from "../strategies/simulate.js";
import { playerOf } from "./rows.js";

interface Method {
  readonly rules: Rules;
  readonly strategy?: StrategyChoice;
  readonly grade?: boolean;
}

/** Runs before version 3 have a hash of code. These are the released ones, by what they behaved as. */
export const CODE_HASHES: Readonly<Record<string, readonly string[]>> = {
  "84946788bdcc": ["0929ce978a08"], // grades
  d03d5e5caa43: ["9343f7c12e30", "bb50c050e741"], // random
  fd63278466c5: ["9343f7c12e30", "bb50c050e741"], // greedy
  "60358a868ab9": ["9343f7c12e30", "bb50c050e741"], // tips
  "712469d8ab22": ["bb50c050e741"], // own
};

/** The one Klondike search of such runs that is known to be sound. */
export const SOUND_CODE_HASH = "9772de416c78";

/** That of the strategy or the solver, and after a + that of any grades. */
export function signatureOf({ rules, strategy, grade }: Method): string {
  const signatures = shippedSignatures();
  const own = signatures[strategy ? playerOf(strategy) : solverOf(rules).name] as string;
  return grade ? `${own}+${signatures.grades}` : own;
}

/** The parts of a run's signature, each as today's if it stands for the same behaviour. */
export function signedParts(run: Method & { readonly signature: string }): string[] {
  const today = signatureOf(run).split("+");
  return run.signature
    .split("+")
    .map((part, at) =>
      CODE_HASHES[today[at] ?? ""]?.includes(part) ? (today[at] as string) : part,
    );
}
