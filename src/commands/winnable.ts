import { type Command, Option } from "commander";
import { openDestination } from "../batch/list-destination.js";
import { LIST_FORMATS } from "../batch/list-file.js";
import type { Shuffle, WinnableSettings } from "../batch/tasks.js";
import { FRUITLESS_SHUFFLES, findWinnable, type ShuffleTally } from "../batch/winnable.js";
import { type Deal, dealPosition, parseSetDeal } from "../engine/deals.js";
import { InputError } from "../engine/errors.js";
import type { RuleOptions } from "../engine/games.js";
import type { Rules } from "../engine/rules.js";
import { showCounts, showSome } from "../report/format.js";
import { type Boards, boardName } from "../runs/deals/boards.js";
import { MAX_SET_SIZE } from "../runs/deals/deal-set.js";
import { totalOf } from "../solver/prove.js";
import { DIFFICULTIES, type Difficulty, hasGrades, scaleOf } from "../strategies/difficulty.js";
import { counted, printable, withCommas } from "../text.js";
import { type BoardsOptions, givenBoards } from "./shared/boards.js";
import {
  boardsOption,
  budgetOption,
  memoryOption,
  orderOption,
  wholeNumber,
  withExamples,
} from "./shared/options.js";
import { EXIT, note } from "./shared/output.js";
import { GAME_HELP, readRules, withRuleOptions } from "./shared/rules.js";
import { ProgressBar, stopOnSignals, workersOption } from "./shared/workers.js";

interface Options extends RuleOptions, BoardsOptions {
  readonly count?: number;
  readonly from?: Deal;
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
    .option(
      "--count <n>",
      "how many to list (with --boards, by default all)",
      wholeNumber("--count", 1, MAX_SET_SIZE),
    )
    .option("--from <deal>", "the first deal to try, such as pysol:1 (default: 1)", (text) =>
      parseSetDeal(text),
    )
    .addOption(boardsOption())
    .addOption(orderOption())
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
    "winnable klondike --boards decks.csv --difficulty easy --format json",
  );
}

async function winnable(game: string, options: Options): Promise<void> {
  const { budget, memory: memoryMb, workers, difficulty, out = "-" } = options;
  const count = options.count ?? Number.POSITIVE_INFINITY;
  const rules = readRules(game, options);
  if (difficulty) scaleOf(rules);
  const boards = givenBoards(rules, options);
  const range = boards ? boardRange(boards, options) : dealRange(rules, options);
  const isExport = options.format !== "list";
  const settings: WinnableSettings = {
    rules,
    boards: boards?.memory,
    budget,
    memoryMb,
    difficulty,
    grades: isExport && hasGrades(rules),
    lines: isExport,
  };
  const format = LIST_FORMATS[options.format](rules, settings, boards);
  const signal = stopOnSignals();
  const destination = openDestination(out, rules);
  const bar = new ProgressBar();
  const showsBar = out !== "-" || !process.stdout.isTTY;
  const onTaken = (shuffles: readonly Shuffle[], { taken, counts }: ShuffleTally): void => {
    const separator = taken > shuffles.length ? format.separator : "";
    destination.write(separator + shuffles.map(format.entry).join(format.separator));
    if (!showsBar) return;
    if (boards && !options.count)
      bar.update(totalOf(counts), boards.size, `${withCommas(taken)} found`);
    else bar.update(taken, count, counted(totalOf(counts), "shuffle"));
  };
  let tally: ShuffleTally;
  try {
    destination.write(format.head);
    tally = await findWinnable(settings, { ...range, count, workers, signal, onTaken });
    destination.write(format.tail);
    const isFinished = options.count ? tally.taken === count : tally.next === undefined;
    if (tally.taken > 0 || isFinished) destination.commit(isFinished);
  } finally {
    bar.stop();
    destination.discard();
  }
  if (options.count && tally.taken < count && !signal.aborted)
    throw shortfall(tally, count, boards);
  report(rules, tally, options);
}

function dealRange(rules: Rules, { count, from = "1" }: Options): { from: Deal } {
  if (!count)
    throw new InputError("no count is given: add one such as --count 10, or --boards FILE");
  // This refuses a deal that the game does not have, and a board with no file.
  dealPosition(rules, from);
  return { from };
}

function boardRange(boards: Boards, { from = boardName(0) }: Options): { from: Deal; last: Deal } {
  const last = boardName(boards.size - 1);
  if (boards.has(from)) return { from, last };
  throw new InputError(`--from ${from} is not one of the boards: give board:1 to ${last}`);
}

function shortfall({ taken, next }: ShuffleTally, count: number, boards?: Boards): InputError {
  const ranOut = boards
    ? "the boards ran out: leave out --count to take all there are"
    : "the deal numbers ran out: lower --from or --count";
  const cause = next
    ? `${withCommas(FRUITLESS_SHUFFLES)} shuffles in a row gave none: raise --budget`
    : ranOut;
  return new InputError(`found ${withCommas(taken)} of ${counted(count, "deal")}; ${cause}`);
}

function report(
  rules: Rules,
  tally: ShuffleTally,
  { count = 0, boards, difficulty, out = "-" }: Options,
): void {
  const { taken, counts, unsettled, deaths, mostShuffles, next } = tally;
  const found = counted(taken, `${difficulty ?? "winnable"} ${rules.title} deal`);
  const lead = next && taken !== count ? "Stopped after finding" : "Found";
  const tried = counted(totalOf(counts), boards === undefined ? "shuffle" : "board");
  note(`${lead} ${found} in ${tried}: ${showCounts(counts)}.`);
  if (taken > 0 && boards === undefined) {
    const mean = ((totalOf(counts) - tally.sinceTaken) / taken).toFixed(2);
    note(`A deal took ${mean} shuffles on average, and at most ${withCommas(mostShuffles)}.`);
  }
  if (unsettled.length > 0) note(`Passed over as unsettled: ${showSome(unsettled)}.`);
  for (const { deal, death = "" } of deaths) {
    note(`Deal ${deal} was lost to a dead worker: ${printable(death)}`);
    process.exitCode ??= EXIT.internal;
  }
  const rest = taken < count ? ` --count ${count - taken}` : "";
  const warning = out === "-" ? "" : " (with another --out)";
  if (next) note(`To continue: --from ${next}${rest}${warning}`);
}
