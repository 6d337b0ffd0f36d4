import { expect, test } from "vitest";
import { parseBoard } from "../../../src/engine/formats/board.js";
import { parseLine } from "../../../src/engine/formats/line.js";
import { klondike } from "../../../src/engine/games.js";
import { lineLength } from "../../../src/engine/moves.js";
import { checkedWin } from "../../../src/solver/prove.js";
import { boundOf, Estimator } from "../../../src/solver/shortest/estimate.js";

test("one draw can serve several blocked cards of the waste", () => {
  const rules = klondike(3);
  const text = `Waste: KS KC TH KH QH JH\nFoundations: QC KD 9H QS${"\n-".repeat(7)}`;
  const position = parseBoard(rules, text);
  const line = parseLine("redeal draw TH-F KC-F KS-F draw JH-F QH-F KH-F");
  const estimator = new Estimator(rules);
  estimator.loadTalon(Uint8Array.from(position.waste), 6);
  const bound = boundOf(estimator.talon(6, 0));
  expect([bound, lineLength(checkedWin(rules, position, line))]).toEqual([7, 8]);
});
