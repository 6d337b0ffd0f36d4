// What the line game makes of a typed move or setting.

import { type Card, parseCard } from "../../engine/cards.js";
import { InputError } from "../../engine/errors.js";
import { parseLine } from "../../engine/formats/line.js";
import { stockMove } from "../../engine/legality.js";
import type { Line } from "../../engine/moves.js";
import type { Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { quote } from "../../text.js";
import { bestMove, fittingMove, topRun, whyNoMove } from "../game/choices.js";
import { type Game, positionOf } from "../game/game.js";
import { SETTINGS, type Settings, showChoice } from "../game/settings.js";

/** As the keys of the full game have it: a column or the waste, and then a column or the foundation. */
const PILE_TO_PILE = /^(\d|w)(?:[ -]+(\d|f))?$/;

export function movesIn(game: Game, text: string): Line {
  const { rules } = game;
  const position = positionOf(game);
  const word = text.trim().toLowerCase();
  if (word === "d") return [stockMove(position)];
  const [, from, to] = PILE_TO_PILE.exec(word) ?? [];
  const card = from === undefined ? parseCard(word) : cardAt(rules, position, from);
  if (card === undefined) return parseLine(text);
  if (to) return [fittingMove(rules, position, card, to === "f" ? undefined : Number(to) - 1)];
  const top = from === undefined ? card : (runAt(rules, position, from).at(-1) as Card);
  const moves = [top, card].flatMap((each) => bestMove(rules, position, each) ?? []);
  const move = moves.find(({ kind }) => kind === "foundation") ?? moves.at(-1);
  if (move) return [move];
  throw new InputError(whyNoMove(rules, position, card));
}

function runAt(rules: Rules, { columns, waste }: Position, pile: string): readonly Card[] {
  if (pile === "w" || pile === "0") return waste.slice(-1);
  const column = columns[Number(pile) - 1];
  if (column) return topRun(rules, column);
  throw new InputError(
    `there is no column ${pile}: give 1 to ${columns.length}, or a card with its suit, as in 9D-3`,
  );
}

function cardAt(rules: Rules, position: Position, pile: string): Card {
  const [base] = runAt(rules, position, pile);
  if (base !== undefined) return base;
  throw new InputError(`there is no card in ${Number(pile) ? `column ${pile}` : "the waste"}`);
}

const LINE_SETTINGS = SETTINGS.filter(({ word }) => word);

export function showSettings(settings: Settings): string[] {
  return [
    ...LINE_SETTINGS.map(
      ({ name, word, choices }) =>
        `${word}: ${showChoice(settings[name])} (${choices.map(showChoice).join(", ")})`,
    ),
    "To change one: set fair-hints on",
  ];
}

/** From the words after `set`. */
export function parseSetting(words: readonly string[]): Partial<Settings> {
  const [word, value = ""] = [
    words.slice(0, -1).join("-") || (words[0] ?? ""),
    words.slice(1).at(-1),
  ];
  const setting = LINE_SETTINGS.find((each) => each.word === word);
  if (!setting) {
    const names = LINE_SETTINGS.map((each) => each.word).join(", ");
    throw new InputError(`there is no setting ${quote(word)}: give one of ${names}`);
  }
  const choice = setting.choices.find((each) => showChoice(each) === value);
  if (choice !== undefined) return { [setting.name]: choice };
  throw new InputError(
    `${word} cannot be ${quote(value)}: give one of ${setting.choices.map(showChoice).join(", ")}`,
  );
}
