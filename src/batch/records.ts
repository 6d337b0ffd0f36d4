// A folder of records lists the lost and the unsettled deals of a range, so the rest of it are won.
import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Deal } from "../engine/deals.js";
import { atPlace, InputError } from "../engine/errors.js";
import { parseRules } from "../engine/games.js";
import type { Rules } from "../engine/rules.js";
import { warn, withFile } from "../files/failure.js";
import { wholeFile } from "../files/user-file.js";
import { parseDealList } from "../runs/deals/deal-list.js";
import { compareDeals, type Deals, parseDealSet } from "../runs/deals/deal-set.js";
import { readListHeading } from "../runs/deals/list-heading.js";
import { isRunFolder } from "../runs/folder.js";
import { parseBudget } from "../solver/budget.js";
import { printable } from "../text.js";
import type { VerdictRow } from "./verdict-file.js";

export const UNSETTLED_FILE = "unsettled.txt";
/** A long list of losses is in parts, from 1, each with a range of its own. */
export const lostFile = (part: number): string => (part === 1 ? "lost.txt" : `lost-${part}.txt`);
const LOST_FILES = /^lost(-\d+)?\.txt$/;

interface Records {
  readonly rules: Rules;
  readonly budget: number;
  /** In deal order. */
  readonly rows: () => Iterable<VerdictRow>;
}

interface Part extends Omit<Records, "rows"> {
  readonly path: string;
  readonly range: Deals;
  readonly listed: Deals | undefined;
}

/** The records at a path: its own, those that its lost.txt begins, or those in the folders within it. */
export function recordsIn(path: string): Records[] {
  const folder = basename(path) === lostFile(1) ? dirname(path) : path;
  if (isRecords(folder)) return [openRecords(folder)];
  if (path === "-" || !withFile("read", path, () => statSync(path)).isDirectory()) return [];
  if (isRunFolder(path)) return [];
  return namesIn(path)
    .map((name) => join(path, name))
    .filter(isRecords)
    .map(openRecords);
}

const namesIn = (folder: string): string[] => withFile("read", folder, () => readdirSync(folder));

function isRecords(folder: string): boolean {
  const lists = [lostFile(1), UNSETTLED_FILE];
  return lists.every((name) => existsSync(join(folder, name))) && !isRunFolder(folder);
}

function openRecords(folder: string): Records {
  const parts = namesIn(folder)
    .filter((name) => LOST_FILES.test(name))
    .map((name) => readPart(join(folder, name), "lost"))
    .sort((a, b) => compareDeals(a.range.at(0), b.range.at(0)));
  for (const [index, { path, range, rules }] of parts.slice(1).entries()) {
    const before = parts[index] as Part;
    if (rules.name === before.rules.name && !before.range.has(range.at(0))) continue;
    throw new InputError(
      `${printable(path)} is not a further part of ${printable(before.path)}: move one of them away`,
    );
  }
  const open = readPart(join(folder, UNSETTLED_FILE), "unsettled");
  const covers = ({ range }: Part): boolean =>
    open.range.has(range.at(0)) && open.range.has(range.at(range.size - 1));
  const stranger = parts.find((part) => part.rules.name !== open.rules.name || !covers(part));
  if (stranger) {
    throw new InputError(
      `${printable(open.path)} is not of the same deals as ${printable(stranger.path)}: restore the one that belongs`,
    );
  }
  const { rules, budget } = parts[0] as Part;
  function* rows(): Generator<VerdictRow> {
    const isOpen = inTurn(open.listed);
    for (const { range, listed } of parts) {
      const isLost = inTurn(listed);
      for (const deal of range) {
        const verdict = isLost(deal) ? "lost" : isOpen(deal) ? "unsettled" : "won";
        yield { rules, deal, verdict };
      }
    }
  }
  return { rules, budget, rows };
}

/** Whether a list has a deal, for deals that are asked about in order. That takes no search. */
function inTurn(listed: Iterable<Deal> = []): (deal: Deal) => boolean {
  const rest = listed[Symbol.iterator]();
  let next = rest.next();
  return (deal) => {
    while (!next.done && compareDeals(next.value, deal) < 0) next = rest.next();
    return next.value === deal;
  };
}

function readPart(path: string, kind: "lost" | "unsettled"): Part {
  const file = wholeFile(path);
  const { verdict, game = "", range, budget = "", count } = readListHeading(file) ?? {};
  if (!range || verdict !== kind) {
    throw new InputError(
      `${printable(path)} lacks the heading that names its ${kind} deals: restore its first line`,
    );
  }
  const listed = parseDealList(file);
  if (count === undefined) {
    warn(`${dirname(path)} has lists with no count, so one that is cut short would go unnoticed`);
  }
  return atPlace({ source: path }, () => ({
    path,
    rules: parseRules(game),
    budget: parseBudget(budget),
    range: parseDealSet(range),
    listed,
  }));
}
