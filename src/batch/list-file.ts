// What `winnable` writes, and where.
import { closeSync, openSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { stringify } from "csv-stringify/sync";
import { type Card, makeCard } from "../engine/cards.js";
import { InputError } from "../engine/errors.js";
import { makeLine, makeMove } from "../engine/moves.js";
import type { Rules } from "../engine/rules.js";
import { makeTextCell } from "../files/cells.js";
import { inTheWay, withFile } from "../files/failure.js";
import { Lock } from "../files/lock.js";
import { mayReplace } from "../files/read.js";
import { fileBeside, StagedFile } from "../files/write.js";
import { solverOf } from "../games.js";
import { positionOf } from "../library/position.js";
import { type Boards, startOf } from "../runs/boards.js";
import { LIST_VERSION } from "../runs/deal-list.js";
import { makeBudget } from "../solver/budget.js";
import { printable } from "../text.js";
import type { Shuffle, WinnableSettings } from "./tasks.js";

/** A file is its head, its entries with the separator between them, and its tail. */
export interface ListFormat {
  readonly head: string;
  readonly entry: (shuffle: Shuffle) => string;
  readonly separator: string;
  readonly tail: string;
}

export const LIST_FORMATS = { list: plainList, csv: csvExport, json: jsonExport } as const;

/** The first line of a list, which says how it was made. */
export function listHeading(rules: Rules, { budget, difficulty }: WinnableSettings): string {
  const facts = [
    `version ${LIST_VERSION}`,
    rules.name,
    `budget ${makeBudget(budget)}`,
    `signature ${solverOf(rules).signature}`,
    ...(difficulty ? [`difficulty ${difficulty}`] : []),
  ];
  return `# solitaire winnable, ${facts.join(", ")}\n`;
}

/** A board's name means nothing without its file, so its id and cards stand in a comment above it. */
function plainList(rules: Rules, settings: WinnableSettings, boards?: Boards): ListFormat {
  const entry = ({ deal }: Shuffle): string => {
    const own = boards && { id: boards.idOf(deal) || null, board: boards.textOf(deal) };
    return `${own ? `# ${printable(JSON.stringify(own))}\n` : ""}${deal}\n`;
  };
  return { head: listHeading(rules, settings), entry, separator: "", tail: "" };
}

function csvExport(rules: Rules, _: WinnableSettings, boards?: Boards): ListFormat {
  const columns = rules.layout.heights.map((_, index) => `column${index + 1}`);
  const spell = (cards: readonly Card[]): string => cards.map(makeCard).join(" ");
  const piles = (["stock", "reserve"] as const).filter((pile) => rules.layout[pile] > 0);
  const entry = ({ deal, difficulty, line = [] }: Shuffle): string => {
    const position = startOf(rules, deal, boards?.memory);
    const cards = [...position.columns.map(({ cards }) => cards), ...piles.map((p) => position[p])];
    const own = boards ? [makeTextCell(boards.idOf(deal)), boards.textOf(deal)] : [];
    return stringify([[rules.name, deal, difficulty, ...cards.map(spell), makeLine(line), ...own]]);
  };
  const more = boards ? ["id", "board"] : [];
  const head = stringify([["game", "deal", "difficulty", ...columns, ...piles, "line", ...more]]);
  return { head, entry, separator: "", tail: "" };
}

function jsonExport(rules: Rules, { budget }: WinnableSettings, boards?: Boards): ListFormat {
  const { signature } = solverOf(rules);
  const facts = { version: LIST_VERSION, game: rules.name, budget: makeBudget(budget), signature };
  const entry = ({ deal, difficulty, line = [] }: Shuffle): string => {
    const position = positionOf(rules, startOf(rules, deal, boards?.memory));
    const id = boards && (boards.idOf(deal) || null);
    return printable(JSON.stringify({ deal, id, difficulty, position, line: line.map(makeMove) }));
  };
  const head = `${JSON.stringify(facts).slice(0, -1)},"deals":[\n`;
  return { head, entry, separator: ",\n", tail: "\n]}\n" };
}

type Destination = Pick<StagedFile, "write" | "commit" | "discard">;

/** How each format begins, in every release. */
const OUR_HEAD =
  /^(# solitaire winnable, version \d|game,deal,difficulty,(column\d+,)+(stock|reserve),line(,id,board)?\n|\{"version":\d+,"game":.*"deals":\[\n)/;

/** Where a list goes: standard output for "-". A file is replaced only by `commit`. */
export function openDestination(path: string): Destination {
  if (path === "") throw new InputError("--out is empty: name a file");
  if (path === "-") return streaming((text) => process.stdout.write(text));
  const found = withFile("write", path, () => statSync(path, { throwIfNoEntry: false }));
  if (!found) return locked(path, path);
  // Opening it refuses a folder or a read-only file now, and not when the work is done.
  const file = withFile("write", path, () => openSync(path, "a"));
  if (!found.isFile()) {
    return streaming((text) => withFile("write", path, () => writeFileSync(file, text)));
  }
  closeSync(file);
  if (!mayReplace(path, (text) => OUR_HEAD.test(text))) throw inTheWay(path, "winnable");
  return locked(path, realpathSync(path));
}

function streaming(write: Destination["write"]): Destination {
  return { write, commit: () => undefined, discard: () => undefined };
}

/** Of two commands that wrote one file at once, the first to end would lose its list. */
function locked(path: string, realPath: string): Destination {
  const lock = new Lock(path, fileBeside(realPath, "lock"));
  let file: StagedFile;
  try {
    file = new StagedFile(path);
  } catch (error) {
    lock.release();
    throw error;
  }
  return {
    write(text: string): void {
      lock.renew();
      file.write(text);
    },
    commit(): void {
      lock.confirm();
      file.commit();
    },
    discard(): void {
      file.discard();
      lock.release();
    },
  };
}
