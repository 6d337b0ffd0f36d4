import { expect, test } from "vitest";
import { makeLine } from "../../src/engine/moves.js";
import { parseRules } from "../../src/engine/rules.js";
import { DEFAULT_SETTINGS } from "../../src/play/game/settings.js";
import { LineGame } from "../../src/play/line-game.js";
import { scratchProfile, thrownAway } from "./support.js";

async function sitDown(name, deal) {
  const order = { kind: "deal", rules: parseRules(name), deal };
  const game = await LineGame.open({
    profile: scratchProfile(),
    settings: DEFAULT_SETTINGS,
    order,
  });
  return async (text) => (await game.replyTo(text))?.join("\n");
}

test("the board shows only what a player can see", async () => {
  const say = await sitDown("klondike-draw3", "2");
  expect(await say("draw draw")).toBe(`Klondike Draw 3, Deal 2, 2 moves
Stock: 18 cards
Waste: 5D KC KS
Foundations: empty
1: 5H
2: (1 face down) 8S
3: (2 face down) TS
4: (3 face down) 9H
5: (4 face down) TH
6: (5 face down) 8C
7: (6 face down) 2D`);
});

test("a line stops at its first illegal move, and nonsense changes nothing", async () => {
  const say = await sitDown("king-albert", "3");
  expect(await say("ad-f 7C-2 3H-7")).toMatch(
    /, 1 move\n.*7C-2 is illegal: 7C does not build on TC/s,
  );
  expect(await say("dance")).toMatch(/"dance", is not a move.*help/);
  expect(await say("KH")).toMatch(/nowhere to go/);
  expect(await say("3h")).toContain("7: AH QD 4C 3H");
  expect(await say(" UNDO ")).toContain(", 1 move\n");
  expect(await say("redo")).toContain(", 2 moves\n");
  expect(await say("restart")).toContain(", 0 moves\n");
  expect(await say("quit")).toBeUndefined();
});

test.each([
  ["klondike-draw3", "2"],
  ["king-albert", "3"],
])("following the hints wins %s %s", async (name, deal) => {
  const say = await sitDown(name, deal);
  let reply = "";
  while (!reply.includes("You won")) {
    reply = await say(/^Hint: (\S+)$/.exec(await say("hint"))[1]);
    expect(reply).not.toContain("illegal");
  }
  expect(await say("statistics")).toContain("Won 1 of 1 (100%)");
});

test("a lost position says so, back mends it, and solve plays it out", async () => {
  const say = await sitDown("klondike-draw3", "2");
  await say(makeLine(thrownAway().moves));
  expect(await say("hint")).toContain("time to undo");
  expect(await say("back")).toContain("Went back 1 move,");
  expect(await say("solve")).toMatch(/^Solution: .*with the solver's help/s);
});

test("the board shows the pass, and the last has no redeal", async () => {
  const say = await sitDown("klondike-draw3-passes2", "2");
  const draws = "draw ".repeat(8);
  expect(await say(`${draws} redeal`)).toMatch(/pass 2 of 2/i);
  expect(await say(`${draws} redeal`)).toMatch(/last pass/);
});
