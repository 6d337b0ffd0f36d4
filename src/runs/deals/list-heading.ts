// The first line of a winnable list or of a list of the records, which says what the list holds.
import { InputError } from "../../engine/errors.js";
import { checkVersion } from "../../files/failure.js";
import type { UserFile } from "../../files/user-file.js";
import { counted, printable, withCommas } from "../../text.js";
import type { DealSet } from "./deal-set.js";

/** Of the lists and exports that `winnable` writes. */
export const LIST_VERSION = 1;
export const LIST_IN_JSON = { keys: ["deals"], version: LIST_VERSION, noun: "entry" };
/** Version 2 adds the count. */
const RECORDS_VERSION = 2;

/** Longer than any heading, with a spreadsheet's empty cells after it. */
const HEAD_LENGTH = 4096;

export interface ListHeading {
  readonly verdict: "won" | "lost" | "unsettled";
  readonly game: string;
  readonly budget: string;
  /** In the records: the deals that were tried, and how many of them the list names. */
  readonly range?: string;
  readonly count?: number;
}

export function makeRecordsHeading(heading: Required<ListHeading>, signature: string): string {
  const { verdict, game, range, budget, count } = heading;
  return `# ${verdict} among ${game} deals ${range}, budget ${budget}, signature ${signature}, version ${RECORDS_VERSION}, count ${count}`;
}

/** The heading that starts a file, if one does. A list from a newer release is refused. */
export function readListHeading({ source, text }: UserFile): ListHeading | undefined {
  // A spreadsheet may have put each part in a cell, or all of it in quotation marks.
  const [line = ""] = text.slice(0, HEAD_LENGTH).trimStart().split("\n", 1);
  const words = line.replace(/[\s",;]+/g, " ").trim();
  const fact = (name: string): string | undefined => new RegExp(` ${name} (\\w+)`).exec(words)?.[1];
  const budget = fact("budget") ?? "";
  const [winnable, listed] = /^# solitaire winnable version \d+(?: ([\w-]+))?/.exec(words) ?? [];
  if (winnable) checkVersion(source, fact("version"), LIST_VERSION);
  if (listed) return { verdict: "won", game: listed, budget };
  const [, verdict, game = "", range] =
    /^# (lost|unsettled) among ([\w-]+) deals (\d+(?:-\d+)?) budget/.exec(words) ?? [];
  if (verdict !== "lost" && verdict !== "unsettled") return undefined;
  checkVersion(source, fact("version"), RECORDS_VERSION);
  const count = fact("count");
  return { verdict, game, range, budget, count: count === undefined ? undefined : Number(count) };
}

/** The records take a deal that no list names for won, so a list of theirs must be whole. */
export function checkWhole(
  { source, text }: UserFile,
  { range, count = 0 }: ListHeading,
  deals: DealSet | undefined,
): void {
  if (range === undefined) return;
  const refusal = (cause: string, fix: string): InputError =>
    new InputError(`${printable(source)} ${cause}: ${fix}`);
  const size = deals?.size ?? 0;
  if (size < count) {
    throw refusal(
      `is cut short, with ${withCommas(size)} of its ${counted(count, "deal")}`,
      "restore it, or delete its first line to make a plain list of it",
    );
  }
  if (text.endsWith("\n")) return;
  // A cut can also fall in the heading, before its count, or in the last deal's number.
  const last = Number(/\n(\d+)$/.exec(text.slice(-HEAD_LENGTH))?.[1]);
  const mayBeCut =
    size === 0 ? !/count\s+0\b/.test(text) : 10 * last <= Number(range.split("-").pop());
  if (mayBeCut) {
    throw refusal(
      "may be cut short in its last line",
      "restore it, or if it is whole, end that line",
    );
  }
}
