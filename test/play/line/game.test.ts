import { expect, test } from "vitest";
import { parseRules } from "../../../src/engine/games.js";
import { makeLine } from "../../../src/engine/moves.js";
import { DEFAULT_SETTINGS } from "../../../src/play/game/settings.js";
import { LineGame } from "../../../src/play/line/game.js";
import { scratchProfile, thrownAway } from "../support.js";

async function sitDown(name, deal, { profile = scratchProfile(), isPerson, vegas } = {}) {
  const wanted = { kind: "deal", rules: parseRules(name), deal, vegas };
  const game = await LineGame.open({ profile, settings: DEFAULT_SETTINGS, wanted }, isPerson);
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
  expect(await say("statistics")).toMatch(/Won 0 of 1 .*\n {2}1 won with help/);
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

test("the keys of the full game work: d, u, h, s, and one pile to another", async () => {
  const say = await sitDown("klondike-draw3", "2");
  expect(await say("6 4")).toContain("4: (3 face down) 9H 8C");
  expect(await say("u")).toContain(", 0 moves\n");
  expect(await say("h")).toMatch(/^Hint: \S+$/);
  expect(await say("9 3")).toMatch(/^there is no column 9: give 1 to 7, or a card with its suit/);
  expect(await say("w 3")).toMatch(/^there is no card in the waste/);
  expect(await say("1 3")).toMatch(/^5H-3 is illegal: 5H does not build on TS/);
  for (let draws = 0; draws < 8; draws++) await say("d");
  expect(await say("d")).toContain("Stock: 24 cards");
  const albert = await sitDown("king-albert", "3");
  expect(await albert("s")).toContain("Foundations: AD");
  expect(await albert("9 7")).toContain("7: AH QD 4C 3H");
});

test("settings are listed, changed and kept", async () => {
  const profile = scratchProfile();
  const say = await sitDown("klondike", "2", { profile });
  expect(await say("settings")).toContain("fair-hints: off (on, off)");
  expect(await say("Set fair hints ON")).toContain("fair-hints: on");
  expect(await say("hint")).toMatch(/^Hint: draw\nChance of winning: \d+%\.$/);
  expect(await say("set scoring vegas")).toMatch(/cannot be "vegas": give one of standard, none/);
  expect(await say("set volume 11")).toMatch(/no setting "volume"/);
  expect(profile.preferences()).toMatchObject({ fairHints: true, scoring: "standard" });
});

test("a person is told the score, and that the solver peeks; a script only when it asks", async () => {
  const person = await sitDown("klondike-draw3", "2", { isPerson: true });
  expect(await person("8C-4")).toMatch(/\nScore 5\.$/);
  expect(await person("hint")).toMatch(/^Hint: \S+\nThe solver sees the hidden cards\.$/);
  const script = await sitDown("klondike-draw3", "2");
  expect(await script("8C-4")).not.toContain("Score");
  expect(await script("score")).toBe("Score 5.");
});

test("a deal that cannot be won says so, and a review names the move that lost one that could", async () => {
  const say = await sitDown("klondike-draw3", "1");
  expect(await say("hint")).toMatch(/^This deal cannot be won.*Type winnable/);
  await say("deal 2");
  const { moves } = thrownAway();
  await say(makeLine(moves));
  expect(await say("review")).toContain(
    `lost it: ${makeLine(moves.slice(-1))}. Type back to undo 1 move.`,
  );
});

test("a Vegas win is paid once: it cannot be undone, and a restart costs another stake", async () => {
  const say = await sitDown("klondike-draw3-passes3", "2", { vegas: true });
  expect(await say("solve")).toContain("This game: $208, balance $208.");
  expect(await say("undo")).toContain("won and paid");
  expect(await say("restart")).toMatch(/3 passes left.*This game: -\$52, balance \$156\./s);
  expect(await say("new")).toContain("balance $104.");
});

test("with fair hints, a review blames only what could be seen, and back goes to that move", async () => {
  const say = await sitDown("klondike-draw3", "2");
  await say("set fair-hints on");
  expect(await say("review")).toBe("By what you could see, no move was a mistake.");
  await say("8C-4 9C-5 9H-3 draw 7H-2 draw draw draw draw draw 6C-2 5H-2 KD-1 6H-6 5S-6");
  expect(await say("review")).toMatch(
    /^Move 1\d cut your chance from \d+% to \d+%. Better: draw. Type back to undo 1 move./,
  );
  expect(await say("back")).toContain("Went back 1 move, to where the better move was.");
});

test("a hint and a review give the deadlock, unless they may not peek", async () => {
  const lost = await sitDown("klondike-draw1", "500041");
  const reason = "5C can never move. It needs a red Six or 2C, and all three lie under it.";
  expect(await lost("hint")).toContain(reason);
  await lost("draw");
  expect(await lost("review")).toContain(`try a new one. ${reason}`);
  await lost("set fair-hints on");
  expect(`${await lost("hint")} ${await lost("review")}`).not.toContain("never move");

  const spoilt = await sitDown("klondike-draw1", "433");
  await spoilt("9C-1 draw");
  expect(await spoilt("review")).toContain("move 1 lost it: 9C-1. 9S can never move.");
});
