import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { explainLoss } from "../../src/analysis/why.js";
import { showWhy } from "../../src/commands/shared/why.js";
import { dealPosition } from "../../src/engine/deals.js";
import { MAIN_RULE_SETS } from "../../src/engine/games.js";
import { solvePosition } from "../../src/solver/choose.js";
import { PRETEND_TERMINAL, solitaire } from "../support/cli.js";
import { read } from "../support/pages.js";

const run = (command, env) => solitaire(command.split(" "), { env }).stdout;
const EXAMPLE = "solve klondike 500041 --why";

test("the manual's example is the answer, and a terminal adds only colour", () => {
  const plain = run(EXAMPLE);
  expect(read("docs/why.md")).toContain(`$ solitaire ${EXAMPLE}\n${plain}\`\`\``);
  const terminal = { NODE_OPTIONS: `--require "${PRETEND_TERMINAL}"`, NO_COLOR: "" };
  const coloured = run(EXAMPLE, terminal);
  expect(coloured).toContain("\x1b[91m[5♣]*");
  expect(stripVTControlCharacters(coloured)).toBe(plain);
  expect(run(EXAMPLE, { ...terminal, NO_COLOR: "1" })).toBe(plain);
});

test("--show prints the line that --json gives", () => {
  const { why } = JSON.parse(run(`${EXAMPLE} --json`));
  expect(why.rescue.line.at(-1)).toMatch(/^K.-F$/);
  expect(run(`${EXAMPLE} --show`)).toContain(`\n${why.rescue.line.length}. K`);
});

test("an answer says when the blame is thin, and when the budget left no swap", () => {
  expect(run("solve klondike 500016 --why")).toContain("The blame is spread thin: 7 cards");
  const { nodes } = JSON.parse(run("solve klondike 1 --json"));
  expect(run(`solve klondike 1 --why --budget ${nodes + 3}`).replaceAll("\n", " ")).toMatch(
    /J♦ can never move.*No swap of two cards was found to win, but .* try a larger --budget/,
  );
});

test.each(MAIN_RULE_SETS)("answers for $name fit a screen, in a player's words", (rules) => {
  for (let deal = 1, losses = 0; losses < 20; deal++) {
    const position = dealPosition(rules, String(deal));
    if (solvePosition(rules, position, { budget: 5000 }).verdict !== "lost") continue;
    losses++;
    const lines = showWhy(rules, position, explainLoss(rules, position, 0, { budget: 10_000 }));
    expect(lines.length).toBeLessThan(24);
    expect(lines.filter((line) => line.length > 79)).toEqual([]);
    expect(lines.join(" ")).not.toMatch(/node|host|guest|twin|talon|loose|rescue|settle|undefined/);
  }
});

test("hint and advise give the deadlock of a deal, or of the move that lost", () => {
  expect(run("hint klondike 500041 --moves draw")).toMatch(/cannot help\n5♣ can never move\./);
  expect(run("hint klondike 433 --moves 9C-1,draw")).toMatch(/undo 2 moves\n9♠ can never move\./);
  expect(run("advise klondike 500041 --known --budget 1")).toMatch(
    /however the cards lie\n5♣ can never move\./,
  );
  expect(run("advise klondike 500041")).not.toContain("never move");
});
