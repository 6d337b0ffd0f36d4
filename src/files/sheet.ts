// A CSV table as a spreadsheet or an editor may have saved it.
import { CsvError, type Options, Parser } from "csv-parse";
import { parse } from "csv-parse/sync";
import { atPlace, InputError } from "../engine/errors.js";
import { warn } from "./failure.js";
import { forEachLine, LONGEST_LINE, type UserFile } from "./user-file.js";

const LONGEST_HEADER = 100_000;
/** In characters. The parser is given many lines at once, since each call has its cost. */
const BATCH = 16_384;
export const DELIMITERS = [",", ";", "\t"];
/** Titles and export details may stand above the header. */
const HEADER_WITHIN_LINES = 50;
const FIRST_ROW_WITHIN_LINES = 1000;
/** Such as #N/A and #DIV/0!, which look like comments. */
const SPREADSHEET_ERROR = /^#(N\/A|[A-Z/0]+[!?])/;
/** What a row of totals has in our columns. A row whose own name is "Total" has more. */
const SUM = /^[\d.,' e+%-]{0,30}$/i;

/** Where a table starts, and how it is laid out. */
export interface Sheet {
  readonly delimiter: string;
  /** As they are written, and in lower case. */
  readonly header: readonly string[];
  readonly columns: readonly string[];
  /** The columns by which it was found. */
  readonly required: readonly string[];
  /** The lines above the header. */
  readonly preamble: readonly string[];
  readonly firstRow: readonly string[];
}

/** A row's cells by column name. A column that the file lacks gives "". */
export type Cells = (column: string) => string;

export interface RowReader<Entry> {
  /** Besides the required ones, the columns in which a first cell with a # comments its row out. */
  readonly ours?: readonly string[];
  /** Changes nothing, since it is also tried on lines that may be no rows. */
  readonly read: (cells: Cells) => Entry;
  readonly take: (entry: Entry, record: readonly string[]) => void;
  readonly onComment?: (record: readonly string[]) => void;
}

/** For each set of columns in turn, the table whose header has them all, if there is one. */
export function* findSheets(
  { source, text }: UserFile,
  headers: readonly (readonly string[])[],
): Generator<Sheet> {
  const lines = text.split("\n", FIRST_ROW_WITHIN_LINES);
  for (const required of headers) {
    const sheet = findSheet(lines, required);
    if (!sheet) continue;
    const { columns, preamble } = sheet;
    const twice = required.find((name) => columns.indexOf(name) !== columns.lastIndexOf(name));
    const place = { source, line: preamble.length + 1 };
    if (twice) throw new InputError(`two columns are named ${twice}: rename one`, place);
    yield sheet;
  }
}

/**
 * A line that starts with # is the header only if no other line is. One word can be chance in a
 * comment, so where one column is required, the row under it must also have as many cells.
 */
function findSheet(lines: readonly string[], required: readonly string[]): Sheet | undefined {
  let commented: Sheet | undefined;
  for (const [index, line] of lines.slice(0, HEADER_WITHIN_LINES).entries()) {
    const words = bareCell(line.slice(0, LONGEST_HEADER)).toLowerCase();
    if (!required.every((name) => words.includes(name))) continue;
    const [preamble, below] = [lines.slice(0, index), lines.slice(index + 1)];
    const row = below.find((each) => !isFiller(bareCell(each))) ?? below[0] ?? "";
    for (const delimiter of DELIMITERS) {
      const header = cellsOf(line, delimiter);
      const columns = header.map((name) => bareCell(name).toLowerCase());
      if (!required.every((name) => columns.includes(name))) continue;
      const firstRow = cellsOf(row, delimiter);
      const sheet = { delimiter, header, columns, required, preamble, firstRow };
      if (!columns[0]?.startsWith("#")) return sheet;
      const reachesAll = required.every((name) => columns.indexOf(name) < firstRow.length);
      if (firstRow.length === header.length || (required.length > 1 && reachesAll))
        commented = sheet;
    }
  }
  return commented;
}

function optionsFor(delimiter: string): Options {
  return {
    delimiter,
    record_delimiter: "\n",
    ltrim: delimiter !== "\t",
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    max_record_size: 3 * LONGEST_LINE,
  };
}

/** The cells of one line near the top of a file. One too long for a header, or not CSV, has none. */
export function cellsOf(line: string, delimiter: string): string[] {
  try {
    return line.length > LONGEST_HEADER ? [] : (parse(line, optionsFor(delimiter))[0] ?? []);
  } catch {
    return [];
  }
}

/** Hands over the rows under the header, and warns of any above it. */
export function forEachRow<Entry>(file: UserFile, sheet: Sheet, given: RowReader<Entry>): void {
  const { delimiter, columns, required, preamble } = sheet;
  const reader = { ...given, ours: [...required, ...(given.ours ?? [])] };
  parseRows(file, sheet, (record, line) => {
    const cells = record.map(bareCell);
    const first = cells.findIndex(Boolean);
    if (first < 0 || columns.every((name, index) => name === cells[index]?.toLowerCase())) return;
    const isMarked = isFiller(cells[first] as string);
    const isInOurs = reader.ours.includes(columns[first] ?? "");
    if (!isMarked || (!isInOurs && isRow(sheet, cells, reader))) {
      reader.take(readRow(sheet, cells, reader), record);
      return;
    }
    reader.onComment?.(record);
    if (isInOurs || !isShapedLikeRow(sheet, cells)) return;
    warn(`${file.source}, line ${line}: it is no valid row, and is skipped as a comment`);
  });
  const stray = preamble.findIndex(
    (line) =>
      !isFiller(bareCell(line)) && isRow(sheet, cellsOf(line, delimiter).map(bareCell), reader),
  );
  if (stray >= 0) {
    warn(
      `${file.source}, line ${stray + 1}: it is skipped with all else above the header: if it is a row, move the header to the top`,
    );
  }
}

/** The parser is a stream, but holds nothing back: it has done its work when a call returns. */
function parseRows(
  file: UserFile,
  { delimiter, preamble }: Sheet,
  take: (record: string[], line: number) => void,
): void {
  const { source } = file;
  const headerLine = preamble.length + 1;
  let [line, batch, sinceRow] = [headerLine, "", 0];
  const parser = new Parser({
    ...optionsFor(delimiter),
    on_record(record, { lines }): null {
      [line, sinceRow] = [headerLine + lines, 0];
      atPlace({ source, line }, () => take(record, line));
      return null;
    },
  }).on("error", () => undefined);
  const check = ({ errored }: Parser): void => {
    if (errored && !(errored instanceof CsvError)) throw errored;
    if (!errored && sinceRow <= LONGEST_LINE + BATCH) return;
    throw new InputError("a quotation mark is not closed: mend it", { source, line: line + 1 });
  };
  forEachLine(file, {
    take(text, number): void {
      if (number <= headerLine) return;
      batch += `${text}\n`;
      sinceRow += text.trim().length;
      if (batch.length < BATCH) return;
      parser.write(batch);
      batch = "";
      check(parser);
    },
  });
  check(parser.end(batch));
}

function readRow<Entry>(
  { columns }: Sheet,
  cells: readonly string[],
  { ours = [], read }: RowReader<Entry>,
): Entry {
  if (cells.slice(columns.length).some(Boolean)) {
    throw new InputError("it has more cells than the header: remove any thousands separators");
  }
  const isSum = (cell: string, at: number): boolean =>
    at === 0 || !ours.includes(columns[at] ?? "") || SUM.test(cell);
  if (/^(grand )?(totals?|sum):?$/i.test(cells[0] ?? "") && cells.every(isSum)) {
    throw new InputError("it is a row of totals, not a deal: delete it");
  }
  return read((column) => cells[columns.indexOf(column)] ?? "");
}

function isRow<Entry>(sheet: Sheet, cells: readonly string[], reader: RowReader<Entry>): boolean {
  try {
    readRow(sheet, cells, reader);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** "#12,2,lsot" is more likely a row with a slip in it than a remark. */
function isShapedLikeRow({ columns }: Sheet, cells: readonly string[]): boolean {
  const [first = "", ...rest] = cells.filter(Boolean);
  return /^#\S/.test(first) && rest.length > 0 && cells.length === columns.length;
}

/** Whether a line is blank, a comment, or a code fence that was copied with the text. */
export function isFiller(line: string): boolean {
  return /^(#|```|$)/.test(line) && !SPREADSHEET_ERROR.test(line);
}

/** A cell without the spaces, quotation marks and full-width forms that may have crept in. */
export function bareCell(cell: string): string {
  return cell
    .normalize("NFKC")
    .trim()
    .replace(/^"(.*)"$/s, "$1")
    .trim();
}
