import { describe, expect, test } from "vitest";
import { solveTidy } from "../../../src/analysis/solution.js";
import { showCard } from "../../../src/engine/cards.js";
import { startOf } from "../../../src/play/game/game.js";
import { dealt, Seat, setUp } from "../support.js";

const choice = (game) =>
  setUp(game, ["2C", "", "3H", "KD 5S", "6D", "6H", "AS | 9S"], { up: "AC" });

describe.each(["klondike", "king-albert"])("in %s", (game) => {
  test("a click tries the foundation, then a column that builds, then an empty one", async () => {
    const seat = await Seat.at(
      setUp(game, ["2C", "", "AS | 3H", "5S", "6D", "QC | KD", ""], { up: "AC" }),
    );
    for (const name of ["2♣", "5♠", "K♦"]) await seat.click(seat.find(name));
    expect(seat.moves).toBe("2C-F 5S-5 KD-7");
  });

  test.each([0, 1, -1])(
    "a double click that slips by %i moves one card, not the one under it too",
    async (slip) => {
      const seat = await Seat.at(setUp(game, ["3H 2C", "AS | 4S"], { up: "AC" }));
      const { x, y } = seat.find("2♣");
      await seat.click({ x, y });
      await seat.click({ x: x + slip, y: y + slip }, 150);
      expect(seat.moves).toBe("2C-F");
    },
  );

  test("a drag shows the card in hand and its targets, and goes where it is dropped", async () => {
    const seat = await Seat.at(choice(game));
    await seat.mouse(0, seat.find("5♠"));
    await seat.mouse(32, { x: 20, y: 16 });
    expect(seat.find("╔5♠")).toEqual({ x: 19, y: 16 });
    expect(seat.text).toMatch(/▼5▼ +▼6▼/);
    expect(seat.text).not.toContain("▼3▼");
    await seat.mouse(0, seat.column(6), "m");
    expect(seat.moves).toBe("5S-6");
  });

  test("a drag that comes home is no move, and one that breaks a rule says which", async () => {
    const seat = await Seat.at(choice(game));
    const home = seat.find("5♠");
    await seat.mouse(0, home);
    await seat.mouse(32, { x: 20, y: 16 });
    await seat.mouse(0, home, "m");
    await seat.drag(home, seat.column(3));
    expect(seat.text).toContain("5♠ does not build on 3♥");
    expect(seat.moves).toBe("");
  });
});

test("with Tap to move off it takes a double click, and with Autoplay off a drag", async () => {
  const klondike = await Seat.at(choice("klondike"), { tapToMove: false });
  const albert = await Seat.at(choice("king-albert"), { autoplay: false });
  for (const seat of [klondike, albert]) {
    await seat.click(seat.find("2♣"));
    await seat.click(seat.find("2♣"));
    expect(seat.moves).toBe("");
    await seat.click(seat.find("2♣"), 150);
  }
  expect([klondike.moves, albert.moves]).toEqual(["2C-F", ""]);
  await albert.drag(albert.find("2♣"), albert.column(3));
  expect(albert.moves).toBe("2C-3");
});

test.each([
  ["along the card", [0, 0], [1, 1], "2C-F"],
  ["onto the card under it", [0, 0], [0, -1], "2C-F"],
  ["off the card", [-1, 0], [-2, 0], "2C-F"],
  ["from a face-down card", [0, -2], [0, -1], "3H-2"],
  ["by two cells", [0, 0], [2, 0], ""],
])("with Tap to move off, a double click that slips %s", async (_, first, second, moves) => {
  const game = setUp("klondike", ["9D | 3H 2C", "AS | 4S"], { up: "AC" });
  const seat = await Seat.at(game, { tapToMove: false });
  const { x, y } = seat.find("2♣");
  for (const [right, down] of [first, second]) await seat.click({ x: x + right, y: y + down }, 150);
  expect(seat.moves).toBe(moves);
});

test.each([
  ["king-albert", { autoplay: false }, ""],
  ["king-albert", { tapToMove: false }, "2C-F"],
  ["klondike", { tapToMove: false, autoplay: false }, "2C-F"],
])("in %s with %j the right button plays %j, and S still works", async (name, settings, moves) => {
  const seat = await Seat.at(setUp(name, ["9D KS 2C", "4S KH"], { up: "AC AD AH AS" }), settings);
  await seat.mouse(2, seat.find("2♣"));
  expect(seat.moves).toBe(moves);
  await seat.type("s?");
  expect(seat.moves).toBe("2C-F");
  expect(seat.text.includes("right button")).toBe(moves !== "");
});

test("a click on the stock draws, and on the empty stock turns the waste over", async () => {
  const seat = await Seat.at(setUp("klondike-draw3", ["KS"], { stock: "AH 5C 9D 4S" }));
  const stock = seat.find("░");
  for (let clicks = 0; clicks < 3; clicks++) await seat.click(stock, 100);
  expect(seat.moves).toBe("draw draw redeal");
});

test("a card is dragged from a foundation only where worrying back is allowed", async () => {
  const klondike = await Seat.at(setUp("klondike", ["9S | 3H"], { up: "2C" }));
  const albert = await Seat.at(setUp("king-albert", ["AS 3H"], { up: "2C" }));
  for (const seat of [klondike, albert]) await seat.drag(seat.find("2♣"), seat.column(1));
  expect([klondike.moves, albert.moves]).toEqual(["2C-1", ""]);
  expect(albert.text).toContain("in this game cards stay there");
});

test("a click on a face-down card does not name it", async () => {
  const seat = await Seat.at(dealt("klondike", "2"));
  await seat.click(seat.column(7));
  expect(seat.text).toContain("That card is face down.");
});

test("a click on a run that is too long says so", async () => {
  const full = ["8D 7C", "9S", "KC", "KD", "KH", "KS", "QC", "AC 4D", "4H"];
  const seat = await Seat.at(setUp("king-albert", full));
  await seat.click(seat.find("8♦"));
  expect(seat.text).toContain("The run from 8♦ has 2 cards");
});

test("the buttons and the menu take clicks", async () => {
  const seat = await Seat.at(dealt("klondike", "2", "draw draw"));
  await seat.click(seat.find("Undo"));
  expect(seat.moves).toBe("draw");
  for (const label of ["Menu", "Settings", "Tap to move"]) await seat.click(seat.find(label));
  expect(seat.text).toMatch(/Tap to move \(Klondike\) +off/);
  for (const label of ["Done", "Menu", "Restart", "Restart it"]) await seat.click(seat.find(label));
  expect(seat.lines[0]).toContain("0 moves");
});

test.each([
  ["klondike-draw3", "2"],
  ["king-albert", "3"],
])("%s %s is won by dragging what the screen shows", async (name, deal) => {
  const game = dealt(name, deal);
  const seat = await Seat.at(game, { autoComplete: false });
  const stock = { x: seat.column(1).x, y: 2 };
  for (const move of solveTidy(game.rules, startOf(game)).line) {
    if (move.card === undefined) await seat.click(stock);
    else {
      const to = move.kind === "column" ? seat.column(move.column + 1) : { x: 70, y: 2 };
      await seat.drag(seat.find(showCard(move.card)), to);
    }
  }
  expect(seat.text).toContain("You won in");
});
