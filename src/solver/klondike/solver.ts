import { redealsLeft } from "../../engine/legality.js";
import { isTalonOpen, limitsPasses, UNLIMITED } from "../../engine/rules.js";
import { spell } from "../line/spell.js";
import type { Search } from "../search/meter.js";
import { BitBoard } from "./board.js";
import { ExactSearch } from "./exact.js";
import { RelaxedSearch } from "./relaxed.js";
import { PLACES } from "./talon.js";

const FIRST_ATTEMPT_NODES = 300;
const ATTEMPT_GROWTH = 1.05;
/** Attempts at the real game before the easier ones get turns too: about 6,500 nodes. */
const ATTEMPTS_ALONE = 15;
/** How many more of the talon's places each easier game keeps in order than the one before. */
const PLACES_A_RUNG = 4;

const board = new BitBoard();
const relaxed = new RelaxedSearch(board);
const real = new ExactSearch(board, relaxed);
const easier = new ExactSearch(board, relaxed);

/**
 * Attempts the real game until it is settled. On a hard deal those attempts take turns with a ladder
 * of easier games, in which only the start of the stock is in order: a loss there is a loss, and is
 * often far quicker to prove. A win there says nothing, and moves up a rung.
 */
export const searchKlondike: Search = (rules, position, meter) => {
  // With no limit, Draw 1 can reach any card at any time, so the loosest game is the real one.
  const realPlaces = isTalonOpen(rules) ? 0 : PLACES;
  board.load(position, rules.draw);
  relaxed.reset(meter, rules.goal);
  real.reset(meter, rules, realPlaces, redealsLeft(rules, position));
  easier.reset(meter, rules, 0, UNLIMITED);
  // The ladder's games have no limit, and so say little about a game that has one.
  let easierPlaces = limitsPasses(rules) ? realPlaces : 0;
  for (let attempt = 0, nodes = meter.unlessHasty(FIRST_ATTEMPT_NODES, 1); ; attempt++) {
    const steps = real.attempt(attempt, nodes);
    if (steps !== undefined) return steps && spell(rules, position, steps);
    if (attempt >= meter.unlessHasty(ATTEMPTS_ALONE) && easierPlaces < realPlaces) {
      const easierSteps = easier.attempt(attempt, nodes);
      if (easierSteps === null) return null;
      if (easierSteps) {
        easierPlaces += meter.unlessHasty(PLACES_A_RUNG, 1);
        easier.reset(meter, rules, easierPlaces, UNLIMITED);
      }
    }
    nodes = Math.max(nodes + 1, Math.floor(nodes * ATTEMPT_GROWTH));
  }
};
