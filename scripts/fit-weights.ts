// Fits one of the solvers' sets of weights, from the values that it has, and writes them back.
//   npx tsx scripts/fit-weights.ts king-albert [--scale 0.01] [--out FILE]
// The same source gives the same weights on every machine.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Argument, Command } from "commander";
import { note, print, reportError } from "../src/commands/shared/output.js";
import { InputError } from "../src/engine/errors.js";
import { replaceFile } from "../src/files/write.js";
import { evolve } from "./fit-weights/evolve.js";
import { TASKS, type WeightSet } from "./fit-weights/tasks.js";
import { scaleOption } from "./scale.js";

function main(name: keyof typeof TASKS, { scale, out }: { scale: number; out?: string }): void {
  if (scale < 1 && !out) throw new InputError("a trial must not replace the weights: give --out");
  const task: WeightSet = TASKS[name];
  evolve({ ...task, deals: task.deals * scale }, note);
  const shipped = fileURLToPath(new URL(`../src/solver/${task.file}`, import.meta.url));
  const source = readFileSync(shipped, "utf8").replace(
    /^ {2}(\w+): -?\d+,$/gm,
    (_, weight: string) => `  ${weight}: ${task.weights[weight]},`,
  );
  replaceFile(out ?? shipped, source);
  print(`Wrote ${out ?? shipped}`);
}

try {
  new Command("fit-weights")
    .addArgument(new Argument("<set>").choices(Object.keys(TASKS)))
    .addOption(scaleOption())
    .option("--out <file>", "where to write, in place of the source")
    .action(main)
    .parse();
} catch (error) {
  reportError(error);
}
