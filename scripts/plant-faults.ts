// Plants each unsound change in turn, and sees whether the baseline that `check` uses catches it.
//   npx tsx scripts/plant-faults.ts [--minutes 5] [--seed 1]
// For each that is missed it looks for a win that the change loses, and prints it as a row for the
// baseline. The status is 1 if it finds one.

import { Command } from "commander";
import { stringify } from "csv-stringify/sync";
import { positionOf, readBaseline } from "../src/batch/baseline.js";
import { seedOption, wholeNumber } from "../src/commands/shared/options.js";
import { EXIT, note, print, reportError } from "../src/commands/shared/output.js";
import { dealPosition, MAX_DEAL } from "../src/engine/deals.js";
import { makeText } from "../src/engine/formats/text.js";
import { isCustomName } from "../src/engine/games.js";
import { legalMoves } from "../src/engine/legality.js";
import { play } from "../src/engine/play.js";
import type { Position } from "../src/engine/position.js";
import type { Rules } from "../src/engine/rules.js";
import { DEFAULT_SEED, Twister } from "../src/engine/twister.js";
import { dataPath } from "../src/files/shipped.js";
import { showCase } from "../src/report/checks/regressions.js";
import { solvePosition, solverOf } from "../src/solver/choose.js";
import type { Limits } from "../src/solver/prove.js";
import { GENERAL_RULE_SETS } from "./rule-sets.js";
import { pick, ruleSetsOf, type Sighting, sightings } from "./soundness/climb.js";
import { FAULTS } from "./soundness/faults.js";
import { type Solve, solverWith } from "./soundness/variant.js";

/** A new case must be cheap, so that `check` stays quick. */
const CASE_LIMITS = { budget: 100_000 };
const SIGHTINGS_A_DEAL = 20;
const MOST_OPENING_MOVES = 20;

interface Fault {
  readonly name: string;
  /** The search that it spoils. */
  readonly game: string;
  readonly solve: Solve;
}

async function main({
  minutes,
  seed = DEFAULT_SEED,
}: {
  minutes: number;
  seed?: number;
}): Promise<void> {
  const { cases, budget } = readBaseline(dataPath("baseline.csv"));
  // Every change here only cuts more, so it can only lose a win. The cheapest are tried first.
  const wins = cases
    .filter(({ verdict }) => verdict === "won")
    .sort((a, b) => (a.effort?.nodes ?? 0) - (b.effort?.nodes ?? 0))
    .map((each) => ({ ...each, position: positionOf(each) }));
  const missed = new Set<Fault>();
  let planted = 0;
  for (const [cut, changes] of Object.entries(FAULTS)) {
    for (const [change, edits] of Object.entries(changes)) {
      const game = edits[0]?.[0].split("/")[0] ?? "";
      const fault = { name: `${cut}: ${change}`, game, solve: await solverWith(edits) };
      const witness = wins.find(({ rules, position }) =>
        spoils(fault, rules, position, { budget }),
      );
      note(
        `${witness ? "caught" : "MISSED"}  ${fault.name}${witness ? `, by ${showCase(witness)}` : ""}`,
      );
      if (!witness) missed.add(fault);
      planted++;
    }
  }
  note(`${planted - missed.size} of ${planted} are caught.`);
  findCases(missed, minutes, new Twister(seed));
  for (const { name } of missed) note(`No verdict was found to change: ${name}`);
}

/** Whether the fault loses a position that can be won, or finds a win that cannot be played. */
function spoils(fault: Fault, rules: Rules, position: Position, limits: Limits): boolean {
  try {
    return (
      fault.game === solverOf(rules).name && fault.solve(rules, position, limits).verdict === "lost"
    );
  } catch (error) {
    // By name, since the edited build has its own copy of the class. A `TypeError` is a path with a
    // step that no move makes.
    if (error instanceof Error && ["InternalError", "TypeError"].includes(error.name)) return true;
    throw error;
  }
}

/** Tries shuffled deals and the hunt's positions, and takes each fault that one shows out of the set. */
function findCases(missed: Set<Fault>, minutes: number, chance: Twister): void {
  const end = performance.now() + minutes * 60_000;
  const sources = [...new Set(Array.from(missed, ({ game }) => game))].map((game) => {
    const ruleSets = game === "general" ? GENERAL_RULE_SETS : ruleSetsOf(game);
    return { climbed: sightings(ruleSets, chance), shuffled: openings(ruleSets, chance) };
  });
  for (let turn = 0; missed.size > 0 && performance.now() < end; turn++) {
    for (const { climbed, shuffled } of sources) {
      const source = turn % SIGHTINGS_A_DEAL === 0 ? shuffled : climbed;
      const { rules, position, outcome }: Sighting = source.next().value;
      // A baseline can name no rule file.
      for (const fault of outcome.verdict === "won" && !isCustomName(rules.name) ? missed : []) {
        if (!spoils(fault, rules, position, CASE_LIMITS)) continue;
        const board = makeText(position).replaceAll("\n", " / ");
        print(
          stringify([[rules.name, 0, `trap: ${fault.name}`, "won", "replay", "", board]]).trimEnd(),
        );
        missed.delete(fault);
        process.exitCode = EXIT.found;
      }
    }
  }
}

/** Shuffled deals, a few random moves in. The climb's late positions have too little stock for some faults. */
function* openings(ruleSets: readonly Rules[], chance: Twister): Generator<Sighting> {
  for (;;) {
    const rules = pick(ruleSets, chance);
    let position = dealPosition(rules, String(chance.below(MAX_DEAL)));
    for (let left = chance.below(MOST_OPENING_MOVES + 1); left > 0; left--) {
      const moves = legalMoves(rules, position);
      if (moves.length > 0) position = play(rules, position, pick(moves, chance));
    }
    yield { rules, position, outcome: solvePosition(rules, position, CASE_LIMITS) };
  }
}

await new Command("plant-faults")
  .option(
    "--minutes <n>",
    "how long to look for new cases",
    wholeNumber("--minutes", 0, 525_600),
    5,
  )
  .addOption(seedOption())
  .action(main)
  .parseAsync()
  .catch(reportError);
