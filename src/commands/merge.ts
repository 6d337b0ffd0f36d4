import type { Command } from "commander";
import { Contradiction, mergeRuns } from "../batch/merge.js";
import { withExamples } from "./shared/options.js";
import { EXIT, note } from "./shared/output.js";
import { announce } from "./shared/run.js";

export function register(program: Command): void {
  const command = program
    .command("merge")
    .description("join shards or ranges into one run")
    .argument("<run...>", "the folders of finished runs that were made alike")
    .requiredOption("--out <dir>", "the folder of the joined run")
    .option("--json", "print the outcome as JSON");
  withExamples(command, "merge shards/1 shards/2 --out results/all").action(
    (folders: string[], { out, json }: { out: string; json?: boolean }): void => {
      try {
        announce(mergeRuns(folders, out), json);
      } catch (error) {
        if (!(error instanceof Contradiction)) throw error;
        note(`solitaire: ${error.message}`);
        process.exitCode = EXIT.found;
      }
    },
  );
}
