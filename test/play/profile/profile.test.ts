import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseRules } from "../../../src/engine/games.js";
import { makeLine } from "../../../src/engine/moves.js";
import { finishingLine } from "../../../src/play/game/endings.js";
import { positionOf, rewound, withMoves } from "../../../src/play/game/game.js";
import { scratchFolder } from "../../support/cli.js";
import { cards, dealt, scratchProfile, setUp } from "../support.js";

const slot = (name) => ({ rules: parseRules(name) });
const DRAW3 = slot("klondike-draw3");
const READS = {
  "settings.json": (profile) => profile.preferences(),
  "klondike-draw3.json": (profile) => profile.savedGame(DRAW3),
  "results.jsonl": (profile) => profile.results(),
};

function released(version = 1) {
  const folder = scratchFolder();
  cpSync(new URL(`fixtures/version-${version}`, import.meta.url), folder, { recursive: true });
  const edit = (name, change) => {
    const text = change(readFileSync(join(folder, name), "utf8"));
    writeFileSync(join(folder, name), text);
    return text;
  };
  const setAside = () =>
    readdirSync(folder)
      .filter((name) => name.includes("damaged"))
      .map((name) => readFileSync(join(folder, name), "utf8"));
  return { folder, edit, setAside, profile: scratchProfile(folder) };
}

function won(id) {
  const game = { ...setUp("klondike", ["KS"], { up: "KC KD KH QS" }), id };
  return withMoves(game, finishingLine(game.rules, positionOf(game)));
}

test("a profile of version 1 opens", () => {
  const { profile } = released();
  expect(profile.preferences()).toMatchObject({ tapToMove: false, difficulty: "hard" });
  const game = profile.savedGame(profile.lastSlot());
  expect(game).toMatchObject({ origin: { deal: "2", difficulty: "medium" }, ms: 6015 });
  expect([makeLine(game.moves), makeLine(game.undone)]).toEqual(["8C-4 draw", "9C-5"]);
  const board = profile.savedGame(slot("king-albert"));
  expect(positionOf(board).columns[0].cards).toEqual(cards("QC KC"));
  expect(profile.statistics()).toMatchObject({
    tallies: [{ won: 1, fewestMoves: 118 }, { played: 1 }],
    longestDailyStreak: 1,
  });
  expect(profile.takeNotices()).toEqual([]);
});

test("a win that was played out in version 1 still counts, for the streaks too, and sets no record", () => {
  const { profile, edit } = released();
  edit("results.jsonl", (text) => text.replace('412,"playedOut":false', '412,"playedOut":true'));
  expect(profile.statistics()).toMatchObject({
    tallies: [{ won: 1, streak: 1, helped: 0, playedOut: 1, fewestMoves: undefined }, {}],
    longestDailyStreak: 1,
  });
  expect(profile.savedGame(slot("king-albert")).helped).toBe(true);
});

test("a profile of version 2 opens", () => {
  const { profile } = released(2);
  expect(profile.preferences()).toMatchObject({ fairHints: true, scoring: "none" });
  const game = profile.savedGame(profile.lastSlot());
  expect(game).toMatchObject({ vegas: true, helped: true, origin: { deal: "332" } });
  expect(profile.standingOf(game).balance).toBe(208);
  const daily = profile.savedGame({ ...slot("king-albert"), isApart: true });
  expect(daily.origin.daily).toBe("2026-12-26");
  expect(profile.statistics().tallies).toMatchObject([{ helped: 1, won: 0, balance: 161 }]);
  expect(profile.takeNotices()).toEqual([]);
});

test("help from before version 3 stays with the cards of a result or a saved game", () => {
  const { profile } = released(2);
  const areHelped = () =>
    ["2", "332", "5"].map((deal) => profile.isHelped(dealt("klondike", deal)));
  expect(areHelped()).toEqual([true, true, false]);
  profile.open({ ...dealt("klondike-draw1-passes1", "6"), vegas: true });
  expect(areHelped()).toEqual([true, true, false]);
  const first = released();
  first.edit("results.jsonl", (text) =>
    text.replace('40,"playedOut":false', '40,"playedOut":true'),
  );
  expect(first.profile.isHelped(dealt("klondike", "5"))).toBe(true);
});

test("a profile of version 3 opens", () => {
  const { profile } = released(3);
  expect(profile.results().map(({ event }) => event)).toEqual(["dealt", "helped", "dealt"]);
  expect(profile.isHelped(dealt("king-albert", "3"))).toBe(true);
  expect(profile.savedGame(profile.lastSlot())).toMatchObject({
    origin: { deal: "5" },
    helped: false,
  });
  expect(profile.takeNotices()).toEqual([]);
});

test("a daily deal left unfinished lapses when the next is opened, and breaks no streak", () => {
  const profile = scratchProfile();
  profile.save(won("a"));
  for (const id of ["b", "c"])
    profile.open({ ...dealt("klondike", "5", "draw", id), isApart: true });
  expect(profile.results().map(({ event }) => event)).toContain("lapsed");
  expect(profile.statistics().tallies).toMatchObject([{ played: 1, streak: 1, bestScore: 10 }]);
});

