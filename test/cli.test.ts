import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { BIN, expectRefusal, ROOT, scratchFolder, solitaire } from "./support/cli.js";

test.each([
  ["solve spider 1", /unknown game "spider"/],
  ["solve klondike 1 --budget 0", /"0" is not a budget/],
  ["solve king-albert 1 --draw 3", /King Albert has no stock.*--draw/],
  ["solve klondike 1 --draw 14", /--draw cannot be "14".*1 to 13/],
  ["solve klondike 1 --memory 1", /--memory cannot be "1"/],
  ["solve klondike 1 --timeout 0", /--timeout cannot be "0"/],
  ["solve klondike 1 --bugdet 5", /unknown option '--bugdet'.*--budget.*solitaire solve --help/],
  ["shuffle", /unknown command 'shuffle'; see solitaire --help/],
])("%s is refused in one line", (command, cause) => {
  expectRefusal(solitaire(command.split(" ")), cause);
});

test("control characters in an argument do not reach the terminal", () => {
  expectRefusal(solitaire(["deal", "klondike", "1", "--\u001b[2J"]), /--\\u001b\[2J/);
});

test("--version is the package's", () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  expect(solitaire(["--version"])).toEqual({
    status: 0,
    stdout: `${version}\n`,
    stderr: "",
  });
});

test("--help groups the commands by what they are for", () => {
  const groups = solitaire(["--help"]).stdout.split("\n\n").slice(3, -1);
  expect(groups.map((group) => group.match(/^\S.*|(?<=^ {2})[a-z]+/gm).join(" "))).toEqual([
    "Study a position: solve hint advise verify deal rules",
    "Play: play learn",
    "Measure win rates: survey simulate report merge reproduce",
    "Check verdicts and solvers: compare audit check bench",
    "Build your own game: winnable daily serve",
    "Help: help",
  ]);
});

test("a command loads no other command", () => {
  const folder = scratchFolder();
  solitaire(["solve", "klondike", "5"], { env: { NODE_V8_COVERAGE: folder } });
  const commands = readdirSync(folder)
    .flatMap((name) => JSON.parse(readFileSync(join(folder, name), "utf8")).result)
    .filter(({ url }) => url.includes("/dist/") && !url.includes("/node_modules/"))
    .filter(({ functions }) => functions.some(({ functionName }) => functionName === "register"));
  expect(commands.map(({ url }) => url.split("/").at(-1))).toEqual(["solve.js"]);
});

test("a closed pipe ends the program quietly", async () => {
  const child = spawn(process.execPath, [BIN, "solve", "klondike", "5", "--show"]);
  child.stdout.destroy();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "close")]);
  expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
});
