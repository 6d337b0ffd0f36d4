import { isWon, type Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { checkSupport, KING_ALBERT, KLONDIKE } from "../../engine/support.js";
import { checkedWin, type Limits, type Outcome, prove } from "../prove.js";
import { type Search, STOP } from "../search/meter.js";
import { tidyLine } from "../tidy/tidy.js";
import { Beam, type Style } from "./beam.js";
import { DeadEnds } from "./dead-ends.js";
import { Quest } from "./quest.js";

export type ShortestOutcome = Outcome & { readonly provedShortest: boolean };

const FIRST_WIDTH = 16;
/** Each sweep is this many times as wide as the last. */
const GROWTH = 1.5;
/** Trusting the guess finds wins; doubting it finds the odd short cut. */
export const TRUSTING: Style = { trust: 16, outlineWait: 8, outlineParts: 32 };
const DOUBTING: Style = { trust: 10, outlineWait: 20, outlineParts: 256 };

/** Where the tempting moves lose, a plain beam takes nothing but lost positions. A wary one asks. */
const WARY: Style = { ...TRUSTING, trust: 6 };
const FIRST_WARY_WIDTH = 4;

/** Each of those two waits while its sweeps since it last shortened the line have had this share of the nodes. */
const DOUBTING_SHARE = 1 / 4;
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
    const quest = new Quest(rules, position, tidy, meter);
    try {
      widenToProof(quest, new DeadEnds(search, rules, meter));
      provedShortest = true;
    } catch (error) {
      if (error !== STOP) throw error;
    }
    return quest.best;
  };
  const outcome = prove(searchAndShorten, rules, position, limits);
  return { ...outcome, provedShortest };
}

/** Makes ever wider sweeps, and returns only when one proves the best line shortest. */
function widenToProof(quest: Quest, deadEnds: DeadEnds): void {
  const { meter } = quest;
  const main = new Beam(quest, TRUSTING);
  const sidelines = [
    { beam: new Beam(quest, DOUBTING), share: DOUBTING_SHARE, width: FIRST_WIDTH, wasted: 0 },
    {
      beam: new Beam(quest, WARY, deadEnds),
      share: WARY_SHARE,
      width: FIRST_WARY_WIDTH,
      wasted: 0,
    },
  ];
  for (let width = FIRST_WIDTH; !main.sweep(width); width = Math.ceil(width * GROWTH)) {
    for (const side of sidelines) {
      while (side.wasted < meter.nodes * side.share && side.width <= width) {
        const { best } = quest;
        const { nodes } = meter;
        side.beam.sweep(side.width);
        side.wasted = quest.best === best ? side.wasted + meter.nodes - nodes : 0;
        side.width = Math.ceil(side.width * GROWTH);
      }
    }
  }
  if (!main.isWhole()) meter.stop("memory");
}
