import { existsSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { atPlace, InputError, InternalError } from "../engine/errors.js";
import { parseBoard } from "../engine/formats/board.js";
import { parseLine } from "../engine/formats/line.js";
import { playLine } from "../engine/play.js";
import type { Position } from "../engine/position.js";
import type { Rules } from "../engine/rules.js";
import { hasOnlyOurLines } from "../files/read.js";
import type { Result } from "../report/checks/comparison.js";
import { type Case, type CheckedCase, showCase } from "../report/checks/regressions.js";
import { type Boards, isBoard, startOf } from "../runs/deals/boards.js";
import { RUN_FILES } from "../runs/folder.js";
import { keptBoards } from "../runs/kept-boards.js";
import { type Row, rowOfDeath } from "../runs/rows.js";
import { BUDGETS, DEFAULT_MEMORY_MB, makeBudget } from "../solver/budget.js";
import { printable } from "../text.js";
import { runOnWorkers } from "./pool/pool.js";
import { jobOf } from "./tasks.js";
import { keyOf, readVerdictFile, type VerdictRow } from "./verdict-file.js";
import { readVerdicts, runAt, unknownBoards } from "./verdicts.js";

const EFFORT_VERSION = 1;
const EFFORT_COLUMNS = ["game", "deal", "case", "verdict", "nodes", "ms"];

export interface Baseline {
  readonly cases: readonly Case[];
  /** Those of a run of the user's own. */
  readonly boards?: Boards;
  readonly budget: number;
  readonly memoryMb: number;
  /** Effort is updated in a file of its own, so that the verdicts' file is never written. */
  readonly effortPath: string;
}

interface BaselineOptions {
  /** For rows that name no rule set. */
  readonly rules?: Rules;
  /** By default, the one at which the effort was recorded. At any other it is not comparable. */
  readonly budget?: number;
}

/** Reads a run or a verdict file, with the record of effort beside it if there is one. */
export function readBaseline(path: string, options: BaselineOptions = {}): Baseline {
  const { rows, isFolder, info, budget: listedAt } = readVerdicts(path);
  if (rows.length === 0) {
    const fix = info
      ? "resume the run first"
      : "give a run, a list or a verdict file that has some";
    throw new InputError(`${printable(path)} has no finished deals: ${fix}`);
  }
  const table = isFolder ? join(path, RUN_FILES.deals) : path;
  const effortPath = `${table.replace(/\.csv$/i, "")}.effort.csv`;
  const record = existsSync(effortPath) ? readVerdictFile(effortPath) : undefined;
  const efforts = new Map(record?.rows.map((row) => [keyOf(row), row]));
  const run = runAt(path);
  const boards = run && keptBoards(run.folder, run.info);
  if (rows.some(({ deal, position }) => (boards ? !boards.has(deal) : isBoard(deal) && !position)))
    throw unknownBoards(path);
  if (options.rules) checkGame(path, rows, options.rules);
  const recordedAt = record?.recordedAt ?? (info?.strategy ? undefined : info?.budget);
  const budget = options.budget ?? recordedAt ?? listedAt ?? BUDGETS.hint;
  const awaitsBudget = ({ verdict, nodes = 0 }: Result): boolean =>
    info?.finished === false && verdict === "unsettled" && nodes < info.budget;
  const cases = rows.map((row): Case => {
    const { rules = options.rules, deal, name = "", after = "", proof = "", line } = row;
    if (!rules) {
      throw new InputError(`${printable(path)} does not name the game of deal ${deal}: add --game`);
    }
    const isPlayed = info?.strategy !== undefined || row.simulated !== undefined;
    // Only rows that count nodes are this solver's own; another's times are no measure of ours.
    const ownEffort = row.nodes === undefined || isPlayed || awaitsBudget(row) ? undefined : row;
    const effort = record ? efforts.get(keyOf({ rules, deal, name })) : ownEffort;
    return {
      rules,
      deal,
      name,
      start: row.position ? startIn(row.position, { rules, deal, name }) : undefined,
      after,
      proof,
      line,
      verdict: isPlayed && row.verdict === "lost" ? "unsettled" : row.verdict,
      effort: (recordedAt ?? budget) === budget ? effort : undefined,
    };
  });
  return { cases, boards, budget, memoryMb: info?.memoryMb ?? DEFAULT_MEMORY_MB, effortPath };
}

/** `--game` is for rows that name no rule set. Where all do, it must be theirs. */
function checkGame(path: string, rows: readonly VerdictRow[], given: Rules): void {
  const named = rows.find(({ rules }) => rules?.name !== given.name)?.rules;
  if (!named || rows.some(({ rules }) => !rules)) return;
  throw new InputError(
    `${printable(path)} has deals of ${named.name}, which contradicts --game ${given.name}: leave out --game`,
  );
}

/** A text board in one cell, with a slash between its lines. */
function startIn(cell: string, each: Pick<Case, "rules" | "deal" | "name">): Position {
  return atPlace({ source: `in the baseline's ${showCase(each)}` }, () =>
    parseBoard(each.rules, cell.replaceAll("/", "\n")),
  );
}

/** The record of how each case's search went, as a verdict file. A case not checked keeps its own. */
export function makeEffortFile(
  { cases, budget }: Baseline,
  checked: readonly CheckedCase[],
): string {
  const results = new Map(checked.map((each) => [keyOf(each), each.now]));
  const heading = `# solitaire effort, version ${EFFORT_VERSION}, budget ${makeBudget(budget)}\n`;
  const rows = cases.flatMap((each) => {
    const now = results.get(keyOf(each)) ?? each.effort;
    return now ? [[each.rules.name, each.deal, each.name, now.verdict, now.nodes, now.ms]] : [];
  });
  return heading + stringify([EFFORT_COLUMNS, ...rows], { escape_formulas: true });
}

/** Whether the file, if there is one, is a record of effort with no column or remark of the user's. */
export function isEffortFile(path: string): boolean {
  const head = [/^# solitaire effort, version \d+, budget \w+$/, new RegExp(`^${EFFORT_COLUMNS}$`)];
  const row = /^[\w-]+,[\w:]+,(".*"|[^,]*),[a-z]+,[\d.]*,[\d.]*$/;
  return hasOnlyOurLines(path, (line, index) => (head[index] ?? row).test(line));
}

export interface CaseOptions {
  /** What the workers do with each case; they solve it, by default. */
  readonly task?: "solveDeals" | "auditDeals";
  readonly workers?: number;
  readonly signal?: AbortSignal;
  readonly onRows?: (rows: readonly unknown[]) => void;
}

/** Solves the cases again. If it is stopped, it gives those that it finished. */
export async function solveCases(
  { cases, boards, budget, memoryMb }: Omit<Baseline, "effortPath">,
  { task = "solveDeals", workers, signal, onRows }: CaseOptions = {},
): Promise<CheckedCase[]> {
  const keys = cases.map(({ deal, start, after }, index) =>
    start || after ? `case ${index}` : deal,
  );
  const positions = new Map<string, Position>();
  for (const [index, each] of cases.entries()) {
    if (each.start || each.after) positions.set(keys[index] as string, positionOf(each, boards));
  }
  const results = new Map<string, Row>();
  for (const [game, rules] of new Map(cases.map(({ rules }) => [rules.name, rules]))) {
    const onResults = (rows: readonly Row[]): void => {
      for (const row of rows) results.set(`${game} ${row.deal}`, row);
      onRows?.(rows);
    };
    const ofThisGame = new Set(keys.filter((_, index) => cases[index]?.rules.name === game));
    const settings = { rules, budget, memoryMb, positions, boards: boards?.memory };
    const options = { workers, signal, onResults, resultOfDeath: rowOfDeath };
    await runOnWorkers(jobOf(task, settings, memoryMb), ofThisGame, options);
  }
  return cases.flatMap((each, index) => {
    const now = results.get(`${each.rules.name} ${keys[index]}`);
    if (now?.death === undefined) return now ? { ...each, now } : [];
    throw new InternalError(`the worker that solved ${showCase(each)} died: ${now.death}`);
  });
}

export function positionOf(each: Case, boards?: Boards): Position {
  const { rules, deal, after } = each;
  return atPlace({ within: `the baseline's ${showCase(each)}` }, () =>
    playLine(rules, each.start ?? startOf(rules, deal, boards?.memory), parseLine(after)),
  );
}
