import { type Line, lineLength } from "../../engine/moves.js";
import type { Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { LineBoard } from "../line/board.js";
import { planOf, spell } from "../line/spell.js";
import { cardIn, FLOOR, placeIn } from "../line/step.js";
import { checkedWin } from "../prove.js";
import type { Meter } from "../search/meter.js";
import { Candidates, NEVER } from "./candidates.js";
import { type Crowding, Crowds } from "./crowds.js";
import type { DeadEnds } from "./dead-ends.js";
import { boundOf, type Cost, GUESSES_PER_MOVE, guessOf, MAX_GUESS } from "./estimate.js";
import { applyEdit, type Edit, editOf, KEY_WORDS, NO_CARD, stepIn, turnOf } from "./key.js";
import { Piles } from "./piles.js";
import { Successors } from "./successors.js";
import { ROOT, Tree } from "./tree.js";

/** How a pass chooses the positions that it keeps. No proof depends on it. */
export interface Style extends Crowding {
  /** At most 1. It scales the guess. */
  readonly trust: number;
  /** If given, the pass keeps none of these. */
  readonly deadEnds?: DeadEnds;
}

/** Looks for a win shorter than `best`, a layer of steps at a time. See docs/method/shortest.md. */
export class Beam {
  private bestLength: number;
  private readonly piles: Piles;
  private readonly successors: Successors;
  private readonly tree: Tree;
  private readonly candidates: Candidates;
  private readonly key = new Int32Array(KEY_WORDS);
  private parent = ROOT;
  private trust = 1;

  constructor(
    private readonly rules: Rules,
    private readonly start: Position,
    public best: Line,
    private readonly meter: Meter,
  ) {
    this.bestLength = lineLength(best);
    this.piles = new Piles(start);
    this.successors = new Successors(rules, this.piles, (edit, moves, cost) =>
      this.weigh(edit, moves, cost),
    );
    this.tree = new Tree(meter);
    this.candidates = new Candidates(meter, this.bestLength * GUESSES_PER_MOVE + MAX_GUESS);
  }

  /**
   * Searches from the start, keeping `width` positions of each layer; the width is a power of two.
   * True if nothing that the pass dropped could have led to a shorter win, which proves `best`
   * shortest.
   */
  pass(width: number, style: Style): boolean {
    const { tree } = this;
    const crowds = new Crowds(width, style, this.meter);
    // Every layer also keeps the best line's own position, so the beam cannot die in a dead end.
    const thread = editsOf(this.rules, this.start, this.best).slice(0, -1);
    let threadNode = ROOT;
    let leastDropped = Number.POSITIVE_INFINITY;
    this.trust = style.trust;
    tree.restart(this.piles.startKey);
    for (let node = ROOT; node < tree.size || thread.length > 0; ) {
      for (; node < tree.size; node++) this.expand(node);
      this.fillLayer(width, crowds, style.deadEnds);
      leastDropped = Math.min(leastDropped, this.candidates.dropRest());
      const next = thread.shift();
      if (!next) continue;
      const moves = tree.movesTo(threadNode) + next.moves;
      threadNode = tree.add(this.keyAfter(threadNode, next.edit), threadNode, next.edit, moves);
    }
    return leastDropped >= this.bestLength;
  }

  private expand(node: number): void {
    this.meter.tick();
    this.parent = node;
    this.tree.readKey(node, this.key);
    this.piles.load(this.key);
    this.successors.visitAll();
  }

  private weigh(edit: Edit, stepMoves: number, cost: Cost): void {
    const { rules, start, parent } = this;
    const moves = this.tree.movesTo(parent) + stepMoves;
    const least = moves + boundOf(cost);
    if (least >= this.bestLength) return;
    if (boundOf(cost) > 0) {
      const rank = least * GUESSES_PER_MOVE + Math.floor(guessOf(cost) * this.trust);
      this.candidates.add(rank, parent, edit, moves, least);
    } else {
      const line = spell(rules, start, [...this.tree.editsTo(parent), edit].map(stepIn));
      this.best = checkedWin(rules, start, line);
      this.bestLength = lineLength(line);
    }
  }

  private fillLayer(width: number, crowds: Crowds, deadEnds?: DeadEnds): void {
    const { tree } = this;
    const end = tree.size + width;
    crowds.clear();
    const take = (parent: number, edit: Edit, moves: number, waited: number): number => {
      const key = this.keyAfter(parent, edit);
      const wait = crowds.waitFor(key);
      if (wait > waited) return wait - waited;
      if (deadEnds?.has(key)) return NEVER;
      const sizeBefore = tree.size;
      tree.add(key, parent, edit, moves);
      if (tree.size > sizeBefore) crowds.join();
      return 0;
    };
    this.candidates.offer(take, () => tree.size < end);
  }

  private keyAfter(node: number, edit: Edit): Int32Array {
    this.tree.readKey(node, this.key);
    applyEdit(this.key, edit);
    return this.key;
  }
}

/** A legal line as edits, each with the number of moves in its step. */
function editsOf(rules: Rules, start: Position, line: Line): { edit: Edit; moves: number }[] {
  const board = new LineBoard(rules, start);
  return planOf(rules, start, line).flatMap((step) => {
    const from = board.under[cardIn(step)]!;
    const before = board.moves;
    // It refuses only a whole column's move to an empty one, which changes no key.
    if (!board.tryStep(cardIn(step), placeIn(step))) return [];
    const edit = editOf(step, from < FLOOR ? from : NO_CARD, turnOf(board.pass, board.waste));
    return { edit, moves: board.moves - before };
  });
}
