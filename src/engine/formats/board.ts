import { type Deal, dealPosition, parseDeal } from "../deals.js";
import { InputError } from "../errors.js";
import { parseRules } from "../games.js";
import { checkPositionKeys, checkRuleKeys } from "../keys.js";
import type { Order } from "../order.js";
import type { Position } from "../position.js";
import { isRun, type Rules } from "../rules.js";
import type { Setup } from "../setup.js";
import { validate } from "../validate.js";
import { isRecord } from "../values.js";
import { isCardList, isDeckLine, isListLine, makeDeck, parseCardList, parseDeck } from "./deck.js";
import { jsonFrom, type TextLine, textLinesOf } from "./input.js";
import { makeJson, parseJson, parsePositionObject } from "./json.js";
import { isBoardLine, makeText, parseText, splitPass } from "./text.js";

export const BOARD_LIMIT_MB = 1;

const WRITERS = { text: makeText, json: makeJson, deck: makeDeck };
export type BoardFormat = keyof typeof WRITERS;
export const BOARD_FORMATS = Object.keys(WRITERS) as BoardFormat[];

export interface BoardOptions {
  /** How a list of 52 cards is dealt. Without it, one is refused. */
  readonly order?: Order;
  /** Whether hidden cards may be unknown, so that the board is a view. */
  readonly mayBeView?: boolean;
  /** The number that a refusal gives the text's first line, if it is part of a longer one. */
  readonly firstLine?: number;
  /** Is told the rule set that a library position names. The cards are still read under `rules`. */
  readonly onNamed?: (named: Rules) => void;
}

/** Refuses a position that the format cannot hold. There is no final line end. */
export function makeBoard(rules: Rules, position: Position, format: BoardFormat): string {
  return WRITERS[format](position, rules);
}

/** Reads a board in any of the formats, which it tells apart by their content. */
export function parseBoard(rules: Rules, text: string, options: BoardOptions = {}): Position {
  if (text.length > BOARD_LIMIT_MB * 2 ** 20) {
    throw new InputError(`the board is over the limit of ${BOARD_LIMIT_MB} MB: give one board`);
  }
  const [pass, lines] = splitPass([...textLinesOf(text, options.firstLine)]);
  const setup = parseSetup(rules, text, lines, options);
  return validate(
    rules,
    withFreshMarks(rules, { ...setup, pass: setup.pass ?? pass }),
    options.mayBeView,
  );
}

/** As `parseBoard`, for JSON that is parsed already. */
export function parseBoardObject(
  rules: Rules,
  object: Readonly<Record<string, unknown>>,
  options: BoardOptions,
): Position {
  return validate(rules, withFreshMarks(rules, parseObject(rules, object, options)));
}

/** Longer than any deal's number, so that a deck string with a slip in it is still taken for one. */
const DECK_STRING = /^[\d\s]{72}/;

/**
 * A deal's name, or else a board that needs no file: a deck string, or JSON. The deal is null for a
 * board.
 */
export function parseDealOrBoard(
  rules: Rules,
  text: string,
  options?: BoardOptions,
): { deal: Deal | null; start: Position } {
  if (DECK_STRING.test(text) || text.startsWith("{")) {
    return { deal: null, start: parseBoard(rules, text, options) };
  }
  const deal = parseDeal(text);
  return { deal, start: dealPosition(rules, deal) };
}

function parseSetup(
  rules: Rules,
  text: string,
  lines: readonly TextLine[],
  options: BoardOptions,
): Setup {
  const [first] = lines;
  if (!first) throw new InputError("the board is empty: give one as text, JSON or a deck string");
  const untitled = isBoardLine(first) ? lines : lines.slice(1);
  const opening = [first, untitled[0]].find((line) => line?.text.startsWith("{"));
  const json = opening && jsonFrom(text, opening.line, options.firstLine);
  if (opening) return parseObject(rules, json as Record<string, unknown>, options);
  const list = isListLine(first) ? lines : untitled;
  if (isCardList(rules, list, options.order)) return parseCardList(rules, list, options.order);
  if (lines.some(isBoardLine)) return parseText(untitled);
  if (lines.some(isDeckLine)) return parseDeck(isDeckLine(first) ? lines : untitled);
  throw new InputError(
    "there are no cards here: write each as a rank and a suit, such as 9D or 10H, in a board of text or JSON; or give a deck string",
  );
}

/** Solvitaire's JSON, or the library's, which an export of `winnable` holds under "position". */
function parseObject(
  rules: Rules,
  object: Record<string, unknown>,
  { onNamed }: BoardOptions,
): Setup {
  const position = isRecord(object.position) ? object.position : object;
  if (!Array.isArray(position.columns) || position.columns.length === 0)
    return parseJson(object, rules);
  const { game } = position;
  // Under that key, any other object is the caller's own.
  const isRules = typeof game === "string" || (isRecord(game) && "tableau piles" in game);
  const named = isRules ? parseRules(game) : rules;
  checkRuleKeys(named, position);
  checkPositionKeys(rules, position, position.columns);
  onNamed?.(named);
  return parsePositionObject(rules, position, position.columns);
}

/** A fresh deal needs no face-down marks, unless it could as well be a game with every card up. */
function withFreshMarks(rules: Rules, setup: Setup): Setup {
  const { layout } = rules;
  const { columns, waste, foundations } = setup;
  const isUnmarkedDeal =
    layout.faceDown &&
    !waste?.cards.length &&
    !foundations?.cards.length &&
    columns.every(
      ({ cards, marks }, i) => cards.length === layout.heights[i] && !marks.includes(true),
    ) &&
    !columns.every(({ cards }) => isRun(rules, cards));
  if (!isUnmarkedDeal) return setup;
  const marked = columns.map((column) => ({
    ...column,
    marks: column.cards.map((_, row) => row < column.cards.length - 1),
  }));
  return { ...setup, columns: marked };
}
