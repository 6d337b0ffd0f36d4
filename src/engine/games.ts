// The games, and the names of their rule sets.
import { counted, quote } from "../text.js";
import { DECK_SIZE } from "./cards.js";
import { InputError } from "./errors.js";
import { limitsPasses, MAX_DRAW, MAX_PASSES, type Rules, UNLIMITED } from "./rules.js";
import { between } from "./support.js";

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

export const isUpTo = (most: number, value: number): boolean =>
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

/** A game's rule sets with these limits on passes. In each pair, its usual way of worrying back is first. */
export function ruleSetsOf(game: string, limits: readonly number[]): Rules[] {
  const usual = parseRules(game).worryBack;
  return limits.flatMap((passes) =>
    between(0, MAX_DRAW).flatMap((draw) =>
      [usual, !usual].flatMap((worryBack) => makeRules(game, { draw, passes, worryBack }) ?? []),
    ),
  );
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
