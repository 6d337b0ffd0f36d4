// A user's file of boards, in any of its forms. It is read a piece at a time, and never held whole.
import { looksLikeDeal } from "../../engine/deals.js";
import { atPlace, InputError } from "../../engine/errors.js";
import { BARE_DECK_STRING, isDeckLine, isListLine } from "../../engine/formats/deck.js";
import { textLinesOf } from "../../engine/formats/input.js";
import { isBoardLine } from "../../engine/formats/text.js";
import type { Order } from "../../engine/order.js";
import type { Rules } from "../../engine/rules.js";
import { SurplusError } from "../../engine/setup.js";
import { textInCell } from "../../files/cells.js";
import { warn } from "../../files/failure.js";
import { forEachEntry, holdsList, openingOf } from "../../files/json-list.js";
import { sourceName, splitLines, textPieces, warnOfRules } from "../../files/read.js";
import {
  atLine,
  bareCell,
  type Cells,
  cellsOf,
  findSheet,
  forEachRow,
  isFiller,
  LONGEST_ROW,
  lineError,
  type Sheet,
  TOO_LONG,
} from "../../files/sheet.js";
import { printable, quote } from "../../text.js";
import { DEAL, type Entry, EntryReader, ROUNDED, textLinesIn, withId } from "./board-entry.js";
import { Boards, boardName, isBoard } from "./boards.js";
import { LIST_VERSION, readListHeading } from "./list-heading.js";

const LONGEST_ID = 200;
/** Of a board on several lines. JSON with a card on each takes about a hundred. */
const MOST_LINES = 1000;
const DIVIDER = /^[-–—]{3,}[,;\s]*$/;

/** The columns that may hold a table's boards, best first. */
const BOARD_COLUMNS = ["board", "deck", "column1"];
/** So may these, in a table of several columns. Alone on its line, such a word is a title. */
const OTHER_COLUMNS = ["cards", "deal"];
const LIST_KEYS = ["deals", "boards", "decks"];

