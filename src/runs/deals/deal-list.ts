import {
  BOARD,
  looksLikeDeal,
  numberingOf,
  parseDeal,
  withoutComment,
} from "../../engine/deals.js";
import { atPlace, InputError } from "../../engine/errors.js";
import { isRecord } from "../../engine/formats/input.js";
import { dealInCell } from "../../files/cells.js";
import { warn } from "../../files/failure.js";
import { forEachEntry, openingOf, wordIn } from "../../files/json-list.js";
import {
  atLine,
  bareCell,
  cellsOf,
  DELIMITERS,
  findSheet,
  forEachRow,
  isFiller,
  readSheetText,
} from "../../files/sheet.js";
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
import { checkWhole, LIST_VERSION, readListHeading } from "./list-heading.js";

/** Of the separators on one line of a list: enough for a comma and a space after each deal. */
const MAX_SEPARATORS = 2 * MAX_SET_SIZE;

/** Takes each deal or range as it is read, so that a long list is never held twice. */
interface Sink {
  /** For bare numbers. */
  readonly prefix: string;
  readonly add: (ranges: Iterable<KeyRange>) => void;
}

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
  const set = parseDealList(path, readSheetText(path), prefix);
  if (set) return set;
  throw new InputError(`${printable(path)} lists no deals: write one deal number a line`);
}

/** The deals in a list's text, or undefined if it has none. */
export function parseDealList(path: string, text: string, prefix = ""): DealSet | undefined {
  const all = new KeyRanges();
  const add = (ranges: Iterable<KeyRange>): void => {
    for (const range of ranges) all.add(range);
  };
  const heading = readListHeading(path, text);
  readList(path, text, { prefix, add });
  const deals = all.length > 0 ? dealSetFromRanges(all) : undefined;
  if (heading) checkWhole(path, text, heading, deals);
  return deals;
}

function readList(path: string, text: string, sink: Sink): void {
  if (/^(\{|\[\s*[\d"{\]])/.test(openingOf(text))) {
    readJson(path, text, sink);
    return;
  }
  const sheet = findSheet(path, text, ["deal"]) ?? findSheet(path, text, ["deals"]);
  if (!sheet) {
    readLines(path, text, sink);
    return;
  }
  forEachRow(sheet, {
    // A row that is commented out of a run's table is out of it as a list too.
    ours: [...DEALS_COLUMNS, "deals"],
    read: (cells) => [...rangesInCell(cells("deal") || cells("deals"), sheet.delimiter, sink)],
    take: sink.add,
  });
}

/** An export of `winnable`, or a bare list of deals. */
function readJson(path: string, text: string, sink: Sink): void {
  const list = {
    path,
    version: LIST_VERSION,
    keys: openingOf(text).startsWith("[") ? [] : ["deals"],
  };
  forEachEntry(list, [text], (entry, number) => {
    const deal = atPlace({ source: path, entry: `entry ${number}` }, () =>
      wordIn(isRecord(entry) ? entry.deal : entry),
    );
    if (deal === undefined) {
      throw new InputError(`${printable(path)}: entry ${number} names no deal: give it a "deal"`);
    }
    sink.add(rangesIn(parseDeal(deal, sink.prefix)));
  });
}

function rangesInCell(cell: string, delimiter: string, { prefix }: Sink): Iterable<KeyRange> {
  return rangesIn(/\d\s*[-–]/.test(cell) ? cell : dealInCell(cell, delimiter, prefix), prefix);
}

/** Deals and ranges, with `#` comments. A first line that starts with a word is a title. */
function readLines(path: string, text: string, sink: Sink): void {
  let number = 0;
  let isFirst = true;
  let numberedTitle: string | undefined;
  for (const { 0: raw, index } of text.matchAll(/[^\n]*\n?/g)) {
    atLine(path, ++number, () => {
      checkSeparators(raw);
      const line = raw.replace(/^[\s,;]+|\n/g, "");
      const isTitle =
        isFirst && /^"?(?!pysol)\p{L}{2}/iu.test(line) && !looksLikeDeal(line.replace('"', ""));
      if (isFirst && line !== "") checkNotATable(text.slice(index).split("\n", 2), isTitle);
      isFirst &&= line === "";
      if (isFiller(line.replace(/^[\s",;]+/, ""))) return;
      // A line that is still only a comment is a spreadsheet's error, such as #N/A.
      const words = withoutComment(line) || line;
      if (!isTitle) readLine(words, sink);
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

function readLine(line: string, sink: Sink): void {
  if (/^[1-9]\d{0,2}(,\d{3}){1,6}[\s,;]*$/.test(line)) {
    throw new InputError(
      `${quote(line.replace(/(?<=\d)[\s,;]+$/, ""))} may be one deal or several: write one deal a line, with no commas`,
    );
  }
  if (!/[".+\u00a0\u2009\u202f]/.test(line)) {
    sink.add(rangesIn(bareCell(line), sink.prefix));
    return;
  }
  for (const [cell] of line.matchAll(/"[^"]*"|[^",;\t ]+/g)) {
    if (bareCell(cell) !== "") sink.add(rangesInCell(bareCell(cell), ",", sink));
  }
}
