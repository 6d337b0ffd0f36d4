import { statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { checkDealFits, type Deal } from "../engine/deals.js";
import { InputError } from "../engine/errors.js";
import { parseRules, type Rules } from "../engine/rules.js";
import { withFile } from "../files/failure.js";
import { readUserText } from "../files/read.js";
import {
  type Cells,
  checkVersion,
  dealInCell,
  findSheet,
  forEachRow,
  numberInCell,
  plainWhole,
  SHEET_LIMIT_MB,
  type Sheet,
} from "../files/sheet.js";
import { areOpposed, type Result, type Side } from "../report/checks/comparison.js";
import { isRunFolder, RUN_FILES, readInfo } from "../runs/folder.js";
import type { RunInfo } from "../runs/info.js";
import { parseBudget } from "../solver/budget.js";
import { VERDICTS, type Verdict } from "../solver/prove.js";
import { printable, quote } from "../text.js";
import { readRun } from "./run-folder/read.js";

interface Verdicts {
  readonly rows: readonly VerdictRow[];
  /** Whether the path is a run's folder. */
  readonly isFolder: boolean;
  /** Of the run that the rows come from. */
  readonly info: RunInfo | undefined;
}

/** The rows of a run or of a verdict file. */
export function readVerdicts(path: string): Verdicts {
  if (path !== "-" && withFile("read", path, () => statSync(path)).isDirectory()) {
    const { info, rules, rows } = readRun(path);
    return { rows: Array.from(rows(), (row) => ({ ...row, rules })), isFolder: true, info };
  }
  // A simulation's table looks like a survey's: only the run.json beside it tells them apart.
  const inRun = basename(path) === RUN_FILES.deals && isRunFolder(dirname(path));
  const info = inRun ? readInfo(dirname(path)) : undefined;
  return { rows: [...readVerdictFile(path).rows.values()], isFolder: false, info };
}

/** A run or verdict file as `compare` needs it: fresh deals of one rule set. */
export function readSide(path: string): Side {
  const { rows, info } = readVerdicts(path);
  const [rules, other] = new Set(rows.map((row) => row.rules));
  if (rows.some((row) => row.rules !== rules)) {
    const [one, another] = [rules, other].map((each) => each?.name ?? "rows with no game");
    throw new InputError(
      `${printable(path)} mixes ${one} and ${another}: give one rule set in each file`,
    );
  }
  const results = new Map(rows.filter(({ after }) => !after).map((row) => [row.deal, row]));
  return { path, rules, strategy: info?.strategy?.name, results };
}

/** Of the verdict files that name their version: the baseline and its record of effort. */
export const VERDICT_FILE_VERSION = 1;

export interface VerdictRow extends Result {
  /** Undefined in a file with no `game` column. */
  readonly rules: Rules | undefined;
  readonly deal: Deal;
  /** The `case`, `after` and `proof` columns, which only a baseline has. */
  readonly name?: string;
  readonly after?: string;
  readonly proof?: string;
}

interface VerdictFile {
  /** By `keyOf`. */
  readonly rows: ReadonlyMap<string, VerdictRow>;
  /** The budget of the searches, if a heading gives it. */
  readonly budget: number | undefined;
}

export function keyOf({ rules, deal, name }: Pick<VerdictRow, "rules" | "deal" | "name">): string {
  return `${rules?.name} ${deal} ${name ?? ""}`;
}

/** Reads any CSV file with `deal` and `verdict` columns. */
export function readVerdictFile(path: string): VerdictFile {
  const sheet = openSheet(path);
  const heading = sheet.preamble.find((line) => line.includes("# solitaire ")) ?? "";
  checkVersion(path, /version (\d+)/.exec(heading)?.[1], VERDICT_FILE_VERSION);
  const rows = new Map<string, VerdictRow>();
  forEachRow(sheet, (cells) => {
    const row = readRow(cells, sheet.delimiter);
    const earlier = rows.get(keyOf(row));
    if (earlier && (areOpposed(earlier.verdict, row.verdict) || earlier.after !== row.after)) {
      throw new InputError(`deal ${row.deal} is there twice, and the rows disagree: delete one`);
    }
    if (!earlier || earlier.verdict === "unsettled") rows.set(keyOf(row), row);
  });
  if (rows.size === 0) throw new InputError(`${printable(path)} has no rows: give one with deals`);
  const [, budget] = /budget (\w+)/.exec(heading) ?? [];
  return { rows, budget: budget === undefined ? undefined : parseBudget(budget) };
}

function openSheet(path: string): Sheet {
  const text = readUserText(path, SHEET_LIMIT_MB);
  const sheet = findSheet(path, text, ["deal", "verdict"]);
  if (sheet) return sheet;
  const fault = text.trim() === "" ? "is empty" : "has no header with deal and verdict columns";
  throw new InputError(`${printable(path)} ${fault}: give a run, or a CSV file that has both`);
}

function readRow(cells: Cells, delimiter: string): VerdictRow {
  const deal = dealInCell(cells("deal"), delimiter);
  const rules = cells("game") === "" ? undefined : parseRules(cells("game"));
  if (rules) checkDealFits(rules, deal);
  return {
    rules,
    deal,
    verdict: parseVerdict(cells("verdict")),
    nodes: numberInCell(plainWhole(cells("nodes")), delimiter),
    ms: numberInCell(cells("ms"), delimiter),
    // A name that looks like a formula is written with an apostrophe before it.
    name: cells("case").replace(/^'(?=[=+@-])/, ""),
    after: cells("after"),
    proof: cells("proof"),
  };
}

function parseVerdict(cell: string): Verdict {
  const word = cell.toLowerCase().replace(/\.$/, "");
  const verdict = VERDICTS.find((known) => known === word);
  if (verdict) return verdict;
  throw new InputError(`${quote(cell)} is not a verdict: write won, lost or unsettled`);
}
