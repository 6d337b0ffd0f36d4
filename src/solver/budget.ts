import { InputError } from "../engine/errors.js";
import { quote, withCommas } from "../text.js";

/** The named budgets, in nodes. */
export const BUDGETS = {
  deal: 20_000,
  hint: 2_000_000,
  deep: 200_000_000,
  none: Number.POSITIVE_INFINITY,
} as const;

export const DEFAULT_MEMORY_MB = 1024;

const SUFFIXES: Readonly<Record<string, number>> = { "": 1, k: 1e3, m: 1e6, g: 1e9 };

/** Reads a budget's name, or a count of nodes such as 50000, 50,000, 50k or 1.5M. */
export function parseBudget(text: string): number {
  const word = text.trim().toLowerCase();
  if (Object.hasOwn(BUDGETS, word)) return BUDGETS[word as keyof typeof BUDGETS];
  const [, digits = "", suffix = ""] =
    /^(\d+|\d{1,3}(?:,\d{3})+|\d+\.\d+(?=[kmg]))([kmg]?)$/.exec(word) ?? [];
  const nodes = Math.round(Number(digits.replaceAll(",", "")) * (SUFFIXES[suffix] as number));
  if (Number.isSafeInteger(nodes) && nodes > 0) return nodes;
  throw new InputError(
    `${quote(text)} is not a budget: give deal, hint, deep, none, or a node count from 1 up, such as 50k`,
  );
}

/** The budget as `parseBudget` reads it: its name if it has one. */
export function makeBudget(nodes: number): string {
  return Object.entries(BUDGETS).find(([, limit]) => limit === nodes)?.[0] ?? String(nodes);
}

/** For people to read: "hint (2,000,000 nodes)", "50,000 nodes" or "none". */
export function showBudget(nodes: number): string {
  const name = makeBudget(nodes);
  if (nodes === BUDGETS.none) return name;
  return name === String(nodes)
    ? `${withCommas(nodes)} nodes`
    : `${name} (${withCommas(nodes)} nodes)`;
}
