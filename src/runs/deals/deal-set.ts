import {
  checkDealFits,
  type Deal,
  type Numbering,
  numberingOf,
  parseSetDeal,
  SET_NUMBERINGS,
} from "../../engine/deals.js";
import { InputError } from "../../engine/errors.js";
import type { Rules } from "../../engine/rules.js";
import { quote, withCommas } from "../../text.js";
import { type KeyRange, KeyRanges, lastAtMost } from "./key-ranges.js";

export const MAX_SET_SIZE = 10_000_000;
const RANGES_A_PIECE = 4096;
/** "25,000" or "25 000", where the second deal would start with a zero; or a no-break space in one. */
const THOUSANDS = /(?:\d,0|\b[1-9]\d{0,2} 0|\d[\u00a0\u2009\u202f]\d)\d\d(?!\d)/;

/** Deals in deal order, each once, and made only as they are asked for. */
export interface Deals extends Iterable<Deal> {
  readonly size: number;
  has(deal: Deal): boolean;
  /** The deal's place, from 0, or −1. */
  indexOf(deal: Deal): number;
  /** The deal at a place from 0 to `size` − 1. */
  at(index: number): Deal;
}

export interface DealSet extends Deals {
  /** The shortest text that `parseDealSet` reads as this set: equal sets have equal texts. */
  readonly text: string;
  /** Shard `number` of `count` has places `number`, `number` + `count`, …, counting from 1. */
  shard(number: number, count: number): Deals;
}

/**
 * Each numbering's keys start above those of the one before. Only the first has a deal 0, so no range
 * of one ever joins a range of another.
 */
const BASES = SET_NUMBERINGS.map((_, index) =>
  SET_NUMBERINGS.slice(0, index).reduce((base, { last }) => base + last + 1n, 0n),
);

function sortKey(deal: Deal): bigint {
  const numbering = numberingOf(deal);
  const base = BASES[SET_NUMBERINGS.indexOf(numbering)] as bigint;
  return base + BigInt(deal.slice(numbering.prefix.length));
}

function dealWithKey(key: bigint): Deal {
  const index = BASES.findLastIndex((base) => base <= key);
  return `${(SET_NUMBERINGS[index] as Numbering).prefix}${key - (BASES[index] as bigint)}`;
}

/** A prefix's first letter, and for a plain number a character that comes before every letter. */
const kindOf = (deal: Deal): number => Math.max(deal.charCodeAt(0) || 0, "9".charCodeAt(0));

/** Deal order: ascending, with plain numbers first and then each prefix in alphabetical order. */
export function compareDeals(a: Deal, b: Deal): number {
  return kindOf(a) - kindOf(b) || a.length - b.length || (a < b ? -1 : Number(a > b));
}

/** The next deal of the same kind, unless this is the last. */
export function dealAfter(deal: Deal): Deal | undefined {
  const { prefix, last } = numberingOf(deal);
  return deal === `${prefix}${last}` ? undefined : dealWithKey(sortKey(deal) + 1n);
}

/** Refuses a set with any kind of deal that the game does not have. */
export function checkSetFits(rules: Rules, { text }: DealSet): void {
  for (const { prefix } of SET_NUMBERINGS) {
    const [first] = new RegExp(`${prefix}\\d+`).exec(text) ?? [];
    if (first) checkDealFits(rules, first);
  }
}

/** Reads "1-100,250,pysol:1-9". */
export function parseDealSet(text: string): DealSet {
  const ranges = new KeyRanges();
  for (const range of rangesIn(text)) ranges.add(range);
  return dealSetFromRanges(ranges);
}

