// Rules in the JSON of Solvitaire's rule files. docs/rule-files.md has the format.
import { quote } from "../text.js";
import { DECK_SIZE, SUITS } from "./cards.js";
import { InputError } from "./errors.js";
import { heightsOf } from "./order.js";
import { type BareRules, MAX_COLUMNS, MAX_DRAW, MAX_PASSES, UNLIMITED } from "./rules.js";
import { isRecord, showValue } from "./values.js";

/** A key that is left out has its default. */
export interface RuleFile {
  readonly "tableau piles"?: {
    readonly count?: number;
    readonly "build policy"?: "any-suit" | "red-black" | "same-suit";
    readonly "spaces policy"?: "any" | "kings" | "no-build";
    readonly "move built group"?: "no" | "yes" | "partial-if-card-above-buildable";
    readonly "diagonal deal"?: boolean;
    readonly "face up cards"?: "all" | "top";
  };
  readonly foundations?: {
    readonly removable?: boolean;
    readonly "initial cards"?: "none" | "all";
  };
  readonly cells?: { readonly count?: number; readonly "pre-filled"?: number };
  readonly reserve?: { readonly size?: number };
  readonly stock?: {
    readonly size?: number;
    readonly "deal count"?: number;
    readonly redeal?: boolean;
    readonly passes?: number;
  };
}

/** The values that a key may have: a range of whole numbers, or a list whose first is the default. */
type Values =
  readonly unknown[] | { readonly least: number; readonly most: number; readonly usual?: number };

const COLUMNS = "tableau piles";
const BUILDS = {
  "any-suit": "any-suit",
  "red-black": "alternate",
  "same-suit": "same-suit",
} as const;
const SPACES = { any: "any", kings: "king", "no-build": "none" } as const;
const SWITCH = [false, true];
const CARDS = { least: 0, most: DECK_SIZE, usual: 0 };

/** Every key that Solvitaire has, by section. One with a single value asks for nothing but that. */
const SECTIONS: Readonly<Record<string, Readonly<Record<string, Values>>>> = {
  [COLUMNS]: {
    count: { least: 1, most: MAX_COLUMNS, usual: 8 },
    "build policy": Object.keys(BUILDS),
    "spaces policy": Object.keys(SPACES),
    // The last is a cut of Solvitaire's, and no other rule than "yes".
    "move built group": ["no", "yes", "partial-if-card-above-buildable"],
    "move built group policy": ["same-as-build"],
    "diagonal deal": SWITCH,
    "face up cards": ["all", "top"],
  },
  foundations: {
    present: [true],
    removable: SWITCH,
    "initial cards": ["none", "all"],
    "base card": ["A"],
    "only complete pile moves": [false],
    "complete piles": [false],
  },
  cells: { count: CARDS, "pre-filled": CARDS },
  reserve: { size: CARDS, stacked: [false] },
  stock: {
    size: CARDS,
    "deal type": ["waste"],
    "deal count": { least: 1, most: MAX_DRAW, usual: 1 },
    redeal: SWITCH,
    passes: { least: 1, most: MAX_PASSES },
  },
  hole: { present: [false], "base card": ["AS"], "build loops": [true] },
  accordion: { size: [0], moves: [[]], "build policies": [[]] },
  sequences: { count: [0], direction: ["L"], "build policy": ["same-suit"], "fixed suit": [false] },
};
const TOP_KEYS: Readonly<Record<string, Values>> = { "max rank": [13], "two decks": [false] };

const usualOf = (values: Values): unknown => ("least" in values ? values.usual : values[0]);
const isEmptyList = (value: unknown): boolean => Array.isArray(value) && value.length === 0;

function checkValue(name: string, values: Values, value: unknown): void {
  const refusal = (fix: string): InputError =>
    new InputError(`${name} cannot be ${showValue(value)}: ${fix}`);
  if ("least" in values) {
    const { least, most } = values;
    if (Number.isInteger(value) && Number(value) >= least && Number(value) <= most) return;
    throw refusal(`give a whole number from ${least} to ${most}`);
  }
  if (values.includes(value) || (isEmptyList(value) && isEmptyList(values[0]))) return;
  const allowed = values.map((each) => JSON.stringify(each)).join(" or ");
  throw refusal(`give ${allowed}${values.length > 1 ? "" : ", since no other is played here"}`);
}

