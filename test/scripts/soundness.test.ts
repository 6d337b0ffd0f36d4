import { expect, test } from "vitest";
import { ruleSetsOf, sightings } from "../../scripts/soundness/climb.js";
import { FAULTS } from "../../scripts/soundness/faults.js";
import { Hunt } from "../../scripts/soundness/hunt.js";
import { editedFiles, LOWEST_THRESHOLDS, solverWith } from "../../scripts/soundness/variant.js";
import { makeBoard, parseBoard } from "../../src/engine/formats/board.js";
import { klondike } from "../../src/engine/games.js";
import { Twister } from "../../src/engine/twister.js";

function huntWith(solve, game, count) {
  const hunt = new Hunt(solve);
  for (const sighting of sightings(ruleSetsOf(game), new Twister(1))) {
    const { rules, position } = sighting;
    expect(parseBoard(rules, makeBoard(rules, position, "text"))).toEqual(position);
    hunt.examine(sighting);
    if (hunt.positions === count || hunt.wrong.length > 0) break;
  }
  return hunt;
}

test("every planted fault still fits the source", () => {
  const changes = Object.values(FAULTS).flatMap(Object.values);
  expect(changes.length).toBeGreaterThanOrEqual(30);
  for (const edits of changes) expect(editedFiles(edits).size).toBeGreaterThan(0);
  expect(() => editedFiles([["prove.ts", "no such text", ""]])).toThrow(/0 times/);
});

test("the hunt makes valid boards, confirms sound losses, and finds a planted wrong one", async () => {
  const sound = huntWith(await solverWith(LOWEST_THRESHOLDS), "klondike-draw3", 300);
  expect([sound.wrong, sound.confirmed > 0]).toEqual([[], true]);
  const edits =
    FAULTS["Klondike: positions without a layout"]["the last open column takes no King"];
  expect(huntWith(await solverWith(edits), "klondike-draw3", 5000).wrong).toHaveLength(1);
});

// The 7♦ must go onto a column while the 6♦ stays in the stock, so that the 5♦ can come down.
test("the ladder keeps a win that needs a card which could go up after a loose one", async () => {
  const rules = klondike(3);
  const position = parseBoard(
    rules,
    `Stock: 6D 6S 6C KS 5H 9D 9C 8C
    Waste: 9S QH 7D KC TD
    Foundations: 2C 5D 2H 2S
    8S
    <7S> TC
    <KD> <TS> 5C 4H 3S
    <9H> QD
    <7C> <4C> <JH> 6H
    <3C> <8H> <8D> <KH> <QC> JS
    <5S> <JD> <7H> <4S> <QS> <3H> JC TH`,
  );
  const fault =
    FAULTS["Klondike: the ladder"]["a drawn card that can go up after loose cards does only that"];
  const verdictWith = async (edits) => (await solverWith(edits))(rules, position, {}).verdict;
  expect(await verdictWith(LOWEST_THRESHOLDS)).toBe("won");
  expect(await verdictWith([...LOWEST_THRESHOLDS, ...fault])).toBe("lost");
});
