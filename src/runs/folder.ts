// A run's folder: the names of its files, and run.json, which says how the run was made.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod/v3";
import { InputError } from "../engine/errors.js";
import { checkJsonSize, withinDepth } from "../engine/formats/input.js";
import { Lock } from "../files/lock.js";
import { readUserText } from "../files/read.js";
import { checkVersion } from "../files/sheet.js";
import { replaceFile } from "../files/write.js";
import { BUDGETS } from "../solver/budget.js";
import { STRATEGY_NAMES } from "../strategies/simulate.js";
import { printable } from "../text.js";
import type { RunInfo } from "./info.js";

/** The files of a run. The last two are there only while it is unfinished. */
export const RUN_FILES = {
  info: "run.json",
  deals: "deals.csv",
  solutions: "solutions.csv",
  boards: "boards.csv",
  report: "report.md",
  chart: "chart.svg",
  journal: "journal.jsonl",
  lock: "run.lock",
} as const;

const LIMIT_MB = 256;

const count = z.number().int().positive().safe();
const word = z.string().regex(/^[\w.+-]+$/);
const hash = z.string().regex(/^[\da-f]+$/);

const DEALS_1 = /^[\d,:psyol-]+$/;
const BUILT_IN_STRATEGY = z.object({
  name: z.enum(STRATEGY_NAMES),
  without: count.optional(),
  budget: count.optional(),
  seed: z.number().int(),
});

const VERSION_1 = z.object({
  formatVersion: z.literal(1),
  packageVersion: word,
  signature: word,
  game: word,
  deals: z.string().regex(DEALS_1),
  shard: z
    .object({ number: count, count })
    .refine((shard) => shard.number <= shard.count)
    .optional(),
  strategy: BUILT_IN_STRATEGY.optional(),
  // JSON has no infinity.
  budget: z.union([count, z.literal("none").transform(() => BUDGETS.none)]),
  memoryMb: count,
  timeout: z.number().positive().finite().optional(),
  solutions: z.boolean(),
  machine: z.string(),
  finished: z.boolean(),
  deadWorkers: z.record(z.string(), z.string()),
});

/** What version 2 adds. A run with none of it is written as version 1, which every release reads. */
const VERSION_2 = VERSION_1.extend({
  formatVersion: z.literal(2),
  deals: z.string().regex(/^[\d,:a-z-]+$/),
  boards: hash.optional(),
  strategy: z
    .union([z.object({ name: z.string(), hash, seed: z.number().int() }), BUILT_IN_STRATEGY])
    .optional(),
  cards: z.literal(true).optional(),
  grade: z.literal(true).optional(),
});

/** Version 3 adds the column simulated to a simulation's deals.csv. */
const VERSION_3 = VERSION_2.extend({ formatVersion: z.literal(3) });
const VERSIONS = [VERSION_1, VERSION_2, VERSION_3] as const;

function versionOf({ deals, strategy, cards, grade }: RunInfo): number {
  if (strategy) return 3;
  return cards || grade || !DEALS_1.test(deals) ? 2 : 1;
}

export function isRunFolder(folder: string): boolean {
  return existsSync(join(folder, RUN_FILES.info));
}

export function lockFolder(folder: string): Lock {
  return new Lock(folder, join(folder, RUN_FILES.lock));
}

export function readInfo(folder: string): RunInfo {
  if (!isRunFolder(folder)) {
    const fault = existsSync(folder) ? `has no ${RUN_FILES.info}` : "does not exist";
    throw new InputError(
      `${printable(folder)} ${fault}: give a folder that survey, simulate or merge wrote`,
    );
  }
  const path = join(folder, RUN_FILES.info);
  const json = parseJson(readUserText(path, LIMIT_MB));
  checkVersion(path, json?.formatVersion, VERSIONS.length);
  const format = VERSIONS.find((_, index) => json?.formatVersion === index + 1) ?? VERSION_1;
  const { data, error } = format.safeParse(json);
  if (!data) {
    const key = error.issues[0]?.path[0];
    const fault =
      key === undefined ? "is not a valid JSON object" : `has no valid "${String(key)}"`;
    throw new InputError(`${printable(path)} ${fault}: restore the file, or make the run again`);
  }
  const { formatVersion: _, ...info } = data;
  const others = Object.entries(json ?? {}).filter(([key]) => !Object.hasOwn(format.shape, key));
  return others.length > 0 ? { ...info, usersKeys: Object.fromEntries(others) } : info;
}

function parseJson(text: string): { formatVersion?: unknown } | undefined {
  try {
    checkJsonSize(text);
    return withinDepth(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function writeInfo(folder: string, { usersKeys, ...info }: RunInfo): void {
  const budget = info.budget === BUDGETS.none ? "none" : info.budget;
  const text = JSON.stringify(
    { formatVersion: versionOf(info), ...info, budget, ...usersKeys },
    null,
    2,
  );
  replaceFile(join(folder, RUN_FILES.info), `${text}\n`);
}
