import { isWon, type Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { checkSupport, KING_ALBERT, KLONDIKE } from "../../engine/support.js";
import { checkedWin, type Limits, type Outcome, prove } from "../prove.js";
import { type Meter, type Search, STOP } from "../search/meter.js";
import { tidyLine } from "../tidy/tidy.js";
import { Beam, type Style } from "./beam.js";
import { DeadEnds } from "./dead-ends.js";

export type ShortestOutcome = Outcome & { readonly provedShortest: boolean };

const FIRST_WIDTH = 16;
/** Passes take these in turn. Trusting the guess finds wins; doubting it finds the odd short cut. */
export const TRUSTING: Style = { trust: 1, outlineWait: 8, outlineParts: 32 };
const DOUBTING: Style = { trust: 10 / 16, outlineWait: 20, outlineParts: 256 };

/** Where the tempting moves lose, a plain pass keeps nothing but lost positions. A wary one asks. */
const WARY: Style = { ...TRUSTING, trust: 6 / 16 };
const FIRST_WARY_WIDTH = 4;
/** Wary passes wait while those since the last to shorten the line have had this share of the nodes. */
const WARY_SHARE = 1 / 16;

/**
 * Gets a verdict from `search`, and spends what is left of the budget on shortening a win. It ends
 * with the best line so far when that is proved shortest, or when any limit is reached.
 */
export function solveShortest(
  search: Search,
  rules: Rules,
  position: Position,
  limits: Limits = {},
): ShortestOutcome {
  checkSupport(rules, "shortest lines", KLONDIKE, KING_ALBERT);
  let provedShortest = isWon(position);
  const searchAndShorten: Search = (_rules, _position, meter) => {
    const line = search(rules, position, meter);
    if (line === null) return null;
    const tidy = tidyLine(rules, position, checkedWin(rules, position, line));
    const beam = new Beam(rules, position, tidy, meter);
    try {
      widenToProof(beam, new DeadEnds(search, rules, position, meter), meter);
      provedShortest = true;
    } catch (error) {
      if (error !== STOP) throw error;
    }
    return beam.best;
  };
  const outcome = prove(searchAndShorten, rules, position, limits);
  return { ...outcome, provedShortest };
}

/** Makes ever wider passes, and returns only when one proves the best line shortest. */
function widenToProof(beam: Beam, deadEnds: DeadEnds, meter: Meter): void {
  let waryWidth = FIRST_WARY_WIDTH;
  let wasted = 0;
  for (let pass = 0; !beam.pass(FIRST_WIDTH * 2 ** pass, pass % 2 ? DOUBTING : TRUSTING); pass++) {
    while (wasted < meter.nodes * WARY_SHARE && waryWidth <= FIRST_WIDTH * 2 ** pass) {
      const { best } = beam;
      const { nodes } = meter;
      if (beam.pass(waryWidth, { ...WARY, deadEnds })) return;
      wasted = beam.best === best ? wasted + meter.nodes - nodes : 0;
      waryWidth *= 2;
    }
  }
}
