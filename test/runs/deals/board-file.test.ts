import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { makeCard } from "../../../src/engine/cards.js";
import { dealPosition } from "../../../src/engine/deals.js";
import { makeBoard, parseBoard } from "../../../src/engine/formats/board.js";
import { kingAlbert, klondike } from "../../../src/engine/games.js";
import { makeTextCell } from "../../../src/files/cells.js";
import { positionOf } from "../../../src/library/position.js";
import { readBoards } from "../../../src/runs/deals/board-file.js";
import { Boards, boardName, startOf } from "../../../src/runs/deals/boards.js";
import { readDealSet } from "../../../src/runs/deals/deal-list.js";
import { reachable, refusalOf } from "../../support/boards.js";
import { scratchFolder, stderrOf } from "../../support/cli.js";

const rules = klondike();
const POSITIONS = ["1", "2", "3"].map((deal) => dealPosition(rules, deal));
const each = (format) => POSITIONS.map((position) => makeBoard(rules, position, format));
const [DECKS, TEXTS, JSONS] = ["deck", "text", "json"].map(each);
const OBJECTS = POSITIONS.map((position) => positionOf(rules, position));
const byColumns = ({ columns, stock, reserve }) =>
  [...columns.flatMap(({ cards }) => cards), ...stock, ...reserve].map(makeCard);
const LISTS = POSITIONS.map(byColumns);

function saved(text) {
  const path = join(scratchFolder(), "boards");
  writeFileSync(path, text);
  return path;
}

function read(text, order = "columns", game = rules) {
  const boards = readBoards(game, saved(text), order);
  const names = Array.from({ length: boards.size }, (_, index) => boardName(index));
  return {
    positions: names.map((name) => startOf(game, name, boards.memory)),
    ids: names.map((name) => boards.idOf(name)),
  };
}

test.each([
  ["deck strings", DECKS.join("\n")],
  ["a title and comments", `My decks\n\n# good\n${DECKS.join(" # ok\r\n\r\n")}\n`],
  ["UTF-16", Buffer.from(`\uFEFF${DECKS.join("\r\n")}`, "utf16le")],
  ["a mixture", [DECKS[0], "2", JSON.stringify(OBJECTS[2])].join("\n")],
  ["lists of cards", LISTS.map((list) => list.join(", ")).join("\n")],
  ["lists with no spaces", LISTS.map((list) => list.join("")).join("\n")],
  ["a JSON list on each line", LISTS.map((list) => JSON.stringify(list)).join("\n")],
  ["lists in brackets", LISTS.map((list) => `[${list.join(", ")}]`).join("\n")],
  ["a date in brackets", `[2026-01-01] export\ndeck\n${DECKS.join("\n")}`],
  ["text boards", TEXTS.map((text) => `A title\n${text}\n`).join("---\n")],
  ["JSON boards one after another", JSONS.join("\n")],
  ["a JSON list", JSON.stringify([DECKS[0], 2, LISTS[2]], null, 2)],
  [
    "a JSON list of boards",
    `\`\`\`json\n[${JSONS[0]},${JSON.stringify([OBJECTS[1], TEXTS[2]]).slice(1)}\n\`\`\``,
  ],
  ["a number before two boards", `1\n${DECKS[1]}\n${JSONS[2]}`],
  ["deals, the last with a divider", `1\n2\n---\n${TEXTS[2]}`],
  ["facts before the list", JSON.stringify({ meta: { decks: ["}"] }, version: 7, Boards: DECKS })],
  ["no-break spaces in JSON", JSON.stringify(DECKS, null, "\u00a0")],
  [
    "a column of cards",
    stringify([["n", "cards"], ...LISTS.map((list, n) => [n, list.join(" ")])]),
  ],
  [
    "a run's table",
    `game,deal,verdict,cards\n${[1, 2, 3].map((n) => `klondike,${n},won,52\n`).join("")}`,
  ],
  ["a title that names a column", `Cards\n${LISTS.map((list) => list.join(",")).join("\n")}`],
  ["a table of text boards", stringify([["Board"], ...TEXTS.map((text) => [text])])],
  ["a table with a title", `Export\n\nnote;Deck\n${DECKS.map((deck) => `x;${deck}`).join("\n")}`],
])("reads %s", (_, text) => {
  expect(read(text).positions).toEqual(POSITIONS);
});

test("--order rows deals as a deck string does, and columns fills King Albert's from the left", () => {
  const rows = DECKS[0]
    .match(/.../g)
    .map((code) => "?A23456789TJQK"[+code.slice(0, 2)] + "?CDHS"[code[2]]);
  expect(parseBoard(rules, rows.join("\n"), { order: "rows" })).toEqual(POSITIONS[0]);
  const albert = dealPosition(kingAlbert(), "1");
  expect(read(byColumns(albert).join(" "), "columns", kingAlbert()).positions).toEqual([albert]);
});

