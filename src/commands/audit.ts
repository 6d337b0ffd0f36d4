import { type Command, Option } from "commander";
import { searchPlainly } from "../audit/search.js";
import { Audit, type Findings } from "../batch/checks/audit.js";
import { readBaseline } from "../batch/checks/baseline.js";
import { describeLine } from "../engine/describe.js";
import { InputError } from "../engine/errors.js";
import { playLine } from "../engine/play.js";
import { type Case, showCase } from "../report/checks/case.js";
import { makePage, showSome } from "../report/format.js";
import { MAX_SET_SIZE } from "../runs/deals/deal-set.js";
import { prove } from "../solver/prove.js";
import { counted, printable, withCommas } from "../text.js";
import { budgetOption, memoryOption, wholeNumber, withExamples } from "./shared/options.js";
import { EXIT, outcomeJson, print, printJson, showOutcome } from "./shared/output.js";
import { type PositionOptions, readGame, showGiven, withPosition } from "./shared/position.js";
import { hasRuleFlags, readRules } from "./shared/rules.js";
import { withProgress, workersOption } from "./shared/workers.js";

interface AuditOptions extends PositionOptions {
  readonly run?: string;
  readonly game?: string;
  readonly sample?: number;
  readonly budget: number;
  readonly memory: number;
  readonly workers?: number;
  readonly json?: boolean;
}

export function register(program: Command): void {
  const command = withPosition(program.command("audit"), "[game]")
    .description("get a second, simpler solver's verdict; with --run, status 1 if a claim is wrong")
    .addOption(
      new Option(
        "--run <path>",
        "replay each line and prove each loss and count of a run or a verdict file",
      ).conflicts(["board", "moves", "order"]),
    )
    .option("--game <game>", "the rule set of a verdict file that names none")
    .option(
      "--sample <n>",
      "prove only this many of the losses, and of the counts",
      wholeNumber("--sample", 1, MAX_SET_SIZE),
    )
    .addOption(budgetOption())
    .addOption(memoryOption())
    .addOption(workersOption())
    .option("--json", "print the answer as JSON")
    .action(audit);
  withExamples(
    command,
    "audit klondike 1",
    "audit --run results/my-run --sample 100",
    "audit --run theirs.csv --game klondike-draw3",
  );
}

async function audit(
  game: string | undefined,
  number: string | undefined,
  options: AuditOptions,
): Promise<void> {
  if (options.run !== undefined) {
    if (game === undefined) return auditRun(options.run, options);
    throw new InputError(
      "both a game and --run are given: name the file's rule set with --game, if it has none",
    );
  }
  const stray = (["game", "sample", "workers"] as const).find(
    (flag) => options[flag] !== undefined,
  );
  if (stray) throw new InputError(`--${stray} is for a run: add --run PATH, or leave it out`);
  if (game === undefined)
    throw new InputError("nothing is given to audit: give a game and a deal, or --run PATH");
  return auditPosition(game, number, options);
}

function auditPosition(game: string, number: string | undefined, options: AuditOptions): void {
  const given = readGame(game, number, options);
  const { rules, deal } = given;
  const position = playLine(rules, given.start, given.moves);
  const limits = { budget: options.budget, memoryMb: options.memory };
  const outcome = prove(searchPlainly, rules, position, limits);
  const moves = outcome.verdict === "won" ? describeLine(rules, position, outcome.line) : [];
  if (options.json) printJson({ game: rules.name, deal, ...outcomeJson(outcome) });
  else print(`${showGiven(given)}: ${showOutcome(outcome)}`, ...moves.map(({ text }) => text));
}

async function auditRun(path: string, options: AuditOptions): Promise<void> {
  const { game, budget, memory: memoryMb, workers } = options;
  if (hasRuleFlags(options) && game === undefined) {
    throw new InputError("a run names its own rules: leave out the flags for them, or add --game");
  }
  const rules = game === undefined ? undefined : readRules(game, options);
  const claims = new Audit(
    path,
    { ...readBaseline(path, { rules }), budget, memoryMb },
    options.sample,
  );
  const found = await withProgress(claims.size, (pool) => claims.run({ ...pool, workers }));
  if (!found) return;
  if (found.contradicted.length > 0) process.exitCode = EXIT.found;
  if (options.json) printJson(findingsJson(found));
  else print(findingsPage(found));
}

const idOf = ({ rules, deal }: Case): object => ({ game: rules.name, deal });

function findingsJson(found: Findings): object {
  const { confirmed, open, counts, replayed, withoutLine, contradicted } = found;
  return {
    confirmed,
    open: open.length,
    replayed,
    contradicted: contradicted.map((each) => ({ ...idOf(each.case), reason: each.reason })),
    withoutLine,
    openDeals: open.map(({ deal }) => deal),
    openCases: open.map(idOf),
    counts: {
      confirmed: counts.confirmed,
      open: counts.open.length,
      openCases: counts.open.map(idOf),
    },
  };
}

/** A line for each rule set. */
function showOpen(claims: string, open: readonly Case[]): string[] {
  return Array.from(new Set(open.map(({ rules }) => rules.name)), (game) => {
    const deals = open.filter(({ rules }) => rules.name === game).map(({ deal }) => deal);
    return `- ${claims} of ${game}: ${showSome(deals)}`;
  });
}

function findingsPage(found: Findings): string {
  const { confirmed, open, counts, replayed, withoutLine, contradicted } = found;
  const unlined =
    withoutLine > 0 ? ` Not checked, for want of a line: ${counted(withoutLine, "win")}.` : "";
  const stillOpen = [...showOpen("losses", open), ...showOpen("counts", counts.open)].join("\n");
  return makePage(
    contradicted
      .map((each) => `Contradiction: ${showCase(each.case)}: ${printable(each.reason)}`)
      .join("\n"),
    stillOpen && `Still open, which says nothing either way; try a larger --budget:\n${stillOpen}`,
    counts.confirmed + counts.open.length > 0 &&
      `${counted(counts.confirmed, "count")} of cards confirmed, ${withCommas(counts.open.length)} open.`,
    `${counted(confirmed, "loss", "losses")} confirmed, ${withCommas(open.length)} open, ${counted(replayed, "line")} replayed to a win, ${withCommas(contradicted.length)} contradicted.${unlined}`,
  );
}
