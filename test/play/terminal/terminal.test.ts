import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { firstState } from "../../../src/play/session/update.js";
import { lacksMouse } from "../../../src/play/terminal/terminal.js";
import { BIN, PRETEND_TERMINAL, scratchFolder, solitaire } from "../../support/cli.js";
import { dealt, Emulator, Seat } from "../support.js";

/** The built program, on an emulator that already has a shell's text on it. */
async function launch(args, home = scratchFolder(), locale = {}) {
  const screen = new Emulator({ width: 80, height: 24 });
  await screen.write("$ solitaire play");
  const modes = { ...screen.xterm.modes };
  const env = { ...process.env, SOLITAIRE_HOME: home, TERM: "xterm", ...locale };
  const child = spawn(process.execPath, ["-r", PRETEND_TERMINAL, BIN, "play", ...args], {
    env,
    detached: true,
  });
  onTestFinished(() => child.kill("SIGKILL"));
  const closed = once(child, "close");
  let stderr = "";
  child.stdout.on("data", (bytes) => screen.write(bytes));
  child.stderr.on("data", (bytes) => {
    stderr += bytes;
  });
  const shows = (text) => vi.waitFor(() => expect(screen.text).toMatch(text), 120_000);
  await shows(/Deal \d/);
  expect(screen.xterm.modes.mouseTrackingMode).toBe("drag");
  const restored = async () => {
    const [status] = await closed;
    await screen.write("");
    expect(screen.text.trim()).toBe("$ solitaire play");
    expect(screen.xterm.modes).toEqual(modes);
    expect(stderr.match(/\[(raw|cooked)]/g).at(-1)).toBe("[cooked]");
    return { status, stderr };
  };
  return { child, shows, restored, type: (keys) => child.stdin.write(keys) };
}

test("hints come from the worker, and the game and its settings are there next time", async () => {
  const home = scratchFolder();
  const { type, shows, restored } = await launch(["klondike", "2", "--draw", "3"], home);
  type("hdh");
  await shows(/1 move.*Hint: /s);
  type(`m${"\x1b[A".repeat(5)}\r\r`);
  await shows(/Tap to move \(Klondike\) +off/);
  type("q");
  expect((await restored()).status).toBe(0);
  const again = await launch([], home);
  again.type("?");
  await again.shows(/Draw 3 · Deal 2 .* 1 move.*Two clicks/s);
  again.type("xnndd");
  await again.shows(/Draw 3 · Deal \d+ · \w+ .* 2 moves/);
  again.type("\x03");
  expect((await again.restored()).status).toBe(130);
  const { stdout } = solitaire(["play"], { input: "statistics", env: { SOLITAIRE_HOME: home } });
  expect(stdout).toContain("Won 0 of 1");
});

test("a locale without UTF-8 gets ASCII", async () => {
  const { shows } = await launch(["2"], undefined, { LC_ALL: "", LC_CTYPE: "", LANG: "C" });
  await shows(/^[ -~\n]*\+5H[ -~\n]*$/);
});

test.each([
  ["win32", ["20.17.0", "22.9.0", "22.16.0", "23.11.0", "24.1.0"], true],
  ["win32", ["22.17.0", "22.20.1", "24.2.0", "24.10.0", "25.0.0"], false],
  ["linux", ["20.17.0"], false],
])("on %s, Node %j lacks the mouse: %s", (platform, versions, lacks) => {
  for (const version of versions) expect(lacksMouse(platform, version), version).toBe(lacks);
});

test.each([true, false])("a lack of the mouse (%s) is told, and costs no key", async (lacks) => {
  const game = dealt("klondike", "2");
  const seat = await Seat.at(game);
  seat.state = firstState("ada", seat.state.settings, seat.state.size, game, lacks);
  await seat.apply();
  expect(seat.words.includes("No mouse: on Windows it needs Node 22.17")).toBe(lacks);
  await seat.type("d");
  expect([seat.moves, seat.state.message]).toEqual(["draw", undefined]);
  await seat.type("?");
  expect(["22.17", "Drag"].map((word) => seat.text.includes(word))).toEqual([lacks, !lacks]);
});

describe.skipIf(process.platform === "win32")("the terminal is put back", () => {
  test.each([
    ["SIGTERM", 143],
    ["SIGHUP", 129],
  ])("after %s", async (signal, status) => {
    const { child, restored } = await launch(["king-albert", "3"]);
    child.kill(signal);
    expect((await restored()).status).toBe(status);
  });

  test("after a crash, whose report can then be read", async () => {
    const { child, restored } = await launch(["klondike", "2"]);
    child.kill("SIGUSR2");
    const { status, stderr } = await restored();
    expect(stderr).toMatch(/\[cooked]solitaire: internal error.*a fault/s);
    expect(status).toBe(70);
  });

  test("for Ctrl-Z, and the game is drawn again afterwards", async () => {
    // With no shell to continue it, the process does not stop, and so comes straight back.
    const { type, shows, restored } = await launch(["klondike", "2"]);
    type("\x1ad");
    await shows(/Deal 2 .* 1 move.*5♥/s);
    type("q");
    expect((await restored()).stderr).toBe("[raw][cooked][raw][cooked]");
  });
});
