// Climbs for as long as it is told, with a search that has no cuts as a third opinion. The status is 1 if a
// fast search is wrong.
//   npx tsx scripts/hunt.ts [GAME] [--minutes 30] [--seed 1]

import { Command } from "commander";
import { seedOption, wholeNumber } from "../src/commands/shared/options.js";
import { print, reportError } from "../src/commands/shared/output.js";
import { readRules } from "../src/commands/shared/rules.js";
import type { Rules } from "../src/engine/rules.js";
import { between } from "../src/engine/support.js";
import { DEFAULT_SEED, Twister } from "../src/engine/twister.js";
import { climb } from "../src/soundness/climb.js";
import { CRAMPED, randomRules } from "../src/soundness/random-rules.js";
import { withCommas } from "../src/text.js";
import { RULE_SETS } from "./rule-sets.js";
import { Hunt, report } from "./soundness/hunt.js";

const A_YEAR = 525_600;
const RANDOM_RULE_SETS = 5000;

/** Those that a game's name, or one rule set's, stands for. */
function ruleSetsOf(name: string, seed: number): readonly Rules[] {
  const chance = new Twister(seed);
  if (name === "any") return between(1, RANDOM_RULE_SETS).map(() => randomRules(chance, CRAMPED));
  const ofGame = RULE_SETS.filter(({ game }) => game === name);
  return ofGame.length > 0 ? ofGame : [readRules(name)];
}

function main(
  game: string | undefined,
  { minutes, seed = DEFAULT_SEED }: { minutes: number; seed?: number },
): void {
  const among = game === undefined ? undefined : ruleSetsOf(game, seed);
  const hunt = new Hunt();
  const end = performance.now() + minutes * 60_000;
  for (let number = 0; hunt.faults.length === 0 && performance.now() < end; number++)
    climb({ seed, among }, number, hunt);
  report(`Seed ${seed}`, hunt);
  print(`A search with no cuts confirmed ${withCommas(hunt.confirmedWithNoCuts)} of those losses.`);
}

await new Command("hunt")
  .argument("[game]", "a game, a rule set, or any for rules drawn at random (default: all)")
  .option("--minutes <n>", "how long to hunt", wholeNumber("--minutes", 1, A_YEAR), 1)
  .addOption(seedOption("the positions"))
  .action(main)
  .parseAsync()
  .catch(reportError);
