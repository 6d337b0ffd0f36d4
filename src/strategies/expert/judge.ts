// A network with one hidden layer, which says what a state is worth to a player who goes on by its
// word. scripts/fit-expert.ts fits it. It only adds, multiplies and divides, so every machine agrees.
import { DECK_SIZE } from "../../engine/cards.js";
import { mostUp } from "./arrange.js";
import { Features, ROWS } from "./features.js";
import type { State } from "./state.js";
import type { World } from "./world.js";

export const UNITS = 32;
/** A row's weights are bytes, in steps of one part in this many. */
export const ROW_SCALE = 256;
/** Each stage of the game has its own two heads: for the chance of winning, and for the cards. */
export const STAGES = 8;
export const HEAD_SIZE = UNITS + 1;

export const headsOf = (faceDown: number): number => Math.floor(faceDown / 3) * 2 * HEAD_SIZE;

/** Four sums share one double, 13 bits each, which adds them four times as fast. */
const LANES = 4;
const LANE = 2 ** 13;
const WORDS = UNITS / LANES;
/** Every sum starts half way up its lane, so that none goes below zero. */
const ZERO = LANE / 2;
const ZEROS = ZERO * (1 + LANE + LANE * LANE + LANE * LANE * LANE);

/** Two lists with commas. A row is its bytes in base 64, or nothing if they are all zero. */
export interface StoredNetwork {
  readonly rows: string;
  readonly heads: string;
}

export class Network {
  readonly rows = new Float64Array(ROWS * WORDS);

  /** `bytes` has `UNITS` weights for each row. A head has one for each unit, and then its bias. */
  constructor(
    bytes: Int8Array,
    readonly heads: Float64Array,
  ) {
    for (let at = bytes.length; at-- > 0; ) {
      const word = Math.floor(at / LANES);
      this.rows[word] = this.rows[word]! * LANE + bytes[at]!;
    }
  }

  static from({ rows, heads }: StoredNetwork): Network {
    const bytes = new Int8Array(ROWS * UNITS);
    for (const [row, text] of rows.split(",").entries()) unpack(text, bytes, row * UNITS);
    return new Network(bytes, Float64Array.from(heads.split(","), Number));
  }
}

const BASE_64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/** Written out because `atob` is no part of the language, and some engines lack it. */
function unpack(base64: string, bytes: Int8Array, start: number): void {
  let bits = 0;
  let held = 0;
  let at = start;
  for (const digit of base64.replace(/=+$/, "")) {
    bits = (bits << 6) | BASE_64.indexOf(digit);
    held += 6;
    if (held < 8) continue;
    held -= 8;
    bytes[at++] = bits >> held;
  }
}

/** An S-shaped curve from 0 to 1, close to the logistic one. */
export function squash(x: number): number {
  let power = 1 + Math.abs(x) / 64;
  for (let doubling = 0; doubling < 6; doubling++) power *= power;
  return (x < 0 ? 1 : power) / (1 + power);
}

/** What a state is worth. */
export interface Worth {
  readonly chance: number;
  /** How many cards are expected to be up at the end. It is kept only when cards count. */
  readonly cards: number;
}

/** What the player aims at, from 0 to 1. */
export const scoreOf = ({ chance, cards }: Worth, countsCards: boolean): number =>
  countsCards ? cards / DECK_SIZE : chance;

/** Weighs one state at a time, and holds the answer. */
export class Judge implements Worth {
  chance = 0;
  cards = 0;
  readonly features: Features;
  private readonly sums = new Float64Array(WORDS);

  constructor(
    private readonly network: Network,
    world: World,
    private readonly countsCards: boolean,
  ) {
    this.features = new Features(world, countsCards);
  }

  /** The state must be about to show a card. */
  weigh(state: State): void {
    const { features, sums } = this;
    const { heads } = this.network;
    features.read(state);
    this.addRows();
    const first = headsOf(features.faceDown);
    let toWin = 0;
    let toCards = 0;
    for (let word = 0, at = first; word < WORDS; word++) {
      const high = Math.floor(sums[word]! / (LANE * LANE)) | 0;
      const low = (sums[word]! - high * LANE * LANE) | 0;
      for (let lane = 0; lane < LANES; lane++, at++) {
        const sum = (((lane < 2 ? low : high) >> (13 * (lane & 1))) & (LANE - 1)) - ZERO;
        const active = sum & ~(sum >> 31);
        toWin += active * heads[at]!;
        toCards += active * heads[at + HEAD_SIZE]!;
      }
    }
    this.chance = squash(toWin / ROW_SCALE + heads[first + UNITS]!);
    if (!this.countsCards) return;
    const up = mostUp(state);
    this.cards =
      up + (DECK_SIZE - up) * squash(toCards / ROW_SCALE + heads[first + HEAD_SIZE + UNITS]!);
  }

  /** The hottest loop: its sums are locals so that they stay in registers. */
  private addRows(): void {
    const { rows: chosen, count } = this.features;
    const { rows } = this.network;
    let a = ZEROS;
    let b = ZEROS;
    let c = ZEROS;
    let d = ZEROS;
    let e = ZEROS;
    let f = ZEROS;
    let g = ZEROS;
    let h = ZEROS;
    for (let index = 0; index < count; index++) {
      const at = (chosen[index]! & 0xffff) * WORDS;
      a += rows[at]!;
      b += rows[at + 1]!;
      c += rows[at + 2]!;
      d += rows[at + 3]!;
      e += rows[at + 4]!;
      f += rows[at + 5]!;
      g += rows[at + 6]!;
      h += rows[at + 7]!;
    }
    const { sums } = this;
    sums[0] = a;
    sums[1] = b;
    sums[2] = c;
    sums[3] = d;
    sums[4] = e;
    sums[5] = f;
    sums[6] = g;
    sums[7] = h;
  }
}
