import type { Command } from "commander";
import { type Measurement, measure, WORKLOADS, workloadsOf } from "../batch/bench.js";
import { makeTable, showTime } from "../report/format.js";
import { withCommas } from "../text.js";
import { withExamples } from "./shared/options.js";
import { print, printJson } from "./shared/output.js";
import { readRules } from "./shared/rules.js";

const COLUMNS = [
  "Rule set",
  "Deals",
  "Won",
  "Lost",
  "Unsettled",
  "Nodes",
  "Time",
  "Nodes a second",
];

export function register(program: Command): void {
  const command = program
    .command("bench")
    .description("solve fixed deals on one thread: time, nodes a second, memory and the node count")
    .argument(
      "[game]",
      "only Klondike's deals, or King Albert's, or 300 of any other rule set (default: all)",
    )
    .option("--json", "print the measurements as JSON")
    .action(bench);
  withExamples(command, "bench", "bench king-albert --json");
}

function bench(name: string | undefined, { json }: { json?: boolean }): void {
  const chosen = name === undefined ? WORKLOADS : workloadsOf(readRules(name));
  const workloads = chosen.map(measure);
  const nodes = workloads.reduce((sum, each) => sum + each.nodes, 0);
  const ms = workloads.reduce((sum, each) => sum + each.ms, 0);
  const nodesPerSecond = rate(nodes, ms);
  const peakMemoryMb = Math.round(process.resourceUsage().maxRSS / 1024);
  if (json) {
    printJson({ nodes, ms, nodesPerSecond, peakMemoryMb, workloads });
    return;
  }
  print(
    makeTable([COLUMNS, ...workloads.map(tableRow)], 2),
    "",
    `Time:           ${showTime(ms)}`,
    `Nodes a second: ${withCommas(nodesPerSecond)}`,
    `Peak memory:    ${withCommas(peakMemoryMb)} MB`,
    `Total nodes:    ${withCommas(nodes)}`,
  );
}

function tableRow({ game, kind, won, lost, unsettled, nodes, ms }: Measurement): string[] {
  const counts = [won, lost, unsettled, nodes].map(withCommas);
  return [game, kind, ...counts, showTime(ms), withCommas(rate(nodes, ms))];
}

function rate(nodes: number, ms: number): number {
  return Math.round((nodes / ms) * 1000);
}
