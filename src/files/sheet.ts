import { CsvError, parse } from "csv-parse/sync";
import { type Deal, parseDeal } from "../engine/deals.js";
import { InputError } from "../engine/errors.js";
import { printable, quote, withCommas } from "../text.js";

/** The largest list or verdict file that is read. */
export const SHEET_LIMIT_MB = 256;

const DELIMITERS = [",", ";", "\t"];
/** Titles and export details may stand above the header. */
const HEADER_WITHIN_LINES = 50;
/** Such as #N/A and #DIV/0!, which look like comments. */
const SPREADSHEET_ERROR = /^#(N\/A|[A-Z/0]+[!?])/;

/** A CSV file's text as a spreadsheet or an editor may have saved it, and where its table starts. */
export interface Sheet {
  readonly path: string;
  readonly text: string;
  readonly delimiter: string;
  /** In lower case. */
  readonly columns: readonly string[];
  /** The lines above the header. */
  readonly preamble: readonly string[];
}

/** A row's cells by column name. A column that the file lacks gives "". */
export type Cells = (column: string) => string;

/** The table whose header has all these columns, if there is one. */
export function findSheet(path: string, text: string, required: string[]): Sheet | undefined {
  const lines = text.split("\n", HEADER_WITHIN_LINES);
  for (const [index, line] of lines.entries()) {
    for (const delimiter of DELIMITERS) {
      const columns = line.split(delimiter).map((name) => bareCell(name).toLowerCase());
      if (columns[0]?.startsWith("#")) continue;
      if (!required.every((name) => columns.includes(name))) continue;
      const twice = required.find((name) => columns.indexOf(name) !== columns.lastIndexOf(name));
      if (twice) throw lineError(path, index + 1, `two columns are named ${twice}: rename one`);
      return { path, text, delimiter, columns, preamble: lines.slice(0, index) };
    }
  }
  return undefined;
}

/** Visits the rows under the header. An `InputError` from `visit` gains the path and the line. */
export function forEachRow(sheet: Sheet, visit: (cells: Cells) => void): void {
  const { path, text, delimiter, columns, preamble } = sheet;
  const headerLine = preamble.length + 1;
  const onRecord = (raw: string[], { lines }: { lines: number }): null => {
    const record = raw.map(bareCell);
    const isHeaderAgain = columns.every((name, index) => name === record[index]?.toLowerCase());
    if (isHeaderAgain || isFiller(record.join(""))) return null;
    atLine(path, headerLine + lines, () => {
      if (record.slice(columns.length).some(Boolean)) {
        throw new InputError("it has more cells than the header: remove any thousands separators");
      }
      if (/^(grand )?(totals?|sum):?$/i.test(record[0] ?? "")) {
        throw new InputError("it is a row of totals, not a deal: delete it");
      }
      visit((column) => record[columns.indexOf(column)] ?? "");
    });
    return null;
  };
  try {
    parse(text.slice([...preamble, text.split("\n", headerLine).at(-1), ""].join("\n").length), {
      delimiter,
      record_delimiter: "\n",
      ltrim: delimiter !== "\t",
      relax_quotes: true,
      relax_column_count: true,
      on_record: onRecord,
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new InputError(`${printable(path)} has a quotation mark that is not closed: mend it`);
  }
}

export function checkVersion(path: string, version: unknown, newestKnown: number): void {
  if (Number(version) > newestKnown) {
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

export function atLine<T>(path: string, line: number, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? lineError(path, line, error.message) : error;
  }
}

function lineError(path: string, line: number, message: string): InputError {
  return new InputError(`${printable(path)}, line ${withCommas(line)}: ${message}`);
}

/** A deal, even if a spreadsheet has written it as 1,234 or 1.234 or 1 234 or 1234.0. */
export function dealInCell(cell: string, delimiter: string): Deal {
  const fix = "format the column as plain whole numbers and save it again";
  const [, lead, fraction = "", exponent] = /^(\d)(?:[.,](\d+))?e\+?(\d+)$/i.exec(cell) ?? [];
  if (lead !== undefined) {
    const places = Number(exponent);
    const hasEveryDigit = fraction.length >= places && Number(fraction.slice(places)) === 0;
    if (hasEveryDigit) return parseDeal(lead + fraction.slice(0, places));
    throw new InputError(`the deal ${quote(cell)} may have lost digits to its exponent: ${fix}`);
  }
  if (/^[1-9]\d{0,2}[.,]000$/.test(cell) && !cell.includes(delimiter)) {
    const units = cell.slice(0, -4);
    throw new InputError(`the deal ${quote(cell)} may be ${units} or ${units}000: ${fix}`);
  }
  return parseDeal(plainWhole(cell));
}

/** A whole number's digits without thousands separators or a zero fraction. Other text is kept. */
export function plainWhole(cell: string): string {
  const [, grouped] = /^([1-9]\d{0,2}([,.' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?$/.exec(cell) ?? [];
  return grouped?.replace(/\D/g, "") ?? cell.replace(/^(\d+)[.,]0+$/, "$1");
}

/** A measurement such as a time, or undefined if the cell holds none. */
export function numberInCell(cell: string, delimiter: string): number | undefined {
  const decimalComma = delimiter !== "," && /,\d*(e[-+]?\d+)?$/i.test(cell);
  const plain = decimalComma
    ? cell.replace(/[.' ]/g, "").replace(",", ".")
    : cell.replace(/[,' ]/g, "");
  return /^\d*\.?\d+(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : undefined;
}
