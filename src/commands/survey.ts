import type { Command } from "commander";
import { parseRules } from "../engine/rules.js";
import { type LimitOptions, withExamples, withLimitOptions } from "./shared/options.js";
import { type RunFlags, runCommand, withRunOptions } from "./shared/run.js";

export function register(program: Command): void {
  const command = program.command("survey").description("solve many deals, and write a run");
  withExamples(
    withLimitOptions(withRunOptions(command)),
    "survey klondike --draw 3 --deals 1-1000",
    "survey king-albert --deals 1-100000 --budget deep --shard 2/8 --out shards/2",
  ).action((game: string, flags: RunFlags & LimitOptions): Promise<void> => {
    const { budget, memory: memoryMb, timeout } = flags;
    return runCommand({ rules: parseRules(game, flags), budget, memoryMb, timeout }, flags);
  });
}
