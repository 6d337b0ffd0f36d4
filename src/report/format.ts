import { markdownTable } from "markdown-table";
import type { Deal } from "../engine/deals.js";
import type { Counts } from "../solver/prove.js";
import { printable, withCommas } from "../text.js";
import type { Interval } from "./statistics.js";

/** A share as a percentage, with as many decimals as a sample of this size deserves. */
export function showShare(share: number, sample: number): string {
  const decimals = sample < 10_000 ? 1 : sample < 1_000_000 ? 2 : 3;
  return `${(share * 100).toFixed(decimals)}%`;
}

export function showInterval({ low, high }: Interval, sample: number): string {
  return `${showShare(low, sample)} to ${showShare(high, sample)}`;
}

/** "34 won, 26 lost, 40 unsettled". */
export function showCounts({ won, lost, unsettled }: Counts): string {
  return `${withCommas(won)} won, ${withCommas(lost)} lost, ${withCommas(unsettled)} unsettled`;
}

const UNITS = [
  ["h", 3_600_000],
  ["min", 60_000],
  ["s", 1000],
] as const;

/** "0.125 ms", "12.3 s" or "1.5 h". */
export function showTime(ms: number): string {
  const [unit, size] = UNITS.find(([, length]) => ms >= length) ?? ["ms", 1];
  return `${Number((ms / size).toPrecision(3))} ${unit}`;
}

/** Text that Markdown shows as it is. */
export function plainText(text: string): string {
  return printable(text).replace(/[\\`*_[\]<>|~&$]|(?<=www)\.|:(?=\/\/)/g, "\\$&");
}

/** A Markdown table whose first columns hold words, and the rest figures. */
export function makeTable(rows: readonly (readonly string[])[], wordColumns = 1): string {
  const align = rows[0]?.map((_, index) => (index < wordColumns ? "l" : "r"));
  return markdownTable(rows, { align });
}

export function makeImage(description: string, path: string): string {
  const escapeByte = (character: string): string => `%${character.charCodeAt(0).toString(16)}`;
  const steps = path
    .split("/")
    .map((step) => encodeURIComponent(step).replace(/[()]/g, escapeByte));
  return `![${description}](${steps.join("/")})`;
}

/** Joins the blocks of a page, leaving out those that do not apply. */
export function makePage(...blocks: (string | false | undefined)[]): string {
  return blocks.filter(Boolean).join("\n\n");
}

/** How many deals a list names before it only counts the rest. */
export const DEALS_SHOWN = 50;

/** "1, 5, 9 and 120 more". `total` counts any that are not in `deals` too. */
export function showSome(deals: readonly Deal[], total = deals.length): string {
  const more = total > DEALS_SHOWN ? ` and ${withCommas(total - DEALS_SHOWN)} more` : "";
  return deals.slice(0, DEALS_SHOWN).join(", ") + more;
}
