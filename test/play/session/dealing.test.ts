import { describe, expect, test } from "vitest";
import { isOver } from "../../../src/play/game/game.js";
import { scratchFolder } from "../../support/cli.js";
import { Seat, SIZES, scratchProfile } from "../support.js";

const DRAW3 = { rules: "klondike-draw3", deal: "2" };

describe.each(SIZES)("at $width by $height", (size) => {
  test.each([
    ["Restart", "Restart it"],
    ["New deal", "Give it up"],
    ["Winnable deal", "Give it up"],
  ])("%s asks before it ends a game in progress", async (row, consent) => {
    const seat = await Seat.open(scratchProfile(), DRAW3, size);
    await seat.press("dm");
    await seat.choose(row);
    await seat.press("\r");
    expect(seat.moves).toBe("draw");
    await seat.choose("M Menu", row, consent);
    expect(seat.moves).toBe("");
  });

  test("a deal's number is typed in the menu, and a wrong one is explained", async () => {
    const seat = await Seat.open(scratchProfile(), DRAW3, size);
    await seat.choose("M Menu", "Deal number");
    await seat.press("7m\r");
    expect(seat.words).toContain('"7m" is not a deal');
    await seat.press("\x7f5\r");
    expect(seat.lines[0]).toContain("Deal 75 ");
  });

  test("the daily deal costs neither the game in progress nor a result", async () => {
    const profile = scratchProfile();
    const seat = await Seat.open(profile, DRAW3, size);
    await seat.press("dd");
    await seat.choose("M Menu", "Daily deal");
    expect(profile.savedGame(profile.lastSlot()).origin.deal).toBe("2");
    await seat.press("dn");
    await seat.choose("Go back to it");
    expect(seat.moves).toBe("draw draw");
    await seat.choose("M Menu", "Daily deal");
    expect(seat.moves).toBe("draw");
    expect(profile.statistics().tallies).toEqual([]);
  });

  test("a daily deal won by P earns no streak and no record", async () => {
    const profile = scratchProfile();
    const seat = await Seat.open(profile, { rules: "king-albert", kind: "daily" }, size);
    await seat.press("p");
    while (!isOver(seat.state.game)) await seat.apply({ kind: "tick", ms: 450 });
    await seat.press("  ");
    expect(seat.words).toMatch(
      /Won 1 of 1 game, 1 with help.*Without help: 0 wins, streak 0.*Daily streak: 0 days/,
    );
    expect(profile.statistics().tallies).toMatchObject([{ won: 0, fewestSeconds: undefined }]);
    await seat.choose("M Menu", "Daily deal");
    expect(seat.lines[0]).toContain("Won with help");
    expect(seat.words).toContain("already won this daily deal. You have had help with these cards");
  });

  test("a Vegas game from the menu is played to its end, and its balance outlasts the program", async () => {
    const folder = scratchFolder();
    const seat = await Seat.open(scratchProfile(folder), DRAW3, size);
    await seat.choose("M Menu", "Vegas Draw 1");
    expect(seat.lines[0]).toContain("1 pass left · -$52 · balance -$52");
    await seat.choose("M Menu", "Deal number");
    await seat.press("1\rh");
    const most = Number(/No win is left, but (\d+) cards/.exec(seat.words)[1]);
    while (seat.state.hint) await seat.press("\rh");
    const money = (amount) => `${amount < 0 ? "-" : ""}$${Math.abs(amount)}`;
    const balance = 5 * most - 2 * 52;
    expect(seat.lines[0]).toContain(`${money(5 * most - 52)} · balance ${money(balance)} `);

    const resume = { rules: "klondike-draw1-passes1", vegas: true, kind: "resume" };
    const again = await Seat.open(scratchProfile(folder), resume, size);
    expect(again.lines[0]).toContain(`balance ${money(balance)} `);
    await again.choose("M Menu", "New deal", "Give it up");
    expect(again.lines[0]).toContain(`balance ${money(balance - 52)} `);
    await again.choose("M Menu", "Statistics");
    expect(again.words).toContain(`alance ${money(balance - 52)} `);
  });

  test("only a first game says its goal, and the rules open from there", async () => {
    const profile = scratchProfile();
    const seat = await Seat.open(profile, DRAW3, size);
    expect(seat.lines.at(-2)).toContain("Goal: ");
    await seat.choose("L shows");
    expect(seat.words).toContain("You win by moving");
    for (let clicks = 0; seat.text.includes("▼") && clicks < 9; clicks++) await seat.choose("▼");
    expect(seat.words).toContain("learn klondike");
    expect((await Seat.open(profile, { ...DRAW3, deal: "3" }, size)).text).not.toContain("Goal");
  });
});
