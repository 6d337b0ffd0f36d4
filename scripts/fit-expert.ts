// Fits one of the expert's networks from nothing, by its own games, and writes its weights.
//   npx tsx scripts/fit-expert.ts draw3 [--scale 0.01] [--out FILE]
// The same source gives the same weights on every machine.
import { note } from "../src/commands/shared/output.js";
import type { NetworkName } from "../src/strategies/expert/networks.js";
import { type Fitted, runFit } from "./fit-command.js";
import { COURSES } from "./fit-expert/courses.js";
import { storedForm, train } from "./fit-expert/train.js";

function fit(name: NetworkName, scale: number): Fitted {
  const course = { ...COURSES[name], deals: Math.ceil(COURSES[name].deals * scale) };
  const stored = JSON.stringify(storedForm(train(course, note)), null, 2);
  return {
    shipped: new URL(`../src/strategies/expert/weights/${name}.ts`, import.meta.url),
    text: `// Written by scripts/fit-expert.ts.\nexport default ${stored};\n`,
  };
}

runFit("fit-expert", "<network>", COURSES, fit);
