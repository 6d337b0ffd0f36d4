import { rmSync } from "node:fs";
import { join } from "node:path";
import { parseRules } from "../../engine/rules.js";
import { withFile } from "../../files/failure.js";
import { replaceFile, StagedFile } from "../../files/write.js";
import { makeReport } from "../../report/report.js";
import { Summary, type SummedRun } from "../../report/summary.js";
import { RUN_FILES, writeInfo } from "../../runs/folder.js";
import type { RunInfo } from "../../runs/info.js";
import {
  DEALS_COLUMNS,
  makeDealsLine,
  makeSolutionsLine,
  type Row,
  SOLUTIONS_COLUMNS,
} from "../../runs/rows.js";
import type { Lock } from "./lock.js";
import { dealsOf } from "./read.js";

/** Writes a run's files from its rows, which come in deal order. */
export class RunWriter {
  private readonly summary = new Summary();
  private readonly staged: StagedFile[] = [];
  private readonly solutions: StagedFile | undefined;
  private readonly deals: StagedFile;

  constructor(
    private readonly folder: string,
    private readonly lock: Lock,
    private readonly info: RunInfo,
  ) {
    lock.confirm();
    if (info.solutions) this.solutions = this.stage(RUN_FILES.solutions, SOLUTIONS_COLUMNS);
    this.deals = this.stage(RUN_FILES.deals, DEALS_COLUMNS);
  }

  readonly add = (row: Row): void => {
    const { info } = this;
    this.lock.renew();
    this.summary.add(row, info);
    this.deals.write(makeDealsLine(info.game, row));
    if (row.line !== undefined) this.solutions?.write(makeSolutionsLine(info.game, row));
  };

  /**
   * Puts the files in place. The journal goes only when all that it held is safe elsewhere, so a
   * crash or a full disk at any step loses nothing.
   */
  commit(finished: boolean): SummedRun {
    const { folder, summary } = this;
    const info = { ...this.info, finished, deadWorkers: summary.deadWorkers };
    const run = { folder, info, rules: parseRules(info.game), size: dealsOf(info).size, summary };
    this.lock.confirm();
    for (const file of this.staged) file.commit();
    writeInfo(folder, info);
    const journal = join(folder, RUN_FILES.journal);
    withFile("write", journal, () => rmSync(journal, { force: true }));
    saveReport(folder, [run]);
    return run;
  }

  /** Harmless after `commit`. If the folder has been taken over, the staged files are not ours. */
  discard(): void {
    if (this.lock.isHeld) for (const file of this.staged) file.discard();
  }

  private stage(name: string, columns: readonly string[]): StagedFile {
    const file = new StagedFile(join(this.folder, name));
    this.staged.push(file);
    file.write(`${columns.join(",")}\n`);
    return file;
  }
}

export function saveRun(folder: string, lock: Lock, info: RunInfo, rows: Iterable<Row>): SummedRun {
  const writer = new RunWriter(folder, lock, info);
  try {
    for (const row of rows) writer.add(row);
    return writer.commit(info.finished);
  } finally {
    writer.discard();
  }
}

export function saveReport(folder: string, runs: readonly SummedRun[]): void {
  const { markdown, chart } = makeReport(runs, RUN_FILES.chart);
  replaceFile(join(folder, RUN_FILES.chart), chart);
  replaceFile(join(folder, RUN_FILES.report), markdown);
}
