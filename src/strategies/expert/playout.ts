import { DECK_SIZE } from "../../engine/cards.js";
import type { Code } from "../../solver/klondike/bits.js";
import { Instinct } from "./instinct.js";
import { listReleases, MAX_MOVES, safeTop } from "./releases.js";
import { NO_CARD, State } from "./state.js";
import type { World } from "./world.js";

/** How many moves a playout may take back while it looks for a way to the next face-down card. */
const SECOND_THOUGHTS = 30;

/** A move is its card's code, with its score in the bits above. */
const CODE_BITS = 6;
const CODE_MASK = 63;

const states = Array.from({ length: DECK_SIZE + 1 }, () => new State());
const moves = new Int32Array(DECK_SIZE * MAX_MOVES);
/** The hashes of states that lead nowhere, each at the index that its top byte gives. */
const deadEnds = new Int32Array(256);

/**
 * Plays a guessed deal to its end without peeking. Between one card turned over and the next it
 * thinks ahead, as a player can, but once a card is turned there is no way back. An all-seeing
 * search would overrate the moves that pay only when the face-down cards are known.
 */
export class Playout {
  nodes = 0;
  private readonly instinct: Instinct;
  private readonly state = new State();
  private secondThoughts = 0;
  /** The top that `isReady` last found. */
  private ready = NO_CARD;

  constructor(private readonly world: World) {
    this.instinct = new Instinct(world);
  }

  /** Whether the game is won from a state in which the top `moved` has just been released. */
  wins(start: State, moved: Code): boolean {
    const { state, world } = this;
    state.copy(start);
    deadEnds.fill(0);
    for (let top = moved; ; top = this.ready) {
      if (world.depth[top]! > 0) state.turnUp(world.under[top]!, world);
      if (!this.isReady(state, 0)) {
        this.secondThoughts = SECOND_THOUGHTS;
        states[0]!.copy(state);
        if (!this.findWay(0, 0)) return false;
      }
      if (state.isWon()) return true;
      state.release(this.ready, world);
    }
  }

  /** Whether the game is won, or a top can go that is safe or turns a card over: the deepest. */
  private isReady(state: State, first: number): boolean {
    const { world } = this;
    this.nodes++;
    this.ready = safeTop(state);
    if (this.ready !== NO_CARD || state.isWon()) return true;
    let deepest = 0;
    for (let at = listReleases(state, false, world, moves, first); at-- > first; ) {
      const code = moves[at]!;
      if (world.depth[code]! > deepest) {
        deepest = world.depth[code]!;
        this.ready = code;
      }
    }
    return deepest > 0;
  }

  /** Searches the known moves, by instinct, for a state that is ready, and goes there. */
  private findWay(ply: number, first: number): boolean {
    const { world, instinct } = this;
    const state = states[ply]!;
    const next = states[ply + 1]!;
    const hash = state.hash();
    if (deadEnds[hash >>> 24] === hash) return false;
    let end = listReleases(state, true, world, moves, first);
    if (end - first > 1) {
      instinct.look(state);
      for (let at = first; at < end; at++)
        moves[at]! |= instinct.score(state, moves[at]!) << CODE_BITS;
    }
    while (end > first) {
      let best = first;
      for (let at = first + 1; at < end; at++) if (moves[at]! > moves[best]!) best = at;
      next.copy(state).release(moves[best]! & CODE_MASK, world);
      moves[best] = moves[--end]!;
      if (this.isReady(next, end)) {
        this.state.copy(next);
        return true;
      }
      if (this.findWay(ply + 1, end)) return true;
      if (--this.secondThoughts < 0) return false;
    }
    deadEnds[hash >>> 24] = hash;
    return false;
  }
}
