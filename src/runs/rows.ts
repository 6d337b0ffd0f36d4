import type { Deal } from "../engine/deals.js";
import { type Line, lineLength, makeLine } from "../engine/moves.js";
import type { Verdict } from "../solver/prove.js";
import { DIFFICULTIES, type Difficulty } from "../strategies/difficulty.js";
import { isUsersOwn, STRATEGY_NAMES, type StrategyChoice } from "../strategies/simulate.js";
import { compareDeals } from "./deals/deal-set.js";

/** Those that every run has. */
export const DEALS_COLUMNS = ["game", "deal", "verdict", "nodes", "moves", "ms"];
export const LINE_COLUMNS = ["game", "deal", "line"];
/** The tables of lines, each named for the flag that asks for it: of the wins, and of every game. */
export const LINE_TABLES = ["solutions", "lines"] as const;
export type LineTable = (typeof LINE_TABLES)[number];

/** What became of one deal. */
export interface Row {
  readonly deal: Deal;
  readonly verdict: Verdict;
  readonly nodes: number;
  readonly ms: number;
  /** The length of the line. */
  readonly moves?: number;
  /** In move notation: a win's, when solutions are kept, and with `--lines` any game's. */
  readonly line?: string;
  /** With `--cards`: how many went up, and in a survey whether that is proved the most. */
  readonly cards?: number;
  readonly proved?: boolean;
  /** With `--grade`. */
  readonly difficulty?: Difficulty;
  /** In a simulation's table: one of our strategies, or `OWN_STRATEGY`. */
  readonly simulated?: string;
  /** Of a game by a player of the user's own, a hash of its moves. A run keeps the first few. */
  readonly trace?: string;
  /** Why the deal's worker died, if it did. The deal is then unsettled. */
  readonly death?: string;
}

/** A column that only some runs have. Its cell may be empty, as when the deal's worker died. */
export interface ExtraColumn {
  readonly name: "cards" | "proved" | "difficulty" | "simulated";
  readonly pattern: string;
  readonly write: (row: Row) => string;
  readonly read: (cell: string) => number | boolean | string;
}

const CARDS: ExtraColumn = {
  name: "cards",
  pattern: "[1-4]?\\d|5[0-2]",
  write: ({ cards }) => String(cards),
  read: Number,
};
const PROVED: ExtraColumn = {
  name: "proved",
  pattern: "yes|no",
  write: ({ proved }) => (proved ? "yes" : "no"),
  read: (cell) => cell === "yes",
};
const DIFFICULTY: ExtraColumn = {
  name: "difficulty",
  pattern: DIFFICULTIES.join("|"),
  write: ({ difficulty }) => String(difficulty),
  read: String,
};

/** Stands for a user's own file or agent. */
const OWN_STRATEGY = "own";
const PLAYERS: readonly string[] = [...STRATEGY_NAMES, OWN_STRATEGY];

export const playerOf = (choice: StrategyChoice): string =>
  isUsersOwn(choice) ? OWN_STRATEGY : choice.name;

/** How many games are played again before a run goes on, to see that its player is the same. */
export const TRACED_GAMES = 5;
export const TRACE = /^[\da-f]{12}$/;

/** Tells games from proofs, even in a table that is away from its run. */
export const SIMULATED: ExtraColumn = {
  name: "simulated",
  pattern: PLAYERS.join("|"),
  write: ({ simulated }) => String(simulated),
  read: String,
};

/** The strategy that a row's cells name, if they are a simulation's. */
export function playerIn(cells: (column: string) => string): string | undefined {
  const name = cells(SIMULATED.name).toLowerCase().replace(/\.$/, "");
  return PLAYERS.includes(name) ? name : undefined;
}

export const EXTRA_COLUMNS = [CARDS, PROVED, DIFFICULTY, SIMULATED];

export function extraColumnsOf(run: {
  cards?: boolean;
  grade?: boolean;
  strategy?: object;
}): ExtraColumn[] {
  const { cards, grade, strategy } = run;
  return [
    cards && CARDS,
    cards && !strategy && PROVED,
    grade && DIFFICULTY,
    strategy && SIMULATED,
  ].filter((column) => !!column);
}

/** To the microsecond. `started` is a reading of `performance.now`. */
export const msSince = (started: number): number =>
  Math.round((performance.now() - started) * 1000) / 1000;

