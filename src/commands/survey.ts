import type { Command } from "commander";
import { parseRules } from "../engine/games.js";
import { type LimitOptions, withExamples, withLimitOptions } from "./shared/options.js";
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
    return runCommand({ rules: parseRules(game, flags), budget, memoryMb, timeout, grade }, flags);
  });
}
