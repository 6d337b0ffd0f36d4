import { matchesOver, quote, withCommas } from "../../text.js";
import { InputError } from "../errors.js";
import { DRAW, type Line, type Move, parseMove } from "../moves.js";
import { isRecord } from "../values.js";
import { jsonFrom, mentionsCard, type TextLine, textLinesOf } from "./input.js";

export const MAX_LINE_MOVES = 100_000;
/** Room for a move in words, with its number and a comment. */
const GAPS_A_MOVE = 20;

const END = String.raw`\.?(?: |$)`;
const PILE = String.raw`(?:the |its |a )?(?:column \d+|waste|reserve|foundations?|cell)`;

/** "12", "12.", "(12)", "12:", a bullet, or the "12-14." of grouped draws. */
const MOVE_NUMBER = /(?:move )?\(?\d+(?:-\d+(?=\. draw \d))?(?:[.):]+ ?| )|[-*•] /iy;
const ARROW = " ?(?:-?>|-|→) ?";
const FROM_TO = `(?: from ${PILE})? to (?:the |its |a |column )?`;
/** After the words, `hint` repeats the move in notation. */
const REPEAT = String.raw`(?: \(\w\w-\2\))?`;
/** "9D-3", "9D -> 3" or "9♦ from column 1 to column 3". The source says nothing new. */
const CARD_MOVE = new RegExp(
  String.raw`([\w♣♦♥♠♧♢♡♤]{1,2}[^\s-])(?:${ARROW}|${FROM_TO})(\d+|[fc])(?:(?<=f)oundations?|(?<=c)ell)?${REPEAT}${END}`,
  "iy",
);
const DRAWS = new RegExp(String.raw`draw ?(?:(\d+) times?|[x×*] ?(\d+))${END}`, "iy");
const NUMBER_AFTER_DRAW = /\(?\d{1,9}(?:[.):]+ ?| |$)/y;
const WORD = new RegExp(`(draw|redeal)${END}`, "iy");

/**
 * Reads moves as people type them, as `solve` prints them in words, or as the "line" of its JSON.
 * Move numbers, comments and a title are ignored.
 */
export function parseLine(text: string): Line {
  if (matchesOver(text, /[\s,;]/g, MAX_LINE_MOVES * GAPS_A_MOVE)) throw tooLong();
  const [first, second] = textLinesOf(text);
  if (!first) return [];
  const start = second && isTitle(first.text) ? second : first;
  if (opensJson(start.text)) return parseJsonLine(jsonFrom(text, start.line));
  const line: Move[] = [];
  // The text is read as it comes, so that a line past the limit is refused before the rest is read.
  for (const each of textLinesOf(text)) {
    if (each.line >= start.line) readMoves(each, line, second !== undefined);
  }
  return line;
}

/** Reads a list in which each item is one move. */
export function parseMoves(items: readonly unknown[]): Line {
  checkLength(items.length);
  return Array.from(items, (item, index) => {
    const move = typeof item === "string" ? parseMove(item.trim()) : undefined;
    if (move) return move;
    throw new InputError(notAMove(index, typeof item === "string" ? item : typeof item));
  });
}

function opensJson(text: string): boolean {
  return /^[[{]/.test(text);
}

function parseJsonLine(value: unknown): Line {
  const line = isRecord(value) ? value.line : value;
  if (Array.isArray(line)) return parseMoves(line);
  throw new InputError('the JSON has no "line" of moves: give the output of a solve that won');
}

/** A mistyped first move must not pass for a title, so a title has a word unlike any move. */
function isTitle(text: string): boolean {
  const startsLikeMoves = opensJson(text) || /^(?:\(?\d+[.):]|draw\b)/i.test(text);
  // "Draw 3" in a title names the game.
  const holdsMove = mentionsCard(text) || /\b(?:redeal|draw(?! \d))\b/i.test(text);
  const couldBeMistyped = (word: string): boolean => /^(?!deal$)[dr]\p{L}{0,5}$/iu.test(word);
  const words = text.split(" ").filter((word) => /^\p{L}{2}/u.test(word));
  return !startsLikeMoves && !holdsMove && !words.every(couldBeMistyped);
}

function readMoves({ line: textLine, text }: TextLine, line: Move[], namesLine: boolean): void {
  let offset = 0;
  const peek = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = offset;
    return pattern.exec(text);
  };
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const match = peek(pattern);
    if (match) offset = pattern.lastIndex;
    return match;
  };
  const refuse = (cause: string): InputError =>
    new InputError(cause, namesLine ? { textLine } : {});

  while (offset < text.length) {
    const label = take(MOVE_NUMBER)?.[0] ?? "";
    if (offset === text.length) return;
    const start = offset;
    const draws = take(DRAWS);
    const count = draws ? Number(draws[1] ?? draws[2]) : 1;
    const spelling = draws ? null : (take(WORD) ?? take(CARD_MOVE));
    const move = draws ? DRAW : parseMove(spelling?.slice(1).join("-") ?? "");
    if (!move) {
      const word = spelling?.[0].trim() ?? (text.slice(start).split(" ", 1)[0] as string);
      throw refuse(notAMove(line.length, word));
    }
    const trailing = move === DRAW && peek(NUMBER_AFTER_DRAW);
    if (
      trailing &&
      !numbersNextMove(label, trailing[0], offset + trailing[0].length < text.length)
    ) {
      throw refuse(
        `"draw ${trailing[0].trim()}" could be one draw or several: write "draw" for each`,
      );
    }
    checkLength(line.length + count);
    for (let i = 0; i < count; i++) line.push(move);
  }
}

/**
 * Whether a number after a draw labels the next move, and is no count. A move must follow it, and it
 * must be written as "3." or come next after the draw's own label.
 */
function numbersNextMove(label: string, number: string, moveFollows: boolean): boolean {
  const lastIn = (text: string): number => Number(text.match(/\d+/g)?.at(-1));
  return moveFollows && (/[.:]/.test(number) || lastIn(number) === lastIn(label) + 1);
}

function notAMove(index: number, word: string): string {
  // Windows PowerShell garbles the suit symbols of a program's output as it saves it.
  const fix = /^(?:10|\w)[^\w -]{2}/.test(word)
    ? "if its suit is garbled, save the line with solve --json"
    : "write 7H-F, 9D-3, draw or redeal";
  return `move ${index + 1}, ${quote(word)}, is not a move: ${fix}`;
}

function checkLength(moves: number): void {
  if (moves > MAX_LINE_MOVES) throw tooLong();
}

function tooLong(): InputError {
  return new InputError(
    `the line is over the limit of ${withCommas(MAX_LINE_MOVES)} moves: give one game's moves`,
  );
}
