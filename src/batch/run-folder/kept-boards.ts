// boards.csv, in which a run keeps its boards so that it needs no other file.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import { InputError } from "../../engine/errors.js";
import { parseRules } from "../../engine/rules.js";
import { makeTextCell } from "../../files/cells.js";
import { linesOf } from "../../files/read.js";
import { StagedFile } from "../../files/write.js";
import { readBoards } from "../../runs/board-file.js";
import { type Boards, boardName } from "../../runs/boards.js";
import { parseDealSet } from "../../runs/deal-set.js";
import { isRunFolder, RUN_FILES, readInfo, writeInfo } from "../../runs/folder.js";
import type { RunInfo } from "../../runs/info.js";
import { printable } from "../../text.js";

const HEADER = "deal,id,board";

/** The boards of a run, or undefined if its deals are numbered. */
export function keptBoards(folder: string, info: RunInfo): Boards | undefined {
  if (!info.boards) return undefined;
  const path = join(folder, RUN_FILES.boards);
  const boards = existsSync(path) ? readBoards(parseRules(info.game), path) : undefined;
  if (boards?.fingerprint() === info.boards) return boards;
  throw new InputError(
    `${printable(path)} does not hold the run's boards: restore it, or delete it and resume the run with its --boards`,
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
  const path = join(folder, RUN_FILES.boards);
  const isKept = !boards || !isAsWritten(path);
  if (boards && isKept && !(isRunFolder(folder) && readInfo(folder).boards === info.boards)) {
    throw new InputError(
      `${printable(path)} is not as solitaire wrote it, and the run has more boards for it: move it first`,
    );
  }
  const file = isKept ? undefined : new StagedFile(path);
  try {
    if (file && boards) draft(file, boards);
    writeInfo(folder, info);
    file?.commit();
  } finally {
    file?.discard();
  }
}

function draft(file: StagedFile, boards: Boards): void {
  // Most cells need no quoting, and a million calls of `stringify` would take many seconds.
  const cell = (text: string): string =>
    /[",\n]/.test(text) ? stringify([[text]], { eof: false }) : text;
  file.write(`${HEADER}\n`);
  for (let index = 0; index < boards.size; index++) {
    const deal = boardName(index);
    file.write(`${deal},${cell(makeTextCell(boards.idOf(deal)))},${cell(boards.textOf(deal))}\n`);
  }
}

/** Whether the file, if there is one, has only our header and rows. An id may run over several lines. */
function isAsWritten(path: string): boolean {
  let isInQuotes = false;
  for (const line of linesOf(path)) {
    if (!isInQuotes && line !== HEADER && !/^(board:\d+,|$)/.test(line)) return false;
    if (line.split('"').length % 2 === 0) isInQuotes = !isInQuotes;
  }
  return true;
}