test("an id comes from a column, a key or the deal's name", () => {
  expect(read(`id,deck\n007,${DECKS[0]}\n#2,${DECKS[1]}\n,pysol:3`).ids).toEqual([
    "007",
    "#2",
    "pysol:3",
  ]);
  const entries = [{ id: 7, deck: DECKS[0] }, { id: "b", ...OBJECTS[1] }, { position: OBJECTS[2] }];
  expect(read(JSON.stringify({ boards: entries })).ids).toEqual(["7", "b", ""]);
});

test.each([
  ["numbered text boards", `7\n${TEXTS[0]}\n---\n\n08\n# hard\n${TEXTS[1]}`, ["7", "08"]],
  ["the same with no dividers", `7\n${TEXTS[0]}\n\n8\n${JSONS[1]}`, ["7", "8"]],
  ["keys in capitals", `{"ID":"a","Deck":"${DECKS[0]}"}\n{"Id":"b","DEAL":2}`, ["a", "b"]],
  ["an id like a row of totals", `id,deck\nTotal,${DECKS[0]}\nsum,${DECKS[1]}`, ["Total", "sum"]],
  ["a column of deals", "id,deal,note\na,1,hard\n,2.0,", ["a", "2"]],
  ["ids and numbers alone", "id,board\na,1\nb,2", ["a", "b"]],
])("%s: two boards, with their ids", (_, text, ids) => {
  expect(read(text)).toEqual({ positions: POSITIONS.slice(0, 2), ids });
});

test("the # of a PySol number starts no comment", () => {
  expect(read("pysol:#5 # hard\nPySol:#6").ids).toEqual(["pysol:5", "pysol:6"]);
  expect(readDealSet(`@${saved("pysol:#5 # hard\npysol:#7-8")}`).text).toBe("pysol:5,pysol:7-8");
});

test("any id reads back from its cell, wherever the file's pieces end", () => {
  const id = fc.string({ unit: fc.constantFrom(..."'=+-@\",;#\né 0"), maxLength: 12 });
  const ids = fc.sample(id, { seed: 1, numRuns: 2000 }).map((text) => text.trim());
  const rows = ids.map((text) => ["board:1", makeTextCell(text), DECKS[0]]);
  expect(rows.filter(([, cell]) => /^[=+@-]/.test(cell))).toEqual([]);
  expect(read(stringify([["deal", "id", "board"], ...rows])).ids).toEqual(ids);
});

