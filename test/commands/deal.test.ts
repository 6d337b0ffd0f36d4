import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { deal } from "../../src/index.js";
import { ALBERT_BOARD, KLONDIKE_BOARD } from "../support/boards.js";
import { expectRefusal, scratchFolder, solitaire } from "../support/cli.js";

test("a deal that is written in another format and piped back is the same deal", () => {
  const { stdout: text } = solitaire(["deal", "klondike", "pysol:7"]);
  expect(text).toMatch(/^Stock: (\w\w ){23}\w\w\n(.+\n){7}$/);
  const { stdout: input } = solitaire(["deal", "klondike", "pysol:7", "--format", "deck"]);
  expect(input).toMatch(/^\d{156}\n$/);
  expect(solitaire(["deal", "klondike", "--board", "-"], { input }).stdout).toBe(text);
});

test("a board and its moves are read from files as Windows saves them", () => {
  const cwd = scratchFolder();
  const save = (name, text) =>
    writeFileSync(join(cwd, name), `\uFEFF${text}\n`.replaceAll("\n", "\r\n"), "utf16le");
  save("board.txt", ALBERT_BOARD);
  save("moves.txt", "1. K♥-8\n2. 5♣-9");
  const result = solitaire(
    ["deal", "king-albert", "--board", "board.txt", "--moves", "@moves.txt"],
    { cwd },
  );
  const after = ALBERT_BOARD.replace("Reserve: 5C KH\n", "").replace("-\n-", "KH\n5C\n");
  expect(result).toEqual({ status: 0, stdout: after, stderr: "" });
});

test.each([
  ["klondike", /no position is given/],
  ["klondike 5 --board -", /both a deal and --board/],
  ["klondike --board - --moves @-", /both read standard input/],
  ["king-albert --board -", /standard input: this looks like a Klondike board/],
  ["klondike --board - --moves draw,9X-3", /--moves: move 2, "9X-3", is not a move/],
  ["klondike --board - --moves draw,2D-F", /move 2, 2D-F, is illegal: 2D is face down/],
  ["klondike --board - --format deck", /only a fresh Klondike deal/],
])("deal %s is refused", (args, cause) => {
  expectRefusal(solitaire(["deal", ...args.split(" ")], { input: KLONDIKE_BOARD }), cause);
});

test("a board over 1 MB is refused", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "big.txt"), KLONDIKE_BOARD.padEnd(2 ** 20 + 1));
  expectRefusal(solitaire(["deal", "klondike", "--board", "big.txt"], { cwd }), /limit of 1 MB/);
});

test("a file's name where a deal or a line belongs gets the flag that reads it", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "game.txt"), "");
  const deal = (...args) => solitaire(["deal", "klondike", ...args], { cwd });
  expectRefusal(deal("game.txt"), /give --board game.txt/);
  expectRefusal(deal("5", "--moves", "game.txt"), /give --moves @game.txt/);
});

test("a position that names another rule set is read, with a warning", () => {
  const input = JSON.stringify(deal("klondike-draw3", 2));
  const [own, other] = ["klondike-draw3", "klondike"].map((game) =>
    solitaire(["deal", game, "--board", "-"], { input }),
  );
  expect([own.stderr, other.stdout]).toEqual(["", own.stdout]);
  expect(other.stderr).toMatch(/names klondike-draw3, but is read as klondike-draw1/);
});
