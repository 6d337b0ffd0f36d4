// Fits one of the solvers' sets of weights, from the values that it has, and writes them back.
//   npx tsx scripts/fit-weights.ts king-albert [--scale 0.01] [--out FILE]
// The same source gives the same weights on every machine.
import { readFileSync } from "node:fs";
import { note } from "../src/commands/shared/output.js";
import { type Fitted, runFit } from "./fit-command.js";
import { evolve } from "./fit-weights/evolve.js";
import { TASKS, type WeightSet } from "./fit-weights/tasks.js";

function fit(name: string, scale: number): Fitted {
  const task = TASKS[name] as WeightSet;
  evolve({ ...task, deals: task.deals * scale }, note);
  const shipped = new URL(`../src/solver/${task.file}`, import.meta.url);
  const text = readFileSync(shipped, "utf8").replace(
    new RegExp(String.raw`^( {2}(\w+): \[?(?:-?\d+, ){${task.column ?? 0}})-?\d+`, "gm"),
    (_, start: string, weight: string) => `${start}${task.weights[weight]}`,
  );
  return { shipped, text };
}

runFit("fit-weights", "<set>", TASKS, fit);
