// Files that give verdicts without a column for them: winnable lists, and the records' lists of losses.
import { type Deal, parseSetDeal } from "../engine/deals.js";
import { InputError } from "../engine/errors.js";
import { isRecord } from "../engine/formats/input.js";
import { parseRules, type Rules } from "../engine/rules.js";
import { dealInCell } from "../files/cells.js";
import { naming } from "../files/failure.js";
import { forEachEntry, wordIn } from "../files/json-list.js";
import { findSheet, forEachRow } from "../files/sheet.js";
import type { Result } from "../report/checks/comparison.js";
import { LIST_VERSION, parseDealList } from "../runs/deal-list.js";
import { parseBudget } from "../solver/budget.js";
import type { Verdict } from "../solver/prove.js";
import { printable } from "../text.js";

export interface VerdictRow extends Result {
  /** Undefined in a file with no `game` column. */
  readonly rules: Rules | undefined;
  readonly deal: Deal;
  /** The moves that are said to win it. */
  readonly line?: string;
  /** The `case`, `position`, `after` and `proof` columns, which only a baseline has. */
  readonly name?: string;
  readonly position?: string;
  readonly after?: string;
  readonly proof?: string;
}

interface Listed {
  readonly rows: VerdictRow[];
  readonly budget?: number;
}

// A spreadsheet may have put each part of a heading in a cell, or all of it in quotation marks.
const GAP = String.raw`["\s,;]+`;
const LIST_HEADING = new RegExp(
  String.raw`^[\s"]*# solitaire winnable${GAP}version \d+${GAP}([\w-]+)${GAP}budget (\w+)`,
);
export const RECORD_HEADING = new RegExp(
  String.raw`^[\s"]*# (lost|unsettled) among ([\w-]+) deals (\d+(?:-\d+)?)${GAP}budget (\w+)`,
);

/** The verdicts of a list that `winnable` or the records wrote. Any other text gives undefined. */
export function readListedVerdicts(path: string, text: string): Listed | undefined {
  const [, game, budget = ""] = LIST_HEADING.exec(text) ?? [];
  if (game) return listOf(path, text, "won", game, budget);
  const record = RECORD_HEADING.exec(text);
  if (record) return listOf(path, text, record[1] as Verdict, record[2] ?? "", record[4] ?? "");
  return /^\s*\{/.test(text) ? readJsonExport(path, text) : readCsvExport(path, text);
}

function listOf(
  path: string,
  text: string,
  verdict: Verdict,
  game: string,
  budget: string,
): Listed {
  const deals = parseDealList(path, text) ?? [];
  return naming(printable(path), () => {
    const rules = parseRules(game);
    return {
      rows: Array.from(deals, (deal) => ({ rules, deal, verdict })),
      budget: parseBudget(budget),
    };
  });
}

function readCsvExport(path: string, text: string): Listed | undefined {
  const sheet = findSheet(path, text, ["game", "deal", "difficulty", "column1"]);
  if (!sheet || sheet.columns.includes("verdict")) return undefined;
  const rows: VerdictRow[] = [];
  forEachRow(sheet, {
    ours: ["game", "deal"],
    read: (cells): VerdictRow => ({
      rules: parseRules(cells("game")),
      deal: dealInCell(cells("deal"), sheet.delimiter),
      verdict: "won",
      line: cells("line"),
    }),
    take: (row) => rows.push(row),
  });
  return { rows };
}

function readJsonExport(path: string, text: string): Listed {
  const rows: VerdictRow[] = [];
  forEachEntry({ path, version: LIST_VERSION, keys: ["deals"] }, [text], (entry, number) => {
    naming(`${printable(path)}: entry ${number}`, () => {
      const { deal, position, line } = isRecord(entry) ? entry : {};
      const game = isRecord(position) ? position.game : undefined;
      if (typeof game !== "string")
        throw new InputError("it has no position: give an export of winnable");
      const moves = Array.isArray(line) ? line.join(" ") : undefined;
      rows.push({
        rules: parseRules(game),
        deal: parseSetDeal(wordIn(deal) ?? ""),
        verdict: "won",
        line: moves,
      });
    });
  });
  return { rows };
}
