// The one way into a user's file of many records, whichever form it has.
import { forEachEntry, type JsonReader, jsonStart } from "./json-list.js";
import { findSheets, forEachRow, type RowReader, type Sheet } from "./sheet.js";
import { forEachLine, type LineReader, type UserFile } from "./user-file.js";

/** What to do with the records of each form. Only a table must be known. */
interface Readers<Entry> {
  readonly json?: JsonReader;
  /** The sets of columns that make a line a table's header, best first. */
  readonly headers: readonly (readonly string[])[];
  /** Undefined if, on a closer look, the line is no such header. */
  readonly table: (sheet: Sheet) => RowReader<Entry> | undefined;
  readonly lines?: LineReader;
}

/**
 * Hands over the entries of a JSON list, the rows of a table, or else the lines, and says which it
 * found. A refusal of one of them gains its place.
 */
export function readRecords<Entry>(
  file: UserFile,
  { json, headers, table, lines }: Readers<Entry>,
): "json" | Sheet | "lines" {
  const start = json && jsonStart(file.text);
  if (start && (json.accepts?.(start) ?? true)) {
    forEachEntry(file, json, Array.isArray(start));
    return "json";
  }
  for (const sheet of findSheets(file, headers)) {
    const rows = table(sheet);
    if (!rows) continue;
    forEachRow(file, sheet, rows);
    return sheet;
  }
  if (lines) forEachLine(file, lines);
  return "lines";
}
