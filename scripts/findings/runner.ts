import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { EXIT, note } from "../../src/commands/shared/output.js";
import type { Rules } from "../../src/engine/rules.js";
import { makeFlags, strategyFlags } from "../../src/runs/info.js";
import { readRun } from "../../src/runs/read.js";
import type { Verdict } from "../../src/solver/prove.js";
import { chooseStrategy, type StrategyRequest } from "../../src/strategies/simulate.js";

const BIN = fileURLToPath(new URL("../../bin/solitaire.js", import.meta.url));

export interface Sample {
  /** Of deals 1, 2, 3 and so on. */
  readonly verdicts: readonly Verdict[];
  readonly meanMs: number;
  readonly machine: string;
}

/** Plays the first deals with a strategy, or solves them if none is given. */
export type Runner = (rules: Rules, deals: number, request?: StrategyRequest) => Sample;

/** Makes or resumes each run with the program itself. If that stops or fails, so does this process. */
export function runnerIn(runs: string, workers?: number): Runner {
  return (rules, deals, request) => {
    const strategy = request && chooseStrategy(rules, request);
    const name = [
      rules.name,
      strategy?.name ?? "solver",
      strategy?.without && `without-${strategy.without}`,
      deals,
    ];
    const folder = join(runs, name.filter(Boolean).join("-"));
    const flags = makeFlags({ deals: `1-${deals}`, workers });
    const command = strategy
      ? `simulate ${rules.name} ${flags} ${strategyFlags(strategy)}`
      : `survey ${rules.name} ${flags}`;
    note(`solitaire ${command}`);
    const { status } = spawnSync(process.execPath, [BIN, ...command.split(" "), "--out", folder], {
      stdio: ["ignore", "ignore", "inherit"],
    });
    if (status !== 0) process.exit(status ?? EXIT.internal);
    const run = readRun(folder);
    const rows = [...run.rows()];
    return {
      verdicts: rows.map(({ verdict }) => verdict),
      meanMs: rows.reduce((sum, { ms }) => sum + ms, 0) / rows.length,
      machine: run.info.machine,
    };
  };
}
