// Small changes to the searches, made by rule. Stryker changes no bit mask, of which two searches are made.
import { createHash } from "node:crypto";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import type { BinaryExpression, Node } from "estree";
import { parseAst } from "rollup/parseAst";
import type * as probe from "./probe.js";

export type Probe = typeof probe;

/** The files of src/solver/ that a loss rests on, by the search that tries them. The rest order or spell moves. */
const FILES: Readonly<Record<string, RegExp>> = {
  klondike: /^(klondike\/(?!order|weights|sketch|pace)|search\/table|most-cards)/,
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
type Show = (part: Node) => string;
type Change = readonly [part: Node, text: string];

/** How many narrowings are taken at each place. */
const MASKS_A_PLACE = 5;
const CONDITIONS_A_PLACE = 2;
const SWAPS: Readonly<Record<string, string>> = { "<": "<=", "<=": "<", ">": ">=", ">=": ">" };
const JOINS = ["&&", "||", "&", "|", "^", "+", "-"];

/** Each condition is fixed, each term of a mask or sum left out, each bound moved, and each step dropped. */
function changesAt(node: Node, show: Show): Change[] {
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

const isMasking = (node: Node): node is BinaryExpression =>
  node.type === "BinaryExpression" && ["&", "|"].includes(node.operator);

const childrenOf = (node: Node): Placed[] =>
  Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === "string");

/** A node and all within it, each with those that it is in, outermost first. */
function* nodesIn(node: Node, around: readonly Node[] = []): Generator<[Placed, readonly Node[]]> {
  yield [node as Placed, around];
  for (const child of childrenOf(node)) yield* nodesIn(child, [...around, node]);
}

const namesIn = (node: Node): string[] =>
  [...nodesIn(node)].flatMap(([each]) => (each.type === "Identifier" ? each.name : []));

/**
 * A cut that goes too far: a mask or a condition is narrowed by one of the same function's other masks or
 * conditions, of those that can be read there.
 */
function narrowingsAt(node: Placed, around: readonly Node[], show: Show): Change[] {
  const isMask = isMasking(node) && node.operator === "&";
  const part = isMask ? node : node.type === "IfStatement" ? node.test : undefined;
  // The outermost function is the bundle's own.
  const [, body] = around.filter(({ type }) => /Function/.test(type));
  if (!part || !body) return [];
  const inside = [...nodesIn(body)];
  const unborn = inside.flatMap(([each, outer]) =>
    each.type === "VariableDeclarator" &&
    (each.end > node.start || !around.includes(outer.at(-2) as Node))
      ? namesIn(each.id)
      : [],
  );
  const terms = inside.flatMap(([each]): Node[] => {
    if (!isMask) return each.type === "IfStatement" && each !== node ? [each.test] : [];
    return isMasking(each) ? [each.left, each.right].filter((term) => !isMasking(term)) : [];
  });
  const texts = terms
    .filter((term) => term.type !== "Literal" && !show(part).includes(show(term)))
    .filter((term) => !namesIn(term).some((name) => unborn.includes(name)))
    .flatMap((term) =>
      (isMask ? ["& ", "& ~"] : ["&& ", "&& !"]).map(
        (join) => `(${show(part)}) ${join}(${show(term)})`,
      ),
    );
  return [...new Set(texts)]
    .sort((a, b) => hashOf(`${a}?`).localeCompare(hashOf(`${b}?`), "en"))
    .slice(0, isMask ? MASKS_A_PLACE : CONDITIONS_A_PLACE)
    .map((text) => [part, `(${text})`]);
}

/** That of the method, function or constant that a node is in. */
function ownerOf(around: readonly Node[], show: Show): string {
  const method = around.findLast((node) => node.type === "MethodDefinition");
  const [outermost] = around.flatMap((node) => ("id" in node && node.id) || []);
  const name = method?.key ?? outermost;
  return name ? show(name) : "";
}

/** In the order of their hashes, so that the first of them are a fair sample. */
export function mutantsOf(source: string): Mutant[] {
  const files = [...source.matchAll(/^ *\/\/ (\S+\.(?:ts|json))$/gm)];
  const show: Show = (part) => source.slice((part as Placed).start, (part as Placed).end);
  const mutants = new Map<string, Mutant>();
  const [bundle] =
    [...nodesIn(parseAst(source) as Node)].find(([{ type }]) => /Function/.test(type)) ?? [];
  for (const [node, around] of nodesIn(bundle as Node)) {
    const path = files.findLast(({ index }) => index < node.start)?.[1] ?? "";
    const file = path.replace("src/solver/", "");
    const search = Object.keys(FILES).find((each) => FILES[each]?.test(file));
    if (!search) continue;
    for (const [part, text] of [...changesAt(node, show), ...narrowingsAt(node, around, show)]) {
      let name = `${file}, ${ownerOf(around, show)}: ${show(part)} → ${text}`.replace(/\s+/g, " ");
      while (mutants.has(name)) name += "'";
      const hash = hashOf(name);
      const isSetAside = Number.parseInt(hash.slice(-4), 16) % 3 === 0;
      const { start, end } = part as Placed;
      mutants.set(name, { search, name, hash, isSetAside, start, end, text });
    }
  }
  return [...mutants.values()].sort((a, b) => a.hash.localeCompare(b.hash, "en"));
}
