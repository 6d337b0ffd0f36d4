import type { Position } from "../../engine/position.js";
import { Candidates, type Taker } from "./candidates.js";
import { type Crowding, Crowds, type Views } from "./crowds.js";
import type { DeadEnds } from "./dead-ends.js";
import { boundOf, type Cost, GUESSES_PER_MOVE, guessOf } from "./estimate.js";
import type { Edit, Key } from "./key.js";
import type { Quest } from "./quest.js";
import { Successors, type Visitor } from "./successors.js";
import { ROOT, Tree } from "./tree.js";

/** Which positions a beam takes first. No proof depends on it. */
export interface Style extends Crowding {
  /** The sixteenths of the guess that count. */
  readonly trust: number;
}

/**
 * Looks for a win shorter than the quest's best, a layer of steps at a time. It keeps all that it has met, so each
 * sweep widens what the earlier ones made. See docs/method/shortest.md.
 */
export class Beam implements Visitor, Taker {
  private readonly successors: Successors;
  private readonly tree: Tree;
  private readonly candidates: Candidates;
  private readonly crowds: Crowds;
  private readonly key: Key;
  /** The tree's nodes before this one have been expanded. */
  private parent = ROOT;
  private parentMoves = 0;
  private layer = 0;

  /** With `deadEnds` it takes none of those, and so can prove nothing. */
  constructor(
    private readonly quest: Quest,
    private readonly style: Style,
    private readonly deadEnds?: DeadEnds,
  ) {
    const { rules, keys, estimator, meter } = quest;
    this.key = keys.first.slice();
    this.successors = new Successors(rules, keys, estimator, this);
    this.tree = new Tree(meter, keys.first);
    this.candidates = new Candidates(meter);
    this.crowds = new Crowds(style, meter);
  }

  /**
   * Takes up to `width` more positions into each layer, from the first to the last. True if no candidate is then left.
   */
  sweep(width: number): boolean {
    const { tree, candidates, crowds, quest } = this;
    // Every layer also has the best line's own position, so a short cut to any point of it is followed up.
    const thread = quest.thread().slice(0, -1);
    let threadNode = ROOT;
    for (
      let layer = 0;
      this.parent < tree.size || layer < Math.max(candidates.layers, thread.length);
      layer++
    ) {
      this.layer = layer;
      for (; this.parent < tree.size; this.parent++) this.expand();
      crowds.reset(width);
      candidates.offer(layer, width, quest.bestLength, crowds, this);
      // Most candidates are never taken, so where memory is short the room is better spent on the tree.
      if (quest.meter.isHalfFull()) candidates.trim(layer, width);
      const next = thread[layer];
      if (!next) continue;
      const moves = tree.movesTo(threadNode) + next.moves;
      threadNode = tree.add(this.keyAfter(threadNode, next.edit), threadNode, next.edit, moves);
    }
    return candidates.size === 0;
  }

  /** Whether none of the candidates that it forgot could lead to a shorter win. */
  isWhole(): boolean {
    return this.candidates.leastForgotten >= this.quest.bestLength;
  }

  weigh(edit: Edit, stepMoves: number, cost: Cost, views: Views): void {
    const { quest, parent } = this;
    const moves = this.parentMoves + stepMoves;
    const least = moves + boundOf(cost);
    if (least >= quest.bestLength) return;
    if (boundOf(cost) === 0) quest.improve([...this.tree.editsTo(parent), edit]);
    else {
      const rank = least * GUESSES_PER_MOVE + ((guessOf(cost) * this.style.trust) >> 4);
      this.candidates.add(this.layer, rank, parent, edit, moves, least, views);
    }
  }

  take(parent: number, edit: Edit, moves: number, views: Views): boolean {
    const { tree } = this;
    const key = this.keyAfter(parent, edit);
    if (this.deadEnds?.has(views.progress, this.position)) return false;
    const sizeBefore = tree.size;
    tree.add(key, parent, edit, moves);
    return tree.size > sizeBefore;
  }

  private readonly position = (): Position => this.quest.keys.position(this.key);

  private expand(): void {
    this.quest.meter.tick();
    this.tree.readKey(this.parent, this.key);
    this.parentMoves = this.tree.movesTo(this.parent);
    this.successors.visitAll(this.key);
  }

  private keyAfter(node: number, edit: Edit): Key {
    this.tree.readKey(node, this.key);
    this.quest.keys.apply(this.key, edit);
    return this.key;
  }
}
