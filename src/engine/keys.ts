// A caller's objects may have keys of their own. This tells those from our keys, misspelt.
import { quote } from "../text.js";
import { InputError } from "./errors.js";
import { isRecord } from "./formats/input.js";

/** Each of our keys, with the types of value that it takes, as `typeOf` names them. */
export type Keys<Key extends string = string> = Readonly<Record<Key, readonly string[]>>;

/** Words that a program may well use, and that are one slip from a key. docs/library.md lists them. */
export const ORDINARY_WORDS: readonly string[] = [
  ...["came", "fame", "gamer", "gate", "name", "same"],
  ...["drag", "drawn", "drew", "raw", "mass", "past", "passed", "pauses"],
  ...["feed", "need", "seek", "seen", "send", "speed", "cars", "modes", "moved", "mover", "movies"],
  ...["stack", "stick", "stuck", "paste", "wasted", "preserve", "reserved"],
];

const typeOf = (value: unknown): string => (Array.isArray(value) ? "list" : typeof value);

/** A caller's value, fit to stand in a message. It never looks inside one, which may be of any depth. */
export function showValue(value: unknown): string {
  if (typeof value === "string") return `the text ${quote(value)}`;
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  return typeof value === "function" ? "a function" : quote(String(value));
}

/** The key of ours that a caller's key is, or is a near miss of. */
export function keyMeant<Key extends string>(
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
  position: Readonly<Record<string, unknown>>,
  columns: readonly unknown[],
): void {
  checkSpelling(POSITION_KEYS, position, "the position");
  for (const [index, column] of columns.entries()) {
    if (isRecord(column)) checkSpelling(COLUMN_KEYS, column, `column ${index + 1}`);
  }
}
