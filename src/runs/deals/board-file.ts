// A user's file of boards, in any of its forms. It is read a piece at a time, and never held whole.
import { looksLikeDeal } from "../../engine/deals.js";
import { atPlace, InputError } from "../../engine/errors.js";
import { BARE_DECK_STRING, isDeckLine, isListLine } from "../../engine/formats/deck.js";
import { type TextLine, textLinesOf } from "../../engine/formats/input.js";
import { isBoardLine } from "../../engine/formats/text.js";
import type { Order } from "../../engine/order.js";
import type { Rules } from "../../engine/rules.js";
import { SurplusError } from "../../engine/setup.js";
import { textInCell } from "../../files/cells.js";
import { warn } from "../../files/failure.js";
import { warnOfRules } from "../../files/read.js";
import { readRecords } from "../../files/record-reader.js";
import { bareCell, cellsOf, isFiller, type RowReader, type Sheet } from "../../files/sheet.js";
import { streamedFile, type UserFile } from "../../files/user-file.js";
import { printable, quote } from "../../text.js";
import { DEAL, type Entry, EntryReader, ROUNDED, textLinesIn, withId } from "./board-entry.js";
import { Boards, boardName, isBoard } from "./boards.js";
import { LIST_VERSION, readListHeading } from "./list-heading.js";

const LONGEST_ID = 200;
/** Of a board on several lines. JSON with a card on each takes about a hundred. */
const MOST_LINES = 1000;
const SHAPED_LIKE_CARD = /^(\w\w?\D|[CDHS♣♦♥♠]\d\d?)$/i;
const DIVIDER = /^[-–—]{3,}[,;\s]*$/;

/** The columns that may hold a table's boards, best first. */
const BOARD_COLUMNS = ["board", "deck", "column1"];
/** So may these, in a table of several columns. Alone on its line, such a word is a title. */
const OTHER_COLUMNS = ["cards", "deal"];
const LIST_KEYS = ["deals", "boards", "decks"];

/** Reads and checks every board, or refuses the file at the first bad one. "-" is standard input. */
export function readBoards(rules: Rules, path: string, order?: Order): Boards {
  const file = streamedFile(path);
  // This refuses a list from a newer release.
  readListHeading(file);
  const reader = new BoardFile(rules, file, order);
  const boards = reader.read();
  warnOfRules(path, reader.named, rules);
  return boards;
}

class BoardFile {
  private readonly boards: Boards;
  /** Another rule set that one of the boards names, or else the one in use. */
  named: Rules;
  private readonly entries: EntryReader;
  /** Whether the latest entry was a bare number, and whether those and boards have taken turns. */
  private followsNumber = false;
  private takeTurns = true;
  private hasHeadings = false;
  /** The lines of a board that is not yet whole, and the deal's name that stands above them. */
  private block: TextLine[] = [];
  private heading: TextLine | undefined;
  private previous = "";

  constructor(
    rules: Rules,
    private readonly file: UserFile,
    order: Order | undefined,
  ) {
    this.boards = new Boards(rules);
    this.named = rules;
    const onNamed = (own: Rules): void => {
      if (own.name !== rules.name) this.named = own;
    };
    this.entries = new EntryReader(rules, { order, onNamed });
  }

  read(): Boards {
    const take = (value: unknown): void => this.add(this.entries.inJson(value));
    readRecords(this.file, {
      json: { keys: LIST_KEYS, version: LIST_VERSION, noun: "board", accepts: holdsBoards, take },
      headers: [...BOARD_COLUMNS, ...OTHER_COLUMNS].map((name) => [name]),
      table: (sheet) => this.rowReader(sheet),
      lines: { take: (text, line) => this.takeLine(text, line) },
    });
    this.endBlock();
    this.checkNumbers();
    if (this.boards.size > 0) return this.boards;
    throw new InputError(
      `${printable(this.file.source)} has no boards: give one a line, or a CSV file with a board or deck column`,
    );
  }

  /** A file in which every other entry is a number has more likely been numbered than mixed. */
  private checkNumbers(): void {
    const { boards, followsNumber } = this;
    const startsWithNumber = followsNumber === (boards.size % 2 === 1);
    const isPattern = boards.size >= 4 || (boards.size === 2 && startsWithNumber);
    if (!this.takeTurns || !isPattern) return;
    const number = boards.idOf(boardName(startsWithNumber ? 0 : 1));
    throw new InputError(
      `each board has a number such as ${number} beside it, which may be its heading or one of our deals: write a heading as "# ${number}", or a deal as {"deal": ${number}}`,
      { source: this.file.source },
    );
  }

  private add({ position, id, isNumber = false }: Entry): void {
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
  }

