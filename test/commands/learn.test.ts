import { expect, test } from "vitest";
import { expectRefusal, solitaire } from "../support/cli.js";

const learn = (...args) => solitaire(["learn", ...args], { env: { FORCE_COLOR: "1" } });
const titlesOf = ({ stdout }) => [...stdout.matchAll(/^(.+)\n-+$/gm)].map(([, title]) => title);

test("piped, it prints every topic of both games whole, in 80 columns and with no colour", () => {
  const result = learn();
  expect(result).toMatchObject({ status: 0, stderr: "" });
  expect(titlesOf(result)).toEqual(
    expect.arrayContaining([
      "The rules of Klondike Draw 1",
      "A first game of Klondike Draw 1: over to you",
      "Klondike tip 7: Leave a waste card",
      "Questions about King Albert",
      "The odds in King Albert",
    ]),
  );
  expect(result.stdout.split("\n").filter((line) => line.length >= 80)).toEqual([]);
  expect(result.stdout).toContain("The 6♥ turns over.");
  expect(result.stdout).not.toMatch(/undefined|NaN|Enter|not been measured/);
  expect(result.stdout).not.toContain("\x1b");
});

test("--ascii prints nothing else", () => {
  expect(learn("--ascii").stdout).toMatch(/^[ -~\n]{10000,}$/);
});

test("a game, its options and a topic choose the pages", () => {
  const rules = learn("klondike", "rules", "--draw", "5", "--no-worry-back");
  expect(titlesOf(rules)).toEqual(["The rules of Klondike Draw 5 without worrying back"]);
  expect(rules.stdout).toMatch(/turns 5 of them[\s\S]*foundation stays there/);
  expect(titlesOf(learn("Rules", "--draw", "3"))).toEqual([
    "The rules of Klondike Draw 3",
    "The rules of King Albert",
  ]);
  expect(titlesOf(learn("guide", "klondike-draw3"))[0]).toMatch(/Draw 3: move 1 of/);
});

test("what holds only for another rule set says so", () => {
  const words = (...args) => learn(...args).stdout.replace(/\s+/g, " ");
  const vegas = words("klondike", "--vegas");
  expect(vegas).toContain("for Klondike Draw 1 (1 pass). This one plays Klondike Draw 1, and");
  expect(vegas).toContain("In Klondike Draw 3, this can be won after a draw");
  expect(vegas.match(/This tip is not for/g)).toHaveLength(1);
  expect(words("king-albert", "guide", "--worry-back")).toContain("This one plays King Albert,");
  expect(words("klondike-draw3")).not.toMatch(/This one plays|This tip is not for/);
});

test("a command that it prints over several lines runs as it stands", () => {
  const [, words, moves] = /solitaire (solve[^"\n]*)"([^"]*\n[^"]*)"/.exec(learn("guide").stdout);
  const { stdout } = solitaire([...words.trim().split(" "), moves, "--json"]);
  expect(JSON.parse(stdout).verdict).toBe("won");
});

test.each([
  [["spider"], /unknown game "spider"/],
  [["klondike", "trips"], /unknown topic "trips": give one of rules, guide/],
  [["king-albert", "--draw", "3"], /no stock/],
])("refuses %j", (args, cause) => expectRefusal(learn(...args), cause));

test("the odds are our own records, with their method", () => {
  const { stdout } = learn("klondike", "odds");
  expect(stdout).toMatch(
    /complete\s+search.*Klondike Draw 3: 81\.\d+% of [\d,]+ \(.*Blake and Gent/s,
  );
  expect(stdout).toMatch(/by the fair hints: \d\d\.\d% of/);
});
