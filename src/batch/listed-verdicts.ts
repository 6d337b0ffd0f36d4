// Files that give verdicts without a column for them: winnable lists, and the records' lists of losses.
import { type Deal, parseSetDeal } from "../engine/deals.js";
import { atPlace, InputError } from "../engine/errors.js";
import { isRecord, jsonFrom } from "../engine/formats/input.js";
import { parseRules, type Rules } from "../engine/rules.js";
import { dealInCell } from "../files/cells.js";
import { forEachEntry, openingOf, wordIn } from "../files/json-list.js";
import { findSheet, forEachRow } from "../files/sheet.js";
import type { Result } from "../report/checks/comparison.js";
import { isBoard } from "../runs/deals/boards.js";
import { parseDealList } from "../runs/deals/deal-list.js";
import { LIST_VERSION, type ListHeading, readListHeading } from "../runs/deals/list-heading.js";
import { parseBudget } from "../solver/budget.js";

export interface VerdictRow extends Result {
  /** Undefined in a file with no `game` column. */
  readonly rules: Rules | undefined;
  readonly deal: Deal;
  /** The moves that are said to win it. */
  readonly line?: string;
  /** The board, as text, if it is not a numbered deal's: in a baseline, or an export of a user's own. */
  readonly position?: string;
  /** The strategy that played it, in a simulation's table. Its loss then proves nothing. */
  readonly simulated?: string;
  /** The `case`, `after` and `proof` columns, which only a baseline has. */
  readonly name?: string;
  readonly after?: string;
  readonly proof?: string;
}

interface Listed {
  readonly rows: VerdictRow[];
  readonly budget?: number;
}

/** In a list of a user's boards, each name stands under a comment that has its board. */
const LISTED_BOARD = /^#\s(\{.*\})\s*\n\s*(board:\d+)\s*$/gm;

/** The verdicts of a list that `winnable` or the records wrote. Any other text gives undefined. */
export function readListedVerdicts(path: string, text: string): Listed | undefined {
  const heading = readListHeading(path, text);
  if (heading) return listOf(path, text, heading);
  return openingOf(text).startsWith("{") ? readJsonExport(path, text) : readCsvExport(path, text);
}

function listOf(path: string, text: string, { verdict, game, budget }: ListHeading): Listed {
  const deals = parseDealList(path, text) ?? [];
  return atPlace({ source: path }, () => {
    const rules = parseRules(game);
    const boards = new Map<Deal | undefined, string | undefined>();
    for (const [, comment = "", deal] of text.matchAll(LISTED_BOARD)) {
      const entry = jsonFrom(comment);
      boards.set(deal, isRecord(entry) ? wordIn(entry.board) : undefined);
    }
    return {
      rows: Array.from(deals, (deal) => ({ rules, deal, verdict, position: boards.get(deal) })),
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
      position: isBoard(cells("deal")) ? cells("board") : undefined,
    }),
    take: (row) => rows.push(row),
  });
  return { rows };
}

function readJsonExport(path: string, text: string): Listed {
  const rows: VerdictRow[] = [];
  forEachEntry({ path, version: LIST_VERSION, keys: ["deals"] }, [text], (entry, number) => {
    atPlace({ source: path, entry: `entry ${number}` }, () => {
      const { deal, position, line } = isRecord(entry) ? entry : {};
      const game = isRecord(position) ? position.game : undefined;
      if (typeof game !== "string")
        throw new InputError("it has no position: give an export of winnable");
      const moves = Array.isArray(line) ? line.join(" ") : undefined;
      const name = parseSetDeal(wordIn(deal) ?? "");
      rows.push({
        rules: parseRules(game),
        deal: name,
        position: isBoard(name) ? JSON.stringify(position) : undefined,
        verdict: "won",
        line: moves,
      });
    });
  });
  return { rows };
}
