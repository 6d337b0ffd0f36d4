// A file that gives verdicts: a table of them, a winnable list in any format, or a list of the records.

import { checkDealFits, type Deal, parseSetDeal } from "../engine/deals.js";
import { atPlace, InputError } from "../engine/errors.js";
import { jsonFrom } from "../engine/formats/input.js";
import { isCustomName, parseRules } from "../engine/games.js";
import type { Rules } from "../engine/rules.js";
import { isRecord } from "../engine/values.js";
import { dealInCell, numberInCell, plainWhole } from "../files/cells.js";
import { checkVersion } from "../files/failure.js";
import { wordIn } from "../files/json-list.js";
import { readRecords } from "../files/record-reader.js";
import type { Cells, RowReader, Sheet } from "../files/sheet.js";
import { type UserFile, wholeFile } from "../files/user-file.js";
import type { Result } from "../report/checks/comparison.js";
import { isBoard } from "../runs/deals/boards.js";
import { parseDealList } from "../runs/deals/deal-list.js";
import { LIST_IN_JSON, type ListHeading, readListHeading } from "../runs/deals/list-heading.js";
import { areOpposed, DEALS_COLUMNS, playerIn } from "../runs/rows.js";
import { parseBudget } from "../solver/budget.js";
import { VERDICTS, type Verdict } from "../solver/prove.js";
import { printable, quote } from "../text.js";

export interface VerdictRow extends Result {
  /** Undefined in a file with no `game` column. */
  readonly rules: Rules | undefined;
  readonly deal: Deal;
  /** The moves that are said to win it. */
  readonly line?: string;
  /** A count of cards up, or NaN for a cell that holds something else, and whether it is the most. */
  readonly cards?: number;
  readonly proved?: boolean;
  /** The board, as text, if it is not a numbered deal's: in a baseline, or an export of a user's own. */
  readonly position?: string;
  /** The strategy that played it, in a simulation's table. Its loss then proves nothing. */
  readonly simulated?: string;
  /** The `case`, `after` and `proof` columns, which only a baseline has. */
  readonly name?: string;
  readonly after?: string;
  readonly proof?: string;
}

interface VerdictFile {
  readonly rows: readonly VerdictRow[];
  /** The budget that a heading gives: at which a list was made, or a table's effort was recorded. */
  readonly listedAt?: number;
  readonly recordedAt?: number;
}

/** The newest that a verdict file's heading may name. Version 2 adds the `position` column, and version 3 rule files. */
const VERDICT_FILE_VERSION = 3;

const COLUMNS = ["game", "deal", "verdict", "nodes", "ms", "case", "after", "proof"];

/** What we and other solvers call the two columns that a table of verdicts needs, best first. */
const HEADERS = ["deal", "seed"].flatMap((deal) =>
  ["verdict", "outcome", "result"].map((verdict) => [deal, verdict]),
);
const EXPORT_HEADER = ["game", "deal", "difficulty", "column1"];

/** Other solvers' words. One that leaves any doubt of a proof is unsettled. */
const WORDS: Readonly<Record<Verdict, RegExp>> = {
  won: /^(won|win|winnable|solved|solvable)$/,
  lost: /^(lost|unwinnable|unsolvable|impossible)$/,
  unsettled:
    /^(unsettled|unsolved|unknown|undecided|intractable|terminated|crashed|timed?[ _-]?out|out[ _-]of[ _-]memory)$/,
};

/** In a list of a user's boards, each name stands under a comment that has its board. */
const LISTED_BOARD = /^#\s(\{.*\})\s*\n\s*(board:\d+)\s*$/gm;

/** Under the heading of a list of a rule file's deals. */
const RULES_LINE = /^# rules (\{.*\})\s*$/m;

export function keyOf({ rules, deal, name }: Pick<VerdictRow, "rules" | "deal" | "name">): string {
  return `${rules?.name} ${deal} ${name ?? ""}`;
}

export function readVerdictFile(path: string): VerdictFile {
  const file = wholeFile(path);
  const listed = readListHeading(file);
  if (listed) return listOf(file, listed);
  const exported: VerdictRow[] = [];
  const byKey = new Map<string, VerdictRow>();
  const table = (sheet: Sheet): RowReader<VerdictRow> | undefined => {
    if (sheet.required === EXPORT_HEADER) {
      if (sheet.columns.includes("verdict")) return undefined;
      return { read: (cells) => exportedRow(cells, sheet), take: (row) => exported.push(row) };
    }
    const version = factIn(sheet, /version (\d+)/);
    checkVersion(file.source, version, VERDICT_FILE_VERSION);
    return {
      ours: COLUMNS,
      read: (cells) => readRow(cells, sheet, version),
      take: (row) => enter(byKey, keyOf(row), row),
    };
  };
  const take = (entry: unknown): unknown => exported.push(exportedEntry(entry));
  const json = { ...LIST_IN_JSON, accepts: isRecord, take };
  const form = readRecords(file, { json, headers: [EXPORT_HEADER, ...HEADERS], table });
  const name = printable(file.source);
  if (form === "lines") {
    const fault = /\S/.test(file.text) ? "has no header with deal and verdict columns" : "is empty";
    throw new InputError(`${name} ${fault}: give a run, or a CSV file that has both`);
  }
  if (form === "json" || form.required === EXPORT_HEADER) return { rows: exported };
  if (byKey.size === 0) throw new InputError(`${name} has no rows: give one with deals`);
  const budget = factIn(form, /budget (\w+)/);
  const rows = withPlayer(form, [...byKey.values()]);
  return { rows, recordedAt: budget === undefined ? undefined : parseBudget(budget) };
}

