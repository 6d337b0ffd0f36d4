import { type Command, Option } from "commander";
import { LIST_FORMATS, openDestination } from "../batch/list-file.js";
import type { Shuffle, WinnableSettings } from "../batch/tasks.js";
import { FRUITLESS_SHUFFLES, findWinnable, type ShuffleTally } from "../batch/winnable.js";
import { checkDealFits, type Deal, parseDeal } from "../engine/deals.js";
import { InputError } from "../engine/errors.js";
import { parseRules, type RuleOptions, type Rules } from "../engine/rules.js";
import { showCounts, showSome } from "../report/format.js";
import { totalOf } from "../report/statistics.js";
import { MAX_SET_SIZE } from "../runs/deal-set.js";
import { DIFFICULTIES, type Difficulty } from "../strategies/difficulty.js";
import { counted, printable, withCommas } from "../text.js";
import {
  budgetOption,
  GAME_HELP,
  memoryOption,
  wholeNumber,
  withExamples,
  withRuleOptions,
} from "./shared/options.js";
import { EXIT, note } from "./shared/output.js";
import { ProgressBar, stopOnSignals, workersOption } from "./shared/workers.js";

interface Options extends RuleOptions {
  readonly count: number;
  readonly from: Deal;
  readonly budget: number;
  readonly memory: number;
  readonly workers?: number;
  readonly difficulty?: Difficulty;
  readonly format: keyof typeof LIST_FORMATS;
  readonly out?: string;
}

export function register(program: Command): void {
  const command = program
    .command("winnable")
    .description("list the first deals that are proved won")
    .argument("<game>", GAME_HELP);
  withRuleOptions(command)
    .requiredOption("--count <n>", "how many to list", wholeNumber("--count", 1, MAX_SET_SIZE))
    .option("--from <deal>", "the first deal to try, or pysol:N", parseDeal, "1")
    .addOption(new Option("--difficulty <grade>", "only deals of this grade").choices(DIFFICULTIES))
    .addOption(
      new Option("--format <format>", "csv and json add each deal's grade, cards and line")
        .choices(Object.keys(LIST_FORMATS))
        .default("list"),
    )
    .option("--out <file>", "write the list to a file (default: standard output)")
    .addOption(budgetOption())
    .addOption(memoryOption())
    .addOption(workersOption())
    .action(winnable);
  withExamples(
    command,
    "winnable klondike --draw 3 --count 100",
    "winnable king-albert --count 20 --difficulty easy --format json --out easy.json",
  );
}

async function winnable(game: string, options: Options): Promise<void> {
  const { count, from, budget, memory: memoryMb, workers, difficulty, out = "-" } = options;
  const rules = parseRules(game, options);
  checkDealFits(rules, from);
  const isExport = options.format !== "list";
  const settings: WinnableSettings = {
    game: rules.name,
    budget,
    memoryMb,
    difficulty,
    grades: isExport,
    lines: isExport,
  };
  const format = LIST_FORMATS[options.format](rules, settings);
  const signal = stopOnSignals();
  const destination = openDestination(out);
  const bar = new ProgressBar();
  const showsBar = out !== "-" || !process.stdout.isTTY;
  const onTaken = (shuffles: readonly Shuffle[], { taken, counts }: ShuffleTally): void => {
    const separator = taken > shuffles.length ? format.separator : "";
    destination.write(separator + shuffles.map(format.entry).join(format.separator));
    if (showsBar) bar.update(taken, count, counted(totalOf(counts), "shuffle"));
  };
  let tally: ShuffleTally;
  try {
    destination.write(format.head);
    tally = await findWinnable(settings, { from, count, workers, signal, onTaken });
    destination.write(format.tail);
    if (tally.taken > 0) destination.commit();
  } finally {
    bar.stop();
    destination.discard();
  }
  if (tally.taken < count && !signal.aborted) throw shortfall(tally, count);
  report(rules, tally, options);
}

function shortfall({ taken, next }: ShuffleTally, count: number): InputError {
  const cause = next
    ? `${withCommas(FRUITLESS_SHUFFLES)} shuffles in a row gave none: raise --budget`
    : "the deal numbers ran out: lower --from or --count";
  return new InputError(`found ${withCommas(taken)} of ${counted(count, "deal")}; ${cause}`);
}

function report(
  rules: Rules,
  tally: ShuffleTally,
  { count, difficulty, out = "-" }: Options,
): void {
  const { taken, counts, unsettled, deaths, mostShuffles, next } = tally;
  const found = counted(taken, `${difficulty ?? "winnable"} ${rules.title} deal`);
  const lead = taken < count ? "Stopped after finding" : "Found";
  note(`${lead} ${found} in ${counted(totalOf(counts), "shuffle")}: ${showCounts(counts)}.`);
  if (taken > 0) {
    const mean = ((totalOf(counts) - tally.sinceTaken) / taken).toFixed(2);
    note(`A deal took ${mean} shuffles on average, and at most ${withCommas(mostShuffles)}.`);
  }
  if (unsettled.length > 0) note(`Passed over as unsettled: ${showSome(unsettled)}.`);
  for (const { deal, death = "" } of deaths) {
    note(`Deal ${deal} was lost to a dead worker: ${printable(death)}`);
    process.exitCode ??= EXIT.internal;
  }
  const rest = taken < count ? ` --count ${count - taken}` : "";
  const warning = out === "-" ? "" : " (with another --out, or this list is replaced)";
  if (next) note(`To continue: --from ${next}${rest}${warning}`);
}
