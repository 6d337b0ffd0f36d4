// Plays deals by hints alone, and checks the promise of docs/method/hints.md. Status 1 if it fails.
//   npx tsx scripts/follow-hints.ts klondike-draw3 1-1000 [BUDGET]
import { Hinter, hintFor } from "../src/analysis/hint.js";
import { dealPosition } from "../src/engine/deals.js";
import { InputError } from "../src/engine/errors.js";
import { parseRules } from "../src/engine/games.js";
import { lineLength, type Move, makeMove } from "../src/engine/moves.js";
import { play } from "../src/engine/play.js";
import { isWon, type Position, positionKey } from "../src/engine/position.js";
import type { Rules } from "../src/engine/rules.js";
import { parseDealSet } from "../src/runs/deals/deal-set.js";
import { parseBudget } from "../src/solver/budget.js";
import { solverOf } from "../src/solver/choose.js";

/** One hinter serves a whole game, for speed. Every so many hints are asked of a new one too. */
const FRESH_EVERY = 97;

const ENDINGS = ["won", "lost at the deal", "unsettled at the deal", "unsettled later"] as const;

type Ending =
  | { readonly ending: (typeof ENDINGS)[number]; readonly length: number }
  | { readonly fault: string };

let hintsGiven = 0;

function followHints(rules: Rules, start: Position, budget: number): Ending {
  const hinter = new Hinter(solverOf(rules).search, rules, { budget });
  const seen = new Set<string>();
  const line: Move[] = [];
  for (let position = start; !isWon(position); ) {
    const key = positionKey(position);
    if (seen.has(key)) return { fault: `move ${line.length} returns to a position` };
    seen.add(key);
    const outcome = hinter.hint(position);
    if (outcome.verdict !== "won") {
      if (line.length === 0) return { ending: `${outcome.verdict} at the deal`, length: 0 };
      if (outcome.verdict === "lost") return { fault: `move ${line.length} loses the game` };
      return { ending: "unsettled later", length: lineLength(line) };
    }
    const move = outcome.line[0] as Move;
    if (++hintsGiven % FRESH_EVERY === 0 && freshHint(rules, position, budget) !== makeMove(move)) {
      return { fault: `hint ${line.length + 1} depends on the hints before it` };
    }
    line.push(move);
    position = play(rules, position, move);
  }
  return { ending: "won", length: lineLength(line) };
}

function freshHint(rules: Rules, position: Position, budget: number): string {
  const outcome = hintFor(rules, position, { budget });
  return outcome.verdict === "won" ? makeMove(outcome.line[0] as Move) : outcome.verdict;
}

function main([game, deals, budgetName = "hint"]: readonly string[]): void {
  if (!game || !deals) throw new InputError("give a rule set and deals, such as king-albert 1-100");
  const rules = parseRules(game);
  const budget = parseBudget(budgetName);
  const games: Ending[] = [];
  for (const deal of parseDealSet(deals)) {
    const played = followHints(rules, dealPosition(rules, deal), budget);
    if ("fault" in played) {
      console.log(`deal ${deal}: ${played.fault}`);
      process.exitCode = 1;
    }
    games.push(played);
  }
  const lengthsOf = (ending: string): number[] =>
    games.flatMap((played) =>
      "ending" in played && played.ending === ending ? played.length : [],
    );
  const counts = ENDINGS.map((ending) => `${lengthsOf(ending).length} ${ending}`);
  console.log(`${rules.name}, deals ${deals}: ${counts.join(", ")}`);
  const wins = lengthsOf("won").sort((a, b) => a - b);
  if (wins.length === 0) return;
  const mean = wins.reduce((sum, length) => sum + length) / wins.length;
  console.log(`moves in a win: mean ${mean.toFixed(1)}, most ${wins.at(-1)}`);
}

try {
  main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
