import { join } from "node:path";
import { InputError } from "../../engine/errors.js";
import { parseRules, type Rules } from "../../engine/rules.js";
import { Summary, type SummedRun } from "../../report/summary.js";
import { compareDeals, type DealSet, type Deals, parseDealSet } from "../../runs/deal-set.js";
import { RUN_FILES, readInfo } from "../../runs/folder.js";
import type { RunInfo } from "../../runs/info.js";
import { inDealOrder, type Row } from "../../runs/rows.js";
import { printable } from "../../text.js";
import { journalRows } from "./journal.js";
import { dealsTable, solutionsTable } from "./tables.js";

export interface Run {
  readonly folder: string;
  readonly info: RunInfo;
  readonly rules: Rules;
  /** The deals that the run is to hold. */
  readonly deals: Deals;
  /** The rows that it holds, a journal's included. Each call reads them again, in deal order. */
  readonly rows: () => Iterable<Row>;
}

interface ReadOptions {
  /** Gives each win its line, if the run keeps solutions. A win whose line is gone is left out. */
  readonly lines?: boolean;
}

/** Opens a run, finished or not, and changes nothing in it. */
export function readRun(folder: string, options: ReadOptions = {}): Run {
  const info = readInfo(folder);
  const saved = savedRows(folder, info, options);
  const deals = dealsOf(info);
  function* rows(): Generator<Row> {
    for (const row of inDealOrder([saved(), journalRows(join(folder, RUN_FILES.journal))])) {
      if (!deals.has(row.deal)) {
        throw new InputError(
          `${printable(folder)} has a row for deal ${printable(row.deal)}, which is not one of its deals: delete the row`,
        );
      }
      yield row;
    }
  }
  return { folder, info, rules: parseRules(info.game), deals, rows };
}

/** The shards of a long list all name the same set, which is too large to hold once for each. */
let lastSet: DealSet | undefined;

/** The set's text for a run's `deals`, which `dealsOf` then need not read again. */
export function nameDeals(set: DealSet): string {
  lastSet = set;
  return set.text;
}

export function dealsOf({ deals, shard }: RunInfo): Deals {
  if (lastSet?.text !== deals) lastSet = parseDealSet(deals);
  return shard ? lastSet.shard(shard.number, shard.count) : lastSet;
}

/** The rows in a run's CSV files alone. */
export function savedRows(folder: string, info: RunInfo, options: ReadOptions): Run["rows"] {
  const table = dealsTable(join(folder, RUN_FILES.deals), info.game);
  function* rows(): Generator<Row> {
    for (const row of table) {
      const death = row.verdict === "unsettled" ? info.deadWorkers[row.deal] : undefined;
      yield death === undefined ? row : { ...row, death };
    }
  }
  if (!(options.lines && info.solutions)) return rows;
  const solutions = solutionsTable(join(folder, RUN_FILES.solutions), info.game);
  return function* (): Generator<Row> {
    const rest = solutions[Symbol.iterator]();
    try {
      let next = rest.next();
      for (const row of rows()) {
        while (!next.done && compareDeals(next.value.deal, row.deal) < 0) next = rest.next();
        const line = !next.done && next.value.deal === row.deal ? next.value.line : undefined;
        if (row.verdict !== "won") yield row;
        else if (line !== undefined && isWhole(line, row.moves)) yield { ...row, line };
      }
    } finally {
      rest.return?.();
    }
  };
}

/** Whether a line has all its moves, and so was not cut short. Redeals are not counted. */
function isWhole(line: string, moves: number | undefined): boolean {
  return line.endsWith("-F") && line.match(/-|draw/g)?.length === moves;
}

export function sumUp(run: Run): SummedRun {
  const { folder, info, rules, deals } = run;
  const summary = new Summary();
  for (const row of run.rows()) summary.add(row, info);
  return { folder, info, rules, size: deals.size, summary };
}
