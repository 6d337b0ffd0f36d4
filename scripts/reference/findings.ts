import { parse } from "csv-parse/sync";
import { readUserText } from "../../src/files/read.js";
import { SHEET_LIMIT_MB } from "../../src/files/user-file.js";

export interface Findings {
  readonly checked: number;
  readonly faults: readonly string[];
}

export type FileCheck = (path: string) => Findings | Promise<Findings>;

export function readTable<Column extends string>(path: string): Record<Column, string>[] {
  return parse(readUserText(path, SHEET_LIMIT_MB), { columns: true, skip_empty_lines: true });
}
