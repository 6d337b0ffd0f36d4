import { stripVTControlCharacters } from "node:util";
import type { ChalkInstance } from "chalk";
import { type Card, isRed, makeCard, parseCard, showCard } from "../../engine/cards.js";
import { showBoard } from "../game/words.js";
import { wrapped } from "../layout/geometry.js";
import { type Board, drawBoard, type Screen } from "./board.js";

/** A paragraph, perhaps under a heading; rows of figures; a board; or a command to copy. */
export type Block =
  | { readonly heading?: string; readonly text: string }
  | { readonly rows: readonly string[] }
  | Board
  | { readonly command: string };

/** About a screenful. */
export interface Page {
  readonly title: string;
  readonly blocks: readonly Block[];
}

export interface Style {
  readonly width: number;
  /** Whether suits are written as letters. */
  readonly ascii: boolean;
  readonly chalk: ChalkInstance;
  /** On a terminal, boards are drawn as the game's table. */
  readonly screen?: Screen | undefined;
}

const INDENT = "  ";
const PROMPT_ROWS = 1;
/** Whatever the window, so that a command breaks only inside its quoted moves, where it may. */
const COMMAND_WIDTH = 77;
const CARD = /\b(?:10|[A2-9TJQK])(?:[CDHS]\b|[♣♦♥♠])/g;

export function showPage({ title, blocks }: Page, style: Style): string[] {
  const underline = "-".repeat(Math.min(title.length, style.width));
  return [
    ...wrapped(title, style.width).map((line) => style.chalk.bold(line)),
    underline,
    ...blocks.flatMap((block) => [...showBlock(block, style), ""]),
  ];
}

/** A page as screenfuls. Its table takes the rows that the words leave, and what crowds it goes overleaf. */
export function showScreens(page: Page, style: Style, kept = page.blocks.length): string[][] {
  const [board, ...rest] = page.blocks.slice(0, kept);
  const { screen } = style;
  if (!screen || !board || !("game" in board)) return [showPage(page, style)];
  const { width, height } = screen.size;
  const title = showPage({ ...page, blocks: [] }, style).slice(0, -1);
  const words = rest.flatMap((block) => showBlock(block, style));
  // A command may be wider than the window.
  const rows = [...title, ...words].flatMap((line) =>
    wrapped(stripVTControlCharacters(line), width),
  );
  const room = height - rows.length - PROMPT_ROWS;
  const table = drawBoard(board, screen, room, rest.length < 2);
  if (!table) return [showPage(page, style)];
  if (table.length > room && rest.length > 1) return showScreens(page, style, kept - 1);
  const blocks = page.blocks.slice(kept);
  const overleaf = blocks.length > 0 ? [showPage({ ...page, blocks }, style)] : [];
  return [[...title, ...table, ...words], ...overleaf];
}

function showBlock(block: Block, style: Style): string[] {
  const { width, chalk } = style;
  if ("command" in block) return wrapped(block.command, COMMAND_WIDTH).map((line) => INDENT + line);
  if ("game" in block) {
    const legend = block.legend ? [...showText(block.legend, width, style), ""] : [];
    return [...legend, ...showBlock({ rows: showBoard(block.game) }, style)];
  }
  if ("rows" in block) {
    const rows = block.rows.flatMap((row) => showText(row, width - INDENT.length, style));
    return rows.map((row) => INDENT + row);
  }
  const heading = block.heading === undefined ? [] : showText(block.heading, width, style);
  return [...heading.map((line) => chalk.bold(line)), ...showText(block.text, width, style)];
}

/** Colour comes after the wrapping, since its codes take no room. */
function showText(text: string, width: number, { ascii, chalk }: Style): string[] {
  const cardOf = (name: string): Card => parseCard(name) as Card;
  const spelled = text.replace(CARD, (name) => (ascii ? makeCard : showCard)(cardOf(name)));
  return wrapped(spelled, width).map((line) =>
    line.replace(CARD, (name) => (isRed(cardOf(name)) ? chalk.red(name) : name)),
  );
}
