import { describe, expect, test } from "vitest";
import { isOver } from "../../../src/play/game/game.js";
import { dealt, Seat, SIZES, scratchProfile, setUp, thrownAway } from "../support.js";

test("a hint is highlighted, and one search lasts for as long as it is followed", async () => {
  const seat = await Seat.at(dealt("king-albert", "3"));
  await seat.type("h");
  await seat.answer();
  expect(seat.text).toMatch(/╔.*Hint: .+ from .+ to /s);
  expect(seat.text).toContain("┏");
  await seat.type("\ruh");
  while (seat.state.hint) {
    expect(seat.state.request).toBeUndefined();
    await seat.type("\r");
    if (!seat.state.animation) await seat.type("h");
  }
  await seat.wait(7000);
  expect(seat.text).toContain("You won in");
  expect(seat.state.game.helped).toBe(true);
});

test("a move cancels a search, and straying from the line drops it", async () => {
  const seat = await Seat.at(dealt("klondike", "2"));
  await seat.type("hd");
  expect(seat.state.request).toBeUndefined();
  await seat.type("h");
  await seat.answer();
  await seat.type(seat.state.hint.kind === "draw" ? "64h" : "dh");
  expect(seat.state.request).toEqual({ kind: "hint" });
});

test("an unsettled search is not called lost", async () => {
  const seat = await Seat.at(dealt("klondike", "2"));
  await seat.type("h");
  await seat.apply({ kind: "hint", hint: { kind: "unsettled" } });
  expect(seat.text).toContain("It may still be winnable.");
});

test("P plays the solution a step at a time, stops at a key, and goes on to the win", async () => {
  const seat = await Seat.at(dealt("klondike-draw3", "2"));
  await seat.type("p");
  await seat.answer();
  await seat.wait(1000);
  expect(seat.state.game.moves).toHaveLength(2);
  await seat.type("x");
  await seat.wait(1000);
  expect(seat.state.game.moves).toHaveLength(2);
  await seat.type("p");
  while (!isOver(seat.state.game)) await seat.wait(5000);
  expect(seat.text).toContain("with the solver's help");
});

test.each([
  ["klondike", ["4S | 2C AD", "QS | 6H 5S", "QC | 6D"], { stock: "9C 9D" }, "a whole pass"],
  ["king-albert", ["5C AD", "AS KC", "KD", "KH", "KS", "9C", "9D", "9H", "9S"], {}, "no card has"],
])("a stuck game of %s says so", async (name, columns, piles, why) => {
  const seat = await Seat.at(setUp(name, columns, piles));
  expect(seat.text).not.toContain("Stuck");
  await seat.type("1f");
  expect(seat.text).toContain(`Stuck: ${why}`);
});

describe.each(SIZES)("at $width by $height", (size) => {
  test("a review names the move that lost, and B goes back only once it has said how far", async () => {
    const game = thrownAway();
    const seat = await Seat.at(game, size);
    await seat.press("db");
    expect(seat.words).toMatch(/could be won, but move \d+ lost it: .+ B takes back 2 moves/);
    expect(seat.state.game.moves).toHaveLength(game.moves.length + 1);
    await seat.choose("B takes");
    expect(seat.state.game.moves).toEqual(game.moves.slice(0, -1));
    await seat.press("v");
    expect(seat.words).toContain("can still be won");
  });

  test("a hint in a lost game goes on to the review", async () => {
    const seat = await Seat.at(thrownAway(), size);
    await seat.press("h");
    expect(seat.words).toMatch(/No win is left from here. The deal could be won, but move/);
  });

  test("a stuck game is reviewed unasked, which is no help until the player goes back", async () => {
    const piles = { stock: "TC QC", up: "9C KD KH KS" };
    const seat = await Seat.at(
      setUp("klondike-draw1-passes1-no-worry-back", ["KC | JC"], piles),
      size,
    );
    await seat.press("dd");
    expect(seat.words).toMatch(
      /Stuck: .* move 2 lost it: draw\. Q♣ can never move\. It needs 10♣, which lies under it in the waste\. K♦ and K♥ cannot come back from the foundations\. B takes back 1 move/,
    );
    expect(seat.state.game.helped).toBe(false);
    await seat.press("b");
    expect([seat.moves, seat.state.game.helped]).toEqual(["draw", true]);
  });

  test.each([
    ["klondike", "1"],
    ["king-albert", "15"],
  ])(
    "a first hint in %s %s says that the deal cannot be won, and offers one that can",
    async (rules, deal) => {
      const seat = await Seat.open(scratchProfile(), { rules, deal }, size);
      await seat.press("h");
      expect(seat.words).toMatch(/This deal cannot be won/);
      expect(seat.words).not.toContain("undo");
      await seat.choose("T deals", "H Hint");
      expect(seat.words).toContain("Enter plays it");
    },
  );

  test("the solver says that it peeks, and a fair hint is the same however the hidden cards lie", async () => {
    const game = dealt("klondike-draw3", "2", `${"draw ".repeat(8)} redeal`);
    const solver = await Seat.at(game, size);
    await solver.press("h");
    expect(solver.words).toContain("The solver sees the hidden cards.");
    const turned = ({ cards, faceDown }) => ({
      faceDown,
      cards: [...cards.slice(0, faceDown).reverse(), ...cards.slice(faceDown)],
    });
    const positions = game.positions.map((each) => ({
      ...each,
      columns: each.columns.map(turned),
    }));
    const seats = [];
    for (const each of [game, { ...game, positions }]) {
      const seat = await Seat.at(each, size);
      await seat.choose("M Menu", "Settings", "Fair hints", "Done", "H Hint");
      seats.push(seat);
    }
    expect(seats[0].words).toMatch(/Enter plays it. Chance of winning: \d+%/);
    expect(seats[1].text).toBe(seats[0].text);
    await seats[0].choose("Enter plays");
    expect(seats[0].state.game.moves).toHaveLength(game.moves.length + 1);
  });

  test("a hint makes the game a helped one, in the profile and after a restart", async () => {
    const profile = scratchProfile();
    const seat = await Seat.open(profile, { rules: "klondike", deal: "2" }, size);
    await seat.press("h");
    expect(profile.savedGame(seat.state.game).helped).toBe(true);
    await seat.choose("M Menu", "Restart");
    expect(seat.state.game.helped).toBe(true);
  });
});
