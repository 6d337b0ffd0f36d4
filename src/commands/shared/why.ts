// What `solve --why` prints: the marked board, and the answer in a player's words.
import { Chalk } from "chalk";
import { needsOf } from "../../analysis/deadlock.js";
import { showCards, tellDeadlock } from "../../analysis/deadlock-words.js";
import type { Blame, Why } from "../../analysis/why.js";
import { type Card, showCard } from "../../engine/cards.js";
import { labelledPiles } from "../../engine/formats/text.js";
import { lineLength } from "../../engine/moves.js";
import type { Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { wrapped } from "../../play/layout/geometry.js";
import { terminalColours } from "../../play/terminal/terminal.js";
import { counted, withCommas } from "../../text.js";

/** A screen, less the heading and the prompt. */
const [WIDTH, HEIGHT] = [79, 22];
const INDENT = "  ";

/** Cards stand out if there are at most this many with half the rescues of the first, which has enough. */
const MOST_TO_BLAME = 6;
const ENOUGH_RESCUES = 5;
const NAMED_IF_THIN = 3;

const NO_DEADLOCK = "Every way of playing it fails, though no simple reason was found.";

interface Mark {
  readonly cards: readonly Card[];
  readonly meaning: string;
  readonly put: (name: string) => string;
  readonly colour: "redBright" | "cyanBright" | "bold";
}

export function showWhy(rules: Rules, position: Position, why: Why): string[] {
  const [summary, ...details] = why.deadlock ? tellDeadlock(rules, why.deadlock) : [NO_DEADLOCK];
  const marks = marksFor(why);
  const board = [...showMarked(position, marks), showLegend(position, marks)];
  const lines = [
    ...coloured(board.flatMap(hanging), marks),
    "",
    ...wrapped(summary as string, WIDTH),
    ...details.flatMap((text) => wrapped(text, WIDTH - INDENT.length).map((line) => INDENT + line)),
    "",
    ...wrapped([...showBlame(why), showRescue(why)].join(" "), WIDTH),
  ];
  return lines.length > HEIGHT ? lines.filter(Boolean) : lines;
}

function marksFor({ deadlock = [], blame }: Why): Mark[] {
  const stuck = deadlock.map(({ card }) => card);
  const needed = deadlock.flatMap(needsOf).filter((card) => !stuck.includes(card));
  const blamed = blamedCards(blame);
  const marks: Mark[] = [
    { cards: stuck, meaning: "can never move", put: (name) => `[${name}]`, colour: "redBright" },
    { cards: needed, meaning: "needed", put: (name) => `(${name})`, colour: "cyanBright" },
    { cards: blamed, meaning: "most to blame", put: (name) => `${name}*`, colour: "bold" },
  ];
  return marks.filter(({ cards }) => cards.length > 0);
}

const withMarks = (card: Card, marks: readonly Mark[]): string =>
  marks.reduce((name, { cards, put }) => (cards.includes(card) ? put(name) : name), showCard(card));

function showMarked(position: Position, marks: readonly Mark[]): string[] {
  const list = (cards: readonly Card[]): string =>
    cards.map((card) => withMarks(card, marks)).join(" ");
  return [
    ...labelledPiles(position).map(([label, cards]) => `${label}: ${list(cards)}`),
    ...position.columns.map(({ cards, faceDown }, at) => {
      const parts = [cards.slice(0, faceDown), cards.slice(faceDown)].map(list).filter(Boolean);
      return `${at + 1}: ${parts.join(" | ") || "-"}`;
    }),
  ];
}

function showLegend({ columns }: Position, marks: readonly Mark[]): string {
  const hasFaceDown = columns.some(({ faceDown }) => faceDown > 0);
  const order = hasFaceDown ? "face down | face up" : "top cards last";
  return [order, ...marks.map(({ put, meaning }) => `${put(" ").trim()} ${meaning}`)].join("   ");
}

function hanging(text: string): string[] {
  if (text.length <= WIDTH) return [text];
  return wrapped(text, WIDTH - INDENT.length).map((line, at) => (at > 0 ? INDENT + line : line));
}

/** Colour goes on last, since it takes up no room on a line. */
function coloured(lines: readonly string[], marks: readonly Mark[]): string[] {
  const chalk = new Chalk({ level: terminalColours() > 0 ? 1 : 0 });
  const paint = (word: string): string =>
    marks
      .filter(({ cards }) => cards.some((card) => withMarks(card, marks) === word))
      .reduce((text, { colour }) => chalk[colour](text), word);
  return lines.map((line) => line.replace(/\S+/g, paint));
}

function leadersOf(blame: readonly Blame[]): Blame[] {
  const most = blame[0]?.rescues ?? 0;
  return blame.filter(({ rescues }) => 2 * rescues >= most);
}

function isSpreadThin(blame: readonly Blame[]): boolean {
  return leadersOf(blame).length > MOST_TO_BLAME || (blame[0]?.rescues ?? 0) < ENOUGH_RESCUES;
}

/** The cards that are named, and marked. */
function blamedCards(blame: readonly Blame[]): Card[] {
  const leaders = leadersOf(blame).map(({ card }) => card);
  return isSpreadThin(blame) ? leaders.slice(0, NAMED_IF_THIN) : leaders;
}

function showBlame({ blame, wins }: Why): string[] {
  const leaders = leadersOf(blame);
  const [first, last] = [leaders[0], leaders.at(-1)];
  if (!first || !last) return [];
  const names = showCards(blamedCards(blame));
  if (first.rescues < ENOUGH_RESCUES) {
    const found = counted(wins, "swap of two cards was", "swaps of two cards were");
    return [`The blame is spread thin, with ${names} first: only ${found} found to win.`];
  }
  const counts = [...new Set([last.rescues, first.rescues])].join(" to ");
  const swaps = `can ${leaders.length > 1 ? "each " : ""}be swapped with ${counts} others to make the game winnable`;
  if (isSpreadThin(blame))
    return [`The blame is spread thin: ${leaders.length} cards, led by ${names}, ${swaps}.`];
  const next = blame[leaders.length]?.rescues ?? 0;
  return [`Most to blame: ${names} ${swaps}, and the next card with ${next}.`];
}

function showRescue({ rescue, swaps, open }: Why): string {
  const undecided = `${withCommas(open)} of the ${counted(swaps, "swap")} took too long to decide`;
  if (!rescue) {
    return open > 0
      ? `No swap of two cards was found to win, but ${undecided}: try a larger --budget.`
      : "No swap of two cards makes the game winnable.";
  }
  const moves = counted(lineLength(rescue.line), "move");
  const win = `Swap ${showCards(rescue.swap)}, and it is won in ${moves} (--show prints them).`;
  return open > 0 ? `${win} Not counted: ${undecided}.` : win;
}
