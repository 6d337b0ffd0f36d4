import { type Command, Option } from "commander";
import { InputError } from "../../engine/errors.js";
import { ORDER_WORDS, parseOrder } from "../../engine/order.js";
import { DEFAULT_SEED, MAX_SEED } from "../../engine/twister.js";
import { BUDGETS, DEFAULT_MEMORY_MB, makeBudget, parseBudget } from "../../solver/budget.js";
import type { Limits } from "../../solver/prove.js";
import { quote, withCommas } from "../../text.js";

export const DEALS_HELP =
  "such as 1-1000, 1-100,250, pysol:1-50, or @FILE or pysol:@FILE for a list";

const MIN_MEMORY_MB = 16;
const MAX_MEMORY_MB = 65_536;

/** A parser for a flag that takes a whole number. */
export function wholeNumber(flag: string, least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$|^\d{1,3}(,\d{3})+$/.test(text)
      ? Number(text.replaceAll(",", ""))
      : Number.NaN;
    if (value >= least && value <= most) return value;
    const range = `${withCommas(least)} to ${withCommas(most)}`;
    throw new InputError(`${flag} cannot be ${quote(text)}: give a whole number from ${range}`);
  };
}

/** Refuses two ways of giving one thing. Each is under the name that the message gives it. */
export function checkOnlyOne(ways: Readonly<Record<string, unknown>>): void {
  const [first, second] = Object.keys(ways).filter((name) => ways[name] !== undefined);
  if (second) throw new InputError(`both ${first} and ${second} are given: leave out one of them`);
}

export function orderOption(): Option {
  return new Option("--order <words>", `how a list of 52 cards is dealt: ${ORDER_WORDS}`).argParser(
    parseOrder,
  );
}

export function boardsOption(): Option {
  return new Option(
    "--boards <file>",
    "your own boards, as lines, CSV or JSON; - for standard input",
  );
}

export function budgetOption(nodes: number = BUDGETS.hint): Option {
  return new Option("--budget <nodes>", "deal, hint, deep, none, or a node count such as 50k")
    .argParser(parseBudget)
    .default(nodes, makeBudget(nodes));
}

export function seedOption(what = "the player's chance"): Option {
  return new Option("--seed <n>", `seeds ${what} (default: ${DEFAULT_SEED})`).argParser(
    wholeNumber("--seed", 0, MAX_SEED),
  );
}

export function memoryOption(): Option {
  return new Option("--memory <MB>", "the most memory that one search may take")
    .argParser(wholeNumber("--memory", MIN_MEMORY_MB, MAX_MEMORY_MB))
    .default(DEFAULT_MEMORY_MB);
}

function timeoutOption(): Option {
  return new Option(
    "--timeout <seconds>",
    "stop a search by the clock, which is not repeatable",
  ).argParser(seconds("--timeout"));
}

export function seconds(flag: string): (text: string) => number {
  return (text) => {
    if (/^(\d*\.)?\d+$/.test(text) && Number(text) > 0) return Number(text);
    throw new InputError(`${flag} cannot be ${quote(text)}: give a number of seconds above 0`);
  };
}

export interface LimitOptions {
  readonly budget: number;
  readonly memory: number;
  readonly timeout?: number;
}

export function withLimitOptions(command: Command): Command {
  return command.addOption(budgetOption()).addOption(memoryOption()).addOption(timeoutOption());
}

/** The limits of a search on this thread. The clock starts now. */
export function limitsFrom({ budget, memory, timeout }: LimitOptions): Limits {
  if (timeout === undefined) return { budget, memoryMb: memory };
  const deadline = performance.now() + timeout * 1000;
  return { budget, memoryMb: memory, shouldStop: () => performance.now() > deadline };
}

/** Ends a command's help with example command lines, each given without the program's name. */
export function withExamples(command: Command, ...examples: string[]): Command {
  const heading = examples.length > 1 ? "Examples" : "Example";
  return command.addHelpText(
    "after",
    `\n${heading}:\n${examples.map((line) => `  solitaire ${line}`).join("\n")}`,
  );
}
