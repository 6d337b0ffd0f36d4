// Makes the winnable lists and the daily deals in data/ again.
//   npx tsx scripts/make-data.ts [--out DIR] [--deals SET] [--until DATE]
// A released daily deal never changes, so those that are there are kept, and proved won again.
import { dirname, join } from "node:path";
import { Command } from "commander";
import { listHeading } from "../src/batch/list-file.js";
import type { Shuffle, WinnableSettings } from "../src/batch/tasks.js";
import { tryShuffles } from "../src/batch/winnable.js";
import { EXIT, print, reportError } from "../src/commands/shared/output.js";
import { workersOption } from "../src/commands/shared/workers.js";
import type { Deal } from "../src/engine/deals.js";
import { InternalError } from "../src/engine/errors.js";
import { MAIN_RULE_SETS, VEGAS_RULE_SETS } from "../src/engine/games.js";
import type { Rules } from "../src/engine/rules.js";
import { dailyFile, dataPath, readPairs, winnableFile } from "../src/files/shipped.js";
import { makeFolder, replaceFile } from "../src/files/write.js";
import { dateOf, parseDate, searchDailyDeal } from "../src/library/daily.js";
import { showSome } from "../src/report/format.js";
import { compareDeals, parseDealSet } from "../src/runs/deals/deal-set.js";
import { BUDGETS, DEFAULT_MEMORY_MB } from "../src/solver/budget.js";
import { counted, withCommas } from "../src/text.js";

const FIRST_DAY = "2026-01-01";
const DAY_MS = 86_400_000;

interface Flags {
  readonly out: string;
  readonly deals: string;
  readonly until: string;
  readonly workers?: number;
}

async function solveAll(
  settings: WinnableSettings,
  deals: Iterable<Deal>,
  { workers }: Flags,
): Promise<Shuffle[]> {
  const shuffles: Shuffle[] = [];
  await tryShuffles(settings, deals, { workers, onResults: (batch) => shuffles.push(...batch) });
  const dead = shuffles.find(({ death }) => death !== undefined);
  if (dead) throw new InternalError(`deal ${dead.deal} killed its worker: ${dead.death}`);
  return shuffles.sort((a, b) => compareDeals(a.deal, b.deal));
}

function save(path: string, heading: string, rows: readonly (readonly unknown[])[]): void {
  makeFolder(dirname(path));
  replaceFile(path, `${heading}${rows.join("\n")}\n`);
}

async function makeWinnableList(rules: Rules, flags: Flags): Promise<void> {
  const settings = { rules, budget: BUDGETS.hint, memoryMb: DEFAULT_MEMORY_MB, grades: true };
  const shuffles = await solveAll(settings, parseDealSet(flags.deals), flags);
  const rows = shuffles.flatMap(({ taken, deal, difficulty }) =>
    taken ? [[deal, difficulty]] : [],
  );
  const path = join(flags.out, winnableFile(rules));
  save(path, listHeading(rules, settings), [["deal", "difficulty"], ...rows]);
  print(`${path}: ${withCommas(rows.length)} of ${counted(shuffles.length, "deal")} won`);
}

async function makeDailyDeals(rules: Rules, flags: Flags): Promise<void> {
  const path = join(flags.out, dailyFile(rules));
  const deals = new Map(readPairs(path));
  const settings = { rules, budget: BUDGETS.deep, memoryMb: DEFAULT_MEMORY_MB };
  const kept = await solveAll(settings, deals.values(), flags);
  const unproved = kept.filter(({ taken }) => !taken).map(({ deal }) => deal);
  if (unproved.length > 0) {
    print(`${path}: left as it is, since this solver does not win ${showSome(unproved)}`);
    process.exitCode = EXIT.found;
    return;
  }
  for (let day = Date.parse(FIRST_DAY); day <= Date.parse(flags.until); day += DAY_MS) {
    const date = dateOf(new Date(day));
    if (!deals.has(date)) deals.set(date, searchDailyDeal(rules, date));
  }
  save(path, `# solitaire daily, version 1, ${rules.name}\n`, [
    ["date", "deal"],
    ...[...deals].sort(),
  ]);
  const added = withCommas(deals.size - kept.length);
  print(`${path}: ${withCommas(kept.length)} kept and proved again, ${added} added`);
}

await new Command("make-data")
  .option("--out <dir>", "where to write", dataPath(""))
  .option("--deals <set>", "the deals that the lists are taken from", "1-10000")
  .option("--until <date>", "the last daily deal", parseDate, "2035-12-31")
  .addOption(workersOption())
  .action(async (flags: Flags): Promise<void> => {
    for (const rules of [...MAIN_RULE_SETS, ...VEGAS_RULE_SETS]) {
      await makeWinnableList(rules, flags);
      await makeDailyDeals(rules, flags);
    }
  })
  .parseAsync()
  .catch(reportError);
