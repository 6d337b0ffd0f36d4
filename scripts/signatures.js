// A signature is a hash of all the code that a worker runs to answer a deal, from the shuffle to the
// tidied line. It is found by following the task's imports, so nothing can be left off a list, and
// at build time, so that reading it costs nothing.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { transform } from "esbuild";
import { parseAst } from "rollup/parseAst";
import { readModules, SRC } from "./bundle.js";

const FILE = "signatures.generated.ts";
/** The task behind each signature that is not a game's. */
const TASKS = new Map([
  ["strategies", "playDeals"],
  ["grades", "gradeDeals"],
]);

/**
 * The code that one export of batch/tasks.ts needs.
 * @param {string} src
 * @param {string} task
 * @param {string[]} ignored Modules whose code cannot change what the task answers.
 * @returns {Promise<string>}
 */
async function codeOf(src, task, ignored) {
  const entry = join(src, "signed.ts");
  const modules = await readModules([entry], {
    name: "signed",
    resolveId: (id) => (id === entry ? id : null),
    load(id) {
      if (id === entry) return `export { ${task} } from "./batch/tasks.js";`;
      if (!ignored.some((path) => id === join(src, path))) return null;
      return { code: "export default {};", syntheticNamedExports: true };
    },
  });
  return (await modules.generate({})).output[0].code;
}

/**
 * Hashes the syntax tree of the minified code, which has no comments, layout or names of variables.
 * The minifier picks its short names by the letters in the source, so those are numbered afresh.
 * @param {string} code
 * @returns {Promise<string>}
 */
async function hashOf(code) {
  const minified = await transform(code, { format: "esm", minifyIdentifiers: true });
  /** @type {Map<string, number>} */
  const numbers = new Map();
  const tree = JSON.stringify(parseAst(minified.code), function (key, node) {
    if (["start", "end", "shorthand", "bigint"].includes(key)) return undefined;
    if (typeof node === "bigint") return String(node);
    const isProperty = (key === "key" || key === "property") && !this.computed;
    if (node?.type !== "Identifier" || isProperty || node.name.length > 2) return node;
    if (!numbers.has(node.name)) numbers.set(node.name, numbers.size);
    return numbers.get(node.name);
  });
  return createHash("sha256").update(tree).digest("hex").slice(0, 12);
}

/**
 * @param {string} src
 * @returns {string[]}
 */
function gamesIn(src) {
  const solver = join(src, "solver");
  return readdirSync(solver).filter((name) => existsSync(join(solver, name, "solver.ts")));
}

/**
 * The signature of the strategies or the grades, or of a game's survey without the other games' searches.
 * @param {string} name
 * @param {string} src
 * @returns {Promise<string>}
 */
export async function signatureOf(name, src = SRC) {
  // The expert calls the searches once nothing is hidden.
  const others = name === "strategies" ? [] : gamesIn(src).filter((game) => game !== name);
  const ignored = [FILE, ...others.map((game) => join("solver", game, "solver.ts"))];
  return hashOf(await codeOf(src, TASKS.get(name) ?? "solveDeals", ignored));
}

/** @returns {Promise<void>} */
export async function writeSignatures() {
  const names = [...gamesIn(SRC), ...TASKS.keys()];
  const entries = await Promise.all(names.map(async (name) => [name, await signatureOf(name)]));
  const text = `export const SIGNATURES = ${JSON.stringify(Object.fromEntries(entries))};\n`;
  writeFileSync(join(SRC, FILE), `// Written by scripts/signatures.js.\n${text}`);
}
