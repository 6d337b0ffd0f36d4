import { redealsLeft } from "../../engine/legality.js";
import { isTalonOpen, limitsPasses, UNLIMITED } from "../../engine/rules.js";
import { spell } from "../line/spell.js";
import type { Search } from "../search/meter.js";
import { BitBoard } from "./board.js";
import { ExactSearch } from "./exact.js";
import { paceFor } from "./pace.js";
import { RelaxedSearch } from "./relaxed.js";
import { PLACES } from "./talon.js";

const FIRST_ATTEMPT_NODES = 250;
const ATTEMPT_GROWTH = 1.05;
/** For each attempt after the first, the relaxed game gets this many times its nodes on the start. */
const RELAXED_TURN = 2;
/** How many more of the talon's places each easier game keeps in order than the one before. */
const PLACES_A_RUNG = 6;

const board = new BitBoard();
const relaxed = new RelaxedSearch(board);
const real = new ExactSearch(board, relaxed);
const easier = new ExactSearch(board, relaxed);

/**
 * Attempts the real game until it is settled. On a hard deal those attempts take turns with the relaxed game, and
 * with a ladder of easier games, in which passes have no limit and only the start of the stock is in order. A loss
 * there is a loss, and is often far quicker to prove. A win there steers the real game, and moves up a rung.
 */
export const searchKlondike: Search = (rules, position, meter) => {
  // With no limit, Draw 1 can reach any card at any time, so the loosest game is the real one.
  const realPlaces = isTalonOpen(rules) ? 0 : PLACES;
  const topRung = limitsPasses(rules) ? (rules.draw === 1 ? 0 : PLACES) : realPlaces - 1;
  board.load(position, rules.draw);
  relaxed.reset(meter, rules.goal);
  real.reset(meter, rules, realPlaces, redealsLeft(rules, position));
  easier.reset(meter, rules, 0, UNLIMITED);
  const attemptsAlone = meter.unlessHasty(paceFor(rules).attemptsAlone);
  let isRelaxedWon = false;
  let rung = 0;
  for (let attempt = 0, nodes = meter.unlessHasty(FIRST_ATTEMPT_NODES, 1); ; attempt++) {
    const steps = real.attempt(attempt, nodes);
    if (steps !== undefined) return steps && spell(rules, position, steps);
    if (attempt > 0 && !isRelaxedWon) {
      const verdict = relaxed.attempt(meter.nodes + RELAXED_TURN * nodes);
      if (verdict === false) return null;
      isRelaxedWon = verdict === true;
    }
    if (attempt >= attemptsAlone && rung <= topRung) {
      const easierSteps = easier.attempt(attempt, nodes);
      if (easierSteps === null) return null;
      if (easierSteps) {
        real.follow(easierSteps);
        rung += meter.unlessHasty(PLACES_A_RUNG, 1);
        easier.reset(meter, rules, rung, UNLIMITED);
      }
    }
    nodes = Math.max(nodes + 1, Math.floor(nodes * ATTEMPT_GROWTH));
  }
};
