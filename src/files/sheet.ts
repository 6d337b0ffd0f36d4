import { CsvError, type Info, type Options, parse } from "csv-parse/sync";
import { atPlace, InputError } from "../engine/errors.js";
import { matchesOver, printable, withCommas } from "../text.js";
import { warn } from "./failure.js";
import { readUserText } from "./read.js";

/** The largest list or verdict file that is read. */
export const SHEET_LIMIT_MB = 256;
const MAX_LINES = 20_000_000;
/** In characters. The longest line of moves fits in a row. */
export const LONGEST_ROW = 2_000_000;
export const TOO_LONG = `it is over the limit of ${withCommas(LONGEST_ROW)} characters: check that this is the right file`;
const LONGEST_HEADER = 100_000;

export const DELIMITERS = [",", ";", "\t"];
/** Titles and export details may stand above the header. */
const HEADER_WITHIN_LINES = 50;
/** Such as #N/A and #DIV/0!, which look like comments. */
const SPREADSHEET_ERROR = /^#(N\/A|[A-Z/0]+[!?])/;
/** What a row of totals has in our columns. A row whose own name is "Total" has more. */
const SUM = /^[\d.,' e+%-]{0,30}$/i;

/** A CSV file's text as a spreadsheet or an editor may have saved it, and where its table starts. */
export interface Sheet {
  readonly path: string;
  readonly text: string;
  readonly delimiter: string;
  /** As they are written, and in lower case. */
  readonly header: readonly string[];
  readonly columns: readonly string[];
  /** The lines above the header. */
  readonly preamble: readonly string[];
}

/** A row's cells by column name. A column that the file lacks gives "". */
export type Cells = (column: string) => string;

/** What to do with a table's rows. An `InputError` from any of these gains the path and the line. */
interface RowReader<Entry> {
  /** The columns in which a first cell that starts with # comments its row out. */
  readonly ours: readonly string[];
  /** Changes nothing, since it is also tried on lines that may be no rows. */
  readonly read: (cells: Cells) => Entry;
  readonly take: (entry: Entry, record: readonly string[]) => void;
  readonly onComment?: (record: readonly string[]) => void;
}

/** The text of a list or a table, within the limits. */
export function readSheetText(path: string): string {
  const text = readUserText(path, SHEET_LIMIT_MB);
  if (!matchesOver(text, /\n/g, MAX_LINES)) return text;
  throw new InputError(
    `${printable(path)} is over the limit of ${withCommas(MAX_LINES)} lines: check that it is the right file`,
  );
}

/**
 * The table whose header has all these columns, if there is one. A line that starts with # is its
 * header only if no other line is. One word can be chance in a comment, so where one column is
 * required, the row under it must also have as many cells.
 */
export function findSheet(
  path: string,
  text: string,
  required: readonly string[],
): Sheet | undefined {
  const lines = text.split("\n", HEADER_WITHIN_LINES);
  let commented: Sheet | undefined;
  for (const [index, line] of lines.entries()) {
    for (const delimiter of DELIMITERS) {
      const header = cellsOf(line, delimiter);
      const columns = header.map((name) => bareCell(name).toLowerCase());
      if (!required.every((name) => columns.includes(name))) continue;
      const sheet = { path, text, delimiter, header, columns, preamble: lines.slice(0, index) };
      if (!columns[0]?.startsWith("#")) return checked(sheet, required);
      const below = lines.slice(index + 1);
      const firstRow = below.find((row) => !isFiller(bareCell(row))) ?? below[0] ?? "";
      const width = cellsOf(firstRow, delimiter).length;
      const reachesAll = required.every((name) => columns.indexOf(name) < width);
      if (width === header.length || (required.length > 1 && reachesAll)) commented = sheet;
    }
  }
  return commented && checked(commented, required);
}

function checked(sheet: Sheet, required: readonly string[]): Sheet {
  const { path, text, columns, preamble } = sheet;
  const twice = required.find((name) => columns.indexOf(name) !== columns.lastIndexOf(name));
  if (twice)
    throw lineError(path, preamble.length + 1, `two columns are named ${twice}: rename one`);
  for (let start = 0, line = 1; start < text.length; line++) {
    const end = text.indexOf("\n", start) + 1 || text.length;
    if (end - start > LONGEST_ROW) throw lineError(path, line, TOO_LONG);
    start = end;
  }
  return sheet;
}

function optionsFor(delimiter: string): Options {
  return {
    delimiter,
    record_delimiter: "\n",
    ltrim: delimiter !== "\t",
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    max_record_size: 3 * LONGEST_ROW,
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

/**
 * Hands over the rows under the header, and warns of any above it. `rest` is what follows the sheet's
 * own text, in a file too large to hold.
 */
export function forEachRow<Entry>(
  sheet: Sheet,
  reader: RowReader<Entry>,
  rest: Iterable<string> = [],
): void {
  const { path, text, delimiter, columns, preamble } = sheet;
  const headerLine = preamble.length + 1;
  const onRecord = (record: string[], lines: number): void => {
    const cells = record.map(bareCell);
    const first = cells.findIndex(Boolean);
    if (first < 0 || columns.every((name, index) => name === cells[index]?.toLowerCase())) return;
    atLine(path, headerLine + lines, () => {
      const isMarked = isFiller(cells[first] as string);
      const isInOurs = reader.ours.includes(columns[first] ?? "");
      if (!isMarked || (!isInOurs && isRow(sheet, cells, reader))) {
        reader.take(readRow(sheet, cells, reader), record);
        return;
      }
      reader.onComment?.(record);
      if (isInOurs || !isShapedLikeRow(sheet, cells)) return;
      warn(`${path}, line ${headerLine + lines}: it is no valid row, and is skipped as a comment`);
    });
  };
  const rows = text.slice(text.split("\n", headerLine).join("\n").length + 1);
  parsePieces(sheet, rows, rest, onRecord);
  const stray = preamble.findIndex(
    (line) =>
      !isFiller(bareCell(line)) && isRow(sheet, cellsOf(line, delimiter).map(bareCell), reader),
  );
  if (stray >= 0) {
    warn(
      `${path}, line ${stray + 1}: it is skipped with all else above the header: if it is a row, move the header to the top`,
    );
  }
}

/** Parses the whole lines of each piece. A cell whose quotation marks are still open waits for more. */
function parsePieces(
  { path, delimiter, preamble }: Sheet,
  first: string,
  rest: Iterable<string>,
  onRecord: (record: string[], line: number) => void,
): void {
  let pending = first;
  let linesDone = 0;
  const parseUpTo = (end: number): boolean => {
    const text = pending.slice(0, end);
    let lines = 0;
    const onEach = (record: string[], info: Info): null => {
      lines = info.lines;
      onRecord(record, linesDone + lines);
      return null;
    };
    try {
      parse(text, { ...optionsFor(delimiter), on_record: onEach });
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      pending = pending.slice(lines && text.split("\n", lines).join("\n").length + 1);
      linesDone += lines;
      return false;
    }
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) linesDone++;
    pending = pending.slice(end);
    return true;
  };
  const refusal = (cause: string): InputError =>
    lineError(path, preamble.length + linesDone + 2, cause);
  const unclosed = "a quotation mark is not closed: mend it";
  for (const piece of rest) {
    const isClosed = parseUpTo(pending.lastIndexOf("\n") + 1);
    if (pending.length > LONGEST_ROW) throw refusal(isClosed ? TOO_LONG : unclosed);
    pending += piece;
  }
  if (!parseUpTo(pending.length)) throw refusal(unclosed);
}

function readRow<Entry>(
  { columns }: Sheet,
  cells: readonly string[],
  { ours, read }: RowReader<Entry>,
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

export function checkVersion(path: string, version: unknown, newestKnown: number): void {
  if (typeof version !== "object" && Number(version) > newestKnown) {
    throw new InputError(`${printable(path)} is from a newer solitaire: upgrade to read it`);
  }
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

export function atLine<T>(source: string, line: number, read: () => T): T {
  return atPlace({ source, line }, read);
}

export function lineError(source: string, line: number, reason: string): InputError {
  return new InputError(reason, { source, line });
}
