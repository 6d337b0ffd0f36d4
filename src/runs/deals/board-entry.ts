// One entry of a file of boards, as text, as JSON or as a table's row.

import { DECK_SIZE } from "../../engine/cards.js";
import { dealPosition, parseDeal } from "../../engine/deals.js";
import { InputError } from "../../engine/errors.js";
import { type BoardOptions, parseBoard, parseBoardObject } from "../../engine/formats/board.js";
import { soundDeck } from "../../engine/formats/deck.js";
import { jsonFrom, type TextLine, textLinesOf } from "../../engine/formats/input.js";
import type { Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { isRecord } from "../../engine/values.js";
import { dealInCell } from "../../files/cells.js";
import { wordIn } from "../../files/json-list.js";
import type { Cells, Sheet } from "../../files/sheet.js";
import { quote } from "../../text.js";
import { DEALS_COLUMNS } from "../rows.js";
import { isBoard } from "./boards.js";

/** What a spreadsheet makes of a deck string. `textLinesOf` has turned a decimal comma into a space. */
export const ROUNDED = /^\d[. ]\d+e\+?\d+$/i;
export const DEAL = /^([a-z]+:#?)?\d{1,70}$/i;
const BARE_NUMBER = /^\s*\d{1,70}\s*$/;

/** The keys under which a JSON object that is no board itself may hold one. */
const BOARD_KEYS = ["board", "deck", "position", "cards"];
/** What our own tables say of a deal, none of which is its cards. */
const FACTS = [...DEALS_COLUMNS, "difficulty", "line"];

export interface Entry {
  readonly position: Position;
  readonly id: string;
  /** Whether it was given as a bare number, and nothing says that this is a deal's. */
  readonly isNumber?: boolean;
}

export class EntryReader {
  constructor(
    private readonly rules: Rules,
    private readonly options: BoardOptions,
  ) {}

  /** For a text that starts on this line of the file. */
  from(firstLine: number): EntryReader {
    return new EntryReader(this.rules, { ...this.options, firstLine });
  }

  /** A deal's name is also its id, unless it is given one. */
  inText(text: string): Entry {
    const { rules, options } = this;
    const sound = soundDeck(rules, text, options.order);
    if (sound) return { position: sound, id: "" };
    const [first, second] = textLinesIn(text, options.firstLine);
    if (first?.text.startsWith("{"))
      return this.inJson(jsonFrom(text, first.line, options.firstLine));
    const word = second ? "" : (first?.text ?? "");
    if (ROUNDED.test(word)) {
      throw new InputError(
        `a spreadsheet has rounded this board to ${quote(text)}: go back to the file that it opened, and import that column as text`,
      );
    }
    if (!DEAL.test(word)) return { position: parseBoard(rules, text, options), id: "" };
    const deal = parseDeal(word);
    return { position: dealPosition(rules, deal), id: deal, isNumber: BARE_NUMBER.test(word) };
  }

  inJson(value: unknown): Entry {
    if (Array.isArray(value)) return this.inText(JSON.stringify(value));
    if (!isRecord(value)) {
      const { position, id } = this.inText(wordIn(value) ?? "");
      return { position, id };
    }
    const fields = new Map<string, unknown>();
    for (const [key, field] of Object.entries(value)) {
      const name = key.trim().toLowerCase();
      if (name === key || !fields.has(name)) fields.set(name, field);
    }
    const isBare = fields.has("columns") || fields.has("tableau piles");
    const held = BOARD_KEYS.filter((each) => fields.has(each));
    const [key, other] = isBare ? [] : held.length === 0 && fields.has("deal") ? ["deal"] : held;
    if (other) throw new InputError(`both "${key}" and "${other}" may hold the board: rename one`);
    if (key) checkIsNoLabel(key, [...fields.keys()], (name) => fields.get(name));
    const entry = key
      ? this.inJson(fields.get(key))
      : { position: parseBoardObject(this.rules, value, this.options), id: "" };
    return withId(entry, wordIn(fields.get("id")), wordIn(fields.get("deal")));
  }

  /** The required column holds the boards. `winnable` spells them out from column1. */
  inRow(cells: Cells, { columns, delimiter, required: [column = ""] }: Sheet): Entry {
    const spelledOut = (): string =>
      columns
        .filter((name) => /^(column\d+|stock|reserve|cells)$/.test(name))
        .map((name) => (name.startsWith("column") ? cells(name) || "-" : `${name}: ${cells(name)}`))
        .join("\n");
    const cell = column === "column1" ? spelledOut() : cells(column);
    // A spreadsheet may have written a deal's number as 1,500 or 2.0.
    const text = column === "deal" && /^\d.{0,30}$/.test(cell) ? dealInCell(cell, delimiter) : cell;
    checkIsNoLabel(column, columns, (name) => (name === column ? text : cells(name)));
    const entry = this.inText(text);
    return withId(entry, undefined, cells("deal"));
  }
}

/** The id that is given, or else the deal that the board was. */
export function withId(entry: Entry, id?: string, deal = ""): Entry {
  const isNumber = entry.isNumber && !id && !deal;
  return { position: entry.position, isNumber, id: id || entry.id || (isBoard(deal) ? "" : deal) };
}

/**
 * A bare number may be the user's own, for a board that the rest of the entry gives. Under "deal" it
 * is ours, unless the rest has room for a deck.
 */
function checkIsNoLabel(
  key: string,
  keys: readonly string[],
  fieldOf: (key: string) => unknown,
): void {
  const number = wordIn(fieldOf(key)) ?? "";
  if (!BARE_NUMBER.test(number)) return;
  const sizeOf = (name: string): number => JSON.stringify(fieldOf(name) ?? "").length - '""'.length;
  const known = key === "deal" ? FACTS : [key];
  const others = keys.filter((name) => name !== "id" && !known.includes(name) && fieldOf(name));
  const [largest] = others.sort((a, b) => sizeOf(b) - sizeOf(a));
  const size = others.reduce((sum, name) => sum + sizeOf(name), 0);
  if (largest === undefined || (key === "deal" && size < DECK_SIZE)) return;
  const ifOurs = key === "deal" ? `remove ${quote(largest)}` : `rename "${key}" to "deal"`;
  throw new InputError(
    `${number.trim()} under "${key}" may be our deal, or your number for a board under ${quote(largest)}: for our deal ${ifOurs}; for your board, rename "${key}" to "id", and name its cards "board"`,
  );
}

/** As `textLinesOf`, but JSON is one line as it stands: tidying it is slow, and its parser needs none. */
export function textLinesIn(text: string, line = 1): Iterable<TextLine> {
  return text.startsWith("{") ? [{ line, text }] : textLinesOf(text, line);
}
