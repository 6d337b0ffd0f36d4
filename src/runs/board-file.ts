// A user's file of boards, in any of its forms. It is read a piece at a time, and never held whole.
import { dealPosition, looksLikeDeal, parseDeal } from "../engine/deals.js";
import { InputError } from "../engine/errors.js";
import { type BoardOptions, parseBoard, parseBoardObject } from "../engine/formats/board.js";
import { BARE_DECK_STRING, isDeckRow, isListRow, soundDeck } from "../engine/formats/deck.js";
import { isRecord, jsonFrom, type Row, rowsOf } from "../engine/formats/input.js";
import { isTextRow } from "../engine/formats/text.js";
import type { Order } from "../engine/order.js";
import type { Position } from "../engine/position.js";
import type { Rules } from "../engine/rules.js";
import { textInCell } from "../files/cells.js";
import { naming, warn } from "../files/failure.js";
import { forEachEntry, wordIn } from "../files/json-list.js";
import { LineSplitter, sourceName, textPieces, warnOfRules } from "../files/read.js";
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
} from "../files/sheet.js";
import { printable, quote } from "../text.js";
import { Boards, isBoard } from "./boards.js";
import { checkListVersion, LIST_VERSION } from "./deal-list.js";

const LONGEST_ID = 200;
/** Of a board on several lines. JSON with a card on each takes about a hundred. */
const MOST_LINES = 1000;
const DIVIDER = /^[-–—]{3,}[,;\s]*$/;
/** What a spreadsheet makes of a deck string. `rowsOf` has turned a decimal comma into a space. */
const ROUNDED = /^\d[. ]\d+e\+?\d+$/i;
const DEAL = /^([a-z]+:#?)?\d{1,70}$/i;

/** The columns that may hold a table's boards, best first. `winnable` spells them out from column1. */
const BOARD_COLUMNS = ["board", "deck", "column1"];
/** The keys under which a JSON object that is no board itself may hold one. */
const BOARD_KEYS = ["board", "deck", "position", "cards"];
const LIST_KEYS = ["deals", "boards", "decks"];

const JSON_LIST = /^\[\s*([{[\]]|"(?!\w\w?\D")|\d+\s*[,\]])/;
const JSON_EXPORT = new RegExp(`^\\{[^[\\]{}]*"(${LIST_KEYS.join("|")})"\\s*:\\s*\\[`);

interface Entry {
  readonly position: Position;
  readonly id: string;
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
  warnOfRules(path, file.named, rules);
  return file.boards;
}

class BoardFile {
  readonly boards: Boards;
  /** Another rule set that one of the boards names, or else the one in use. */
  named: Rules;
  private readonly options: BoardOptions;

  constructor(
    private readonly rules: Rules,
    private readonly path: string,
    order: Order | undefined,
  ) {
    this.boards = new Boards(rules);
    this.named = rules;
    const onNamed = (own: Rules): void => {
      if (own.name !== rules.name) this.named = own;
    };
    this.options = { order, onNamed };
  }

  read(rest: Generator<string>): void {
    const head: string = rest.next().value;
    function* all(): Generator<string> {
      yield head;
      yield* rest;
    }
    checkListVersion(this.path, head);
    const start = head.replace(/^\s*(#|```).*/gm, "").trimStart();
    if (JSON_LIST.test(start)) this.readJson(all(), []);
    else if (JSON_EXPORT.test(start)) this.readJson(all(), LIST_KEYS);
    else {
      const sheet = this.sheetIn(head);
      if (sheet) this.readTable(sheet, rest);
      else this.readLines(all());
    }
  }

  private readonly add = ({ position, id }: Entry): void => {
    if (id.length > LONGEST_ID) {
      throw new InputError(`the id is over the limit of ${LONGEST_ID} characters: shorten it`);
    }
    this.boards.add(position, id.trim());
  };

  /** A deal's name is also its id, unless it is given one. */
  private entryInText(text: string): Entry {
    const { rules, options } = this;
    const sound = soundDeck(rules, text, options.order);
    if (sound) return { position: sound, id: "" };
    const [first, second] = rowsIn(text);
    if (first?.text.startsWith("{")) return this.entryInJson(jsonFrom(text, first));
    const word = second ? "" : (first?.text ?? "");
    if (ROUNDED.test(word)) {
      throw new InputError(
        `a spreadsheet has rounded this board to ${quote(text)}: go back to the file that it opened, and import that column as text`,
      );
    }
    if (!DEAL.test(word)) return { position: parseBoard(rules, text, options), id: "" };
    const deal = parseDeal(word);
    return { position: dealPosition(rules, deal), id: deal };
  }

  private entryInJson(value: unknown): Entry {
    if (Array.isArray(value)) return this.entryInText(JSON.stringify(value));
    if (!isRecord(value)) return this.entryInText(wordIn(value) ?? "");
    const isBare = Object.keys(value).some((key) => /^(columns|tableau piles)$/i.test(key));
    // Beside other keys, "deal" may be the user's own number for cards that one of those holds.
    const isDeal = Object.keys(value).every((key) => key === "deal" || key === "id");
    const [key, other] = (isDeal ? ["deal"] : BOARD_KEYS).filter(
      (each) => !isBare && each in value,
    );
    if (other) throw new InputError(`both "${key}" and "${other}" may hold the board: rename one`);
    const entry = key
      ? this.entryInJson(value[key])
      : { position: parseBoardObject(this.rules, value, this.options), id: "" };
    return withId(entry, wordIn(value.id), wordIn(value.deal));
  }

  private readJson(pieces: Iterable<string>, keys: readonly string[]): void {
    const { path } = this;
    forEachEntry({ path, version: LIST_VERSION, keys }, pieces, (value, number, line) =>
      atLine(path, line, () => naming(`board ${number}`, () => this.add(this.entryInJson(value)))),
    );
  }

  private sheetIn(head: string): Sheet | undefined {
    for (const name of BOARD_COLUMNS.filter((each) => head.toLowerCase().includes(each))) {
      const sheet = findSheet(this.path, head, [name]);
      if (sheet?.columns.includes("board") && sheet.columns.includes("deck")) {
        const line = sheet.preamble.length + 1;
        throw lineError(this.path, line, "both board and deck may hold the boards: rename one");
      }
      if (sheet) return sheet;
    }
    return undefined;
  }

  private readTable(sheet: Sheet, rest: Iterable<string>): void {
    const { columns } = sheet;
    const column = BOARD_COLUMNS.find((name) => columns.includes(name)) as string;
    const spelledOut = (cells: Cells): string =>
      columns
        .filter((name) => /^(column\d+|stock|reserve)$/.test(name))
        .map((name) => (name.startsWith("column") ? cells(name) : `${name}: ${cells(name)}`))
        .join("\n");
    const read = (cells: Cells): Entry => {
      const entry = this.entryInText(column === "column1" ? spelledOut(cells) : cells(column));
      return withId(entry, undefined, cells("deal"));
    };
    // An id is taken from the record, since `cells` tidies what it gives.
    const take = (entry: Entry, record: readonly string[]): void =>
      this.add(withId(entry, textInCell(record[columns.indexOf("id")] ?? "")));
    forEachRow(sheet, { ours: BOARD_COLUMNS, read, take }, rest);
  }

  /** A line that is no board by itself joins a block, which runs to `---` or to such a line. */
  private readLines(pieces: Iterable<string>): void {
    const { path } = this;
    let block: string[] = [];
    let number = 0;
    let previous = "";
    const isInJson = (): boolean => /^\s*\{/.test(block[0] ?? "");
    const endBlock = (): void => {
      if (block.length > 0) this.readBlock(block, number - block.length);
      block = [];
    };
    for (const line of wholeLines(pieces)) {
      number++;
      if (line === undefined) throw lineError(path, number, TOO_LONG);
      const text = line.trim();
      if (isInJson() && line.startsWith("{")) endBlock();
      if (DIVIDER.test(text)) endBlock();
      else if (!isInJson() && isWholeBoard(text)) {
        if (this.boards.size === 0) checkNotATable(path, number - 1, previous, text);
        endBlock();
        // In a list of winnable boards, each name stands under a comment that has its board.
        const board = isBoard(text) && previous.startsWith("# {") ? previous.slice(2) : text;
        atLine(path, number, () => this.add(this.entryInText(board)));
      } else if (block.length > 0 || !isFiller(text.replace(/^[",;\s]+/, ""))) {
        if (block.push(line) > MOST_LINES) this.readBlock(block.splice(0), number - MOST_LINES);
      }
      previous = text;
    }
    number++;
    endBlock();
  }

  /** A block of one line with no card in it is a title, if no board came before it. */
  private readBlock(lines: readonly string[], firstLine: number): void {
    const text = lines.join("\n");
    const [first, second] = rowsOf(text);
    if (!first) return;
    if (!second && this.boards.size === 0 && /^\p{L}{2}/u.test(first.text) && !isTextRow(first)) {
      if (/\d/.test(first.text)) {
        warn(`${this.path}, line ${firstLine}: ${quote(first.text)} is skipped as a title`);
      }
      return;
    }
    try {
      this.add(this.entryInText(text));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // The board's own message counts its lines from 1.
      const inFile = (line: string): number => firstLine + Number(line) - 1;
      const [lead = "", line = "1"] = /^line (\d+): /.exec(error.message) ?? [];
      const cause = error.message
        .slice(lead.length)
        .replace(/(?<=line )\d+/g, (at) => `${inFile(at)}`);
      const isSeveral = /^a second line|^the board has \d\d/.test(cause);
      const fix = isSeveral ? ", or a line of --- between boards" : "";
      throw lineError(this.path, inFile(line), cause + fix);
    }
  }
}

/** The id that is given, or else the deal that the board was. */
function withId(entry: Entry, id?: string, deal = ""): Entry {
  return { ...entry, id: id || entry.id || (isBoard(deal) ? "" : deal) };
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

/** As `rowsOf`, but JSON is one row as it stands: tidying it is slow, and its parser needs none. */
function rowsIn(text: string): Iterable<Row> {
  return text.startsWith("{") ? [{ line: 1, text }] : rowsOf(text);
}

function isWholeBoard(line: string): boolean {
  if (BARE_DECK_STRING.test(line)) return true;
  const [row] = rowsIn(line);
  if (!row) return false;
  if (row.text.startsWith("{")) return /\}["\s]*$/.test(line);
  const isDeal = DEAL.test(row.text) && looksLikeDeal(row.text);
  return isDeal || isDeckRow(row) || isListRow(row) || ROUNDED.test(row.text);
}

function* wholeLines(pieces: Iterable<string>): Generator<string | undefined> {
  const lines = new LineSplitter(LONGEST_ROW);
  for (const piece of pieces) yield* lines.add(piece);
  yield* lines.end();
}
