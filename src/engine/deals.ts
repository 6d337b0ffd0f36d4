import { quote } from "../text.js";
import { DECK } from "./cards.js";
import { InputError } from "./errors.js";
import { kingAlbert, klondike, parseRules } from "./games.js";
import { greenFeltDeal, microsoftDeal, pysolDeal, solvitaireDeal } from "./numberings.js";
import type { Position } from "./position.js";
import { isDealtAlike, type Layout, type Rules } from "./rules.js";

/** A deal's name as files record it: "5" or "pysol:123456", with no leading zeros. */
export type Deal = string;

export const MAX_DEAL = 2 ** 31 - 1;
export const MAX_BOARDS = 1_000_000;

/** A kind of deal's name. */
export interface Numbering {
  readonly prefix: string;
  /** What a message calls one of its deals. */
  readonly noun: string;
  readonly first: bigint;
  readonly last: bigint;
  /** The only games that it deals, with any that are dealt like them, if it does not deal all. */
  readonly games?: readonly Rules[];
  readonly deal: (layout: Layout, number: bigint) => Position;
}

const PLAIN: Numbering = {
  prefix: "",
  noun: "deal",
  first: 0n,
  last: BigInt(MAX_DEAL),
  deal: solvitaireDeal,
};

/** A place in a user's file of boards. Only that file can say what its cards are. */
export const BOARD: Numbering = {
  prefix: "board:",
  noun: "board",
  first: 1n,
  last: BigInt(MAX_BOARDS),
  deal: (_, number) => {
    throw new InputError(
      `board:${number} is only a place in a file of boards: give its cards, or the file as --boards`,
    );
  },
};

/** Those whose deals make sets, in deal order, which is that of their prefixes. */
export const SET_NUMBERINGS: readonly Numbering[] = [
  PLAIN,
  BOARD,
  {
    prefix: "greenfelt:",
    noun: "Green Felt game",
    first: 1n,
    last: 2n ** 31n - 2n,
    games: [klondike()],
    deal: greenFeltDeal,
  },
  {
    prefix: "pysol:",
    noun: "PySol game",
    first: 1n,
    last: 10n ** 20n - 1n,
    games: [klondike(), kingAlbert(), parseRules("freecell")],
    deal: pysolDeal,
  },
];

const NUMBERINGS: readonly Numbering[] = [
  ...SET_NUMBERINGS,
  {
    prefix: "microsoft:",
    noun: "Microsoft game",
    first: 0n,
    last: DECK.reduce((orders, card) => orders * BigInt(card + 1), 1n) - 1n,
    games: [klondike()],
    deal: microsoftDeal,
  },
];

/** Matches the name of a deal of a set, as files record it. */
export const DEAL_PATTERN = `(?:${SET_NUMBERINGS.map(({ prefix }) => prefix).join("|")})[1-9]\\d{0,19}|0`;

export function numberingOf(deal: Deal): Numbering {
  return NUMBERINGS.find(({ prefix }) => prefix !== "" && deal.startsWith(prefix)) ?? PLAIN;
}

/** PySolFC shows its game 5 as "#5". */
const withoutNumberSign = (name: string): string => name.replace(/^pysol:#/, "pysol:");

/** A comment starts at any # but that of "pysol:#5". */
export const withoutComment = (line: string): string => line.replace(/(?<!pysol:)#.*/is, "");

/** Whether a word starts as a deal's name does, and so is no title or game. */
export function looksLikeDeal(text: string): boolean {
  const name = withoutNumberSign(text.toLowerCase());
  return /^\d/.test(name.slice(numberingOf(name).prefix.length));
}

/** Checks a deal as a user wrote it, and gives its name. A bare number gets `barePrefix`. */
export function parseDeal(text: string, barePrefix = ""): Deal {
  const word = text.trim().toLowerCase();
  const name = withoutNumberSign(/^#?\d/.test(word) ? barePrefix + word : word);
  const { prefix, noun, first, last } = numberingOf(name);
  const [, digits] = /^0*([1-9]\d{0,69}|0)$/.exec(name.slice(prefix.length)) ?? [];
  if (digits === undefined) {
    throw new InputError(
      `${quote(text)} is not a deal: give a number such as 5, or pysol:5, greenfelt:5 or microsoft:5`,
    );
  }
  if (BigInt(digits) >= first && BigInt(digits) <= last) return prefix + digits;
  throw new InputError(`there is no ${noun} ${digits}: give a number from ${first} to ${last}`);
}

/** The same, for a deal that is one of many. */
export function parseSetDeal(text: string, barePrefix = ""): Deal {
  const deal = parseDeal(text, barePrefix);
  if (SET_NUMBERINGS.includes(numberingOf(deal))) return deal;
  throw new InputError(
    "Microsoft's neighbouring numbers are nearly the same deal, and make no set: list them in a file, and give it as --boards",
  );
}

/** Refuses a deal that the game does not have. */
export function checkDealFits(rules: Rules, deal: Deal): void {
  const fits = ({ games }: Numbering): boolean =>
    games?.some((game) => isDealtAlike(game, rules)) ?? true;
  const numbering = numberingOf(deal);
  if (fits(numbering)) return;
  const games = numbering.games?.map(({ gameTitle }) => gameTitle).join(" or ");
  const pysol = fits(numberingOf("pysol:")) ? ", or pysol:N" : "";
  throw new InputError(
    `${deal} is a ${games} deal: give ${rules.gameTitle} a plain number${pysol}`,
  );
}

/** The fresh position of a deal. A game's options do not change it. */
export function dealPosition(rules: Rules, deal: Deal): Position {
  checkDealFits(rules, deal);
  const numbering = numberingOf(deal);
  return numbering.deal(rules.layout, BigInt(deal.slice(numbering.prefix.length)));
}
