// A cut or a weight that is right for one game can be wrong for the next. So each search, cut and
// feature says which rules it supports, and is chosen by that.
import { DECK_SIZE } from "./cards.js";
import { InputError } from "./errors.js";
import {
  type BareRules,
  MAX_COLUMNS,
  MAX_DRAW,
  MAX_PASSES,
  type Rules,
  UNLIMITED,
} from "./rules.js";

/** The fields of the rules, with the layout's beside the rest. */
type Flat = Omit<BareRules, "layout"> &
  Omit<Rules["layout"], "heights"> & { readonly columns: number };
type Rule = keyof Flat;

/** The values of each rule that something is right for. A new rule is a type error until it is named. */
export type Support = { readonly [Name in Rule]: readonly Flat[Name][] } & {
  /** Where it works, for a refusal. */
  readonly title: string;
};

const WORDS: Readonly<Record<Rule, string>> = {
  build: "way of building",
  emptyColumnTakes: "rule for empty columns",
  movesRuns: "rule for moving runs",
  worryBack: "rule for worrying back",
  draw: "draw size",
  passes: "limit on passes",
  faceDown: "rule for face-down cards",
  columns: "number of columns",
  stock: "stock",
  reserve: "reserve",
  cells: "free cells",
  filledCells: "free cells",
  acesUp: "rule for the Aces",
  diagonal: "way of dealing",
};
const RULES = Object.keys(WORDS) as Rule[];

export const between = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, index) => least + index);

const EITHER = [true, false];
const CARDS = between(0, DECK_SIZE);

/** All that a rule file can say. */
export const ANY_RULES: Support = {
  title: "any rule set",
  build: ["alternate", "same-suit", "any-suit"],
  emptyColumnTakes: ["king", "any", "none"],
  movesRuns: EITHER,
  worryBack: EITHER,
  draw: between(0, MAX_DRAW),
  passes: [UNLIMITED, ...between(1, MAX_PASSES)],
  faceDown: EITHER,
  columns: between(1, MAX_COLUMNS),
  stock: CARDS,
  reserve: CARDS,
  cells: CARDS,
  filledCells: CARDS,
  acesUp: EITHER,
  diagonal: EITHER,
};

/** The largest draw that people play, and that the fitted players and graders know. */
export const MAX_PLAYED_DRAW = 7;

export const KLONDIKE: Support = {
  title: `Klondike Draw 1 to ${MAX_PLAYED_DRAW}`,
  build: ["alternate"],
  emptyColumnTakes: ["king"],
  movesRuns: [true],
  worryBack: [true, false],
  draw: between(1, MAX_PLAYED_DRAW),
  passes: [UNLIMITED, ...between(1, MAX_PASSES)],
  faceDown: [true],
  columns: [7],
  stock: [24],
  reserve: [0],
  cells: [0],
  filledCells: [0],
  acesUp: [false],
  diagonal: [true],
};

export const KING_ALBERT: Support = {
  title: "King Albert",
  build: ["alternate"],
  emptyColumnTakes: ["any"],
  movesRuns: [false],
  worryBack: [true, false],
  draw: [0],
  passes: [UNLIMITED],
  faceDown: [false],
  columns: [9],
  stock: [0],
  reserve: [7],
  cells: [0],
  filledCells: [0],
  acesUp: [false],
  diagonal: [true],
};

function unmet(support: Support, rules: Rules): Rule[] {
  const flat: Flat = { ...rules, ...rules.layout, columns: rules.layout.heights.length };
  return RULES.filter((rule) => !(support[rule] as unknown[]).includes(flat[rule]));
}

/** A survey asks again for each deal. */
const answers = new WeakMap<Rules, Map<Support, boolean>>();

export function supports(support: Support, rules: Rules): boolean {
  const known = answers.get(rules) ?? new Map<Support, boolean>();
  if (!known.has(support))
    answers.set(rules, known.set(support, unmet(support, rules).length === 0));
  return known.get(support) as boolean;
}

/** Refuses the rules unless one of these supports them. The feature is a noun, such as "advice". */
export function checkSupport(rules: Rules, feature: string, ...among: Support[]): void {
  if (among.some((each) => supports(each, rules))) return;
  const nearest = among.map((each) => unmet(each, rules)).sort((a, b) => a.length - b.length);
  const rule = nearest[0]?.[0] as Rule;
  // Of two forms for one game, the title names the game once.
  const places = [...new Set(among.map(({ title }) => title))].join(" or ");
  throw new InputError(
    `${rules.title} has no ${feature}, because of its ${WORDS[rule]}: give ${places}`,
  );
}

export interface Supporting {
  readonly support: Support;
}

/** The first of a feature's forms that supports the rules. */
export function chooseFor<Form extends Supporting>(
  rules: Rules,
  feature: string,
  forms: readonly Form[],
): Form {
  const chosen = forms.find(({ support }) => supports(support, rules));
  if (!chosen) checkSupport(rules, feature, ...forms.map(({ support }) => support));
  return chosen as Form;
}
