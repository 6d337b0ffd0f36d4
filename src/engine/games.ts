// The names of rule sets. One set of rules has one name, however it was asked for.
import { counted, quote } from "../text.js";
import { DECK_SIZE } from "./cards.js";
import { InputError } from "./errors.js";
import { NAMED_GAMES } from "./named-games.js";
import { makeShortRuleFile, parseRuleFile } from "./rule-file.js";
import { type BareRules, MAX_DRAW, MAX_PASSES, type Rules, UNLIMITED } from "./rules.js";
import { between, MAX_PLAYED_DRAW } from "./support.js";

/** The rules that a flag can change. */
type Option = "draw" | "build" | "emptyColumnTakes" | "passes" | "worryBack";
type Options = Partial<Pick<Rules, Option>>;

/** The games whose variants have names too, and the options that those names spell. */
const VARIED: Readonly<Record<string, readonly Option[]>> = {
  klondike: ["draw", "build", "emptyColumnTakes", "passes", "worryBack"],
  "king-albert": ["worryBack"],
};

/** Equal for two rule sets exactly when they are the same. */
export const textOfRules = (rules: BareRules): string => JSON.stringify(makeShortRuleFile(rules));

const GAME_WITH_TEXT = new Map(
  Object.entries(NAMED_GAMES).map(([game, [, file]]) => [JSON.stringify(file), game]),
);

const parsed = new Map<string, BareRules>();

function usualRulesOf(game: string): BareRules | undefined {
  if (!Object.hasOwn(NAMED_GAMES, game)) return undefined;
  if (!parsed.has(game)) parsed.set(game, parseRuleFile(NAMED_GAMES[game]?.[1]));
  return parsed.get(game);
}

/** Every rule set met so far. A verdict file names its own in each of a million rows. */
const byName = new Map<string, Rules>();

/** Gives rules their names. From then on `rulesNamed` knows them, even if they are a user's own. */
export function withNames(bare: BareRules): Rules {
  const { layout, draw, passes, worryBack, build, emptyColumnTakes, movesRuns } = bare;
  const text = textOfRules(bare);
  const game =
    GAME_WITH_TEXT.get(text) ??
    Object.keys(VARIED).find((each) => isVariant(bare, each)) ??
    `custom-${digestOf(text)}`;
  const gameTitle = NAMED_GAMES[game]?.[0] ?? game;
  const parts = [[game, gameTitle], ...(game in VARIED ? partsOfName(bare, game) : [])];
  const name = parts.map(([word]) => word).join("-");
  const title = parts.map(([, words]) => words).join(" ");
  // King Albert alone has its tallest column on the left.
  const tallestIsLeft = (layout.heights[0] as number) > (layout.heights.at(-1) as number);
  const isTurned = layout.diagonal && tallestIsLeft !== (game === "king-albert");
  const heights = isTurned ? [...layout.heights].reverse() : layout.heights;
  const rules: Rules = {
    ...{ game, gameTitle, name, title, layout: { ...layout, heights }, draw, passes },
    ...{ worryBack, build, emptyColumnTakes, movesRuns, goal: DECK_SIZE },
  };
  byName.set(name, rules);
  return rules;
}

function isVariant(rules: BareRules, game: string): boolean {
  const usual = usualRulesOf(game) as BareRules;
  const reset = Object.fromEntries((VARIED[game] ?? []).map((option) => [option, usual[option]]));
  return GAME_WITH_TEXT.get(textOfRules({ ...rules, ...reset })) === game;
}

/** Eight digits of the text's FNV-1a hash. Users' files hold these names, so it may never change. */
export function digestOf(text: string): string {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return String((hash >>> 0) % 10 ** 8).padStart(8, "0");
}

/** Each part that follows the game, in the name and in the title. */
function partsOfName(rules: BareRules, game: string): string[][] {
  const usual = usualRulesOf(game) as BareRules;
  const { draw, build, emptyColumnTakes: spaces, passes, worryBack } = rules;
  return [
    draw > 0 && [`draw${draw}`, `Draw ${draw}`],
    build !== usual.build && [build, build === "same-suit" ? "in suit" : "in any suit"],
    spaces !== usual.emptyColumnTakes &&
      (spaces === "any"
        ? ["any-space", "with any card to a space"]
        : ["no-space", "with no spaces"]),
    passes !== UNLIMITED && [`passes${passes}`, `(${counted(passes, "pass", "passes")})`],
    worryBack && !usual.worryBack && ["worry-back", "with worrying back"],
    !worryBack && usual.worryBack && ["no-worry-back", "without worrying back"],
  ].filter((part) => part !== false);
}

export const isUpTo = (most: number, value: number): boolean =>
  Number.isInteger(value) && value >= 1 && value <= most;

/** A game or a rule set with these options, if there can be such a one. */
export function makeRules(game: string | BareRules, options: Options = {}): Rules | undefined {
  const usual = typeof game === "string" ? usualRulesOf(game) : game;
  if (!usual) return undefined;
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const rules: BareRules = { ...usual, ...Object.fromEntries(given) };
  const { draw, passes } = rules;
  const isLimited = passes !== UNLIMITED;
  const fitsStock = isUpTo(MAX_DRAW, draw) && (!isLimited || isUpTo(MAX_PASSES, passes));
  return (usual.draw > 0 ? fitsStock : draw === 0 && !isLimited) ? withNames(rules) : undefined;
}

