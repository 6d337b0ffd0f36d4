import { expect, test } from "vitest";
import { dealt, KEYS, Seat, setUp } from "../support.js";

const { up, down, left, right } = KEYS;
const ESCAPE = "\x1b";
const table = () =>
  setUp("klondike", ["2S | 9S 8D 7C", "TH", "8H", "3S | AD"], {
    stock: "4C",
    waste: "9C",
    up: "7S",
  });

test.each([
  ["numbers move the part of a run that fits", "12u13", "7C-3"],
  ["numbers move a whole run", "12", "9S-2"],
  ["a number twice finds the best place", "44", "AD-F"],
  ["F sends a card up", "4f", "AD-F"],
  ["W takes the waste", "w2", "9C-2"],
  ["W twice finds the best place", "ww", "9C-2"],
  ["Space and D draw and redeal", " D", "draw redeal"],
  ["arrows and Enter move a card", `\r${right}${right}\r`, "7C-3"],
  ["Up takes more of a run", `${up}${up}\r\r`, "9S-2"],
  ["Up from a run's base reaches the stock", `${up}${up}${up}\r`, "draw"],
  ["the arrows go round", `${left.repeat(4)}\r${up}\r`, "AD-F"],
  [
    "arrows bring a card down from a foundation",
    `${left}${up}\r${down}${left.repeat(4)}\r`,
    "7S-3",
  ],
])("%s", async (_, keys, moves) => {
  const seat = await Seat.at(table());
  await seat.type(keys);
  expect(seat.moves).toBe(moves);
});

test("an empty column takes as much of a run as may move, or less after Down", async () => {
  const seat = await Seat.at(
    setUp("king-albert", ["AS 9S 8D 7C", "", "", ..."KC KD KH KS QC QD".split(" ")]),
  );
  await seat.type("12");
  expect(seat.moves).toBe("8D-2");
  await seat.type(`u1${down}${down}2`);
  expect(seat.moves).toBe("7C-2");
});

test("W goes through the reserve, whose cards keep their places", async () => {
  const seat = await Seat.at(dealt("king-albert", "3"));
  const place = seat.find("9♦");
  await seat.type("wwf");
  expect(seat.moves).toBe("AD-F");
  expect(seat.find("9♦")).toEqual(place);
});

test("an illegal move says why, and Escape puts a card back before it opens the menu", async () => {
  const seat = await Seat.at(table());
  await seat.type("25");
  expect(seat.text).toContain("An empty column takes only a King, not 10♥.");
  await seat.type(`2${ESCAPE}`);
  expect(seat.text).not.toMatch(/╔|Restart/);
  await seat.type(ESCAPE);
  expect(seat.text).toMatch(
    /New deal.*Winnable.*Daily.*Restart.*King Albert.*Settings.*Statistics/s,
  );
});

test("undo goes back to the deal, redo comes forward, and another move ends the redo", async () => {
  const seat = await Seat.at(dealt("klondike", "2"));
  const start = seat.lines.slice(1, -2);
  await seat.type("d".repeat(60));
  const end = seat.text;
  await seat.type("u".repeat(61));
  expect(seat.lines.slice(1, -2)).toEqual(start);
  await seat.type("r".repeat(60));
  expect(seat.text).toBe(end);
  await seat.type(`${"u".repeat(60)}64r`);
  expect(seat.text).toContain("There is no move to redo.");
});

test("N asks before it ends a game that has begun", async () => {
  const seat = await Seat.at(dealt("klondike", "2", "draw"));
  await seat.type("ndn");
  expect(seat.state.request).toBeUndefined();
  await seat.type("n");
  await seat.answer();
  expect(seat.lines[0]).toMatch(/Deal \d+ · Easy +score 0 · 0 moves/);
});

test("? lists the keys, and scrolls in a low window", async () => {
  const seat = await Seat.at(dealt("klondike", "2"));
  await seat.type("?");
  expect(seat.text).toMatch(/Deal 2.*Arrows.*hint.*learn the rules/s);
  await seat.resize(44, 15);
  expect(seat.text).not.toContain("learn");
  await seat.type(down.repeat(12));
  expect(seat.text).toContain("learn");
});

test("the menu's keys skip its gaps, and change game and settings", async () => {
  const seat = await Seat.at(dealt("klondike", "2"));
  await seat.type(`m${up.repeat(5)}\r${down.repeat(4)}\r\r`);
  expect(seat.state.settings.difficulty).toBe("medium");
  await seat.type(`mm${down.repeat(8)}\r`);
  expect(seat.state.request.wanted).toMatchObject({
    kind: "resume",
    rules: { name: "king-albert" },
  });
});