  private rowReader(sheet: Sheet): RowReader<Entry> | undefined {
    const { columns, preamble } = sheet;
    if (columns.includes("board") && columns.includes("deck")) {
      const reason = "both board and deck may hold the boards: rename one";
      throw this.refusal(preamble.length + 1, reason);
    }
    if (!isTableOfBoards(sheet)) return undefined;
    return {
      read: (cells) => this.entries.inRow(cells, sheet),
      // An id is taken from the record, since `cells` tidies what it gives.
      take: (entry, record) =>
        this.add(withId(entry, textInCell(record[columns.indexOf("id")] ?? ""))),
    };
  }

  /** A line that is no board by itself joins a block, which runs to `---` or to such a line. */
  private takeLine(raw: string, line: number): void {
    const [text, previous] = [raw.trim(), this.previous];
    this.previous = text;
    const isInJson = (): boolean => /^\s*\{/.test(this.block[0]?.text ?? "");
    if (isInJson() && raw.startsWith("{")) this.endBlock();
    const entry = isInJson() ? undefined : entryOn(text);
    if (DIVIDER.test(text)) this.endBlock();
    else if (entry) {
      if (this.boards.size === 0 && !this.heading && isHeader(previous, text)) {
        const reason = 'no column is named "board" or "deck": rename the one that holds the boards';
        throw this.refusal(line - 1, reason);
      }
      this.endBlock();
      // In a list of winnable boards, each name stands under a comment that has its board.
      const isListed = isBoard(text) && previous.startsWith("# {");
      if (!isListed && DEAL.test(entry)) this.heading = { text: entry, line };
      else this.add(this.entries.inText(isListed ? previous.slice(2) : text));
    } else if (this.block.length > 0 || !isFiller(text.replace(/^[",;\s]+/, ""))) {
      if (this.block.push({ text: raw, line }) > MOST_LINES) this.endBlock();
    }
  }

  /** A heading with no block under it is a deal. */
  private endBlock(): void {
    const { file, block, heading } = this;
    [this.block, this.heading] = [[], undefined];
    if (block[0]) this.readBlock(block.map(({ text }) => text).join("\n"), block[0].line, heading);
    else if (heading) {
      atPlace({ source: file.source, line: heading.line }, () =>
        this.add(this.entries.inText(heading.text)),
      );
    }
  }

  /** A block of one line with no card in it is a title, if nothing came before it. */
  private readBlock(text: string, firstLine: number, heading?: TextLine): void {
    const [first, second] = textLinesOf(text);
    if (!first && !heading) return;
    const isFirst = this.boards.size === 0 && !heading;
    if (first && !second && isFirst && /^\p{L}{2}/u.test(first.text) && !isBoardLine(first)) {
      if (/\d/.test(first.text)) {
        warn(`${this.file.source}, line ${firstLine}: ${quote(first.text)} is skipped as a title`);
      }
      return;
    }
    if (heading && this.followsNumber) {
      const cause = `${heading.text} may be one more deal, or the heading of the board under it`;
      throw this.refusal(heading.line, `${cause}: put --- under a deal, or # before a heading`);
    }
    try {
      this.add(withId(this.entries.from(firstLine).inText(text), heading?.text));
      this.hasHeadings ||= heading !== undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const fix = error instanceof SurplusError ? ", or a line of --- between boards" : "";
      throw this.refusal(error.place.textLine ?? firstLine, error.reason + fix);
    }
  }

  private refusal(line: number, reason: string): InputError {
    return new InputError(reason, { source: this.file.source, line });
  }
}

/** A list of cards, or an object with no list of boards, is one board, and others may follow it. */
function holdsBoards(start: object): boolean {
  if (Array.isArray(start)) return typeof start[0] !== "string" || !SHAPED_LIKE_CARD.test(start[0]);
  return Object.entries(start).some(
    ([key, value]) => LIST_KEYS.includes(key.toLowerCase()) && Array.isArray(value),
  );
}

function isTableOfBoards({ required: [name = ""], columns, firstRow }: Sheet): boolean {
  if (BOARD_COLUMNS.includes(name)) return true;
  const isCount = name === "cards" && /^\s*\d*\s*$/.test(firstRow[columns.indexOf(name)] ?? "");
  return columns.filter(Boolean).length > 1 && firstRow.length === columns.length && !isCount;
}

/** A header must not pass for a title, nor the ids under it for deals. */
function isHeader(line: string, below: string): boolean {
  const names = line
    .split(/[,;\t]/)
    .map(bareCell)
    .filter(Boolean);
  const cells = cellsOf(below, /[;\t]/.exec(line)?.[0] ?? ",").filter(Boolean);
  const fits = names.length > 1 ? cells.length === names.length : /^id$/i.test(names[0] ?? "");
  return fits && !isFiller(line);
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
