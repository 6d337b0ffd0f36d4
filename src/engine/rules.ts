import { counted, printable, quote } from "../text.js";
import { alternatesOn, type Card, DECK_SIZE, KING, rankOf, suitOf } from "./cards.js";
import { InputError } from "./errors.js";
import { keyMeant, showValue } from "./keys.js";
import { isVegas } from "./vegas.js";

/** How a game lays out a fresh deal. */
export interface Layout {
  /** Cards dealt to each column, left to right. */
  readonly heights: readonly number[];
  /** Whether all but the top card of each column are dealt face down. */
  readonly faceDown: boolean;
  readonly stock: number;
  readonly reserve: number;
}

/** All that the plain engine needs to know about a game. It is plain data, which a worker can be sent. */
export interface Rules {
  /** The game, whatever its options: "klondike". */
  readonly game: string;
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
  /** The suits of the cards, one rank higher, that a card may go on. */
  readonly build: "alternate" | "same-suit" | "any-suit";
  readonly emptyColumnTakes: "king" | "any" | "none";
  /** Whether a run of any length moves as one. */
  readonly movesRuns: boolean;
  /** How many cards a solver's line must leave up: all, unless it is looking for the most. */
  readonly goal: number;
}

export const MAX_DRAW = 7;
export const MAX_PASSES = 9;
export const UNLIMITED = Number.POSITIVE_INFINITY;

export const limitsPasses = ({ passes }: Rules): boolean => passes !== UNLIMITED;

/** Whether `card` may go on `base` in a column. */
export function buildsOn({ build }: Rules, card: Card, base: Card): boolean {
  if (build === "alternate") return alternatesOn(card, base);
  const suitFits = build === "any-suit" || suitOf(card) === suitOf(base);
  return suitFits && rankOf(card) === rankOf(base) - 1;
}

/** Whether `card` may go in an empty column. */
export function fillsSpace({ emptyColumnTakes }: Rules, card: Card): boolean {
  return emptyColumnTakes === "king" ? rankOf(card) === KING : emptyColumnTakes === "any";
}

/** Whether `card` may go on the column with this top card, or with none. */
export function fitsOn(rules: Rules, card: Card, top: Card | undefined): boolean {
  return top === undefined ? fillsSpace(rules, card) : buildsOn(rules, card, top);
}

/** Whether each card, bottom first, builds on the one under it. */
export function isRun(rules: Rules, cards: readonly Card[]): boolean {
  return cards.every((card, at) => at === 0 || buildsOn(rules, card, cards[at - 1] as Card));
}

/**
 * The most cards that move as one, given the empty columns other than the destination. Where runs do
 * not move, that is as many as could go one by one.
 */
export function runLimit({ movesRuns, emptyColumnTakes }: Rules, emptyColumns: number): number {
  if (movesRuns) return DECK_SIZE;
  return emptyColumnTakes === "any" ? 2 ** emptyColumns : 1;
}

/**
 * Whether every position won under `strict` is won under `loose`: the looser rule set can copy
 * each of its moves. A draw size can copy its multiples: one draw of four is two draws of two.
 */
export function isAtLeastAsLoose(loose: Rules, strict: Rules): boolean {
  const copiesDraws = loose.draw === strict.draw || strict.draw % loose.draw === 0;
  const allowsAsMuch = loose.passes >= strict.passes && (loose.worryBack || !strict.worryBack);
  const isAlike = (["game", "build", "emptyColumnTakes", "movesRuns"] as const).every(
    (rule) => loose[rule] === strict[rule],
  );
  return isAlike && copiesDraws && allowsAsMuch;
}

//GAMES
/** A game with its usual options. */
type Game = Omit<Rules, "name" | "title" | "goal">;

const GAMES: readonly Game[] = [
  {
    game: "klondike",
    gameTitle: "Klondike",
    layout: { heights: [1, 2, 3, 4, 5, 6, 7], faceDown: true, stock: 24, reserve: 0 },
    draw: 1,
    passes: UNLIMITED,
    worryBack: true,
    build: "alternate",
    emptyColumnTakes: "king",
    movesRuns: true,
  },
  {
    game: "king-albert",
    gameTitle: "King Albert",
    layout: { heights: [9, 8, 7, 6, 5, 4, 3, 2, 1], faceDown: false, stock: 0, reserve: 7 },
    draw: 0,
    passes: UNLIMITED,
    worryBack: false,
    build: "alternate",
    emptyColumnTakes: "any",
    movesRuns: false,
  },
];

