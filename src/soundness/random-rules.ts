// Rule sets drawn at random.
import { klondike, makeRules, parseRules, withNames } from "../engine/games.js";
import { NAMED_GAMES } from "../engine/named-games.js";
import { parseRuleFile } from "../engine/rule-file.js";
import { type Rules, UNLIMITED } from "../engine/rules.js";
import { ANY_RULES } from "../engine/support.js";
import type { Twister } from "../engine/twister.js";
import { solverOf } from "../solver/choose.js";

/** The values to draw from, of which some come twice to be drawn more often. */
export interface Ranges {
  readonly columns: readonly number[];
  readonly cells: readonly number[];
  readonly reserve: readonly number[];
  readonly stock: readonly number[];
  readonly draw: readonly number[];
}

/** So cramped that a few cards can be lost. */
export const CRAMPED: Ranges = {
  columns: [1, 2, 2, 3, 3, 4],
  cells: [0, 0, 0, 1, 1, 2, 3],
  reserve: [0, 0, 3],
  stock: [0, 7],
  draw: [1, 1, 2, 3, 3, 4],
};

const NARROW: Ranges = { ...CRAMPED, columns: [2, 3, 3, 4, 4, 5, 6], stock: [0, 0, 12] };

export function randomRules(chance: Twister, ranges: Ranges): Rules {
  const either = (): boolean => chance.pick([true, false]);
  const cells = chance.pick(ranges.cells);
  const passes = chance.pick([1, 2, 3, undefined, undefined, undefined]);
  const file = {
    "tableau piles": {
      count: chance.pick(ranges.columns),
      "build policy": chance.pick(["red-black", "red-black", "same-suit", "any-suit"]),
      "spaces policy": chance.pick(["any", "any", "kings", "kings", "no-build"]),
      "move built group": chance.pick(["yes", "no"]),
      "diagonal deal": either(),
      "face up cards": chance.pick(["all", "top"]),
    },
    foundations: {
      removable: either(),
      "initial cards": chance.pick(["none", "none", "none", "all"]),
    },
    cells: { count: cells, "pre-filled": chance.pick([0, 0, cells]) },
    reserve: { size: chance.pick(ranges.reserve) },
    stock: {
      size: chance.pick(ranges.stock),
      "deal count": chance.pick(ranges.draw),
      redeal: true,
      passes,
    },
  };
  return withNames(parseRuleFile(file));
}

/** King Albert's rules on a table of this size. */
export function narrowKingAlbert(columns: number, reserve: number, worryBack: boolean): Rules {
  const piles = { count: columns, "build policy": "red-black" };
  const foundations = { removable: worryBack };
  return withNames(
    parseRuleFile({ "tableau piles": piles, foundations, reserve: { size: reserve } }),
  );
}

type Source = (chance: Twister) => Rules;

const mayWorry = (chance: Twister): boolean => chance.below(3) > 0;

const ofKlondike: Source = (chance) =>
  klondike(
    chance.pick([1, 1, 2, 3, 3, 3, 4, 5, 7]),
    mayWorry(chance),
    chance.pick([UNLIMITED, UNLIMITED, UNLIMITED, UNLIMITED, 1, 2, 3, 4]),
  );

const ofVariedKlondike: Source = (chance) =>
  makeRules(ofKlondike(chance), {
    build: chance.pick(ANY_RULES.build),
    emptyColumnTakes: chance.pick(ANY_RULES.emptyColumnTakes),
  }) as Rules;

const ofNamedGames: Source = (chance) => parseRules(chance.pick(Object.keys(NAMED_GAMES)));
const ofKingAlbert: Source = (chance) => parseRules("king-albert", { worryBack: mayWorry(chance) });
const ofNarrowKingAlbert: Source = (chance) =>
  narrowKingAlbert(2 + chance.below(5), 7, mayWorry(chance));
const ofCramped: Source = (chance) => randomRules(chance, CRAMPED);
const ofNarrow: Source = (chance) => randomRules(chance, NARROW);

/** By the name of the search that takes them. */
const SOURCES: Readonly<Record<string, readonly Source[]>> = {
  klondike: [ofKlondike],
  "king-albert": [ofKingAlbert, ofNarrowKingAlbert, ofNarrowKingAlbert, ofNarrowKingAlbert],
  general: [ofNamedGames, ofVariedKlondike, ofCramped, ofCramped, ofNarrow, ofNarrow, ofNarrow],
};

export const SEARCH_NAMES = Object.keys(SOURCES);

/** A rule set that this search takes. */
export function rulesFor(search: string, chance: Twister): Rules {
  const rules = chance.pick(SOURCES[search] as Source[])(chance);
  return solverOf(rules).name === search ? rules : rulesFor(search, chance);
}
