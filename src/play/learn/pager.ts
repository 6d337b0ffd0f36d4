import { once } from "node:events";
import { constants } from "node:os";
import { createInterface, type Key } from "node:readline";
import type { Writable } from "node:stream";
import type { ReadStream } from "node:tty";

const STEPS: Readonly<Record<string, number>> = { return: 1, enter: 1, space: 1, b: -1 };

/** Prints pages one at a time, and waits for a key between them. */
export async function stepThrough(
  pages: readonly (readonly string[])[],
  input: ReadStream,
  output: Writable,
): Promise<void> {
  // With no output it echoes nothing. It sets raw mode, puts it back, and closes at Ctrl-D.
  const reader = createInterface({ input, terminal: true });
  const closed = once(reader, "close");
  let index = 0;
  const isLast = (): boolean => index === pages.length - 1;
  const show = (): void => {
    output.write(`${pages[index]?.join("\n")}\n`);
    if (isLast()) reader.close();
    else output.write(`[${index + 1}/${pages.length}] Enter for more, b to go back, q to quit: `);
  };
  const press = (_: unknown, { name = "" }: Key): void => {
    if (name === "q") reader.close();
    const step = STEPS[name];
    if (!step) return;
    index = Math.max(0, index + step);
    output.write("\n\n");
    show();
  };
  input.on("keypress", press);
  reader.on("close", () => input.off("keypress", press));
  reader.on("SIGINT", () => {
    reader.close();
    process.exitCode = 128 + constants.signals.SIGINT;
  });
  reader.on("SIGTSTP", () => {
    input.setRawMode(false);
    // As the terminal itself would, stop the whole job: npm may have started this process.
    process.kill(0, "SIGTSTP");
    input.setRawMode(true);
  });
  show();
  await closed;
  if (!isLast()) output.write("\n");
}
