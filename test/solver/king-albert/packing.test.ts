import { expect, test } from "vitest";
import { dealPosition } from "../../../src/engine/deals.js";
import { kingAlbert } from "../../../src/engine/games.js";
import { Twister } from "../../../src/engine/twister.js";
import { BitBoard } from "../../../src/solver/king-albert/board.js";
import {
  KEY_WORDS,
  PACKED_WORDS,
  pack,
  Seen,
  unpack,
} from "../../../src/solver/king-albert/packing.js";
import { Start } from "../../../src/solver/king-albert/start.js";
import { childrenOf, openMeter } from "./samples.js";

function expectRoundTrip(board, start) {
  const words = new Int32Array(1 + PACKED_WORDS);
  const copy = new BitBoard(start);
  pack(board, words, 1);
  unpack(copy, words, 1);
  const sets = ({ first, second }) =>
    [first, second].map((each) => [each.straight, each.crossed, each.up, each.anchors]).join();
  expect(sets(copy)).toBe(sets(board));
  expect(words[1]).not.toBe(0);
}

test("any foundations come back from their packing", () => {
  const twister = new Twister(1);
  const drawn = Array.from({ length: 2000 }, () => [0, 1, 2, 3].map(() => twister.below(14)));
  for (const foundations of [[0, 0, 0, 0], [13, 13, 13, 13], ...drawn]) {
    const start = new Start({ columns: [], reserve: [], foundations }, false);
    expectRoundTrip(BitBoard.atStart(start), start);
  }
});

test("so does any board of a game", () => {
  const twister = new Twister(1);
  for (let deal = 1; deal <= 100; deal++) {
    const start = new Start(dealPosition(kingAlbert(true), String(deal)), true);
    let board = BitBoard.atStart(start);
    for (let step = 0; step < 40 && board; step++) {
      expectRoundTrip(board, start);
      const children = childrenOf(board, start);
      board = children[twister.below(children.length || 1)];
    }
  }
});

test("a key is new only once, though others differ from it in a single word", () => {
  const twister = new Twister(1);
  const [seen, known] = [new Seen(openMeter()), new Set()];
  for (let turn = 0; turn < 20_000; turn++) {
    const key = Int32Array.from({ length: KEY_WORDS }, () => (1 + twister.below(10)) << 26);
    expect(seen.add(key, 0)).toBe(!known.has(key.join()));
    known.add(key.join());
  }
});
