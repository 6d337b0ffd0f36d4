import {
  BOARD,
  looksLikeDeal,
  numberingOf,
  parseDeal,
  withoutComment,
} from "../../engine/deals.js";
import { InputError } from "../../engine/errors.js";
import { isRecord } from "../../engine/values.js";
import { dealInCell } from "../../files/cells.js";
import { warn } from "../../files/failure.js";
import { wordIn } from "../../files/json-list.js";
import { readRecords } from "../../files/record-reader.js";
import { bareCell, cellsOf, DELIMITERS, isFiller } from "../../files/sheet.js";
import { type UserFile, wholeFile } from "../../files/user-file.js";
import { matchesOver, printable, quote, withCommas } from "../../text.js";
import { DEALS_COLUMNS } from "../rows.js";
import {
  type DealSet,
  dealSetFromRanges,
  MAX_SET_SIZE,
  parseDealSet,
  rangesIn,
} from "./deal-set.js";
import { type KeyRange, KeyRanges } from "./key-ranges.js";
import { checkWhole, LIST_IN_JSON, readListHeading } from "./list-heading.js";

/** Of the separators on one line of a list: enough for a comma and a space after each deal. */
const MAX_SEPARATORS = 2 * MAX_SET_SIZE;

/** A set of deals as a command line gives it: "1-100,250", or "@FILE" or "pysol:@FILE" for a list. */
export function readDealSet(text: string): DealSet {
  const { prefix } = numberingOf(text.toLowerCase());
  const set =
    text[prefix.length] === "@"
      ? readListed(text.slice(prefix.length + 1), prefix)
      : parseDealSet(text);
  if (!set.text.includes(BOARD.prefix)) return set;
  throw new InputError(
    "these deals are only places in a file of boards: give that file, or the run's boards.csv, as --boards",
  );
}

function readListed(path: string, prefix: string): DealSet {
  if (path === "") throw new InputError("@ needs a file's name after it, as in @deals.txt");
  const file = wholeFile(path);
  const set = parseDealList(file, prefix);
  if (set) return set;
  throw new InputError(`${printable(file.source)} lists no deals: write one deal number a line`);
}

/** The deals in a list, or undefined if it has none. Bare numbers get the prefix. */
export function parseDealList(file: UserFile, prefix = ""): DealSet | undefined {
  const { source } = file;
  const heading = readListHeading(file);
  const all = new KeyRanges();
  const add = (ranges: Iterable<KeyRange>): void => {
    for (const range of ranges) all.add(range);
  };
  const takeEntry = (entry: unknown, number: number): void => {
    const deal = wordIn(isRecord(entry) ? entry.deal : entry);
    if (deal !== undefined) add(rangesIn(parseDeal(deal, prefix)));
    else throw new InputError(`entry ${number} names no deal: give it a "deal"`, { source });
  };
  let isFirst = true;
  let numberedTitle: string | undefined;
  /** Deals and ranges, with `#` comments. A first line that starts with a word is a title. */
  const takeLine = (raw: string, number: number): void => {
    checkSeparators(raw);
    const line = raw.replace(/^[\s,;]+/, "");
    const isTitle =
      isFirst && /^"?(?!pysol)\p{L}{2}/iu.test(line) && !looksLikeDeal(line.replace('"', ""));
    if (isFirst && line !== "")
      checkNotATable(raw, file.text.split("\n", number + 1)[number] ?? "", isTitle);
    isFirst &&= line === "";
    if (isFiller(line.replace(/^[\s",;]+/, ""))) return;
    // A line that is still only a comment is a spreadsheet's error, such as #N/A.
    const words = withoutComment(line) || line;
    if (!isTitle) add(rangesOnLine(words, prefix));
    else if (/\d/.test(words)) numberedTitle = `line ${number}: ${quote(words.trim())}`;
  };
  readRecords(file, {
    json: { ...LIST_IN_JSON, take: takeEntry },
    headers: [["deal"], ["deals"]],
    table: ({ delimiter }) => ({
      // A row that is commented out of a run's table is out of it as a list too.
      ours: [...DEALS_COLUMNS, "deals"],
      read: (cells) => [...rangesInCell(cells("deal") || cells("deals"), delimiter, prefix)],
      take: add,
    }),
    lines: { longest: Infinity, take: takeLine },
  });
  if (numberedTitle) {
    warn(
      `${source}, ${numberedTitle} is skipped as a title: put any deals in it on a line of their own`,
    );
  }
  const deals = all.length > 0 ? dealSetFromRanges(all) : undefined;
  if (heading) checkWhole(file, heading, deals);
  return deals;
}

function rangesInCell(cell: string, delimiter: string, prefix: string): Iterable<KeyRange> {
  return rangesIn(/\d\s*[-–]/.test(cell) ? cell : dealInCell(cell, delimiter, prefix), prefix);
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
function checkNotATable(first: string, second: string, isTitle: boolean): void {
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

function* rangesOnLine(line: string, prefix: string): Generator<KeyRange> {
  if (/^[1-9]\d{0,2}(,\d{3}){1,6}[\s,;]*$/.test(line)) {
    throw new InputError(
      `${quote(line.replace(/(?<=\d)[\s,;]+$/, ""))} may be one deal or several: write one deal a line, with no commas`,
    );
  }
  if (!/[".+\u00a0\u2009\u202f]/.test(line)) {
    yield* rangesIn(bareCell(line), prefix);
    return;
  }
  for (const [cell] of line.matchAll(/"[^"]*"|[^",;\t ]+/g)) {
    if (bareCell(cell) !== "") yield* rangesInCell(bareCell(cell), ",", prefix);
  }
}
