// Which of the second solver's cuts hold under which rules. docs/method/audit.md argues each.
import type { Rules } from "../engine/rules.js";
import { ANY_RULES, type Support, supports } from "../engine/support.js";

// Cuts 1, 2, 3 and 6 are always made.

/** Cut 4. Part of a run must have nowhere to go but a twin of its host. */
const TWINS: Support = {
  ...ANY_RULES,
  emptyColumnTakes: ["king", "none"],
  movesRuns: [true],
  faceDown: [true],
  cells: [0],
};
/** Cut 5. */
const SINGLE_CARDS: Support = { ...ANY_RULES, movesRuns: [false] };

export type Cuts = Readonly<Record<"twins" | "singleCards", boolean>>;

export function cutsFor(rules: Rules): Cuts {
  return { twins: supports(TWINS, rules), singleCards: supports(SINGLE_CARDS, rules) };
}