test("a game comes back as it was saved, from a deal or from a board", () => {
  const board = released().profile.savedGame(slot("king-albert"));
  const profile = scratchProfile();
  for (const game of [rewound(dealt("klondike", "pysol:7", "draw draw draw"), 1), board]) {
    profile.save(game);
    expect(profile.savedGame(game)).toEqual(game);
  }
});

describe.each(Object.entries(READS))("%s", (name, read) => {
  test.each([
    ["cut short", (text) => text.slice(0, -20)],
    ["zeroed", (text) => "\0".repeat(text.length)],
    ["wrong inside", (text) => text.replace("false", "7")],
  ])("%s is set aside whole, with a message", (_, damage) => {
    const { profile, edit, setAside } = released();
    const text = edit(name, damage);
    read(profile);
    read(profile);
    expect(setAside()).toEqual([text]);
    expect(profile.takeNotices()).toEqual([expect.stringContaining(`${name} was damaged`)]);
  });

  test("from a newer version is refused and left alone", () => {
    const { profile, edit } = released();
    const text = edit(name, (old) => old.replace(/("version": ?)1/, "$19"));
    expect(() => read(profile)).toThrow(/is from a newer version/);
    expect(edit(name, String)).toBe(text);
  });

  test("saved again by a Windows editor reads the same", () => {
    const { profile, edit } = released();
    const before = read(profile);
    edit(name, (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`);
    expect(read(profile)).toEqual(before);
  });
});

test("a saved game with an illegal move is damaged, as is one that is spoilt during play", () => {
  const { profile, edit, setAside } = released();
  const illegal = edit("klondike-draw3.json", (text) => text.replace("8C-4", "8C-1"));
  expect(profile.savedGame(DRAW3)).toBeUndefined();
  profile.open(dealt("klondike-draw3", "5"));
  edit("klondike-draw3.json", () => "spoilt");
  profile.save(dealt("klondike-draw3", "5", "draw"));
  expect(setAside().sort()).toEqual([illegal, "spoilt"].sort());
});

test("the sound results outlive a torn line, and so does the one written after it", () => {
  const { profile, folder } = released();
  appendFileSync(join(folder, "results.jsonl"), '{"version":1,"id":"to');
  profile.save(won("c"));
  expect(profile.results().map(({ id }) => id)).toEqual(["a", "a", "b", "c"]);
  expect(scratchProfile(folder).results()).toHaveLength(4);
});

describe("two windows", () => {
  const windows = (folder = scratchFolder()) => [scratchProfile(folder), scratchProfile(folder)];

  test("keep each other's results, settings and saved game", () => {
    const [left, right] = windows();
    left.open(rewound(won("left"), 0));
    right.open(dealt("klondike", "5", "draw"));
    left.prefer({ autoplay: false });
    right.prefer({ difficulty: "hard" });
    left.save(won("left"));
    expect(left.savedGame(slot("klondike")).origin.deal).toBe("5");
    left.open(dealt("klondike", "6"));
    right.open(dealt("klondike", "7"));
    expect(left.statistics().tallies).toMatchObject([{ played: 2, won: 1 }]);
    expect(left.preferences()).toMatchObject({ autoplay: false, difficulty: "hard" });
  });

  test("an idle one that closes does not undo the other's moves", () => {
    const [idle, busy] = windows();
    const game = dealt("klondike-draw3", "5");
    idle.open(game);
    const further = dealt("klondike-draw3", "5", "draw");
    busy.save(further);
    busy.leave({ ...further, ms: 9000 });
    idle.leave(game);
    expect(idle.savedGame(DRAW3)).toMatchObject({ moves: further.moves, ms: 9000 });
  });
});

test("a write that fails during a game is a notice", () => {
  const folder = join(scratchFolder(), "profile");
  const profile = scratchProfile(folder);
  profile.open(dealt("klondike", "5"));
  rmSync(folder, { recursive: true });
  writeFileSync(folder, "");
  profile.attempt(() => profile.save(dealt("klondike", "5", "draw")));
  expect(profile.takeNotices()).toEqual([expect.stringMatching(/^Not saved: cannot /)]);
});

test("saving a file clears its drafts from killed games, and nothing else", () => {
  const folder = scratchFolder();
  const dead = spawnSync(process.execPath, ["-v"]).pid;
  const draft = `.settings.json.solitaire-${dead}.tmp`;
  const others = [
    `.settings.json.solitaire-${process.ppid}.tmp`,
    ...["1", "20260301", "1772323200", "tmp"].map((ending) => `settings.json.${ending}`),
  ];
  for (const name of [draft, ...others]) writeFileSync(join(folder, name), "{");
  scratchProfile(folder).prefer({ autoplay: false });
  expect(readdirSync(folder).sort()).toEqual([...others, "settings.json"].sort());
});
