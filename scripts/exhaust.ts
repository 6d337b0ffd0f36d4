// Sets the tuned searches against the second solver on every small position. The status is 1 if one is wrong.
//   npx tsx scripts/exhaust.ts

import { runOnWorkers } from "../src/batch/pool/pool.js";
import { EXIT, print } from "../src/commands/shared/output.js";
import { InternalError } from "../src/engine/errors.js";
import { baselineRow, caseOfFault } from "../src/report/checks/regressions.js";
import { DEFAULT_MEMORY_MB } from "../src/solver/budget.js";
import { solverOf } from "../src/solver/choose.js";
import { withCommas } from "../src/text.js";
import { TABLES, type Tried } from "./soundness/every-position.js";

const module = new URL("./soundness/every-position.ts", import.meta.url);
const job = { module, task: "tryTables", settings: {}, memoryMb: DEFAULT_MEMORY_MB };
const tried: Tried[] = [];
await runOnWorkers<Tried>(job, Object.keys(TABLES), {
  onResults: (some) => tried.push(...some),
  resultOfDeath: (_, reason) => {
    throw new InternalError(reason);
  },
});

for (const search of new Set(TABLES.map(({ rules }) => solverOf(rules).name))) {
  const [positions, confirmed, open] = (["positions", "confirmed", "open"] as const).map((key) =>
    withCommas(
      tried.reduce(
        (sum, each) => sum + (solverOf(each.table.rules).name === search ? each[key] : 0),
        0,
      ),
    ),
  );
  print(`${search}: ${positions} positions, ${confirmed} losses confirmed, ${open} open`);
}
for (const fault of tried.flatMap((each) => each.fault ?? [])) {
  print(`Wrong: ${baselineRow(caseOfFault(fault))}`);
  process.exitCode = EXIT.found;
}
