import { describeMove } from "../../engine/describe.js";
import { InputError } from "../../engine/errors.js";
import { makeText } from "../../engine/formats/text.js";
import { type Line, lineLength, type Move, makeMove } from "../../engine/moves.js";
import type { Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { gainOf, isVegas } from "../../engine/vegas.js";
import type { Count } from "../../solver/most-cards.js";
import type { Outcome } from "../../solver/prove.js";
import type { StopCause } from "../../solver/search/meter.js";
import { counted, printable } from "../../text.js";

/** Writes lines of results to standard output. */
export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join("\n")}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

/** Writes a text too long to hold, no faster than its reader takes it. */
export async function printPieces(pieces: Iterable<string>): Promise<void> {
  const write = (text: string): Promise<unknown> =>
    new Promise((done) => process.stdout.write(text, done));
  let pending = "";
  for (const piece of pieces) {
    pending += piece;
    if (pending.length < 2 ** 16) continue;
    await write(pending);
    pending = "";
  }
  await write(pending);
}

/** Writes a remark to standard error, out of the way of the results. */
export function note(line: string): void {
  process.stderr.write(`${line}\n`);
}

export const EXIT = {
  /** A check found something: an illegal line, a regression, a contradiction, a failed claim. */
  found: 1,
  badInput: 2,
  internal: 70,
  SIGHUP: 129,
  SIGINT: 130,
  SIGTERM: 143,
} as const;

/** The one place where errors are printed. Only a fault of our own gets a stack trace. */
export function reportError(error: unknown): void {
  if (error instanceof InputError) {
    note(`solitaire: ${printable(error.message)}`);
    process.exitCode = EXIT.badInput;
  } else {
    const detail = error instanceof Error ? (error.stack ?? error.message) : String(error);
    note(`solitaire: internal error; please report it with the command that you ran\n${detail}`);
    process.exitCode = EXIT.internal;
  }
}

/** Why a search stopped short, and the flag that lets it go on. */
export const STOP_REMEDIES: Readonly<Record<StopCause, string>> = {
  budget: "the budget ran out; try a larger --budget",
  memory: "the search filled its memory; try a larger --memory",
  asked: "the time ran out; try a longer --timeout",
};

/** A board set in from the text around it. */
export function showIndented(position: Position): string {
  return makeText(position).replace(/^/gm, "    ");
}

/** In words, and then as it is typed. */
export function showMove(position: Position, move: Move): string {
  const words = describeMove(position, move);
  return "card" in move ? `${words} (${makeMove(move)})` : words;
}

/** A redeal has a move number but adds nothing to the length, which would puzzle unless said. */
export function showLength(line: Line): string {
  const length = lineLength(line);
  return counted(length, "move") + (length < line.length ? ", not counting redeals" : "");
}

export function showOutcome(outcome: Outcome): string {
  const nodes = `(${counted(outcome.nodes, "node")})`;
  if (outcome.verdict === "unsettled") return `unsettled ${nodes}: ${STOP_REMEDIES[outcome.cause]}`;
  return outcome.verdict === "won"
    ? `won in ${showLength(outcome.line)} ${nodes}`
    : `lost ${nodes}`;
}

/**
 * Whether a hang-up is meant for this program. Node forgets that `nohup` had it ignored, but `nohup`
 * also takes the output away from the terminal.
 */
export const WRITES_TO_TERMINAL = Boolean(process.stdout.isTTY || process.stderr.isTTY);

/** A search's answer in a command's JSON, where moves are text. */
export function outcomeJson(outcome: Outcome): object {
  const { verdict, nodes } = outcome;
  return {
    verdict,
    nodes,
    line: verdict === "won" ? outcome.line.map(makeMove) : null,
    stoppedBy: verdict === "unsettled" ? outcome.cause : null,
  };
}

export function countJson(count: Count | undefined): object | undefined {
  if (!count) return undefined;
  return { cards: count.cards, provedMost: count.provedMost, cardsLine: count.line.map(makeMove) };
}

/** "41 cards can go up (proved the most)", with what that pays in a Vegas game. */
export function showCount(rules: Rules, { cards, provedMost }: Count): string {
  const gain = gainOf(cards);
  const pay = isVegas(rules) ? `, for a ${gain < 0 ? "loss" : "gain"} of ${Math.abs(gain)}` : "";
  const proof = provedMost ? "proved the most" : "not proved the most";
  return `${counted(cards, "card")} can go up${pay} (${proof})`;
}
