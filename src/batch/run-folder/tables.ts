import type { Deal } from "../../engine/deals.js";
import { InputError } from "../../engine/errors.js";
import { linesOf, readUserText } from "../../files/read.js";
import {
  type Cells,
  dealInCell,
  findSheet,
  forEachRow,
  numberInCell,
  plainWhole,
  SHEET_LIMIT_MB,
} from "../../files/sheet.js";
import { compareDeals } from "../../runs/deal-set.js";
import { DEALS_COLUMNS, type Row, SOLUTIONS_COLUMNS } from "../../runs/rows.js";
import { VERDICTS, type Verdict } from "../../solver/prove.js";
import { printable, quote } from "../../text.js";

interface CsvLayout<Entry> {
  readonly columns: string[];
  /** Reads a line as we wrote it, which is many times quicker than parsing it as CSV. */
  readonly asWritten: (line: string) => Entry | undefined;
  readonly fromCells: (cells: Cells, delimiter: string) => Entry;
}

interface Solution {
  readonly deal: Deal;
  readonly line: string;
}

const DEAL = "(?:pysol:)?[1-9]\\d*|0";
const MEND = "restore the file, or delete the line and resume the run";

export function dealsTable(path: string, game: string): Iterable<Row> {
  /** By column. */
  const patterns = [game, DEAL, VERDICTS.join("|"), "\\d+", "\\d*", "\\d+\\.?\\d*"];
  const written = new RegExp(`^${patterns.map((pattern) => `(${pattern})`).join(",")}$`);
  const asWritten = (line: string): Row | undefined => {
    const match = written.exec(line);
    if (!match) return undefined;
    return {
      deal: match[2] as Deal,
      verdict: match[3] as Verdict,
      nodes: Number(match[4]),
      moves: match[5] ? Number(match[5]) : undefined,
      ms: Number(match[6]),
    };
  };
  const fromCells = (cells: Cells, delimiter: string): Row => {
    const plain = [
      cells("game").toLowerCase(),
      dealInCell(cells("deal"), delimiter),
      cells("verdict").toLowerCase(),
      plainWhole(cells("nodes")),
      plainWhole(cells("moves")),
      String(numberInCell(cells("ms"), delimiter)),
    ];
    const row = asWritten(plain.join(","));
    if (row) return row;
    const bad = plain.findIndex((cell, at) => !new RegExp(`^(${patterns[at]})$`).test(cell));
    const column = DEALS_COLUMNS[bad] as string;
    throw new InputError(`${column} cannot be ${quote(cells(column))} in this run: ${MEND}`);
  };
  return entriesOf(path, { columns: DEALS_COLUMNS, asWritten, fromCells });
}

export function solutionsTable(path: string, game: string): Iterable<Solution> {
  const written = new RegExp(`^${game},(${DEAL}),([\\w -]*)$`);
  const asWritten = (text: string): Solution | undefined => {
    const [, deal, line = ""] = written.exec(text) ?? [];
    return deal === undefined ? undefined : { deal, line };
  };
  const fromCells = (cells: Cells, delimiter: string): Solution => {
    const deal = dealInCell(cells("deal"), delimiter);
    const solution = asWritten([cells("game"), deal, cells("line")].join(","));
    if (solution) return solution;
    throw new InputError(`it is not a solution of this ${game} run: ${MEND}`);
  };
  return entriesOf(path, { columns: SOLUTIONS_COLUMNS, asWritten, fromCells });
}

/**
 * The entries in deal order, as often as they are asked for. A file that is as we wrote it is read
 * a line at a time. One that a spreadsheet or an editor has changed is read whole, and sorted.
 */
function entriesOf<Entry extends { deal: Deal }>(
  path: string,
  table: CsvLayout<Entry>,
): Iterable<Entry> {
  if (!isAsWritten(path, table)) return entriesInSheet(path, table);
  return {
    *[Symbol.iterator](): Iterator<Entry> {
      for (const line of linesOf(path)) {
        const entry = table.asWritten(line);
        if (entry) yield entry;
      }
    },
  };
}

/** A last line that was cut short does not count against a file: its deal is solved again. */
function isAsWritten(path: string, table: CsvLayout<{ deal: Deal }>): boolean {
  const lines = linesOf(path);
  try {
    const header = lines.next();
    if (!header.done && header.value !== table.columns.join(",")) return false;
    let previous = "";
    for (const line of lines) {
      const deal = table.asWritten(line)?.deal;
      if (deal === undefined) return lines.next().done === true;
      if (compareDeals(previous, deal) >= 0) return false;
      previous = deal;
    }
    return true;
  } finally {
    lines.return(undefined);
  }
}

function entriesInSheet<Entry extends { deal: Deal }>(
  path: string,
  table: CsvLayout<Entry>,
): Entry[] {
  const sheet = findSheet(path, readUserText(path, SHEET_LIMIT_MB), table.columns);
  if (!sheet) {
    throw new InputError(
      `${printable(path)} has lost its header, ${table.columns}: restore it, or delete the file and resume the run`,
    );
  }
  const entries = new Map<Deal, Entry>();
  forEachRow(sheet, (cells) => {
    const entry = table.fromCells(cells, sheet.delimiter);
    if (entries.has(entry.deal)) throw new InputError(`deal ${entry.deal} is there twice: ${MEND}`);
    entries.set(entry.deal, entry);
  });
  return [...entries.values()].sort((a, b) => compareDeals(a.deal, b.deal));
}
