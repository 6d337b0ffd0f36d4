import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { editedCheckout, ROOT } from "./support/cli.js";

function runTool(cwd, program, ...args) {
  const path = join(ROOT, "node_modules", program);
  return spawnSync(process.execPath, [path, ...args], { cwd, encoding: "utf8" }).stdout;
}

test("a new rule is a type error wherever support is declared in full", () => {
  const folder = editedCheckout([
    ["engine/rules.ts", "  readonly goal", "  readonly decks: number;\n$&"],
  ]);
  const output = runTool(folder, "typescript/bin/tsc", "--pretty", "false");
  const faulty = new Set(Array.from(output.matchAll(/^src\/(\S+\.ts)\(/gm), ([, file]) => file));
  expect([...faulty].sort()).toEqual([
    "engine/games.ts",
    "engine/rule-file.ts",
    "engine/support.ts",
  ]);
});

test("the type checker holds the core to ES2022, with nothing of Node's", () => {
  const slips = {
    "engine/cards.ts": "[1].toSorted()",
    "audit/moves.ts": "[1].findLast(Boolean)",
    "strategies/difficulty.ts": "process.pid",
  };
  const folder = editedCheckout(
    Object.entries({ ...slips, "runs/summary.ts": "[1].toSorted()" }).map(([file, code]) => [
      file,
      /$/,
      `export const slip = ${code};\n`,
    ]),
  );
  cpSync(join(ROOT, "tsconfig.core.json"), join(folder, "tsconfig.core.json"));
  const output = runTool(folder, "typescript/bin/tsc", "-p", "tsconfig.core.json");
  const faulty = Array.from(output.matchAll(/^src\/(\S+\.ts)\(/gm), ([, file]) => file);
  expect(faulty.sort()).toEqual(Object.keys(slips).sort());
  expect(output).toMatch(/'toSorted' does not exist/);
});

test("the linter refuses an import that runs upwards, and Node in the core", () => {
  const imports = {
    "engine/cards.ts": "../solver/budget.js",
    "solver/budget.ts": "../analysis/hint.js",
    "audit/moves.ts": "../solver/line/safe.js",
    "runs/rows.ts": "../report/format.js",
    "batch/bench.ts": "../play/dealer.js",
    "strategies/difficulty.ts": "node:fs",
  };
  const folder = editedCheckout(
    Object.entries(imports).map(([file, path]) => [file, /^/, `export * from "${path}";\n`]),
  );
  const output = runTool(folder, "@biomejs/biome/bin/biome", "lint", "--reporter=github", "src");
  const refused = output.matchAll(/(?:noRestrictedImports|noNodejsModules),file=\S*?src\/([^,]+)/g);
  expect(Array.from(refused, ([, file]) => file).sort()).toEqual(Object.keys(imports).sort());
});

test.each(["class InputError", "const STOP =", "class Table "])("the build has one %s", (text) => {
  const dist = join(ROOT, "dist");
  const names = readdirSync(dist, { recursive: true }).filter((name) => name.endsWith(".js"));
  const code = names.map((name) => readFileSync(join(dist, name), "utf8")).join("");
  expect(code.split(text)).toHaveLength(2);
});