/** The deals that a text such as "1-100,250" names, each as its `sortKey`. Bare numbers get the prefix. */
export function* rangesIn(text: string, prefix = ""): Generator<KeyRange> {
  const [grouped] = THOUSANDS.exec(text) ?? [];
  if (grouped) {
    const separator = grouped.includes(",") ? "a comma" : "a space";
    throw new InputError(
      `${separator} separates deals, so ${quote(text)} is ambiguous: leave out thousands separators`,
    );
  }
  const closedUp = text.replace(/(?<!\s)\s+[-–—]\s*|[-–—]\s+|[–—]/g, "-");
  for (const [part] of closedUp.matchAll(/[^\s,;]+/g)) yield parseRange(part, prefix);
}

function parseRange(text: string, barePrefix: string): KeyRange {
  const [from = "", to = from, ...rest] = text.split("-");
  if (from === "" || to === "" || rest.length > 0) {
    throw new InputError(`${quote(text)} is not a range of deals: give both ends, as in 1-100`);
  }
  const first = parseSetDeal(from, barePrefix);
  const last = to === from ? first : parseSetDeal(to, numberingOf(first).prefix);
  if (numberingOf(last) !== numberingOf(first)) {
    throw new InputError(`${quote(text)} mixes two kinds of deal: write it as in pysol:1-100`);
  }
  const range = { first: sortKey(first), last: sortKey(last) };
  if (range.first <= range.last) return range;
  const mended = makeRange({ first: range.last, last: range.first });
  throw new InputError(`the range ${quote(text)} runs backwards: give ${mended}`);
}

function makeRange({ first, last }: KeyRange): string {
  if (first === last) return dealWithKey(first);
  return `${dealWithKey(first)}-${dealWithKey(last).replace(/.*:/, "")}`;
}

/** Joined a piece at a time, since a million short strings take far more room than one long one. */
function makeRanges(ranges: KeyRanges): string {
  const pieces: string[] = [];
  for (let start = 0; start < ranges.length; start += RANGES_A_PIECE) {
    const length = Math.min(RANGES_A_PIECE, ranges.length - start);
    pieces.push(Array.from({ length }, (_, index) => makeRange(ranges.at(start + index))).join());
  }
  return pieces.join();
}

export function dealSetFromRanges(given: KeyRanges): DealSet {
  const ranges = given.joined();
  const starts = new Float64Array(ranges.length);
  let total = 0n;
  for (let index = 0; index < ranges.length; index++) {
    const { first, last } = ranges.at(index);
    starts[index] = Number(total);
    total += last - first + 1n;
  }
  if (total === 0n) throw new InputError("no deals are named: give some, such as 1-100,250");
  if (total > MAX_SET_SIZE) {
    throw new InputError(
      `${withCommas(total)} deals is over the limit of ${withCommas(MAX_SET_SIZE)} in one set: give a smaller range`,
    );
  }
  const all = sequence(
    Number(total),
    (index) => {
      const found = lastAtMost(starts, index);
      const offset = index - (starts[found] as number);
      return dealWithKey(ranges.at(found).first + BigInt(offset));
    },
    (deal) => {
      const key = sortKey(deal);
      const found = ranges.lastStartingBy(key);
      const range = ranges.at(found);
      if (found < 0 || key > range.last) return -1;
      return (starts[found] as number) + Number(key - range.first);
    },
  );
  const text = makeRanges(ranges);
  return { ...all, text, shard: (number, count) => everyNth(all, number - 1, count) };
}

function everyNth(all: Deals, offset: number, step: number): Deals {
  return sequence(
    Math.max(0, Math.ceil((all.size - offset) / step)),
    (index) => all.at(offset + index * step),
    (deal) => {
      const place = all.indexOf(deal) - offset;
      return place >= 0 && place % step === 0 ? place / step : -1;
    },
  );
}

function sequence(size: number, at: Deals["at"], indexOf: Deals["indexOf"]): Deals {
  return {
    size,
    at,
    indexOf,
    has: (deal) => indexOf(deal) >= 0,
    *[Symbol.iterator](): Iterator<Deal> {
      for (let index = 0; index < size; index++) yield at(index);
    },
  };
}