function factIn({ preamble }: Sheet, fact: RegExp): string | undefined {
  return fact.exec(preamble.find((line) => line.includes("# solitaire ")) ?? "")?.[1];
}

/** Before version 3 a simulation's table did not say so. It took time, but no nodes, as no proof can. */
function withPlayer({ columns }: Sheet, rows: readonly VerdictRow[]): readonly VerdictRow[] {
  const isSimulation =
    DEALS_COLUMNS.every((name) => columns.includes(name)) &&
    rows.every(({ nodes, simulated }) => nodes === 0 && !simulated) &&
    rows.some(({ verdict, ms }) => verdict === "lost" && ms);
  return isSimulation ? rows.map((row) => ({ ...row, simulated: "a strategy" })) : rows;
}

/** Of two rows with one key, the first proof stands. */
export function enter(rows: Map<string, VerdictRow>, key: string, row: VerdictRow): void {
  const earlier = rows.get(key);
  const isElsewhere = earlier?.after !== row.after || earlier?.position !== row.position;
  if (earlier && (areOpposed(earlier.verdict, row.verdict) || isElsewhere)) {
    throw new InputError(`deal ${row.deal} is there twice, and the rows disagree: delete one`);
  }
  if (
    !earlier ||
    earlier.verdict === "unsettled" ||
    (row.verdict === "won" && row.line && !earlier.line)
  )
    rows.set(key, row);
}

function readRow(cells: Cells, { delimiter, required }: Sheet, version?: string): VerdictRow {
  const [dealCell = "", verdictCell = ""] = required.map(cells);
  const deal = dealInCell(dealCell, delimiter);
  const game = cells("game");
  const rules =
    game === "" ? undefined : parseRules(game.startsWith("{") ? (jsonFrom(game) as object) : game);
  if (rules) checkDealFits(rules, deal);
  return {
    rules,
    deal,
    verdict: parseVerdict(verdictCell),
    nodes: numberInCell(plainWhole(cells("nodes")), delimiter),
    ms: numberInCell(cells("ms"), delimiter),
    // A name that looks like a formula is written with an apostrophe before it.
    name: cells("case").replace(/^'(?=[=+@-])/, ""),
    after: cells("after"),
    proof: cells("proof"),
    line: cells("line"),
    cards: countIn(cells("cards")),
    proved: /^(yes|true)\.?$/i.test(cells("proved")),
    simulated: playerIn(cells),
    // In any other file, a column of that name is the user's own.
    position: Number(version) >= 2 ? cells("position") : "",
  };
}

function countIn(cell: string): number | undefined {
  if (cell === "") return undefined;
  return /^([1-4]?\d|5[0-2])([.,]0*)?$/.test(cell) ? Number.parseInt(cell, 10) : Number.NaN;
}

function parseVerdict(cell: string): Verdict {
  const word = cell.toLowerCase().replace(/\.$/, "");
  const verdict = VERDICTS.find((known) => WORDS[known].test(word));
  if (verdict) return verdict;
  throw new InputError(`${quote(cell)} is not a verdict: write won, lost or unsettled`);
}

function listOf(file: UserFile, { verdict, game, budget }: ListHeading): VerdictFile {
  const deals = parseDealList(file) ?? [];
  return atPlace({ source: file.source }, () => {
    const own = RULES_LINE.exec(file.text)?.[1];
    const rules = parseRules(own && isCustomName(game) ? (jsonFrom(own) as object) : game);
    const boards = new Map<Deal | undefined, string | undefined>();
    for (const [, comment = "", deal] of file.text.matchAll(LISTED_BOARD)) {
      const entry = jsonFrom(comment);
      boards.set(deal, isRecord(entry) ? wordIn(entry.board) : undefined);
    }
    return {
      rows: Array.from(deals, (deal) => ({ rules, deal, verdict, position: boards.get(deal) })),
      listedAt: parseBudget(budget),
    };
  });
}

function exportedRow(cells: Cells, { delimiter }: Sheet): VerdictRow {
  return {
    rules: parseRules(cells("game")),
    deal: dealInCell(cells("deal"), delimiter),
    verdict: "won",
    line: cells("line"),
    position: isBoard(cells("deal")) ? cells("board") : undefined,
  };
}

function exportedEntry(entry: unknown): VerdictRow {
  const { deal: given, position, line } = isRecord(entry) ? entry : {};
  const game = isRecord(position) ? position.game : undefined;
  if (typeof game !== "string" && !isRecord(game))
    throw new InputError("it has no position: give an export of winnable");
  const deal = parseSetDeal(wordIn(given) ?? "");
  return {
    rules: parseRules(game),
    deal,
    verdict: "won",
    line: Array.isArray(line) ? line.join(" ") : undefined,
    position: isBoard(deal) ? JSON.stringify(position) : undefined,
  };
}
