import { printable, withCommas } from "../text.js";

/** Where in the input a fault is, from the outside in. */
export interface Place {
  /** What the input belongs to, as in "deal 5". */
  readonly within?: string;
  /** A file or an option. */
  readonly source?: string;
  /** The file's line. */
  readonly line?: number;
  /** Of a JSON list, as in "board 2". */
  readonly entry?: string;
  /** The line in the text of one board, or of moves. */
  readonly textLine?: number;
}

/** Bad arguments, bad input, or output that cannot be written. One line: the cause and the fix. */
export class InputError extends Error {
  override readonly name = "InputError";

  /** The message is the place, and then the reason. */
  constructor(
    readonly reason = "",
    readonly place: Place = {},
  ) {
    super(messageOf(reason, place));
  }
}

function messageOf(reason: string, { within, source, line, entry, textLine }: Place): string {
  const file = source && printable(source) + (line ? `, line ${withCommas(line)}` : "");
  const isFilesLine = line && !entry && textLine === 1;
  const parts = [file, entry, textLine && !isFilesLine && `line ${textLine}`, reason];
  return (within ? `in ${within}, ` : "") + parts.filter(Boolean).join(": ");
}

/** Gives this place to a refusal of what is read, unless it names its source already. */
export function atPlace<T>(place: Place, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError) || error.place.source) throw error;
    throw new InputError(error.reason, { ...place, ...error.place });
  }
}

/** A fault of this program's own, such as a solver's line that fails its replay. */
export class InternalError extends Error {
  override readonly name = "InternalError";
}
