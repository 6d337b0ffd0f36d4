// A caller's objects may have keys of their own. This tells those from our keys, misspelt.

import { printable, quote } from "../text.js";
import { InputError } from "./errors.js";
import { isCustomName, isUpTo, makeRules, parseRules } from "./games.js";
import { limitsPasses, MAX_PASSES, type Rules, UNLIMITED } from "./rules.js";
import { ANY_RULES } from "./support.js";
import { isRecord, showValue } from "./values.js";
import { isVegas } from "./vegas.js";

/** Each of our keys, with the types of value that it takes, as `typeOf` names them. */
export type Keys<Key extends string = string> = Readonly<Record<Key, readonly string[]>>;

/** Words that a program may well use, and that are one slip from a key. docs/library.md lists them. */
export const ORDINARY_WORDS: readonly string[] = [
  ...["came", "fame", "gamer", "gate", "name", "same"],
  ...["drag", "drawn", "drew", "raw", "mass", "past", "passed", "pauses"],
  ...["feed", "need", "seek", "seen", "send", "speed", "cars", "modes", "moved", "mover", "movies"],
  ...["stack", "stick", "stuck", "paste", "wasted", "preserve", "reserved"],
  ...["shy", "thy", "way", "whey", "who", "wry"],
];

const typeOf = (value: unknown): string => (Array.isArray(value) ? "list" : typeof value);

/** The key of ours that a caller's key is, or is a near miss of. */
function keyMeant<Key extends string>(
  keys: Keys<Key>,
  given: Readonly<Record<string, unknown>>,
  spelling: string,
): Key | undefined {
  if (Object.hasOwn(keys, spelling)) return spelling as Key;
  const letters = spelling.replace(/(?<=[a-z])[_-]|\s/gi, "").toLowerCase();
  if (ORDINARY_WORDS.includes(letters)) return undefined;
  return (Object.keys(keys) as Key[]).find((key) => {
    const ours = key.toLowerCase();
    if (letters === ours) return true;
    if (!isOneSlip(letters, ours) || wordCount(spelling) > wordCount(key)) return false;
    const differsInNumber = letters === `${ours}s` || ours === `${letters}s`;
    return !differsInNumber || keys[key].includes(typeOf(given[spelling]));
  });
}

/** Whether a letter added, dropped or changed, or two neighbours swapped, makes one the other. */
function isOneSlip(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const sameFrom = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && sameFrom(2, 2);
  return sameFrom(1, 0) || sameFrom(0, 1) || sameFrom(1, 1) || isSwap;
}

/** `stockX`, `n_moves`, `seed2` and `_game` have two each. */
const wordCount = (key: string): number =>
  key.match(/[A-Z]?[a-z]+|[A-Z]+|^[_-]|[^\s_-]/g)?.length ?? 0;

/** Refuses a near miss, since to ignore it would answer another question than the caller's. */
export function checkSpelling(
  keys: Keys,
  given: Readonly<Record<string, unknown>>,
  place: string,
): void {
  for (const spelling of Object.keys(given)) {
    const key = keyMeant(keys, given, spelling) ?? spelling;
    if (key === spelling || (given[spelling] ?? null) === null) continue;
    throw new InputError(
      `${quote(spelling)} in ${place} is nearly ${key}: write ${key}, or if the key is your own, rename it`,
    );
  }
}

const LIST = ["list"];
const POSITION_KEYS: Keys = {
  columns: LIST,
  stock: LIST,
  waste: LIST,
  reserve: LIST,
  foundations: LIST,
  pass: ["number", "string"],
};
const COLUMN_KEYS: Keys = { faceDown: LIST, faceUp: LIST };

/** For a position as the library writes it. Its `game` is a rule, which `checkRuleKeys` reads. */
export function checkPositionKeys(
  { layout }: Rules,
  position: Readonly<Record<string, unknown>>,
  columns: readonly unknown[],
): void {
  checkSpelling(
    { ...POSITION_KEYS, ...(layout.cells > 0 && { cells: LIST }) },
    position,
    "the position",
  );
  for (const [index, column] of columns.entries()) {
    if (isRecord(column)) checkSpelling(COLUMN_KEYS, column, `column ${index + 1}`);
  }
}

