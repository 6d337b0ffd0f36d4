import { parseDeal } from "../engine/deals.js";
import { InputError } from "../engine/errors.js";
import { readUserText } from "../files/read.js";
import {
  atLine,
  bareCell,
  checkVersion,
  dealInCell,
  findSheet,
  forEachRow,
  isFiller,
  SHEET_LIMIT_MB,
} from "../files/sheet.js";
import { printable, quote } from "../text.js";
import { addDeals, type DealSet, dealSetFromRanges, parseDealSet } from "./deal-set.js";
import { KeyRanges } from "./key-ranges.js";

/** Of the lists and exports that `winnable` writes. */
export const LIST_VERSION = 1;

/** Takes each deal or range as it is read, so that a long list is never held twice. */
type Sink = (deals: string) => void;

/** A set of deals as a command line gives it: "1-100,250", or "@FILE" for a list. */
export function readDealSet(text: string): DealSet {
  if (!text.startsWith("@")) return parseDealSet(text);
  const path = text.slice(1);
  if (path === "") throw new InputError("@ needs a file's name after it, as in @deals.txt");
  const ranges = new KeyRanges();
  readList(path, readUserText(path, SHEET_LIMIT_MB), (deals) => addDeals(ranges, deals));
  if (ranges.length > 0) return dealSetFromRanges(ranges);
  throw new InputError(`${printable(path)} lists no deals: write one deal number a line`);
}

function readList(path: string, text: string, add: Sink): void {
  if (/^\s*(\{|\[\s*[\d"{\]])/.test(text)) {
    readJson(path, text, add);
    return;
  }
  checkVersion(path, /^"?# solitaire winnable, version (\d+)/.exec(text)?.[1], LIST_VERSION);
  const sheet = findSheet(path, text, ["deal"]) ?? findSheet(path, text, ["deals"]);
  if (!sheet) readLines(path, text, add);
  else
    forEachRow(sheet, (cells) =>
      add(dealsInCell(cells("deal") || cells("deals"), sheet.delimiter)),
    );
}

/** An export of `winnable`, or a bare list of deals. */
function readJson(path: string, text: string, add: Sink): void {
  let value: { version?: unknown; deals?: unknown };
  try {
    value = JSON.parse(text);
  } catch {
    throw new InputError(`${printable(path)} is not complete JSON: export it again`);
  }
  checkVersion(path, value.version, LIST_VERSION);
  const entries: unknown = Array.isArray(value) ? value : value.deals;
  if (!Array.isArray(entries)) return;
  for (const [index, entry] of entries.entries()) {
    const deal: unknown = entry?.deal ?? entry;
    if (typeof deal !== "string" && typeof deal !== "number") {
      throw new InputError(
        `${printable(path)}: entry ${index + 1} names no deal: give it a "deal"`,
      );
    }
    add(parseDeal(String(deal)));
  }
}

function dealsInCell(cell: string, delimiter: string): string {
  return /\d\s*[-–]/.test(cell) ? cell : dealInCell(cell, delimiter);
}

/** Deals and ranges, with `#` comments. A first line that starts with a word is a title. */
function readLines(path: string, text: string, add: Sink): void {
  let number = 0;
  let isFirst = true;
  for (const [raw] of text.matchAll(/[^\n]*\n?/g)) {
    number++;
    const line = raw.replace(/^[\s,;]+|\n/g, "");
    const isTitle = isFirst && /^"?(?!pysol)\p{L}{2}/iu.test(line);
    isFirst &&= line === "";
    if (isFiller(line.replace(/^[\s",;]+/, ""))) continue;
    const words = line.replace(/(?<=.)#.*/, "");
    atLine(path, number, () => (isTitle ? checkTitle(words) : readLine(words, add)));
  }
}

function checkTitle(line: string): void {
  if (!/[,;\t]"?\p{L}/u.test(line)) return;
  throw new InputError(
    'none of these columns is named "deal": rename the one that holds the deals',
  );
}

function readLine(line: string, add: Sink): void {
  const cells = line.match(/"[^"]*"|[^",;\t ]+/g) ?? [];
  const joined = cells.join(",");
  if (/^[1-9]\d{0,2}(,\d{3})+$/.test(joined) && /^\S+,\d{3}[\s,;]*$/.test(line)) {
    throw new InputError(
      `${quote(joined)} may be one deal or several: write one deal a line, with no commas`,
    );
  }
  if (!/[".+\u00a0\u202f]/.test(line)) add(bareCell(line));
  else for (const cell of cells.map(bareCell).filter(Boolean)) add(dealsInCell(cell, ","));
}