const JSON_LIST = /^\[\s*([{[\]]|"(?!\w\w?\D"|[CDHS♣♦♥♠]\d\d?")|\d+\s*[,\]])/i;

/** A line that names a deal, unless a board of several lines follows it. */
interface Heading {
  readonly text: string;
  readonly line: number;
}

/** Reads and checks every board, or refuses the file at the first bad one. "-" is standard input. */
export function readBoards(rules: Rules, path: string, order?: Order): Boards {
  const file = new BoardFile(rules, sourceName(path), order);
  file.read(textPieces(path));
  if (file.boards.size === 0) {
    throw new InputError(
      `${printable(sourceName(path))} has no boards: give one a line, or a CSV file with a board or deck column`,
    );
  }
  file.checkNumbers();
  warnOfRules(path, file.named, rules);
  return file.boards;
}

class BoardFile {
  readonly boards: Boards;
  /** Another rule set that one of the boards names, or else the one in use. */
  named: Rules;
  private readonly entries: EntryReader;
  /** Whether the latest entry was a bare number, and whether those and boards have taken turns. */
  private followsNumber = false;
  private takeTurns = true;
  private hasHeadings = false;

  constructor(
    rules: Rules,
    private readonly path: string,
    order: Order | undefined,
  ) {
    this.boards = new Boards(rules);
    this.named = rules;
    const onNamed = (own: Rules): void => {
      if (own.name !== rules.name) this.named = own;
    };
    this.entries = new EntryReader(rules, { order, onNamed });
  }

  read(rest: Generator<string>): void {
    const head: string = rest.next().value;
    function* all(): Generator<string> {
      yield head;
      yield* rest;
    }
    // This refuses a list from a newer release.
    readListHeading(this.path, head);
    const start = openingOf(head);
    if (JSON_LIST.test(start)) this.readJson(all(), []);
    else if (holdsList(start, LIST_KEYS)) this.readJson(all(), LIST_KEYS);
    else {
      const sheet = this.sheetIn(head);
      if (sheet) this.readTable(...sheet, rest);
      else this.readLines(all());
    }
  }

  /** A file in which every other entry is a number has more likely been numbered than mixed. */
  checkNumbers(): void {
    const { boards, followsNumber } = this;
    const startsWithNumber = followsNumber === (boards.size % 2 === 1);
    const isPattern = boards.size >= 4 || (boards.size === 2 && startsWithNumber);
    if (!this.takeTurns || !isPattern) return;
    const number = boards.idOf(boardName(startsWithNumber ? 0 : 1));
    throw new InputError(
      `${printable(this.path)}: each board has a number such as ${number} beside it, which may be its heading or one of our deals: write a heading as "# ${number}", or a deal as {"deal": ${number}}`,
    );
  }

  private readonly add = ({ position, id, isNumber = false }: Entry): void => {
    if (id.length > LONGEST_ID) {
      throw new InputError(`the id is over the limit of ${LONGEST_ID} characters: shorten it`);
    }
    if (isNumber && this.hasHeadings) {
      throw new InputError(
        `${id} has no board under it, as the numbers before it have: add its board, or write a deal as {"deal": ${id}}`,
      );
    }
    if (this.boards.size > 0 && isNumber === this.followsNumber) this.takeTurns = false;
    this.followsNumber = isNumber;
    this.boards.add(position, id.trim());
  };

  private readJson(pieces: Iterable<string>, keys: readonly string[]): void {
    const { path } = this;
    forEachEntry({ path, version: LIST_VERSION, keys }, pieces, (value, number, line) =>
      atPlace({ source: path, line, entry: `board ${number}` }, () =>
        this.add(this.entries.inJson(value)),
      ),
    );
  }

  /** The file's table, if it is one, and the column that holds its boards. */
  private sheetIn(head: string): [Sheet, string] | undefined {
    const names = [...BOARD_COLUMNS, ...OTHER_COLUMNS];
    for (const name of names.filter((each) => head.toLowerCase().includes(each))) {
      const sheet = findSheet(this.path, head, [name]);
      if (!sheet) continue;
      const line = sheet.preamble.length + 1;
      if (sheet.columns.includes("board") && sheet.columns.includes("deck")) {
        throw lineError(this.path, line, "both board and deck may hold the boards: rename one");
      }
      if (BOARD_COLUMNS.includes(name)) return [sheet, name];
      const width = sheet.columns.filter(Boolean).length;
      const row = head.split("\n").find((text, at) => at >= line && !isFiller(bareCell(text)));
      const cells = cellsOf(row ?? "", sheet.delimiter);
      const isCount =
        name === "cards" && /^\s*\d*\s*$/.test(cells[sheet.columns.indexOf(name)] ?? "");
      if (width > 1 && cells.length === sheet.columns.length && !isCount) return [sheet, name];
    }
    return undefined;
  }

  private readTable(sheet: Sheet, column: string, rest: Iterable<string>): void {
    const { columns } = sheet;
    const read = (cells: Cells): Entry => this.entries.inRow(cells, sheet, column);
    // An id is taken from the record, since `cells` tidies what it gives.
    const take = (entry: Entry, record: readonly string[]): void =>
      this.add(withId(entry, textInCell(record[columns.indexOf("id")] ?? "")));
    forEachRow(sheet, { ours: [column], read, take }, rest);
  }

  /** A line that is no board by itself joins a block, which runs to `---` or to such a line. */
  private readLines(pieces: Iterable<string>): void {
    const { path } = this;
    let block: string[] = [];
    let heading: Heading | undefined;
    let number = 0;
    let previous = "";
    const isInJson = (): boolean => /^\s*\{/.test(block[0] ?? "");
    const addLine = ({ text, line }: Heading): void =>
      atLine(path, line, () => this.add(this.entries.inText(text)));
    const endBlock = (end = number): void => {
      if (block.length > 0) this.readBlock(block, end - block.length, heading);
      else if (heading) addLine(heading);
      [block, heading] = [[], undefined];
    };
    for (const line of splitLines(pieces, LONGEST_ROW)) {
      number++;
      if (line.length > LONGEST_ROW) throw lineError(path, number, TOO_LONG);
      const text = line.trim();
      if (isInJson() && line.startsWith("{")) endBlock();
      const entry = isInJson() ? undefined : entryOn(text);
      if (DIVIDER.test(text)) endBlock();
      else if (entry) {
        if (this.boards.size === 0 && !heading) checkNotATable(path, number - 1, previous, text);
        endBlock();
        // In a list of winnable boards, each name stands under a comment that has its board.
        if (isBoard(text) && previous.startsWith("# {"))
          addLine({ text: previous.slice(2), line: number });
        else if (DEAL.test(entry)) heading = { text: entry, line: number };
        else addLine({ text, line: number });
      } else if (block.length > 0 || !isFiller(text.replace(/^[",;\s]+/, ""))) {
        if (block.push(line) > MOST_LINES) endBlock(number + 1);
      }
      previous = text;
    }
    endBlock(number + 1);
  }

  /** A block of one line with no card in it is a title, if nothing came before it. */
  private readBlock(lines: readonly string[], firstLine: number, heading?: Heading): void {
    const text = lines.join("\n");
    const [first, second] = textLinesOf(text);
    if (!first && !heading) return;
    const isFirst = this.boards.size === 0 && !heading;
    if (first && !second && isFirst && /^\p{L}{2}/u.test(first.text) && !isBoardLine(first)) {
      if (/\d/.test(first.text)) {
        warn(`${this.path}, line ${firstLine}: ${quote(first.text)} is skipped as a title`);
      }
      return;
    }
    if (heading && this.followsNumber) {
      const cause = `${heading.text} may be one more deal, or the heading of the board under it`;
      throw lineError(
        this.path,
        heading.line,
        `${cause}: put --- under a deal, or # before a heading`,
      );
    }
    try {
      this.add(withId(this.entries.from(firstLine).inText(text), heading?.text));
      this.hasHeadings ||= heading !== undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const fix = error instanceof SurplusError ? ", or a line of --- between boards" : "";
      throw lineError(this.path, error.place.textLine ?? firstLine, error.reason + fix);
    }
  }
}

/** A header must not pass for a title, nor the ids under it for deals. */
function checkNotATable(path: string, line: number, header: string, row: string): void {
  const names = header
    .split(/[,;\t]/)
    .map(bareCell)
    .filter(Boolean);
  const cells = cellsOf(row, /[;\t]/.exec(header)?.[0] ?? ",").filter(Boolean);
  const isTable = names.length > 1 ? cells.length === names.length : /^id$/i.test(names[0] ?? "");
  if (!isTable || isFiller(header)) return;
  throw lineError(
    path,
    line,
    'no column is named "board" or "deck": rename the one that holds the boards',
  );
}

/** The deal's name or the board, if a line is a whole entry by itself. */
function entryOn(line: string): string | undefined {
  if (BARE_DECK_STRING.test(line)) return line;
  const [tidy] = textLinesIn(line);
  if (!tidy) return undefined;
  if (tidy.text.startsWith("{")) return /\}["\s]*$/.test(line) ? line : undefined;
  if (DEAL.test(tidy.text) && looksLikeDeal(tidy.text)) return tidy.text;
  return isDeckLine(tidy) || isListLine(tidy) || ROUNDED.test(tidy.text) ? line : undefined;
}