/** The row of a deal that has just ended. */
export function rowOf(
  deal: Deal,
  verdict: Verdict,
  nodes: number,
  started: number,
  line?: Line,
): Row {
  const row = { deal, verdict, nodes, ms: msSince(started) };
  return line ? { ...row, moves: lineLength(line), line: makeLine(line) } : row;
}

export function rowOfDeath(deal: Deal, reason: string): Row {
  return { deal, verdict: "unsettled", nodes: 0, ms: 0, death: reason };
}

/** Whether a line has all its moves, and so was not cut short. Redeals are not counted. */
export function isWholeLine(
  line: string,
  { verdict, moves }: Pick<Row, "verdict" | "moves">,
): boolean {
  const hasEnd = verdict === "won" ? line.endsWith("-F") : verdict === "lost";
  return hasEnd && (line.match(/-|draw/g)?.length ?? 0) === moves;
}

/** Whether one is won and the other lost. */
export function areOpposed(a: Verdict, b: Verdict): boolean {
  return a !== b && a !== "unsettled" && b !== "unsettled";
}

/** Chooses between two rows for one deal, from an earlier source and a later one. */
export type Chooser = (earlier: Row, later: Row) => Row;

/** A later try replaces an earlier one, but never takes away a verdict, a card or a count's proof. */
export const latestVerdict: Chooser = (earlier, later) => {
  if (earlier.verdict === "unsettled") return later;
  const worth = ({ cards = 0, proved }: Row): number => 2 * cards + Number(proved ?? 0);
  return later.verdict === "unsettled" || worth(later) < worth(earlier) ? earlier : later;
};

/** Each deal that either source has, with its entry in each. Both are in deal order, each deal once. */
export function* pairedByDeal<A extends { deal: Deal }, B extends { deal: Deal }>(
  a: Iterable<A>,
  b: Iterable<B>,
): Generator<[A | undefined, B | undefined]> {
  const rest = b[Symbol.iterator]();
  try {
    let next = rest.next();
    for (const inA of a) {
      for (; !next.done && compareDeals(next.value.deal, inA.deal) < 0; next = rest.next()) {
        yield [undefined, next.value];
      }
      const inB = !next.done && next.value.deal === inA.deal ? next.value : undefined;
      yield [inA, inB];
      if (inB) next = rest.next();
    }
    for (; !next.done; next = rest.next()) yield [undefined, next.value];
  } finally {
    rest.return?.();
  }
}

interface Cursor {
  row: Row;
  readonly rank: number;
  readonly rest: Iterator<Row>;
}

const compareCursors = (a: Cursor, b: Cursor): number =>
  compareDeals(a.row.deal, b.row.deal) || a.rank - b.rank;

/**
 * Joins sources that are each in deal order into one, with a single row for each deal. A source is
 * asked for its second row only once its first has had its turn.
 */
export function* inDealOrder(
  sources: readonly Iterable<Row>[],
  choose: Chooser = latestVerdict,
): Generator<Row> {
  const iterators = sources.map((source) => source[Symbol.iterator]());
  try {
    /** The next in order is last. */
    const cursors = iterators
      .map((rest, rank): Cursor => ({ row: rest.next().value, rank, rest }))
      .filter(({ row }) => row !== undefined)
      .sort((a, b) => compareCursors(b, a));
    let held: Row | undefined;
    for (let cursor = cursors.pop(); cursor; cursor = cursors.pop()) {
      if (held && held.deal !== cursor.row.deal) yield held;
      held = held?.deal === cursor.row.deal ? choose(held, cursor.row) : cursor.row;
      const next = cursor.rest.next();
      if (next.done) continue;
      cursor.row = next.value;
      insert(cursors, cursor);
    }
    if (held) yield held;
  } finally {
    for (const iterator of iterators) iterator.return?.();
  }
}

function insert(cursors: Cursor[], cursor: Cursor): void {
  let [low, high] = [0, cursors.length];
  // The first probe is at the end, where a source of neighbouring deals nearly always belongs.
  for (let probe = high - 1; low < high; probe = (low + high) >> 1) {
    if (compareCursors(cursors[probe] as Cursor, cursor) > 0) low = probe + 1;
    else high = probe;
  }
  if (low === cursors.length) cursors.push(cursor);
  else cursors.splice(low, 0, cursor);
}
