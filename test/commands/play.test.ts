import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { solveTidy } from "../../src/analysis/solution.js";
import { makeText } from "../../src/engine/formats/text.js";
import { makeMove } from "../../src/engine/moves.js";
import { startOf } from "../../src/play/game/game.js";
import { dealt } from "../play/support.js";
import { expectRefusal, scratchFolder, solitaire } from "../support/cli.js";

function player(home = scratchFolder()) {
  return (args, input = "") =>
    solitaire(["play", ...args], { input, env: { SOLITAIRE_HOME: home } });
}

test("a new player gets an easy Draw 1 deal, and each player resumes their own last game", () => {
  const play = player();
  expect(play([]).stdout).toMatch(/^Klondike Draw 1, Deal \d+, Easy, 0 moves\n/);
  play(["king-albert", "3", "--player", "Zoë"], "AD-F\r\nquit\r\n3H-7\r\n");
  expect(play(["--player", "zoë"]).stdout).toMatch(/^King Albert, Deal 3, 1 move\n/);
  expect(play(["--difficulty", "hard"]).stdout).toMatch(/^Klondike Draw 1, Deal \d+, Hard/);
});

test("a script's whole winning line wins a board, and then Draw 1 is dealt", () => {
  const home = scratchFolder();
  const game = dealt("king-albert", "3");
  const board = join(home, "board.txt");
  writeFileSync(board, makeText(startOf(game)));
  const moves = solveTidy(game.rules, startOf(game)).line.map(makeMove).join("\n");
  const { status, stdout, stderr } = player(home)(["king-albert", "--board", board], moves);
  expect(stdout).toMatch(/^King Albert, Your board.*You won in \d+ moves and [\d:]+!\n$/s);
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  expect(player(home)([]).stdout).toMatch(/^Klondike Draw 1/);
});

test("a damaged file is reported, and play goes on", () => {
  const home = scratchFolder();
  player(home)(["5", "--player", "ada"]);
  writeFileSync(join(home, "player-ada", "settings.json"), "{");
  const { status, stdout, stderr } = player(home)(["--player", "ada"]);
  expect(stderr).toMatch(/^solitaire: settings.json was damaged, and is set aside as .+\n$/);
  expect(stdout).toContain("Deal 5,");
  expect(status).toBe(0);
});

test.each([
  [["--player", "../ada"], /cannot name a player/],
  [["--player", ".."], /cannot name a player/],
  [["klondike", "5", "--daily"], /both a deal and --daily/],
  [["king-albert", "greenfelt:5"], /Klondike deal/],
  [["--board", "-"], /put the board in a file/],
  [["--difficulty", "brutal"], /easy, medium, hard/],
])("%j is refused, and nothing is written", (args, cause) => {
  const home = scratchFolder();
  expectRefusal(player(home)(args), cause);
  expect(readdirSync(home)).toEqual([]);
});

test("a home that cannot be used is refused", () => {
  const file = join(scratchFolder(), "file");
  writeFileSync(file, "");
  expectRefusal(player(file)(["5"]), /SOLITAIRE_HOME/);
});

test("with no home folder, SOLITAIRE_HOME is enough, and is asked for", () => {
  const folder = scratchFolder();
  const homeless = join(folder, "homeless.cjs");
  writeFileSync(
    homeless,
    'require("os").homedir = () => { throw Object.assign(new Error(), { code: "ERR_SYSTEM_ERROR" }); };',
  );
  const play = (SOLITAIRE_HOME) =>
    solitaire(["play", "5"], {
      env: { SOLITAIRE_HOME, NODE_OPTIONS: `--require ${JSON.stringify(homeless)}` },
    });
  expect(play(folder).stdout).toContain("Deal 5,");
  expectRefusal(play(""), /no home folder.*set SOLITAIRE_HOME/);
});
