import { stringify } from "csv-stringify/sync";
import type { Deal } from "../engine/deals.js";
import { bareCell } from "../files/sheet.js";
import { StagedFile } from "../files/write.js";
import type { Additions } from "./tables.js";

/** Writes a table a row at a time. Our own cells are names, numbers and moves, which need no quoting. */
export class TableWriter {
  private readonly file: StagedFile;
  /** The user's, if they have changed it, and then any of our columns that it lacks. */
  private readonly header: Additions["header"];
  /** For each column of that header, its index among ours, or −1 if it is theirs. */
  private readonly sources: readonly number[];

  constructor(
    path: string,
    columns: readonly string[],
    private readonly additions?: Additions,
  ) {
    const { above = [], header: theirs = [] } = additions ?? {};
    const names = theirs.map((name = "") => bareCell(name).toLowerCase());
    const lacking = columns.filter((name) => !names.includes(name));
    this.header = [...theirs, ...lacking];
    this.sources = [...names, ...lacking].map((name) => columns.indexOf(name));
    this.file = new StagedFile(path);
    for (const line of above) this.file.write(`${line}\n`);
    this.file.write(stringify([this.header.filter((name) => name !== undefined)]));
  }

  add(deal: Deal, cells: readonly (string | number)[]): void {
    if (!this.additions) {
      this.file.write(`${cells.join()}\n`);
      return;
    }
    const { records } = this.additions;
    const record = this.sources.map((source, at) => cells[source] ?? records.get(deal)?.[at] ?? "");
    this.file.write(stringify([record.filter((_, at) => this.header[at] !== undefined)]));
  }

  commit(): void {
    this.file.write(stringify([...(this.additions?.comments ?? [])]));
    this.file.commit();
  }

  discard(): void {
    this.file.discard();
  }
}
