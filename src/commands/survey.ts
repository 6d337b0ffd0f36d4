import type { Command } from "commander";
import { isCustomName } from "../engine/games.js";
import { isRunFolder, readInfo } from "../runs/folder.js";
import { type LimitOptions, withExamples, withLimitOptions } from "./shared/options.js";
import { readRules } from "./shared/rules.js";
import { type RunFlags, runCommand, withRunOptions } from "./shared/run.js";

interface Flags extends RunFlags, LimitOptions {
  readonly grade?: boolean;
}

export function register(program: Command): void {
  const command = program.command("survey").description("solve many deals, and write a run");
  withExamples(
    withLimitOptions(withRunOptions(command)).option("--grade", "give each deal its difficulty"),
    "survey klondike --draw 3 --deals 1-1000",
    "survey king-albert --deals 1-100000 --budget deep --shard 2/8 --out shards/2",
    "survey klondike --boards decks.csv --grade --out mine",
  ).action((game: string, flags: Flags): Promise<void> => {
    const { budget, memory: memoryMb, timeout, grade } = flags;
    // A run of a rule file resumes by its name alone, which its run.json makes known.
    if (isCustomName(game) && flags.out && isRunFolder(flags.out)) readInfo(flags.out);
    return runCommand({ rules: readRules(game, flags), budget, memoryMb, timeout, grade }, flags);
  });
}
