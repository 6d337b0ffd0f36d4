import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { legalMoves } from "../../../src/engine/legality.js";
import { safeLine } from "../../../src/play/game/endings.js";
import { positionOf, withMoves } from "../../../src/play/game/game.js";
import { solvePosition } from "../../../src/solver/choose.js";
import { dealt, Seat, SIZES, setUp } from "../support.js";

describe.each(SIZES)("at $width by $height", (size) => {
  test("S and the right button send up the safe cards, and no other", async () => {
    const game = setUp("klondike-draw3", ["9S | 3H 2H AH", "2C | AC"], { waste: "AD" });
    const [byKey, byMouse] = [await Seat.at(game, size), await Seat.at(game, size)];
    await byKey.type("s");
    await byMouse.mouse(2, { x: 5, y: 15 });
    expect(byKey.moves.split(" ").sort()).toEqual(["2C-F", "2H-F", "AC-F", "AH-F"]);
    expect(byMouse.moves).toBe(byKey.moves);
    await byKey.type("s");
    expect(byKey.words).toContain("No card is safe to send up. The waste's is left to you");
  });

  test("the reserve stands apart under its name, and each card shows the key that takes it", async () => {
    const seat = await Seat.at(dealt("king-albert", "3"), size);
    const { y } = seat.find("Reserve");
    expect(seat.lines[y]).toMatch(/Reserve ─+╯ {6,}╰─+ Foundations/);
    expect(seat.lines[y - 1]).toMatch(/a.*c.*e.*g.*x.*y.*z/);
    await seat.type("cce2");
    expect(seat.moves).toBe("AD-F 9D-2");
  });

  test("four-colour suits have four inks", async () => {
    const seat = await Seat.at(dealt("king-albert", "3"), size);
    const inks = () =>
      new Set(["7♣", "4♦", "K♥", "8♠"].map((name) => seat.cell(seat.find(name)).getFgColor()));
    expect(inks().size).toBe(2);
    await seat.choose("M Menu", "Settings", "Four-colour", "Done");
    expect(inks().size).toBe(4);
  });

  test("the score shows until scoring is switched off", async () => {
    const seat = await Seat.at(dealt("klondike-draw3", "2", "8C-4"), size);
    expect(seat.lines[0]).toContain("score 5 ");
    await seat.choose("M Menu", "Settings", "Scoring");
    expect(seat.lines[0]).not.toContain("score");
  });

  test("switching Auto complete on finishes the game, and the win's keys take clicks", async () => {
    const game = setUp("klondike", ["KS", "KH"], { up: "KC KD QH QS" });
    const seat = await Seat.at(game, { ...size, autoComplete: false });
    await seat.choose("M Menu", "Settings", "Auto complete");
    await seat.wait(500);
    expect(seat.words).toContain("Score 20.");
    await seat.choose("N deals again");
    expect(seat.lines[0]).toMatch(/Deal \d+/);
  });

  test("the bar keeps New and Quit, and a row of the keys presses its key", async () => {
    const seat = await Seat.at(dealt("klondike", "2"), size);
    expect(seat.lines.at(-1)).toMatch(/M Menu.*H Hint.*U Undo.*N New +Q Quit/);
    await seat.choose("? Keys", "Space or D");
    expect(seat.moves).toBe("draw");
  });
});

test("sending up the safe cards never loses a win", () => {
  const names = [
    "klondike-draw1",
    "klondike-draw3-no-worry-back",
    "klondike-draw1-passes1",
    "king-albert",
  ];
  let tried = 0;
  const keepsWin = (name, deal, picks) => {
    let game = dealt(name, String(deal));
    for (const pick of picks) {
      const moves = legalMoves(game.rules, positionOf(game));
      game = withMoves(game, moves.slice(pick % moves.length).slice(0, 1));
    }
    const verdictOf = (at) => solvePosition(at.rules, positionOf(at), { budget: 5000 }).verdict;
    const line = safeLine(game.rules, positionOf(game));
    if (line.length === 0 || verdictOf(game) !== "won") return;
    tried++;
    expect(verdictOf(withMoves(game, line))).not.toBe("lost");
  };
  const picks = fc.array(fc.nat(), { maxLength: 12 });
  fc.assert(fc.property(fc.constantFrom(...names), fc.nat(9999), picks, keepsWin), {
    seed: 1,
    numRuns: 150,
  });
  expect(tried).toBeGreaterThan(20);
});