const SCALAR = ["number", "bigint", "boolean", "string"];
const RULE_KEYS = {
  game: ["string"],
  draw: SCALAR,
  passes: SCALAR,
  vegas: SCALAR,
  worryBack: SCALAR,
};
type RuleKey = keyof typeof RULE_KEYS;

/** A rule that a caller's object asks for. */
interface Asked {
  readonly key: RuleKey;
  readonly spelling: string;
  readonly value: unknown;
}

/**
 * Only a rule set's name chooses the rules, so a key of a caller's object that asks for others is
 * refused, however it is spelt. A list or a function under such a key is the caller's own, and no rule.
 */
export function checkRuleKeys(rules: Rules, given: Readonly<Record<string, unknown>>): void {
  checkWords(rules, given);
  const asked = rulesAsked(rules, given);
  const has = (key: RuleKey): boolean => asked.some((each) => each.key === key);
  // The other keys complete a game's name, as flags do on the command line.
  const isLike = (base: Rules, other: Rules): boolean =>
    base.game === other.game &&
    base.build === other.build &&
    base.emptyColumnTakes === other.emptyColumnTakes &&
    (has("draw") || base.draw === other.draw) &&
    (has("passes") ||
      base.passes === other.passes ||
      (has("vegas") && [base, other].some(isVegas))) &&
    (has("worryBack") || base.worryBack === other.worryBack);
  const agrees = ({ key, value }: Asked, other: Rules): boolean => {
    if (key === "game") return isLike(parseRules(value as string), other);
    const actual = key === "vegas" ? isVegas(other) : other[key];
    return String(value) === String(actual) || Number(value) === Number(actual);
  };
  const wrong = asked.find((each) => !agrees(each, rules));
  if (!wrong) return;
  const { key, spelling, value } = wrong;
  if ((key === "vegas" || key === "worryBack") && !/^(true|false|0|1)$/.test(String(value))) {
    throw new InputError(
      `${printable(spelling)} cannot be ${showValue(value)}: give true or false`,
    );
  }
  const base = key === "game" ? parseRules(value as string) : rules;
  // A position's own name is what the fix replaces.
  const options = asked.filter((each) => each.key !== "game");
  const numberFor = (rule: RuleKey & keyof Rules): number => {
    const { value = base[rule] } = options.find((each) => each.key === rule) ?? {};
    return value === "true" ? 1 : Number(value);
  };
  const [draw, worryBack] = [numberFor("draw"), numberFor("worryBack") === 1];
  const meant = [UNLIMITED, numberFor("passes"), draw]
    .map((passes) => makeRules(base, { draw, passes, worryBack }))
    .find((other) => other && isLike(base, other) && options.every((each) => agrees(each, other)));
  const fix = meant
    ? `give ${meant.name} as the game`
    : `leave it out, since ${base.gameTitle} has no such rule set`;
  const cause = `${printable(spelling)} ${quote(String(value))} contradicts ${rules.name}`;
  throw new InputError(`${cause}: ${fix}`);
}

/** `build` and `spaces` are common words, so they ask for a rule only with one of its flag's values. */
function checkWords(rules: Rules, given: Readonly<Record<string, unknown>>): void {
  for (const [key, rule] of [
    ["build", "build"],
    ["spaces", "emptyColumnTakes"],
  ] as const) {
    const value = given[key];
    if (value === rules[rule] || !(ANY_RULES[rule] as unknown[]).includes(value)) continue;
    const meant = makeRules(rules, { [rule]: value }) as Rules;
    const game = isCustomName(meant.name) ? "a rule file that has it" : meant.name;
    throw new InputError(`${key} "${value}" contradicts ${rules.name}: give ${game} as the game`);
  }
}

function rulesAsked(rules: Rules, given: Readonly<Record<string, unknown>>): Asked[] {
  // An object's own keys would miss a getter of its class.
  const spellings = new Set([...Object.keys(RULE_KEYS), ...Object.keys(given)]);
  return [...spellings].flatMap((spelling) => {
    const key = keyMeant(RULE_KEYS, given, spelling);
    const value = key && given[spelling];
    if (!key || !RULE_KEYS[key].includes(typeof value)) return [];
    // Programs spell "no limit" in many ways, so under such rules only a real limit asks for others.
    const isNoLimit = !limitsPasses(rules) && !isUpTo(MAX_PASSES, Number(value));
    return key === "passes" && isNoLimit ? [] : { key, spelling, value };
  });
}
