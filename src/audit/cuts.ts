// Which of the second solver's cuts hold under which rules. docs/method/audit.md argues each.
import { DECK_SIZE } from "../engine/cards.js";
import { MAX_PASSES, type Rules, UNLIMITED } from "../engine/rules.js";
import { between, checkSupport, type Support, supports } from "../engine/support.js";

/** Cuts 2, 3 and 6 are always made, since they hold under all of these. */
const SEARCH: Support = {
  build: ["alternate", "same-suit", "any-suit"],
  emptyColumnTakes: ["king", "any", "none"],
  movesRuns: [true, false],
  worryBack: [true, false],
  draw: between(0, DECK_SIZE),
  passes: [UNLIMITED, ...between(1, MAX_PASSES)],
  faceDown: [true, false],
  columns: between(1, DECK_SIZE),
  stock: between(0, DECK_SIZE),
  reserve: between(0, DECK_SIZE),
};

/** Cut 1. */
const SAFE_CARDS: Support = { ...SEARCH, build: ["alternate"] };
/** Cut 4. Part of a run must have nowhere to go but its host's twin. */
const TWINS: Support = {
  ...SAFE_CARDS,
  emptyColumnTakes: ["king", "none"],
  movesRuns: [true],
  faceDown: [true],
};
/** Cut 5. */
const SINGLE_CARDS: Support = { ...SEARCH, movesRuns: [false] };

export type Cuts = Readonly<Record<"safeCards" | "twins" | "singleCards", boolean>>;

export function cutsFor(rules: Rules): Cuts {
  checkSupport(rules, "audit", SEARCH);
  return {
    safeCards: supports(SAFE_CARDS, rules),
    twins: supports(TWINS, rules),
    singleCards: supports(SINGLE_CARDS, rules),
  };
}