const isUpTo = (most: number, value: number): boolean =>
  Number.isInteger(value) && value >= 1 && value <= most;

/** A game with these options, and with its names, if it has such a rule set. */
export function makeRules(
  game: string,
  options: Partial<Pick<Rules, "draw" | "passes" | "worryBack">> = {},
): Rules | undefined {
  const usual = GAMES.find((each) => each.game === game);
  if (!usual) return undefined;
  const { draw = usual.draw, passes = usual.passes, worryBack = usual.worryBack } = options;
  const isLimited = passes !== UNLIMITED;
  const fitsStock = isUpTo(MAX_DRAW, draw) && (!isLimited || isUpTo(MAX_PASSES, passes));
  if (usual.draw > 0 ? !fitsStock : draw !== 0 || isLimited) return undefined;
  const parts = [
    [game, usual.gameTitle],
    draw > 0 && [`draw${draw}`, `Draw ${draw}`],
    isLimited && [`passes${passes}`, `(${counted(passes, "pass", "passes")})`],
    worryBack && !usual.worryBack && ["worry-back", "with worrying back"],
    !worryBack && usual.worryBack && ["no-worry-back", "without worrying back"],
  ].filter((part) => part !== false);
  const name = parts.map(([word]) => word).join("-");
  const title = parts.map(([, words]) => words).join(" ");
  return { ...usual, draw, passes, worryBack, name, title, goal: DECK_SIZE };
}

const NAME = /^(.+?)(?:-draw(\d+))?(?:-passes(\d+))?(?:-(no-)?(worry-back))?$/;
/** A verdict file names its rule set in each of a million rows. */
const byName = new Map<string, Rules>();

/** The rule set whose name is exactly this. */
export function rulesNamed(name: string): Rules | undefined {
  if (byName.has(name)) return byName.get(name);
  const [, game = "", draw, passes, no, worryBack] = NAME.exec(name) ?? [];
  const rules = makeRules(game, {
    draw: Number(draw ?? 0),
    passes: Number(passes ?? UNLIMITED),
    worryBack: worryBack ? !no : undefined,
  });
  return rules?.name === name ? byName.set(name, rules).get(name) : undefined;
}

export const klondike = (draw = 1, worryBack = true, passes = UNLIMITED): Rules =>
  makeRules("klondike", { draw, worryBack, passes }) as Rules;

export const kingAlbert = (worryBack = false): Rules =>
  makeRules("king-albert", { worryBack }) as Rules;

/** Each game's rule set that its bare name means. */
export const USUAL_RULE_SETS: readonly Rules[] = GAMES.map(({ game }) => parseRules(game));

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
  const named = rulesNamed(name) ?? makeRules(name);
  if (!named) {
    const games = GAMES.map(({ game }) => game).join(" or ");
    throw new InputError(
      `unknown game ${quote(text)}: give ${games}, or a rule set such as klondike-draw3`,
    );
  }
  const { draw = named.draw, worryBack = named.worryBack } = options;
  const ofStock = (["draw", "passes", "vegas"] as const).find((key) => options[key] !== undefined);
  if (named.draw === 0 && ofStock) {
    throw new InputError(`${named.gameTitle} has no stock to draw from: leave out --${ofStock}`);
  }
  if (name !== named.game && draw !== named.draw) {
    throw new InputError(`${name} contradicts --draw ${draw}: give ${named.game} --draw ${draw}`);
  }
  if (name.endsWith("worry-back") && worryBack !== named.worryBack) {
    const flag = worryBack ? "--worry-back" : "--no-worry-back";
    throw new InputError(`${name} contradicts ${flag}: leave out one of them`);
  }
  if (!ofStock && worryBack === named.worryBack) return named;
  const passes = passesAsked(named, draw, options);
  const chosen = makeRules(named.game, { draw, passes, worryBack });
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
  const numberFor = (rule: RuleKey & keyof Rules): number => {
    const { value = base[rule] } = options.find((each) => each.key === rule) ?? {};
    return value === "true" ? 1 : Number(value);
  };
  const [draw, worryBack] = [numberFor("draw"), numberFor("worryBack") === 1];
  const meant = [UNLIMITED, numberFor("passes"), draw]
    .map((passes) => makeRules(base.game, { draw, passes, worryBack }))
    .find((other) => other && isLike(base, other) && options.every((each) => agrees(each, other)));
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
    const isNoLimit = !limitsPasses(rules) && !isUpTo(MAX_PASSES, Number(value));
    return key === "passes" && isNoLimit ? [] : { key, spelling, value };
  });
}
