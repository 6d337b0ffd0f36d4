// Bundles src/ once, so that dist/ holds one copy of each module.
import { readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { transform } from "esbuild";
import { rollup } from "rollup";
import { ROOT } from "./freshness.js";

const SRC = join(ROOT, "src");

/** The code that does no I/O, by its path in src/, without what only `serve` loads. */
const CORE = /^(engine|solver|analysis|strategies|library(?!.(serve|exact-json))|text|\.\..data)\b/;

/**
 * Also takes in the rule files. esbuild only strips the types. Its own bundles make each `const` a `var`, which V8 does not fold.
 * @type {import("rollup").Plugin}
 */
const typeScript = {
  name: "typescript",
  resolveId: (id, importer = "") =>
    id.startsWith(".") ? resolve(dirname(importer), id.replace(/\.js$/, ".ts")) : null,
  async transform(code, id) {
    if (id.endsWith(".json")) return `export default ${code};`;
    // A field that is defined before it is given its value costs V8 a check at every use.
    const tsconfigRaw = { compilerOptions: { useDefineForClassFields: false } };
    return (await transform(code, { loader: "ts", target: "es2023", tsconfigRaw })).code;
  },
};

/**
 * A module that the source names as `new URL("./worker.ts", import.meta.url)` gets an entry.
 * @type {import("rollup").Plugin}
 */
const workerEntries = {
  name: "worker-entries",
  transform(code, importer) {
    return code.replace(/new URL\("(\.[^"]+\.ts)", import\.meta\.url\)/g, (_, path) => {
      const id = resolve(dirname(importer), path);
      const name = relative(SRC, id).replace(/\.ts$/, "").replace(/\W/g, "-");
      return `new URL(import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "chunk", id, name })})`;
    });
  },
};

/**
 * A table that the source reads by its place beside the module becomes part of it.
 * @type {import("rollup").Plugin}
 */
const inlineTables = {
  name: "inline-tables",
  transform: (code, importer) =>
    code.replace(
      /readFileSync\(\s*new URL\("([^"]+\.csv)", import\.meta\.url\),\s*"utf8",?\s*\)/g,
      (_, path) => JSON.stringify(readFileSync(resolve(dirname(importer), path), "utf8")),
    ),
};

/**
 * Writes the program, the library and the workers. The core is one file, since V8 looks up an
 * imported name at every use, which would cost a search a tenth of its speed. The rest is split by
 * what needs it, so that a command loads only its own part.
 * @param {string} dir
 * @returns {Promise<void>}
 */
export async function bundle(dir) {
  const modules = await rollup({
    input: [join(SRC, "cli.ts"), join(SRC, "index.ts"), join(SRC, "daily.ts")],
    plugins: [workerEntries, inlineTables, typeScript],
    // Packages stay outside.
    external: (id, importer, isResolved) => !isResolved && !!importer && !id.startsWith("."),
    treeshake: { moduleSideEffects: false },
  });
  await modules.write({
    dir,
    chunkFileNames: "[name].js",
    manualChunks: (id) => (CORE.test(relative(SRC, id)) ? "core" : null),
    minifyInternalExports: false,
  });
}
