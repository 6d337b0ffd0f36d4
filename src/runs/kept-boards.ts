// boards.csv, in which a run keeps its boards so that it needs no other file.
import { createHash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { InputError } from "../engine/errors.js";
import { makeTextCell } from "../files/cells.js";
import { warn } from "../files/failure.js";
import { hasOnlyOurLines, textPieces } from "../files/read.js";
import { StagedFile } from "../files/write.js";
import { counted, printable, quote } from "../text.js";
import { readBoards } from "./deals/board-file.js";
import { type Boards, boardName } from "./deals/boards.js";
import { parseDealSet } from "./deals/deal-set.js";
import { isRunFolder, RUN_FILES, readInfo, writeInfo } from "./folder.js";
import type { RunInfo } from "./info.js";

const HEADER = "deal,id,board";

/** The boards of a run, or undefined if its deals are numbered. */
export function keptBoards(folder: string, info: RunInfo): Boards | undefined {
  if (!info.boards) return undefined;
  const path = join(folder, RUN_FILES.boards);
  const boards = existsSync(path) ? readBoards(info.rules, path) : undefined;
  if (boards?.fingerprint() === info.boards) return boards;
  throw otherBoards(path);
}

function otherBoards(path: string): InputError {
  return new InputError(
    `${printable(path)} does not hold the run's boards: restore it, or delete it and resume the run with its --boards`,
  );
}

/** The boards that several runs share, each with the first id that any of them gives it. */
export function mergedBoards(folders: readonly string[], info: RunInfo): Boards | undefined {
  if (!info.boards) return undefined;
  const pathIn = (folder: string): string => join(folder, RUN_FILES.boards);
  // Shards mostly hold the very same file, which takes far longer to parse than to hash.
  const distinct = new Map(
    folders
      .filter((folder) => existsSync(pathIn(folder)))
      .map((folder) => [hashOf(textPieces(pathIn(folder))), folder]),
  );
  const [last = folders[0] as string, ...earlier] = [...distinct.values()].reverse();
  const boards = keptBoards(last, info) as Boards;
  for (const folder of earlier) keepIds(boards, pathIn(folder), info);
  return boards;
}

function hashOf(pieces: Iterable<string>): string {
  const hash = createHash("sha256");
  for (const piece of pieces) hash.update(piece);
  return hash.digest("hex");
}

/** A board keeps the id that it has in a boards.csv, whatever a later file says of it. */
function keepIds(boards: Boards, path: string, { rules }: RunInfo): void {
  const earlier = readBoards(rules, path);
  if (boards.fingerprint(earlier.size) !== earlier.fingerprint()) throw otherBoards(path);
  const renamed = boards.keepIdsOf(earlier);
  const [first] = renamed;
  if (!first) return;
  warn(
    `${path} has other ids for ${counted(renamed.length, "board")}, such as ${quote(boards.idOf(first))} for ${first}, and those are kept: to change them, edit that file`,
  );
}

/** Whether a run's boards are the first of these. */
export function areFirstOf(boards: Boards | undefined, run: RunInfo): boolean {
  return boards?.fingerprint(parseDealSet(run.deals).size) === run.boards;
}

/**
 * Writes run.json, and with it any boards. Their file is drafted first, so that the two change
 * together. One that the user has added to stays, if it lacks no board.
 */
export function describeRun(folder: string, info: RunInfo, boards?: Boards): void {
  const file = boards && draftOf(folder, info, boards);
  try {
    if (file) for (const line of linesFor(boards)) file.write(line);
    writeInfo(folder, info);
    file?.commit();
  } finally {
    file?.discard();
  }
}

/** An empty draft of boards.csv, unless the file is to stay. The boards take the ids that it has. */
function draftOf(folder: string, info: RunInfo, boards: Boards): StagedFile | undefined {
  const path = join(folder, RUN_FILES.boards);
  if (!isAsWritten(path)) {
    if (isRunFolder(folder) && readInfo(folder).boards === info.boards) return undefined;
    throw new InputError(
      `${printable(path)} is not as solitaire wrote it, and the run has more boards for it: move it first`,
    );
  }
  if (statSync(path, { throwIfNoEntry: false })?.size) {
    if (hashOf(textPieces(path)) === hashOf(linesFor(boards))) return undefined;
    keepIds(boards, path, info);
  }
  return new StagedFile(path);
}

function* linesFor(boards: Boards): Generator<string> {
  // Most cells need no quoting, and a million calls of `stringify` would take many seconds.
  const cell = (text: string): string =>
    /[",\n]/.test(text) ? stringify([[text]], { eof: false }) : text;
  yield `${HEADER}\n`;
  for (let index = 0; index < boards.size; index++) {
    const deal = boardName(index);
    yield `${deal},${cell(makeTextCell(boards.idOf(deal)))},${cell(boards.textOf(deal))}\n`;
  }
}

/** Whether the file, if there is one, has only our header and rows. */
function isAsWritten(path: string): boolean {
  return hasOnlyOurLines(path, (line) => line === HEADER || /^board:\d+,/.test(line));
}
