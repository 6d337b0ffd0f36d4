import fc from "fast-check";
import { dealPosition } from "../../src/engine/deals.js";
import { InputError } from "../../src/engine/errors.js";
import { parseBoard } from "../../src/engine/formats/board.js";
import { parseLine } from "../../src/engine/formats/line.js";
import { playLine } from "../../src/engine/play.js";
import { Twister } from "../../src/engine/twister.js";
import { afterRandomMoves } from "./positions.js";
import { SAMPLE_RULE_SETS } from "./rule-sets.js";

/** From play of Draw 3 deal 229. */
export const KLONDIKE_BOARD = `Stock: 9C 4D TC
Waste: 8D JH KH 7C QS 5C 7H JS 9S 4S 3D 4C
Foundations: 3C AD 6H 3S
KC QD
-
KS QH JC TD
KD QC JD TS 9D
<2D> <8C> <8H> 7S
<6C> 6D 5S
<TH> 9H 8S 7D 6S 5D`;

/** From play of deal 418. */
export const ALBERT_BOARD = `Reserve: 5C KH
Foundations: 4C 4D 7H 5S
JS
QH 6C JH 9C 6D QC 8S 8H 7C
7D KC TD 9S 8D 7S
KS
JC TS 6S QD KD QS JD TC 9H 8C
TH 5D
9D
-
-`;

/** Klondike, won by "draw QS-F KS-F KH-F" and in no fewer moves. */
export const ENDGAME_BOARD = "Stock: QS\nFoundations: KC KD QH JS\nKH\nKS\n-\n-\n-\n-\n-";

export const WON_BOARD = "Foundations: KC KD KH KS\n-\n-\n-\n-\n-\n-\n-";

/** The position that a board gives after some moves. */
export function positionAfter(rules, board, moves = "") {
  return playLine(rules, parseBoard(rules, board), parseLine(moves));
}

/** Any rule set, with a position that legal play reaches in it. */
export const reachable = fc
  .tuple(fc.constantFrom(...SAMPLE_RULE_SETS), fc.nat(), fc.integer({ min: 0, max: 100 }))
  .map(([rules, seed, moves]) => ({
    rules,
    position: afterRandomMoves(rules, dealPosition(rules, `${seed}`), moves, new Twister(seed)),
  }));

/** The message with which bad input is refused. Any other outcome fails the test. */
export function refusalOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
  throw new Error("the input was accepted");
}
