// What `winnable` writes.

import { stringify } from "csv-stringify/sync";
import { type Card, makeCard } from "../engine/cards.js";
import { isCustomName, textOfRules } from "../engine/games.js";
import { makeLine, makeMove } from "../engine/moves.js";
import type { Rules } from "../engine/rules.js";
import { makeTextCell } from "../files/cells.js";
import { hasOnlyOurLines, linesOf } from "../files/read.js";
import { positionOf } from "../library/position.js";
import { type Boards, startOf } from "../runs/deals/boards.js";
import { LIST_VERSION } from "../runs/deals/list-heading.js";
import { signatureOf } from "../runs/signatures.js";
import { makeBudget } from "../solver/budget.js";
import { printable } from "../text.js";
import type { Shuffle, WinnableSettings } from "./tasks.js";

/** A file is its head, its entries with the separator between them, and its tail. */
export interface ListFormat {
  readonly head: string;
  readonly entry: (shuffle: Shuffle) => string;
  readonly separator: string;
  readonly tail: string;
}

export const LIST_FORMATS = { list: plainList, csv: csvExport, json: jsonExport } as const;

/** The start of a list, which says how it was made. */
export function listHeading(rules: Rules, { budget, difficulty }: WinnableSettings): string {
  const facts = [
    `version ${LIST_VERSION}`,
    rules.name,
    `budget ${makeBudget(budget)}`,
    `signature ${signatureOf({ rules })}`,
    ...(difficulty ? [`difficulty ${difficulty}`] : []),
  ];
  const own = isCustomName(rules.name) ? `# rules ${textOfRules(rules)}\n` : "";
  return `# solitaire winnable, ${facts.join(", ")}\n${own}`;
}

/** A board's name means nothing without its file, so its id and cards stand in a comment above it. */
function plainList(rules: Rules, settings: WinnableSettings, boards?: Boards): ListFormat {
  const entry = ({ deal }: Shuffle): string => {
    const own = boards && { id: boards.idOf(deal) || null, board: boards.textOf(deal) };
    return `${own ? `# ${printable(JSON.stringify(own))}\n` : ""}${deal}\n`;
  };
  return { head: listHeading(rules, settings), entry, separator: "", tail: "" };
}

function csvExport(rules: Rules, _: WinnableSettings, boards?: Boards): ListFormat {
  const columns = rules.layout.heights.map((_, index) => `column${index + 1}`);
  const spell = (cards: readonly Card[]): string => cards.map(makeCard).join(" ");
  const piles = (["stock", "reserve", "cells"] as const).filter((pile) => rules.layout[pile] > 0);
  const entry = ({ deal, difficulty, line = [] }: Shuffle): string => {
    const position = startOf(rules, deal, boards?.memory);
    const cards = [...position.columns.map(({ cards }) => cards), ...piles.map((p) => position[p])];
    const own = boards ? [makeTextCell(boards.idOf(deal)), boards.textOf(deal)] : [];
    return stringify([[rules.name, deal, difficulty, ...cards.map(spell), makeLine(line), ...own]]);
  };
  const more = boards ? ["id", "board"] : [];
  const head = stringify([["game", "deal", "difficulty", ...columns, ...piles, "line", ...more]]);
  return { head, entry, separator: "", tail: "" };
}

function jsonExport(rules: Rules, { budget }: WinnableSettings, boards?: Boards): ListFormat {
  const signature = signatureOf({ rules });
  const facts = { version: LIST_VERSION, game: rules.name, budget: makeBudget(budget), signature };
  const entry = ({ deal, difficulty, line = [] }: Shuffle): string => {
    const position = positionOf(rules, startOf(rules, deal, boards?.memory));
    const id = boards && (boards.idOf(deal) || null);
    return printable(
      JSON.stringify({
        deal,
        id,
        difficulty: difficulty ?? null,
        position,
        line: line.map(makeMove),
      }),
    );
  };
  const head = `${JSON.stringify(facts).slice(0, -1)},"deals":[\n`;
  return { head, entry, separator: ",\n", tail: "\n]}\n" };
}

/** How each format begins, in every release, and what its other lines look like. */
const SHAPES = [
  {
    head: /^# solitaire winnable, version \d+, (?<game>[\w-]+), budget \w+, signature \w+(, difficulty \w+)?$/,
    entry: /^(([a-z]+:)?\d+|# \{"id":.*,"board":".*"\}|# rules \{.*\})$/,
  },
  {
    head: /^game,deal,difficulty,(?:column\d+,)+(?:stock,)?(?:reserve,)?(?:cells,)?line(?:,id,board)?$/,
    entry: /^(?<game>[\w-]+),[\w:]+,[a-z]*,([\dA-Z ]*,)+[\w -]*(,.*,(\d{156}|".*\}"))?$/,
    isCsv: true,
  },
  {
    head: /^\{"version":\d+,"game":"(?<game>[\w-]+)","budget":"\w+","signature":"\w+","deals":\[$/,
    entry:
      /^(\{"deal":"[\w:]+",("id":.*,)?"difficulty":("\w+"|null),"position":\{.*\},"line":\[[^\]]*\]\},?|\]\})$/,
  },
];

/**
 * Undefined if a file has a line that `winnable` does not write. Otherwise its rule set, unless it has
 * too few lines to say.
 */
export function listAt(path: string): { readonly game?: string } | undefined {
  const [first = ""] = linesOf(path);
  const shape = SHAPES.find(({ head }) => head.test(first.trimEnd()));
  let game: string | undefined;
  const isOurs = (line: string, index: number): boolean => {
    const match = (index === 0 ? shape?.head : shape?.entry)?.exec(line);
    game ??= match?.groups?.game;
    return Boolean(match);
  };
  return hasOnlyOurLines(path, isOurs, shape?.isCsv ?? false) ? { game } : undefined;
}