function checkKeys(given: unknown, section?: string): asserts given is RuleFile {
  const place = section ? `"${section}"` : "a rule file";
  const keys = section ? (SECTIONS[section] ?? {}) : TOP_KEYS;
  if (!isRecord(given)) {
    throw new InputError(`${place} cannot be ${showValue(given)}: give an object of rules`);
  }
  // Two decks explain a stock that is too large, so the keys that stand alone are read first.
  for (const key of new Set([...Object.keys(keys), ...Object.keys(given)])) {
    const value = given[key];
    if (value === undefined) continue;
    if (Object.hasOwn(keys, key)) {
      checkValue(section ? `"${key}" in ${place}` : `"${key}"`, keys[key] as Values, value);
    } else if (!section && Object.hasOwn(SECTIONS, key)) {
      checkKeys(value, key);
    } else {
      const known = Object.keys(PLAYED[section ?? ""] ?? (section ? keys : PLAYED));
      const fix = `leave it out, or write ${known.map((each) => `"${each}"`).join(" or ")}`;
      throw new InputError(`${quote(key)} is not a key of ${place}: ${fix}`);
    }
  }
}

/** The keys that can be changed, with their defaults. */
const PLAYED: Readonly<Record<string, Readonly<Record<string, unknown>>>> = Object.fromEntries(
  Object.entries(SECTIONS).flatMap(([section, keys]) => {
    const free = Object.entries(keys).filter(
      ([, values]) => "least" in values || values.length > 1,
    );
    const usual = free.map(([key, values]) => [key, usualOf(values)]);
    return free.length > 0 ? [[section, Object.fromEntries(usual)]] : [];
  }),
);

/** Callers may pass anything. What the engine cannot play is refused by its key's name. */
export function parseRuleFile(file: unknown): BareRules {
  checkKeys(file);
  const { [COLUMNS]: piles = {}, foundations = {}, cells = {}, reserve = {}, stock = {} } = file;
  const { count: cellCount = 0, "pre-filled": filledCells = 0 } = cells;
  const { size: stockSize = 0, "deal count": draw = 1, redeal = false, passes } = stock;
  const { size: reserveSize = 0 } = reserve;
  const { count = 8, "diagonal deal": diagonal = false } = piles;
  const acesUp = foundations["initial cards"] === "all";
  const deck = DECK_SIZE - (acesUp ? SUITS.length : 0);
  const elsewhere = stockSize + reserveSize + filledCells;
  if (filledCells > cellCount) {
    throw new InputError(
      `"pre-filled" in "cells" is ${filledCells}, and "count" is ${cellCount}: fill no more cells than there are`,
    );
  }
  if (elsewhere > deck) {
    throw new InputError(
      `"stock", "reserve" and "cells" take ${elsewhere} cards, and there are ${deck} to deal: make one smaller`,
    );
  }
  if (!redeal && (passes ?? 1) > 1) {
    throw new InputError(`"passes" in "stock" is ${passes}, with no redeal: add "redeal": true`);
  }
  return {
    layout: {
      heights: heightsOf(count, diagonal, deck - elsewhere),
      diagonal,
      faceDown: piles["face up cards"] === "top",
      stock: stockSize,
      reserve: reserveSize,
      cells: cellCount,
      filledCells,
      acesUp,
    },
    draw: stockSize > 0 ? draw : 0,
    passes: stockSize > 0 && !redeal ? 1 : stockSize > 0 && passes ? passes : UNLIMITED,
    worryBack: foundations.removable ?? false,
    build: BUILDS[piles["build policy"] ?? "any-suit"],
    emptyColumnTakes: SPACES[piles["spaces policy"] ?? "any"],
    movesRuns: (piles["move built group"] ?? "no") !== "no",
  };
}

const keyFor = <Key extends string>(words: Readonly<Record<Key, string>>, meaning: string): Key =>
  (Object.keys(words) as Key[]).find((key) => words[key] === meaning) as Key;

/** With every key that can be changed. */
export function makeRuleFile({ layout, draw, passes, ...rules }: BareRules): RuleFile {
  const isLimited = passes > 1 && passes !== UNLIMITED;
  return {
    [COLUMNS]: {
      count: layout.heights.length,
      "build policy": keyFor(BUILDS, rules.build),
      "spaces policy": keyFor(SPACES, rules.emptyColumnTakes),
      "move built group": rules.movesRuns ? "yes" : "no",
      "diagonal deal": layout.diagonal,
      "face up cards": layout.faceDown ? "top" : "all",
    },
    foundations: { removable: rules.worryBack, "initial cards": layout.acesUp ? "all" : "none" },
    cells: { count: layout.cells, "pre-filled": layout.filledCells },
    reserve: { size: layout.reserve },
    stock: {
      size: layout.stock,
      "deal count": Math.max(draw, 1),
      redeal: draw > 0 && passes > 1,
      ...(isLimited && { passes }),
    },
  };
}

/** Without the defaults, so that a key which a later release adds leaves it as it is. */
export function makeShortRuleFile(rules: BareRules): RuleFile {
  const sections = Object.entries(makeRuleFile(rules)).flatMap(([section, keys]) => {
    const own = Object.entries(keys).filter(([key, value]) => value !== PLAYED[section]?.[key]);
    return own.length > 0 ? [[section, Object.fromEntries(own)]] : [];
  });
  return Object.fromEntries(sections);
}
