import { fileURLToPath } from "node:url";
import { Argument, Command } from "commander";
import { print, reportError } from "../src/commands/shared/output.js";
import { InputError } from "../src/engine/errors.js";
import { replaceFile } from "../src/files/write.js";
import { scaleOption } from "./scale.js";

/** The new text of a file of weights, and where the source keeps it. */
export interface Fitted {
  readonly shipped: URL;
  readonly text: string;
}

/** Runs a script that fits one of the `choices`. A trial may not replace the shipped weights. */
export function runFit<Name extends string>(
  script: string,
  argument: string,
  choices: Record<Name, unknown>,
  fitOne: (name: Name, scale: number) => Fitted,
): void {
  function main(name: Name, { scale, out }: { scale: number; out?: string }): void {
    if (scale < 1 && !out) throw new InputError("a trial must not replace the weights: give --out");
    const { shipped, text } = fitOne(name, scale);
    const path = out ?? fileURLToPath(shipped);
    replaceFile(path, text);
    print(`Wrote ${path}`);
  }
  try {
    new Command(script)
      .addArgument(new Argument(argument).choices(Object.keys(choices)))
      .addOption(scaleOption())
      .option("--out <file>", "where to write, in place of the source")
      .action(main)
      .parse();
  } catch (error) {
    reportError(error);
  }
}
