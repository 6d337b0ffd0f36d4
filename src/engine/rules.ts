import { counted, printable, quote } from "../text.js";
import { DECK_SIZE } from "./cards.js";
import { InputError } from "./errors.js";
import { keyMeant, showValue } from "./keys.js";
import { isVegas } from "./vegas.js";

/** Every table of what suits a game is keyed by this, so a missing row is a type error. */
export type GameName = "klondike" | "king-albert";

/** How a game lays out a fresh deal. */
export interface Layout {
  /** Cards dealt to each column, left to right. */
  readonly heights: readonly number[];
  /** Whether all but the top card of each column are dealt face down. */
  readonly faceDown: boolean;
  readonly stock: number;
  readonly reserve: number;
}

/** A rule set: all that the plain engine needs to know about a game. */
export interface Rules {
  /** The game, whatever its options: "klondike". */
  readonly game: GameName;
  /** The game's name for people: "Klondike". */
  readonly gameTitle: string;
  /** The name that files record: "klondike-draw3-no-worry-back". */
  readonly name: string;
  /** The name for people: "Klondike Draw 3 without worrying back". */
  readonly title: string;
  readonly layout: Layout;
  /** Cards turned by one draw; 0 in a game with no stock. */
  readonly draw: number;
  /** How many passes through the stock a game may make, or `UNLIMITED`. */
  readonly passes: number;
  readonly worryBack: boolean;
  readonly emptyColumnTakes: "king" | "any";
  /** The most cards that move as one, given the empty columns other than the destination. */
  readonly runLimit: (emptyColumns: number) => number;
  /** How many cards a solver's line must leave up: all, unless it is looking for the most. */
  readonly goal: number;
}

export const MAX_DRAW = 7;
export const MAX_PASSES = 9;
export const UNLIMITED = Number.POSITIVE_INFINITY;

export const limitsPasses = ({ passes }: Rules): boolean => passes !== UNLIMITED;

export function klondike(draw = 1, worryBack = true, passes = UNLIMITED): Rules {
  const [limit, shownLimit] =
    passes === UNLIMITED
      ? ["", ""]
      : [`-passes${passes}`, ` (${counted(passes, "pass", "passes")})`];
  return {
    game: "klondike",
    gameTitle: "Klondike",
    name: `klondike-draw${draw}${limit}${worryBack ? "" : "-no-worry-back"}`,
    title: `Klondike Draw ${draw}${shownLimit}${worryBack ? "" : " without worrying back"}`,
    layout: { heights: [1, 2, 3, 4, 5, 6, 7], faceDown: true, stock: 24, reserve: 0 },
    draw,
    passes,
    worryBack,
    emptyColumnTakes: "king",
    runLimit: () => Number.POSITIVE_INFINITY,
    goal: DECK_SIZE,
  };
}

export function kingAlbert(worryBack = false): Rules {
  return {
    game: "king-albert",
    gameTitle: "King Albert",
    name: `king-albert${worryBack ? "-worry-back" : ""}`,
    title: `King Albert${worryBack ? " with worrying back" : ""}`,
    layout: { heights: [9, 8, 7, 6, 5, 4, 3, 2, 1], faceDown: false, stock: 0, reserve: 7 },
    draw: 0,
    passes: UNLIMITED,
    worryBack,
    emptyColumnTakes: "any",
    runLimit: (emptyColumns) => 2 ** emptyColumns,
    goal: DECK_SIZE,
  };
}

/**
 * Whether every position won under `strict` is won under `loose`: the looser rule set can copy
 * each of its moves. A draw size can copy its multiples: one draw of four is two draws of two.
 */
export function isAtLeastAsLoose(loose: Rules, strict: Rules): boolean {
  const copiesDraws = loose.draw === strict.draw || strict.draw % loose.draw === 0;
  const allowsAsMuch = loose.passes >= strict.passes && (loose.worryBack || !strict.worryBack);
  return loose.game === strict.game && copiesDraws && allowsAsMuch;
}

const oneTo = (length: number): number[] => Array.from({ length }, (_, index) => index + 1);

/** Each game's rule sets. The first is the one that the game's bare name means. */
export const RULE_SETS_OF: Readonly<Record<GameName, readonly Rules[]>> = {
  klondike: [UNLIMITED, ...oneTo(MAX_PASSES)].flatMap((passes) =>
    oneTo(MAX_DRAW).flatMap((draw) => [
      klondike(draw, true, passes),
      klondike(draw, false, passes),
    ]),
  ),
  "king-albert": [kingAlbert(), kingAlbert(true)],
};

