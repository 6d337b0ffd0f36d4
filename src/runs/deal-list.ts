import { JSONParser } from "@streamparser/json";
import { parseDeal } from "../engine/deals.js";
import { InputError } from "../engine/errors.js";
import { isRecord } from "../engine/formats/input.js";
import { dealInCell } from "../files/cells.js";
import { warn } from "../files/failure.js";
import {
  atLine,
  bareCell,
  cellsOf,
  checkVersion,
  DELIMITERS,
  findSheet,
  forEachRow,
  isFiller,
  readSheetText,
} from "../files/sheet.js";
import { matchesOver, printable, quote, withCommas } from "../text.js";
import {
  type DealSet,
  dealSetFromRanges,
  MAX_SET_SIZE,
  parseDealSet,
  rangesIn,
} from "./deal-set.js";
import { type KeyRange, KeyRanges } from "./key-ranges.js";
import { DEALS_COLUMNS } from "./rows.js";

/** Of the lists and exports that `winnable` writes. */
export const LIST_VERSION = 1;

/** Of the separators on one line of a list: enough for a comma and a space after each deal. */
const MAX_SEPARATORS = 2 * MAX_SET_SIZE;
/** In characters, from one JSON entry to the next. An export's take about 1,500. */
const LONGEST_ENTRY = 200_000;
const JSON_PIECE = 2 ** 16;

/** Takes each deal or range as it is read, so that a long list is never held twice. */
type Sink = (ranges: Iterable<KeyRange>) => void;

/** A set of deals as a command line gives it: "1-100,250", or "@FILE" for a list. */
export function readDealSet(text: string): DealSet {
  if (!text.startsWith("@")) return parseDealSet(text);
  const path = text.slice(1);
  if (path === "") throw new InputError("@ needs a file's name after it, as in @deals.txt");
  const all = new KeyRanges();
  readList(path, readSheetText(path), (ranges) => {
    for (const range of ranges) all.add(range);
  });
  if (all.length > 0) return dealSetFromRanges(all);
  throw new InputError(`${printable(path)} lists no deals: write one deal number a line`);
}

function readList(path: string, text: string, add: Sink): void {
  if (/^\s*(\{|\[\s*[\d"{\]])/.test(text)) {
    readJson(path, text, add);
    return;
  }
  checkVersion(path, /^"?# solitaire winnable, version (\d+)/.exec(text)?.[1], LIST_VERSION);
  const sheet = findSheet(path, text, ["deal"]) ?? findSheet(path, text, ["deals"]);
  if (!sheet) {
    readLines(path, text, add);
    return;
  }
  forEachRow(sheet, {
    // A row that is commented out of a run's table is out of it as a list too.
    ours: [...DEALS_COLUMNS, "deals"],
    read: (cells) => [...rangesInCell(cells("deal") || cells("deals"), sheet.delimiter)],
    take: add,
  });
}

/** An export of `winnable`, or a bare list of deals. It is parsed an entry at a time. */
function readJson(path: string, text: string, add: Sink): void {
  const paths = /^\s*\[/.test(text) ? ["$.*"] : ["$.version", "$.deals.*"];
  const parser = new JSONParser({ paths, keepStack: false });
  let entries = 0;
  let sinceEntry = 0;
  parser.onValue = ({ value, key, parent }): void => {
    if (!Array.isArray(parent)) {
      if (key === "version") checkVersion(path, value, LIST_VERSION);
      return;
    }
    entries++;
    sinceEntry = 0;
    const deal: unknown = isRecord(value) ? value.deal : value;
    if (typeof deal !== "string" && typeof deal !== "number") {
      throw new InputError(`${printable(path)}: entry ${entries} names no deal: give it a "deal"`);
    }
    add(rangesIn(parseDeal(String(deal))));
  };
  try {
    for (let start = 0; start < text.length; start += JSON_PIECE) {
      if (sinceEntry > LONGEST_ENTRY + JSON_PIECE) {
        throw new InputError(
          `${printable(path)} has over ${withCommas(LONGEST_ENTRY)} characters with no deal in them: check that it is the right file`,
        );
      }
      sinceEntry += JSON_PIECE;
      parser.write(text.slice(start, start + JSON_PIECE));
    }
    if (!parser.isEnded) parser.end();
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${printable(path)} is not complete JSON: export it again`);
  }
}

function rangesInCell(cell: string, delimiter: string): Iterable<KeyRange> {
  return rangesIn(/\d\s*[-–]/.test(cell) ? cell : dealInCell(cell, delimiter));
}

/** Deals and ranges, with `#` comments. A first line that starts with a word is a title. */
function readLines(path: string, text: string, add: Sink): void {
  let number = 0;
  let isFirst = true;
  let numberedTitle: string | undefined;
  for (const { 0: raw, index } of text.matchAll(/[^\n]*\n?/g)) {
    atLine(path, ++number, () => {
      checkSeparators(raw);
      const line = raw.replace(/^[\s,;]+|\n/g, "");
      const isTitle = isFirst && /^"?(?!pysol)\p{L}{2}/iu.test(line);
      if (isFirst && line !== "") checkNotATable(text.slice(index).split("\n", 2), isTitle);
      isFirst &&= line === "";
      if (isFiller(line.replace(/^[\s",;]+/, ""))) return;
      const words = line.replace(/(?<=.)#.*/, "");
      if (!isTitle) readLine(words, add);
      else if (/\d/.test(words)) numberedTitle = `line ${number}: ${quote(words.trim())}`;
    });
  }
  if (numberedTitle) {
    warn(
      `${path}, ${numberedTitle} is skipped as a title: put any deals in it on a line of their own`,
    );
  }
}

function checkSeparators(line: string): void {
  if (!matchesOver(line, /[,;\t ]/g, MAX_SEPARATORS)) return;
  throw new InputError(
    `it has more cells than the limit of ${withCommas(MAX_SET_SIZE)} deals: check that this is the right file`,
  );
}

/**
 * A table's other columns must not pass for deals. Its header has several names, or, as pandas and
 * spreadsheets write it, leaves blank or marks with # a first column that numbers the rows.
 */
function checkNotATable([first = "", second = ""]: readonly string[], isTitle: boolean): void {
  const hasNames = isTitle && /[,;\t]"?\p{L}/u.test(first.replace(/^[\s,;]+|#.*/g, ""));
  const hasIndex = DELIMITERS.some((delimiter) => {
    const [header = [], row = []] = [first, second].map((line) =>
      cellsOf(line, delimiter).map(bareCell),
    );
    const isRowOfNumbers = row.length === header.length && /^\d+$/.test(row[0] ?? "") && row[1];
    return /^#?$/.test(header[0] ?? "") && header[1] && isRowOfNumbers;
  });
  if (!hasNames && !hasIndex) return;
  throw new InputError(
    'none of these columns is named "deal": rename the one that holds the deals',
  );
}

function readLine(line: string, add: Sink): void {
  if (/^[1-9]\d{0,2}(,\d{3}){1,6}[\s,;]*$/.test(line)) {
    throw new InputError(
      `${quote(line.replace(/(?<=\d)[\s,;]+$/, ""))} may be one deal or several: write one deal a line, with no commas`,
    );
  }
  if (!/[".+\u00a0\u2009\u202f]/.test(line)) {
    add(rangesIn(bareCell(line)));
    return;
  }
  for (const [cell] of line.matchAll(/"[^"]*"|[^",;\t ]+/g)) {
    if (bareCell(cell) !== "") add(rangesInCell(bareCell(cell), ","));
  }
}
