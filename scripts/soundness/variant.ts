import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { solvePosition } from "../../src/solver/choose.js";

const SOLVER = fileURLToPath(new URL("../../src/solver", import.meta.url));

export type Solve = typeof solvePosition;

/** In a file of src/solver/, a text that stands there once, and what takes its place. */
export type Edit = readonly [file: string, from: string, to: string];

/** Each edited file's text, by its path. It throws if an edit no longer fits the source. */
export function editedFiles(edits: readonly Edit[]): Map<string, string> {
  const texts = new Map<string, string>();
  for (const [file, from, to] of edits) {
    const path = join(SOLVER, file);
    const parts = (texts.get(path) ?? readFileSync(path, "utf8")).split(from);
    if (parts.length !== 2)
      throw new Error(`${file} has this ${parts.length - 1} times, not once: ${from}`);
    texts.set(path, parts.join(to));
  }
  return texts;
}

/** The fast searches with these edits, built in memory. The checkout is left as it is. */
export async function solverWith(edits: readonly Edit[]): Promise<Solve> {
  const texts = editedFiles(edits);
  const { outputFiles } = await build({
    entryPoints: [join(SOLVER, "choose.ts")],
    bundle: true,
    format: "esm",
    write: false,
    plugins: [
      {
        name: "edits",
        setup(builder): void {
          builder.onLoad({ filter: /\.ts$/ }, ({ path }) =>
            texts.has(path) ? { contents: texts.get(path), loader: "ts" } : undefined,
          );
        },
      },
    ],
  });
  const code = `${outputFiles[0]?.text}\n//# sourceURL=edited-solver.js`;
  const module = await import(
    `data:text/javascript;base64,${Buffer.from(code).toString("base64")}`
  );
  return module.solvePosition;
}

/** With these, an easy position runs the code that otherwise only hard deals reach. */
export const LOWEST_THRESHOLDS: readonly Edit[] = [
  ["klondike/exact.ts", "DAYDREAM_FROM = 30", "DAYDREAM_FROM = 0"],
  ["klondike/exact.ts", "RELAXED_FROM = 300", "RELAXED_FROM = 0"],
  ["klondike/exact.ts", "LIMITED_PATIENCE = 300", "LIMITED_PATIENCE = -1"],
  ["klondike/solver.ts", "FIRST_ATTEMPT_NODES = 300", "FIRST_ATTEMPT_NODES = 1"],
  ["klondike/solver.ts", "Math.floor(nodes * ATTEMPT_GROWTH)", "Math.ceil(nodes * ATTEMPT_GROWTH)"],
  ["klondike/solver.ts", "ATTEMPTS_ALONE = 15", "ATTEMPTS_ALONE = 0"],
  ["klondike/solver.ts", "PLACES_A_RUNG = 4", "PLACES_A_RUNG = 1"],
  ["king-albert/solver.ts", "PATIENCE + Math.floor(meter.nodes / 2)", "1"],
  ["king-albert/solver.ts", "DIGGING_FROM = 1000", "DIGGING_FROM = 0"],
  ["general/solver.ts", "BLURRING_FROM = 2000", "BLURRING_FROM = 0"],
  ["general/ladder.ts", "DIGGING_FROM = 200", "DIGGING_FROM = 0"],
  ["general/ladder.ts", "CLIMBING_SHARE = 1;", "CLIMBING_SHARE = 1000;"],
  ["general/ladder.ts", "WASTED_SHARE = 0.1", "WASTED_SHARE = 1000"],
  ["general/best-first.ts", "FIRST_DIVE_NODES = 2000", "FIRST_DIVE_NODES = 2"],
];
