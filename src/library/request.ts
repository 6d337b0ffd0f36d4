import { InputError } from "../engine/errors.js";
import { checkRuleKeys, checkSpelling, type Keys } from "../engine/keys.js";
import type { Line } from "../engine/moves.js";
import { type Order, parseOrder } from "../engine/order.js";
import { playLine } from "../engine/play.js";
import type { Position } from "../engine/position.js";
import type { Rules } from "../engine/rules.js";
import { DEFAULT_SEED, MAX_SEED } from "../engine/twister.js";
import { isRecord, showValue } from "../engine/values.js";
import { BUDGETS, DEFAULT_MEMORY_MB, makeBudget, parseBudget } from "../solver/budget.js";
import type { Limits } from "../solver/prove.js";
import { ADVICE_BUDGET } from "../strategies/advise.js";
import { ALL_NAMED, knowledgeOf, Referee } from "../strategies/referee.js";
import { withCommas } from "../text.js";
import { type Moves, readMoves } from "./moves.js";
import { type Game, type PositionInput, readPosition } from "./position.js";

export interface Options {
  /** A name or a count of nodes; "hint" by default, and 200,000 for `advise`. */
  readonly budget?: "deal" | "hint" | "deep" | "none" | number;
  /** Polled every few milliseconds. Returning true ends the search. */
  readonly shouldStop?: () => boolean;
  /** The most that the search's tables may take. */
  readonly memoryMb?: number;
  /** Played first. The answer is about the position after them. */
  readonly moves?: Moves;
}

/** Up to the `hint` budget. Within 100 MB, it leaves room for the heap and for uncollected tables. */
const PAGE_MEMORY_MB = 40;

/** A caller's arguments, checked, in the engine's terms. */
interface Request {
  readonly rules: Rules;
  readonly start: Position;
  readonly moves: Line;
  /** After the moves. */
  readonly position: Position;
  readonly limits: Limits & { readonly budget: number };
}

const OPTION_KEYS: Keys = {
  budget: ["string", "number", "bigint"],
  shouldStop: ["function"],
  memoryMb: ["number"],
  // An object is one move, which under `move` is surely meant to be played.
  moves: ["string", "list", "object"],
  shortest: ["boolean"],
  cards: ["boolean"],
  why: ["boolean"],
  seed: ["number"],
  // The position's, but easily taken for an option.
  pass: ["number", "string"],
};

/** For advice the position may have unknown cards, and the one after the moves is a view. */
export function readRequest(
  input: PositionInput<Game>,
  options: Options,
  isForAdvice = false,
): Request {
  const { rules, position: start } = readPosition(input, isForAdvice);
  if (!isRecord(options)) {
    throw new InputError('the options are not an object: give one such as { budget: "deal" }');
  }
  checkOptionKeys(rules, input, options, isForAdvice);
  const limits = readLimits(options, isForAdvice ? ADVICE_BUDGET : BUDGETS.hint);
  const moves = readMoves((options as Options).moves ?? []);
  if (!isForAdvice) return { rules, start, moves, position: playLine(rules, start, moves), limits };
  const isKnown = readSwitch(options as { known?: boolean }, "known");
  const game = new Referee(rules, start, isKnown ? ALL_NAMED : knowledgeOf(rules, start));
  return { rules, start, moves, position: game.playLine(moves).view, limits };
}

/**
 * For what follows the last argument of a function that takes no options. `map` puts an index there,
 * and a budget does no harm, but other rules or moves would have changed the answer.
 */
export function checkNoOptions(
  name: string,
  rules: Rules,
  input: PositionInput<Game>,
  extra: unknown,
): void {
  if (!isRecord(extra)) return;
  checkOptionKeys(rules, input, extra);
  if (readMoves((extra as Options).moves ?? []).length === 0) return;
  throw new InputError(
    `${name} takes no options: play the moves with verify, which gives the position after them`,
  );
}

function checkOptionKeys(
  rules: Rules,
  input: PositionInput<Game>,
  options: Readonly<Record<string, unknown>>,
  isForAdvice = false,
): void {
  checkRuleKeys(rules, options);
  checkSpelling(
    { ...OPTION_KEYS, ...(isForAdvice && { known: ["boolean"] }) },
    options,
    "the options",
  );
  const { pass } = options;
  if (!/^(number|string)$/.test(typeof pass) || pass === input.pass) return;
  throw new InputError(
    "pass is not an option: give it in the position, or for a limit on passes, name a game such as klondike-draw3-passes2",
  );
}

function readLimits(options: Options, byDefault: number): Request["limits"] {
  const budget = readBudget(options.budget ?? byDefault);
  const memoryMb = options.memoryMb ?? (budget > BUDGETS.hint ? DEFAULT_MEMORY_MB : PAGE_MEMORY_MB);
  if (!Number.isFinite(memoryMb) || memoryMb <= 0) {
    throw new InputError(`memoryMb cannot be ${showValue(memoryMb)}: give a number above 0`);
  }
  const shouldStop = options.shouldStop ?? undefined;
  if (shouldStop !== undefined && typeof shouldStop !== "function") {
    throw new InputError("shouldStop is not a function: give one that returns true to stop");
  }
  return { budget, memoryMb, shouldStop };
}

function readBudget(budget: unknown): number {
  if (typeof budget === "number") return parseBudget(makeBudget(budget));
  if (typeof budget === "string" || typeof budget === "bigint") return parseBudget(String(budget));
  throw new InputError(
    `${showValue(budget)} is not a budget: give a name such as "deal", or a count of nodes`,
  );
}

export function readSwitch<Key extends string>(
  options: { readonly [key in Key]?: boolean },
  key: Key,
): boolean {
  const value = options[key] ?? false;
  if (typeof value === "boolean") return value;
  throw new InputError(`${key} cannot be ${showValue(value)}: give true or false`);
}

export function readSeed(options: { readonly seed?: number }): number {
  const seed = options.seed ?? DEFAULT_SEED;
  if (Number.isInteger(seed) && seed >= 0 && seed <= MAX_SEED) return seed;
  const range = `0 to ${withCommas(MAX_SEED)}`;
  throw new InputError(`the seed cannot be ${showValue(seed)}: give a whole number from ${range}`);
}

/** A deal's number or name, or a deck string, as text. */
export function readDeal(deal: unknown): string {
  if (typeof deal === "number" && deal > Number.MAX_SAFE_INTEGER) {
    throw new InputError("a deal number this large may have lost digits: give it as a string");
  }
  if (/^(string|number|bigint)$/.test(typeof deal)) return String(deal);
  throw new InputError(`${showValue(deal)} is not a deal: give a number such as 5, or "pysol:5"`);
}

/** `map` puts an index in its place. */
export function readOrder(order: unknown): Order | undefined {
  if (typeof order === "string") return parseOrder(order);
  if (order === undefined || order === null || typeof order === "number") return undefined;
  throw new InputError(
    `${showValue(order)} is not an order: give text, such as "rows,stock-from-end"`,
  );
}
