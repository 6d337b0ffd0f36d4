import { ANY_RULES, between, type Support, supports } from "../../engine/support.js";
import { drawsBetween, isInThisPass, UNREACHABLE } from "../../engine/talon.js";
import type { LineBoard } from "../line/board.js";
import { cardIn, FLOOR, FOUNDATION, PLACES, type Plan, placeIn } from "../line/step.js";
import { countBits } from "../search/count-bits.js";

const BEAM_WIDTH = 16;

/** Some of the talon's cards, played in some order. */
interface Sequence {
  readonly previous: Sequence | undefined;
  /** The bits of the cards left. */
  readonly talon: number;
  readonly waste: number;
  readonly pass: number;
  readonly draws: number;
}

/** What must come before what, as sets of talon cards. */
interface Needs {
  /** For each step, the cards that are played by then, its own included. */
  readonly ofStep: readonly number[];
  /** For each card, by its bit's index, the cards that are played before it. */
  readonly ofCard: Int32Array;
  /** The cards that the plan leaves in the talon, as one that stops short of a win may. */
  readonly unplayed: number;
  /** The draws of the plan as it stands. */
  readonly draws: number;
}

/** The same steps, in an order that needs fewer draws if one is found. */
export function orderForDraws(board: LineBoard, plan: Plan): Plan {
  if (board.talon === 0 || !mayReorder(board)) return plan;
  const needs = needsOf(board, plan);
  const best = bestOrder(board, needs);
  if (!best || best.draws >= needs.draws) return plan;
  const talons: number[] = [];
  for (let order: Sequence | undefined = best; order; order = order.previous) {
    talons.unshift(order.talon);
  }
  const turns = needs.ofStep.map((need) => talons.findIndex((talon) => (need & talon) === 0));
  return [...plan.keys()].sort((a, b) => turns[a]! - turns[b]!).map((index) => plan[index]!);
}

/** `needsOf` knows of no cells, of no limit on a run, and of one word of the talon. */
const mayReorder = ({ rules }: LineBoard): boolean => supports(REORDERED, rules);
const REORDERED: Support = { ...ANY_RULES, movesRuns: [true], cells: [0], stock: between(0, 31) };

/**
 * A step touches its card, the card that it leaves and the card that it lands on. Steps that touch
 * one card keep their order, and one that fills a column waits for one that empties a column. Any
 * such order is legal.
 */
function needsOf(board: LineBoard, plan: Plan): Needs {
  const touched = new Int32Array(PLACES);
  const emptied = new Array<number>(board.emptyColumns).fill(0);
  const ofCard = new Int32Array(32);
  const ofStep = plan.map((step) => {
    const card = cardIn(step);
    const from = board.under[card]!;
    const place = placeIn(step);
    const left = cardBeneath(card, from);
    const landedOn = cardBeneath(card, place);
    let need = touched[card]! | touched[left]! | touched[landedOn]!;
    if (place === FLOOR) need |= emptied.shift()!;
    const bit = board.talon & board.talonBit[card]!;
    if (bit !== 0) ofCard[31 - Math.clz32(bit)] = need;
    need |= bit;
    touched[card] = touched[left] = touched[landedOn] = need;
    if (from === FLOOR) emptied.push(need);
    board.tryStep(card, place);
    return need;
  });
  const draws = board.moves - plan.length;
  const unplayed = board.talon;
  board.rewindTo(0);
  return { ofStep, ofCard, unplayed, draws };
}

/** What a card at this place lies on, or the card itself if it lies on none. */
function cardBeneath(card: number, place: number): number {
  if (place < FLOOR) return place;
  return place === FOUNDATION && card >= 4 ? card - 4 : card;
}

/** A beam search over the orders of the talon's cards, one more card to each layer. */
function bestOrder(board: LineBoard, { ofCard, unplayed }: Needs): Sequence | undefined {
  const { draw } = board.rules;
  // When every card can be reached, taking the nearest each time leaves a beam nothing to find.
  const width = draw === 1 ? 1 : BEAM_WIDTH;
  let beam: Sequence[] = [
    { previous: undefined, talon: board.talon, waste: board.waste, pass: board.pass, draws: 0 },
  ];
  for (let size = countBits(board.talon); size > countBits(unplayed); size--) {
    const next: Sequence[] = [];
    for (const previous of beam) {
      const { talon } = previous;
      for (let rest = talon, waste = 0; rest !== 0; rest &= rest - 1, waste++) {
        const bit = rest & -rest;
        if (((ofCard[31 - Math.clz32(bit)]! & talon) | (bit & unplayed)) !== 0) continue;
        const more = drawsBetween(previous.waste, waste + 1, size, draw);
        const pass = previous.pass + (isInThisPass(previous.waste, waste + 1, size, draw) ? 0 : 1);
        if (more === UNREACHABLE || pass > board.lastPass) continue;
        const draws = previous.draws + more;
        admit(next, width, { previous, talon: talon ^ bit, waste, pass, draws });
      }
    }
    beam = next;
  }
  return beam[0];
}

/** Keeps the beam sorted by draws, with one order for each state of the talon. */
function admit(beam: Sequence[], width: number, order: Sequence): void {
  let carried = order;
  for (let at = 0; at < beam.length; at++) {
    const other = beam[at]!;
    if (carried !== order || order.draws < other.draws) {
      beam[at] = carried;
      carried = other;
    }
    if (other.talon === order.talon && other.waste === order.waste) return;
  }
  if (beam.length < width) beam.push(carried);
}
