import type { Card } from "../../engine/cards.js";
import type { Line } from "../../engine/moves.js";
import type { Rules } from "../../engine/rules.js";
import { Speller } from "../line/spell.js";
import { FLOOR, FOUNDATION } from "../line/step.js";
import { cardAt, highest, nextUp, slotAt } from "./bits.js";
import { BitBoard } from "./board.js";
import { Moves } from "./moves.js";
import { NO_BLUR } from "./shape.js";
import type { Start } from "./start.js";

/** The plain moves that lead through a path of the real game. */
export function lineThrough(rules: Rules, start: Start, path: readonly BitBoard[]): Line {
  const speller = new Speller(rules, start.position);
  const moves = new Moves(start, NO_BLUR);
  const settled = new BitBoard(start);
  sendUp(speller, BitBoard.atStart(start), path[0]!);
  rearrange(speller, path[0]!);
  for (const [step, goal] of path.slice(1).entries()) {
    const board = path[step]!;
    // A path holds no moves, so each is found again: it is the one whose forced moves end at the goal.
    const moved = moves.children
      .slice(0, moves.expand(board))
      .reverse()
      .find((child) => {
        settled.copy(child);
        moves.settle(settled);
        return settled.equals(goal);
      })!;
    rearrange(speller, moved);
    sendUp(speller, board, goal, moved);
    rearrange(speller, goal);
  }
  return speller.line;
}

/** Moves each loose card that is not yet where the board has it, hosts first. */
function rearrange(speller: Speller, board: BitBoard): void {
  for (const family of [board.first, board.second]) {
    for (let rest = family.loose(); rest !== 0; rest ^= highest(rest)) {
      const card = cardAt(slotAt(family.index, rest));
      const host = family.beneath(highest(rest));
      const place = host ? cardAt(slotAt(family.index, host)) : FLOOR;
      if (speller.board.under[card] === place) continue;
      parkRunOn(speller, card);
      if (host) parkRunOn(speller, place);
      speller.play(card, place);
    }
  }
}

function parkRunOn(speller: Speller, card: Card): void {
  const guest = speller.board.cardOn(card);
  if (guest === undefined) return;
  parkRunOn(speller, guest);
  speller.play(guest, FLOOR);
}

/** Plays cards to the foundations, as they come free, until those match the goal's. */
function sendUp(speller: Speller, from: BitBoard, goal: BitBoard, moved = from): void {
  // A card that was worried back is no longer up, and one that the move sent up has yet to go.
  const up = [from.first.up & moved.first.up, from.second.up & moved.second.up];
  for (let family = 0; up[0] !== goal.first.up || up[1] !== goal.second.up; family ^= 1) {
    const due = nextUp(up[family]!, up[1 - family]!) & goal.family(family).up;
    for (let rest = due; rest !== 0; rest &= rest - 1) {
      const card = cardAt(slotAt(family, rest & -rest));
      if (speller.board.cardOn(card) !== undefined) continue;
      speller.play(card, FOUNDATION);
      up[family]! |= rest & -rest;
    }
  }
}
