// Measures `solve --why` on each main rule set, and checks that no won game has a deadlock. Status 1 if
// one has, or if a share falls short. docs/method/why.md has the method.
//   npx tsx scripts/losses.ts [BUDGET]
import { hasDeadlock, isInColumns } from "../src/analysis/deadlock.js";
import { explainLoss, type Why } from "../src/analysis/why.js";
import { dealPosition } from "../src/engine/deals.js";
import { MAIN_RULE_SETS } from "../src/engine/games.js";
import { play } from "../src/engine/play.js";
import type { Position } from "../src/engine/position.js";
import type { Rules } from "../src/engine/rules.js";
import { parseBudget } from "../src/solver/budget.js";
import { solvePosition } from "../src/solver/choose.js";

const FIRST_DEAL = 2_000_001;
const LOSSES = 400;
/** Over two deals in three are won in each rule set, so over 100,000 of these are. */
const DEALS = 150_000;
const LINES = 1000;

const LEAST_RESCUED = 0.95;
const LEAST_DEADLOCKED: Readonly<Record<string, number>> = {
  "klondike-draw1": 0.2,
  "klondike-draw3": 0.1,
};

const dealAt = (rules: Rules, offset: number): Position =>
  dealPosition(rules, String(FIRST_DEAL + offset));

function fail(rules: Rules, cause: string): void {
  console.log(`${rules.name}: ${cause}`);
  process.exitCode = 1;
}

function measure(rules: Rules, budget: number): void {
  const answers: Why[] = [];
  const times: number[] = [];
  for (let offset = 0; answers.length < LOSSES; offset++) {
    const position = dealAt(rules, offset);
    const began = performance.now();
    const { verdict, nodes } = solvePosition(rules, position, { budget });
    if (verdict !== "lost") continue;
    answers.push(explainLoss(rules, position, nodes, { budget }));
    times.push((performance.now() - began) / 1000);
  }
  const share = (holds: (why: Why) => unknown): number => answers.filter(holds).length / LOSSES;
  const shares = {
    "a deadlock in the columns": share(({ deadlock }) => deadlock && isInColumns(deadlock)),
    "any deadlock": share(({ deadlock }) => deadlock),
    "a swap that wins": share(({ rescue }) => rescue),
    "every swap settled": share(({ open }) => open === 0),
  };
  const shown = Object.entries(shares).map(([name, of]) => `${name} ${(100 * of).toFixed(2)}%`);
  const [median, most] = [LOSSES / 2, -1].map((at) =>
    times
      .sort((a, b) => a - b)
      .at(at)
      ?.toFixed(2),
  );
  console.log(
    `${rules.name}, ${LOSSES} losses: ${shown.join(", ")}; median ${median} s, most ${most} s`,
  );
  if (shares["a swap that wins"] < LEAST_RESCUED) fail(rules, "too few have a swap that wins");
  if (shares["a deadlock in the columns"] < (LEAST_DEADLOCKED[rules.name] ?? 0))
    fail(rules, "too few have a deadlock");
}

function checkDeals(rules: Rules): void {
  let found = 0;
  for (let offset = 0; offset < DEALS; offset++) {
    const position = dealAt(rules, offset);
    if (!hasDeadlock(rules, position)) continue;
    found++;
    const { verdict } = solvePosition(rules, position);
    if (verdict !== "lost")
      fail(rules, `deal ${FIRST_DEAL + offset} has a deadlock, and is ${verdict}`);
  }
  console.log(`${rules.name}, ${DEALS} deals: ${found} have a deadlock, and were solved`);
}

function checkLines(rules: Rules): void {
  let positions = 0;
  for (let offset = 0, lines = 0; lines < LINES; offset++) {
    let position = dealAt(rules, offset);
    const outcome = solvePosition(rules, position);
    if (outcome.verdict !== "won") continue;
    lines++;
    for (const move of outcome.line) {
      position = play(rules, position, move);
      positions++;
      if (hasDeadlock(rules, position))
        fail(rules, `the win of deal ${FIRST_DEAL + offset} passes through a deadlock`);
    }
  }
  console.log(`${rules.name}, ${LINES} wins: ${positions} positions were tried`);
}

const budget = parseBudget(process.argv[2] ?? "hint");
for (const rules of MAIN_RULE_SETS) {
  measure(rules, budget);
  checkDeals(rules);
  checkLines(rules);
}
