import { statSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { Deal } from "../engine/deals.js";
import { atPlace, InputError } from "../engine/errors.js";
import type { Rules } from "../engine/rules.js";
import { DEFAULT_SEED } from "../engine/twister.js";
import { withFile } from "../files/failure.js";
import type { Side } from "../report/checks/comparison.js";
import { isBoard } from "../runs/deals/boards.js";
import { compareDeals, parseDealSet } from "../runs/deals/deal-set.js";
import { isRunFolder, RUN_FILES, readInfo } from "../runs/folder.js";
import type { RunInfo } from "../runs/info.js";
import { areFirstOf, keptBoards } from "../runs/kept-boards.js";
import { readRun } from "../runs/read.js";
import { untouchedRows } from "../runs/tables.js";
import { printable } from "../text.js";
import { recordsIn } from "./records.js";
import { enter, readVerdictFile, type VerdictRow } from "./verdict-file.js";

interface Verdicts {
  /** Those of a run or of records are read again at each call. */
  readonly rows: () => Iterable<VerdictRow>;
  /** Whether the path is a run's folder. */
  readonly isFolder: boolean;
  /** Of the run that the rows come from. */
  readonly info: RunInfo | undefined;
  /** The budget at which records or a list were made. */
  readonly budget?: number;
}

/** The rows of a run, of records, of a winnable list or of a verdict file. */
export function readVerdicts(path: string): Verdicts {
  const records = recordsIn(path);
  if (records[0]) {
    const rows = function* (): Generator<VerdictRow> {
      for (const each of records) yield* each.rows();
    };
    return { rows, budget: records[0].budget, isFolder: isFolder(path), info: undefined };
  }
  if (isFolder(path)) {
    const run = readRun(path);
    const rows = function* (): Generator<VerdictRow> {
      for (const row of run.rows()) yield { ...row, rules: run.rules };
    };
    return { rows, isFolder: true, info: run.info };
  }
  const info = runAt(path)?.info;
  const { rows, listedAt } = readVerdictFile(path);
  return { rows: () => rows, budget: listedAt, isFolder: false, info };
}

function isFolder(path: string): boolean {
  return path !== "-" && withFile("read", path, () => statSync(path)).isDirectory();
}

interface FoundRun {
  readonly folder: string;
  readonly info: RunInfo;
}

/** A table alone does not say how its run was made, or of which boards: the run.json beside it does. */
export function runAt(path: string): FoundRun | undefined {
  const folder = basename(path) === RUN_FILES.deals && !isFolder(path) ? dirname(path) : path;
  return path !== "-" && isRunFolder(folder) ? { folder, info: readInfo(folder) } : undefined;
}

/**
 * A run or verdict file as `compare` needs it: fresh deals of one rule set. The rows of a run or of
 * records are read as they are needed, and any other file's are held whole.
 */
export function readSide(path: string): Side {
  const [records, others] = recordsIn(path);
  if (records && others) throw mixedRules(path, records.rules, others.rules);
  if (records) return { path, rules: records.rules, strategy: undefined, results: records.rows };
  if (isFolder(path)) {
    const { info, rules, rows } = readRun(path);
    return { path, rules, strategy: info.strategy, results: rows };
  }
  const run = runAt(path);
  const strategyOf = (rows: Iterable<Played>): Side["strategy"] =>
    run?.info.strategy ?? strategyIn(path, rows);
  // A pipe can be read only once.
  const untouched = path !== "-" && statSync(path).isFile() && untouchedRows(path);
  const [first] = untouched ? untouched.rows : [];
  // Only a whole reading can tell whether a table with no nodes is a simulation's.
  if (untouched && (run || untouched.isPlayed || first?.nodes)) {
    const { rules, rows, isPlayed } = untouched;
    return { path, rules, strategy: strategyOf(isPlayed ? rows : []), results: () => rows };
  }
  const { rows } = readVerdictFile(path);
  const rules = rows[0]?.rules;
  const other = rows.find((row) => row.rules?.name !== rules?.name);
  if (other) throw mixedRules(path, rules, other.rules);
  const fresh = new Map<Deal, VerdictRow>();
  for (const row of rows)
    if (!row.after && (!row.position || isBoard(row.deal)))
      atPlace({ source: path }, () => enter(fresh, row.deal, row));
  const results = [...fresh.values()].sort((a, b) => compareDeals(a.deal, b.deal));
  return { path, rules, strategy: strategyOf(rows), results: () => results };
}

type Played = Pick<VerdictRow, "simulated">;

/** The strategy that a table names. Its seed and options are only in its run.json. */
function strategyIn(path: string, rows: Iterable<Played>): Side["strategy"] {
  const players = new Set<string | undefined>();
  for (const { simulated } of rows) players.add(simulated);
  const [name] = players;
  if (players.size <= 1) return name === undefined ? undefined : { name, seed: DEFAULT_SEED };
  const kinds = Array.from(players, (each) => (each ? `games played by ${each}` : "proofs"));
  throw new InputError(
    `${printable(path)} mixes ${kinds.join(" and ")}: give one kind in each file`,
  );
}

function mixedRules(path: string, ...ruleSets: (Rules | undefined)[]): InputError {
  const names = ruleSets.map((rules) => rules?.name ?? "rows with no game");
  return new InputError(
    `${printable(path)} mixes ${names.join(" and ")}: give one rule set in each file`,
  );
}

/** Two sides, once it is sure that a name such as board:1 is one deal in both. */
export function readSides(a: string, b: string): [Side, Side] {
  // A run's rules may be those that the other side only names.
  const [one, other] = [runAt(a), runAt(b)];
  const sides: [Side, Side] = [readSide(a), readSide(b)];
  if (one?.info.boards && other?.info.boards) {
    const hasGrownFrom = (run: FoundRun, { info }: FoundRun): boolean =>
      parseDealSet(run.info.deals).size > parseDealSet(info.deals).size &&
      areFirstOf(keptBoards(run.folder, run.info), info);
    if (
      one.info.boards === other.info.boards ||
      hasGrownFrom(one, other) ||
      hasGrownFrom(other, one)
    )
      return sides;
    throw new InputError(
      `${printable(a)} and ${printable(b)} are runs of different boards: give two of the same boards, in the same order`,
    );
  }
  const isNumbered = [one, other].some((run) => run && !run.info.boards);
  if (isNumbered || !sides.every(namesBoards)) return sides;
  throw unknownBoards(one?.info.boards ? b : a);
}

function namesBoards({ results }: Side): boolean {
  for (const { deal } of results()) if (isBoard(deal)) return true;
  return false;
}

export function unknownBoards(path: string): InputError {
  return new InputError(
    `${printable(path)} does not say which boards it names: give its run's folder, or the deals.csv in it`,
  );
}
