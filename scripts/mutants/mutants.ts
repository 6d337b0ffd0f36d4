// Small changes to the searches, made by rule. Stryker changes no bit mask, of which two searches are made.
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import type { Node } from "estree";
import { parseAst } from "rollup/parseAst";
import type * as probe from "./probe.js";

export type Probe = typeof probe;

/** The files of src/solver/ that a loss rests on, by the search that tries them. The rest order or spell moves. */
const FILES: Readonly<Record<string, RegExp>> = {
  klondike: /^(klondike\/(?!order|weights)|search\/table|most-cards)/,
  "king-albert": /^(king-albert\/(?!order|weights|line|sketch)|search\/queue)/,
  general: /^(general\/(?!order|weights|line)|line\/safe)/,
};

export interface Mutant {
  readonly search: string;
  /** Its file, function and change. No edit elsewhere alters it, and so none moves it to the other part. */
  readonly name: string;
  readonly hash: string;
  /** Whether it is in the third that no case is chosen for until the check has been measured. */
  readonly isSetAside: boolean;
  /** Its place in the source, and what stands there instead. */
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export const hashOf = (text: string): string =>
  createHash("sha256").update(text).digest("hex").slice(0, 12);

/** The probe and all that it imports, as one script with a comment above each file. */
export function bundledSource(): string {
  const root = fileURLToPath(new URL("../..", import.meta.url));
  const entry = { absWorkingDir: root, entryPoints: ["scripts/mutants/probe.ts"] };
  const { outputFiles } = buildSync({ ...entry, bundle: true, globalName: "probe", write: false });
  return outputFiles[0]?.text ?? "";
}

export function build(source: string, mutant?: Mutant): Probe {
  const { start = 0, end = 0, text = "" } = mutant ?? {};
  return new Function(`${source.slice(0, start)}${text}${source.slice(end)};return probe`)();
}

type Placed = Node & { start: number; end: number };
type Change = readonly [part: Node, text: string];

const SWAPS: Readonly<Record<string, string>> = { "<": "<=", "<=": "<", ">": ">=", ">=": ">" };
const JOINS = ["&&", "||", "&", "|", "^", "+", "-"];

/** Each condition is fixed, each term of a mask or sum left out, each bound moved, and each step dropped. */
function changesAt(node: Node, show: (part: Node) => string): Change[] {
  switch (node.type) {
    case "IfStatement":
    case "ConditionalExpression":
      return ["true", "false"].map((value) => [node.test, value]);
    case "LogicalExpression":
    case "BinaryExpression": {
      const { operator } = node;
      const [left, right] = [`(${show(node.left)})`, `(${show(node.right)})`];
      if (JOINS.includes(operator))
        return (operator === "-" ? [left] : [left, right]).map((term) => [node, term]);
      if (!SWAPS[operator]) return [];
      const step = ["<", ">="].includes(operator) ? "- 1" : "+ 1";
      return [`${SWAPS[operator]} ${right}`, `${operator} ${right} ${step}`].map((bound) => [
        node,
        `${left} ${bound}`,
      ]);
    }
    case "ExpressionStatement":
      return [[node, ";"]];
    case "ContinueStatement":
      return [[node, "break;"]];
    case "Literal":
      return typeof node.value === "boolean" ? [[node, String(!node.value)]] : [];
    default:
      return [];
  }
}

/** Each node, with the name of the function or constant that it is in. */
function* nodesIn(node: Node, within = ""): Generator<[Placed, string]> {
  const id = "key" in node && node.type === "MethodDefinition" ? node.key : "id" in node && node.id;
  const isOwn = node.type !== "VariableDeclarator" || within === "";
  const name = isOwn && id && id.type === "Identifier" ? id.name : within;
  yield [node as Placed, name];
  for (const child of Object.values(node).flat())
    if (typeof child?.type === "string") yield* nodesIn(child, name);
}

/** In the order of their hashes, so that the first of them are a fair sample. */
export function mutantsOf(source: string): Mutant[] {
  const files = [...source.matchAll(/^ *\/\/ (\S+\.(?:ts|json))$/gm)];
  const show = (part: Node): string => source.slice((part as Placed).start, (part as Placed).end);
  const mutants = new Map<string, Mutant>();
  const body = (parseAst(source) as Node & { body: Node[] }).body.at(-1) as Node;
  const [, ...nodes] = nodesIn(Reflect.get(body, "declarations")[0].init);
  for (const [node, within] of nodes) {
    const path = files.findLast(({ index }) => index < node.start)?.[1] ?? "";
    const file = path.replace("src/solver/", "");
    const search = Object.keys(FILES).find((each) => FILES[each]?.test(file));
    for (const [part, text] of search ? changesAt(node, show) : []) {
      let name = `${file}, ${within}: ${show(part)} → ${text}`.replace(/\s+/g, " ");
      while (mutants.has(name)) name += "'";
      const hash = hashOf(name);
      const isSetAside = Number.parseInt(hash.slice(-4), 16) % 3 === 0;
      const { start, end } = part as Placed;
      mutants.set(name, { search: search as string, name, hash, isSetAside, start, end, text });
    }
  }
  return [...mutants.values()].sort((a, b) => a.hash.localeCompare(b.hash, "en"));
}