export const RULE_SETS: readonly Rules[] = Object.values(RULE_SETS_OF).flat();

export const MAIN_RULE_SETS: readonly Rules[] = [
  "klondike-draw1",
  "klondike-draw3",
  "king-albert",
].map((name) => parseRules(name));

export const VEGAS_RULE_SETS: readonly Rules[] = [1, 3].map((draw) =>
  parseRules("klondike", { draw, vegas: true }),
);

export interface RuleOptions {
  readonly draw?: number;
  readonly passes?: number;
  /** As many passes as a draw turns cards. */
  readonly vegas?: boolean;
  readonly worryBack?: boolean;
}

/** The rule set that a game's or rule set's name means, with options that must not contradict it. */
export function parseRules(text: string, options: RuleOptions = {}): Rules {
  const name = text.trim().toLowerCase();
  const bare = Object.hasOwn(RULE_SETS_OF, name);
  const named = RULE_SETS.find((rules) => (bare ? rules.game : rules.name) === name);
  if (!named) {
    const games = Object.keys(RULE_SETS_OF).join(" or ");
    throw new InputError(
      `unknown game ${quote(text)}: give ${games}, or a rule set such as klondike-draw3`,
    );
  }
  const { draw = named.draw, worryBack = named.worryBack } = options;
  const ofStock = (["draw", "passes", "vegas"] as const).find((key) => options[key] !== undefined);
  if (named.draw === 0 && ofStock) {
    throw new InputError(`${named.gameTitle} has no stock to draw from: leave out --${ofStock}`);
  }
  if (!bare && draw !== named.draw) {
    throw new InputError(`${name} contradicts --draw ${draw}: give ${named.game} --draw ${draw}`);
  }
  if (name.endsWith("worry-back") && worryBack !== named.worryBack) {
    const flag = worryBack ? "--worry-back" : "--no-worry-back";
    throw new InputError(`${name} contradicts ${flag}: leave out one of them`);
  }
  const passes = passesAsked(named, draw, options);
  const chosen = RULE_SETS_OF[named.game].find(
    (rules) => rules.draw === draw && rules.passes === passes && rules.worryBack === worryBack,
  );
  if (!chosen) throw new InputError(`there is no Draw ${draw}: give --draw 1 to ${MAX_DRAW}`);
  return chosen;
}

function passesAsked(named: Rules, draw: number, options: RuleOptions): number {
  const { vegas, passes = vegas ? draw : named.passes } = options;
  if (vegas && passes !== draw) {
    throw new InputError(
      `--vegas means --passes ${draw} in Draw ${draw}, not ${passes}: leave out one of them`,
    );
  }
  if (limitsPasses(named) && passes !== named.passes) {
    const flag = vegas ? "--vegas" : `--passes ${passes}`;
    throw new InputError(`${named.name} contradicts ${flag}: leave out one of them`);
  }
  return passes;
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
  const asked = rulesAsked(rules, given);
  const has = (key: RuleKey): boolean => asked.some((each) => each.key === key);
  // The other keys complete a game's name, as flags do on the command line.
  const isLike = (base: Rules, other: Rules): boolean =>
    base.game === other.game &&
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
  const meant = RULE_SETS.find(
    (other) => isLike(base, other) && options.every((each) => agrees(each, other)),
  );
  const fix = meant
    ? `give ${meant.name} as the game`
    : `leave it out, since ${base.gameTitle} has no such rule set`;
  const cause = `${printable(spelling)} ${quote(String(value))} contradicts ${rules.name}`;
  throw new InputError(`${cause}: ${fix}`);
}

function rulesAsked(rules: Rules, given: Readonly<Record<string, unknown>>): Asked[] {
  // An object's own keys would miss a getter of its class.
  const spellings = new Set([...Object.keys(RULE_KEYS), ...Object.keys(given)]);
  return [...spellings].flatMap((spelling) => {
    const key = keyMeant(RULE_KEYS, given, spelling);
    const value = key && given[spelling];
    if (!key || !RULE_KEYS[key].includes(typeof value)) return [];
    // Programs spell "no limit" in many ways, so under such rules only a real limit asks for others.
    const isNoLimit = !limitsPasses(rules) && !oneTo(MAX_PASSES).includes(Number(value));
    return key === "passes" && isNoLimit ? [] : { key, spelling, value };
  });
}
