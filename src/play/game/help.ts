// Help stays with the cards, in whichever game they come back.
import { dealPosition, parseDeal } from "../../engine/deals.js";
import { InputError } from "../../engine/errors.js";
import { parseBoard } from "../../engine/formats/board.js";
import { rulesNamed } from "../../engine/games.js";
import { positionKey } from "../../engine/position.js";
import { isAtLeastAsLoose, type Rules, UNLIMITED } from "../../engine/rules.js";
import { type Game, startOf } from "./game.js";
import type { Result } from "./statistics.js";

/**
 * The rule set of this name, if its lines may serve under `rules`. Only the draw size can rule that out:
 * a line need not worry back, or use all its passes.
 */
export function lenderTo(rules: Rules, name: string): Rules | undefined {
  const other = rulesNamed(name);
  const loosest = { ...rules, passes: UNLIMITED, worryBack: true };
  return other && isAtLeastAsLoose(loosest, other) ? other : undefined;
}

/** Whether any of the results is of a helped game that started from the same cards. */
export function wasHelped(game: Game, results: readonly Result[]): boolean {
  const key = positionKey(startOf(game));
  return results.some((result) => {
    const rules = (result.helped || result.playedOut) && lenderTo(game.rules, result.game);
    return rules && startKey(rules, result) === key;
  });
}

/** Undefined if the result does not say what its cards were. */
function startKey(rules: Rules, { deal, board }: Result): string | undefined {
  try {
    if (deal !== undefined) return positionKey(dealPosition(rules, parseDeal(deal)));
    return board && positionKey(parseBoard(rules, board));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