/** A game's playable rule sets with these limits on passes. In each pair, its usual way of worrying back is first. */
export function ruleSetsOf(game: string, limits: readonly number[]): Rules[] {
  const usual = parseRules(game).worryBack;
  return limits.flatMap((passes) =>
    between(0, MAX_PLAYED_DRAW).flatMap((draw) =>
      [usual, !usual].flatMap((worryBack) => makeRules(game, { draw, passes, worryBack }) ?? []),
    ),
  );
}

const NAME =
  /^(.+?)(?:-draw(\d+))?(?:-(same-suit|any-suit))?(?:-(any|no)-space)?(?:-passes(\d+))?(?:-(no-)?(worry-back))?$/;

/** The game that a name starts with, and the options that it spells. */
function readName(name: string): { game: string; options: Options } {
  const [, game = "", draw, build, spaces, passes, no, worryBack] = NAME.exec(name) ?? [];
  if (!Object.hasOwn(VARIED, game)) return { game: name, options: {} };
  const options: Options = {
    draw: draw ? Number(draw) : undefined,
    build: build as Options["build"],
    emptyColumnTakes: spaces ? (spaces === "no" ? "none" : "any") : undefined,
    passes: passes ? Number(passes) : undefined,
    worryBack: worryBack ? !no : undefined,
  };
  return { game, options };
}

/** The rule set whose name is exactly this. A variant's is good even if a game has the same rules. */
export function rulesNamed(name: string): Rules | undefined {
  if (byName.has(name)) return byName.get(name);
  const { game, options } = readName(name);
  const rules = makeRules(game, options);
  if (!rules || !Object.hasOwn(VARIED, game)) return rules;
  const spelt = [game, ...partsOfName(rules, game).map(([word]) => word)].join("-");
  return spelt === name && isVariant(rules, game) ? rules : undefined;
}

export const klondike = (draw = 1, worryBack = true, passes = UNLIMITED): Rules =>
  makeRules("klondike", { draw, worryBack, passes }) as Rules;

export const kingAlbert = (worryBack = false): Rules =>
  makeRules("king-albert", { worryBack }) as Rules;

/** The two games that can be played and learnt, each as its bare name means it. */
export const USUAL_RULE_SETS: readonly Rules[] = [klondike(), kingAlbert()];

export const MAIN_RULE_SETS: readonly Rules[] = [klondike(1), klondike(3), kingAlbert()];

export const VEGAS_RULE_SETS: readonly Rules[] = [1, 3].map((draw) => klondike(draw, true, draw));

export const isCustomName = (name: string): boolean => /^custom-\d{8}$/.test(name);

export interface RuleOptions {
  readonly draw?: number;
  readonly build?: Rules["build"];
  readonly spaces?: Rules["emptyColumnTakes"];
  readonly passes?: number;
  /** As many passes as a draw turns cards. */
  readonly vegas?: boolean;
  readonly worryBack?: boolean;
}

/** The rule set that a name or a rule file means, with options that must not contradict the name. */
export function parseRules(game: string | object, options: RuleOptions = {}): Rules {
  if (typeof game !== "string") return withOptions(withNames(parseRuleFile(game)), options);
  const name = game.trim().toLowerCase();
  const named = rulesNamed(name) ?? makeRules(name);
  if (!named) {
    throw new InputError(
      isCustomName(name)
        ? `${name} stands for the rules of a file, which are not at hand: give that file, or a run of it`
        : `unknown game ${quote(game)}: give klondike, king-albert, a rule set such as klondike-draw3, or another that solitaire rules lists`,
    );
  }
  if (Object.keys(options).length === 0) return named;
  const rules = withOptions(named, options);
  checkAgainstName(name, rules, options);
  return rules;
}

export function withOptions(named: Rules, options: RuleOptions): Rules {
  const { draw = named.draw, build, spaces, vegas, passes = vegas ? draw : undefined } = options;
  const ofStock = (["draw", "passes", "vegas"] as const).find((key) => options[key] !== undefined);
  if (named.draw === 0 && ofStock) {
    throw new InputError(`${named.gameTitle} has no stock to draw from: leave out --${ofStock}`);
  }
  if (vegas && passes !== draw) {
    throw new InputError(
      `--vegas means --passes ${draw} in Draw ${draw}, not ${passes}: leave out one of them`,
    );
  }
  if (vegas && draw > MAX_PASSES) {
    throw new InputError(
      `--vegas would mean ${draw} passes, and the limit is ${MAX_PASSES}: give --passes, or a smaller draw`,
    );
  }
  const { worryBack } = options;
  const chosen = makeRules(named, { draw, build, emptyColumnTakes: spaces, passes, worryBack });
  if (!chosen) throw new InputError(`there is no Draw ${draw}: give --draw 1 to ${MAX_DRAW}`);
  return chosen;
}

/** A flag may add to what a name spells, and may not change it. */
function checkAgainstName(name: string, rules: Rules, { vegas }: RuleOptions): void {
  const { game, options: spelt } = readName(name);
  const flags: Record<Option, string> = {
    draw: `--draw ${rules.draw}`,
    build: `--build ${rules.build}`,
    emptyColumnTakes: `--spaces ${rules.emptyColumnTakes}`,
    passes: vegas ? "--vegas" : `--passes ${rules.passes}`,
    worryBack: rules.worryBack ? "--worry-back" : "--no-worry-back",
  };
  const option = VARIED[game]?.find((each) => (spelt[each] ?? rules[each]) !== rules[each]);
  if (!option) return;
  const fix = option === "draw" ? `give ${game} ${flags.draw}` : "leave out one of them";
  throw new InputError(`${name} contradicts ${flags[option]}: ${fix}`);
}
