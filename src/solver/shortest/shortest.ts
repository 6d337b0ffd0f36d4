import { type Line, lineLength } from "../../engine/moves.js";
import { isWon, type Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { LineBoard } from "../line/board.js";
import { planOf, spell } from "../line/spell.js";
import { cardIn, FLOOR, placeIn } from "../line/step.js";
import { checkedWin, type Limits, type Outcome, prove } from "../prove.js";
import { type Meter, type Search, STOP } from "../search/meter.js";
import { tidyLine } from "../tidy/tidy.js";
import { Candidates } from "./candidates.js";
import { boundOf, type Cost, GUESSES_PER_MOVE, guessOf, MAX_GUESS } from "./estimate.js";
import {
  applyEdit,
  type Edit,
  editOf,
  KEY_WORDS,
  NO_CARD,
  outlineHash,
  stepIn,
  turnOf,
} from "./key.js";
import { Piles } from "./piles.js";
import { Successors } from "./successors.js";
import { claimWords, ROOT, Tree } from "./tree.js";

export type ShortestOutcome = Outcome & { readonly provedShortest: boolean };

const FIRST_WIDTH = 16;
/** Passes take these in turn. Trusting the guess finds wins; doubting it finds the odd short cut. */
const TRUSTS = [1, 0.625];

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
  let provedShortest = isWon(position);
  const searchAndShorten: Search = (_rules, _position, meter) => {
    const line = search(rules, position, meter);
    if (line === null) return null;
    const tidy = tidyLine(rules, position, checkedWin(rules, position, line));
    const beam = new Beam(rules, position, tidy, meter);
    try {
      for (let pass = 0; !provedShortest; pass++) {
        provedShortest = beam.pass(FIRST_WIDTH * 2 ** pass, TRUSTS[pass % TRUSTS.length]!);
      }
    } catch (error) {
      if (error !== STOP) throw error;
    }
    return beam.best;
  };
  const outcome = prove(searchAndShorten, rules, position, limits);
  return { ...outcome, provedShortest };
}

/** Positions of one outline get at most this share of a layer, until every outline has had its turn. */
const OUTLINE_SHARE = 1 / 8;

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
   * `trust`, at most 1, scales the guess that ranks them. True if nothing that the pass dropped
   * could have led to a shorter win, which proves `best` shortest.
   */
  pass(width: number, trust: number): boolean {
    const { tree } = this;
    const outlineCounts = claimWords(this.meter, width * 4);
    // Every layer also keeps the best line's own position, so the beam cannot die in a dead end.
    const thread = editsOf(this.rules, this.start, this.best).slice(0, -1);
    let threadNode = ROOT;
    let leastDropped = Number.POSITIVE_INFINITY;
    this.trust = trust;
    tree.restart(this.piles.startKey);
    for (let node = ROOT; node < tree.size || thread.length > 0; ) {
      for (; node < tree.size; node++) this.expand(node);
      this.fillLayer(width, outlineCounts);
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

  /** By rank alone, a layer would fill with variations on one position, which may well be lost. */
  private fillLayer(width: number, outlineCounts: Int32Array): void {
    const { tree } = this;
    const end = tree.size + width;
    outlineCounts.fill(0);
    for (const quota of [width * OUTLINE_SHARE, width]) {
      const take = (parent: number, edit: Edit, moves: number): boolean => {
        const key = this.keyAfter(parent, edit);
        const outline = outlineHash(key) & (outlineCounts.length - 1);
        if (outlineCounts[outline]! >= quota) return false;
        const sizeBefore = tree.size;
        tree.add(key, parent, edit, moves);
        outlineCounts[outline]! += tree.size - sizeBefore;
        return true;
      };
      this.candidates.offer(take, () => tree.size < end);
    }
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
  return planOf(start, line).flatMap((step) => {
    const from = board.under[cardIn(step)]!;
    const before = board.moves;
    // It refuses only a whole column's move to an empty one, which changes no key.
    if (!board.tryStep(cardIn(step), placeIn(step))) return [];
    const edit = editOf(step, from < FLOOR ? from : NO_CARD, turnOf(board.pass, board.waste));
    return { edit, moves: board.moves - before };
  });
}
