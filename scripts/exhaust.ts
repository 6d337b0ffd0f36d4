// Sets the tuned searches against the second solver on every small position. The status is 1 if one is wrong.
//   npx tsx scripts/exhaust.ts

import { runOnWorkers } from "../src/batch/pool/pool.js";
import { InternalError } from "../src/engine/errors.js";
import { DEFAULT_MEMORY_MB } from "../src/solver/budget.js";
import { solverOf } from "../src/solver/choose.js";
import { type Examined, together } from "../src/soundness/examiner.js";
import { TABLES } from "./soundness/every-position.js";
import { report } from "./soundness/hunt.js";

const module = new URL("./soundness/every-position.ts", import.meta.url);
const job = { module, task: "tryTables", settings: {}, memoryMb: DEFAULT_MEMORY_MB };
const searches = TABLES.map(({ rules }) => solverOf(rules).name);

for (const search of new Set(searches)) {
  const met: Examined[] = [];
  const keys = Object.keys(TABLES).filter((place) => searches[Number(place)] === search);
  await runOnWorkers<Examined>(job, keys, {
    onResults: (some) => met.push(...some),
    resultOfDeath: (_, reason) => {
      throw new InternalError(reason);
    },
  });
  report(`${search}, each position at both paces`, together(met));
}