test("any position is kept whole, and its text reads back", () => {
  const property = fc.property(reachable, ({ rules, position }) => {
    const boards = new Boards(rules);
    boards.add(position, "");
    expect(startOf(rules, "board:1", boards.memory)).toEqual(position);
    expect(parseBoard(rules, boards.textOf("board:1"))).toEqual(position);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

const twice = DECKS[1].slice(0, 3) + DECKS[1].slice(0, -3);
const many = (line) => `${line}\n`.repeat(1000);

test.each([
  ["a short deck", `${DECKS[0]}\n\n${DECKS[1].slice(1)}`, /line 3: .*this has 155/],
  ["a late slip", many(DECKS[0]) + twice, /line 1,001: .* appears twice/],
  [
    "a late row",
    `id,deck\n${many(`"a\nb",${DECKS[0]}`)}c,${twice}`,
    /line 2,002: .* appears twice/,
  ],
  ["an open quotation", `id,deck\na,${DECKS[0]}\n"b,${DECKS[1]}`, /line 3: a quotation mark/],
  ["a long open quotation", `id,deck\n"a\n${many(",".repeat(9000))}`, /line 2: a quotation mark/],
  [
    "a second mention of a line",
    `${TEXTS[0]}\n---\n${TEXTS[1]}\nStock: AS`,
    /line 18: a second line for the stock, after line 10: .*--- between boards/,
  ],
  [
    "a slip in a JSON board",
    `${DECKS[0]}\n{\n"stock": []\n"waste": []\n}`,
    /line 4: .*not valid JSON/,
  ],
  ["Python's quotation marks", `[{'deck': '${DECKS[0]}'}]`, /line 1: this is not complete JSON/],
  ["UTF-16 with no mark", Buffer.from(DECKS[0], "utf16le"), /boards: .*save it as UTF-8/],
  ["an empty cell", "id,deck\na,", /line 2: the board is empty/],
  ["a rounded deck", "id,deck\na,1.10610120131331E+154", /line 2: a spreadsheet has rounded/],
  ["a text board", `${TEXTS[0]}\n---\n${TEXTS[1].replace("8S", "8X")}`, /line 12: "8X"/],
  ["no dividers", TEXTS.join("\n\n"), /line 10: .*--- between boards/],
  ["a JSON entry", `[\n"${DECKS[0]}",\n"${twice}"\n]`, /line 3: board 2: .* appears twice/],
  ["a long JSON number", `[{"id":12345678901234567890,"deck":"${DECKS[0]}"}]`, /lost digits/],
  ["cut JSON", `["${DECKS[0]}",`, /not complete JSON/],
  ["51 cards", LISTS[0].slice(1).join(" "), /line 1: the list has 51 cards/],
  ["a stray word", `${DECKS[0]}\noops\n${DECKS[1]}`, /line 2: there are no cards/],
  ["a board's name", "board:1", /line 1: board:1 is only a place/],
  ["two columns of boards", `board,deck\n1,${DECKS[0]}`, /rename one/],
  [
    "no column of boards",
    `deal,layout\n1,${LISTS[0].join(" ")}`,
    /line 2: 1 under "deal" .* under "layout"/,
  ],
  ["an unknown column", `n,layout\n1,${LISTS[0].join(" ")}`, /line 1: no column is named/],
  ["ids alone", "id\n1\n2", /line 1: no column is named/],
  ["two keys of boards", JSON.stringify({ board: 1, deck: DECKS[1] }), /rename one/],
  [
    "no key of boards",
    JSON.stringify([{ deal: 1, layout: DECKS[1] }]),
    /board 1: 1 under "deal" .* "layout"/,
  ],
  [
    "a board's number",
    `board,cards\n1,${LISTS[1].join(" ")}`,
    /line 2: 1 under "board" .* "cards"/,
  ],
  ["a deck's number", "deck,seed\n1,93812", /1 under "deck" .* "seed"/],
  ["a JSON board's number", '[{"Board":1,"seed":93812}]', /1 under "board" .* "seed"/],
  [
    "a card to a column",
    `deal,${LISTS[1].map((_, at) => `c${at}`)}\n1,${LISTS[1]}`,
    /1 under "deal"/,
  ],
  ["numbers above decks", `1\n${DECKS[1]}\n2\n${DECKS[2]}`, /a number such as 1 .*heading/],
  ["numbers under decks", `${DECKS[1]}\n7\n${DECKS[2]}\n8`, /a number such as 7 .*heading/],
  ["numbers in a column of decks", `deck\n1\n${DECKS[1]}\n2\n${DECKS[2]}`, /may be its heading/],
  ["numbers above decks, cut short", `1\n${DECKS[1]}\n2\n${DECKS[2]}\n3`, /a number such as 1 /],
  ["a heading with no board", `1\n${TEXTS[1]}\n---\n2\n`, /line 11: 2 has no board under it/],
  ["underlined numbers", `1\n---\n${TEXTS[1]}`, /may be its heading/],
  ["a board under deals", `1\n2\n${TEXTS[2]}`, /line 2: 2 may be one more deal, or the heading/],
  ["two lists", JSON.stringify({ deals: [1], boards: [DECKS[1]] }), /both "deals" and "boards"/],
  ["a newer export", JSON.stringify({ deals: [1], signature: "0", version: 2 }), /newer solitaire/],
  ["a row of totals", `id,deck\na,${DECKS[0]}\nTotal,1`, /line 3: it is a row of totals/],
  ["deep lists", `[${"[".repeat(60_000)}${"]".repeat(60_000)}]`, /nested over 100 deep/],
  ["deep boards", `${'{"board":'.repeat(60_000)}1${"}".repeat(60_000)}`, /nested over 100 deep/],
  ["deep cards", `{"cards":${"[".repeat(60_000)}${"]".repeat(60_000)}}`, /nested over 100 deep/],
  ["a long id", `id,deck\n${"x".repeat(201)},${DECKS[0]}`, /limit of 200/],
  ["a long line", "x".repeat(2_000_001), /line 1: it is over the limit/],
  ["only a header", "id,deck\n", /has no boards/],
])("refuses %s", (_, text, cause) => {
  expect(refusalOf(() => read(text))).toMatch(cause);
});

test("a list of cards needs its order", () => {
  expect(refusalOf(() => readBoards(rules, saved(LISTS[0].join(" "))))).toMatch(
    /line 1: .*--order/,
  );
});

test("a first line that may be a mistyped deal is not skipped in silence", () => {
  expect(stderrOf(() => read(`microsft:5\n${DECKS[0]}`))).toMatch(/line 1: .*skipped as a title/);
});

test.each([
  ["32000, 9999999999-10000000000\ngreenfelt:4\n"],
  ["deal\n32000\n9999999999\n10000000000\ngreenfelt:4\n"],
  ['[32000,9999999999,"10000000000","greenfelt:4"]'],
])("a prefix before @FILE goes on each bare number of %j", (text) => {
  const { text: set } = readDealSet(`pysol:@${saved(text)}`);
  expect(set).toBe("greenfelt:4,pysol:32000,pysol:9999999999-10000000000");
});
