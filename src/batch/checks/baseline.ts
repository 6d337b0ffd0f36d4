import { existsSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { atPlace, InputError } from "../../engine/errors.js";
import { parseBoard } from "../../engine/formats/board.js";
import type { Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { warn } from "../../files/failure.js";
import { hasOnlyOurLines } from "../../files/read.js";
import { type Case, type CheckedCase, gameCell, showCase } from "../../report/checks/case.js";
import type { Result } from "../../report/checks/comparison.js";
import { type Boards, isBoard } from "../../runs/deals/boards.js";
import { RUN_FILES } from "../../runs/folder.js";
import { keptBoards } from "../../runs/kept-boards.js";
import { BUDGETS, DEFAULT_MEMORY_MB, makeBudget } from "../../solver/budget.js";
import { printable } from "../../text.js";
import { keyOf, readVerdictFile, type VerdictRow } from "../verdict-file.js";
import { readVerdicts, runAt, unknownBoards } from "../verdicts.js";

const EFFORT_VERSION = 1;
const EFFORT_COLUMNS = ["game", "deal", "case", "verdict", "nodes", "ms"];

export interface Baseline {
  /** Each call reads them again, so that a large run is never held whole. */
  readonly cases: () => Iterable<Case>;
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
  const [first] = rows();
  if (!first) {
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
  if (options.rules) checkGame(path, rows(), options.rules);
  const recordedAt = record?.recordedAt ?? (info?.strategy ? undefined : info?.budget);
  const budget = options.budget ?? recordedAt ?? listedAt ?? BUDGETS.hint;
  const awaitsBudget = ({ verdict, nodes = 0 }: Result): boolean =>
    info?.finished === false && verdict === "unsettled" && nodes < info.budget;
  const caseOf = (row: VerdictRow): Case => {
    const { rules = options.rules, deal, name = "", after = "", proof = "", line } = row;
    if (boards ? !boards.has(deal) : isBoard(deal) && !row.position) throw unknownBoards(path);
    if (!rules) {
      throw new InputError(`${printable(path)} does not name the game of deal ${deal}: add --game`);
    }
    const isCount = !Number.isNaN(row.cards);
    if (!isCount)
      warn(`${path} has cards that are no count from 0 to 52, and those are not checked`);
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
      cards: isCount ? row.cards : undefined,
      proved: row.proved,
      effort: (recordedAt ?? budget) === budget ? effort : undefined,
    };
  };
  function* cases(): Generator<Case> {
    for (const row of rows()) yield caseOf(row);
  }
  return { cases, boards, budget, memoryMb: info?.memoryMb ?? DEFAULT_MEMORY_MB, effortPath };
}

/** `--game` is for rows that name no rule set. Where all do, it must be theirs. */
function checkGame(path: string, rows: Iterable<VerdictRow>, given: Rules): void {
  let named: Rules | undefined;
  for (const { rules } of rows) {
    if (!rules) return;
    if (rules.name !== given.name) named ??= rules;
  }
  if (!named) return;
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
  const rows = [...cases()].flatMap((each) => {
    const now = results.get(keyOf(each)) ?? each.effort;
    return now ? [[gameCell(each), each.deal, each.name, now.verdict, now.nodes, now.ms]] : [];
  });
  return heading + stringify([EFFORT_COLUMNS, ...rows], { escape_formulas: true });
}

/** Whether the file, if there is one, is a record of effort with no column or remark of the user's. */
export function isEffortFile(path: string): boolean {
  const head = [/^# solitaire effort, version \d+, budget \w+$/, new RegExp(`^${EFFORT_COLUMNS}$`)];
  const row = /^([\w-]+|"\{.*\}"),[\w:]+,(".*"|[^,]*),[a-z]+,[\d.]*,[\d.]*$/;
  return hasOnlyOurLines(path, (line, index) => (head[index] ?? row).test(line));
}
