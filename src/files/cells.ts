// Deals, numbers and text as spreadsheets write them.

import { type Deal, parseSetDeal } from "../engine/deals.js";
import { InputError } from "../engine/errors.js";
import { printable, quote, withCommas } from "../text.js";

const LONGEST_NUMBER = 1000;

/** A deal, even if a spreadsheet has written it as 1,234 or 1.234 or 1 234 or 1234.0. */
export function dealInCell(cell: string, delimiter: string, barePrefix = ""): Deal {
  const fix = "format the column as plain whole numbers and save it again";
  const [, lead, fraction = "", exponent] = /^(\d)(?:[.,](\d+))?e\+?(\d+)$/i.exec(cell) ?? [];
  if (lead !== undefined) {
    const places = Number(exponent);
    const hasEveryDigit = fraction.length >= places && Number(fraction.slice(places)) === 0;
    if (hasEveryDigit) return parseSetDeal(lead + fraction.slice(0, places), barePrefix);
    throw new InputError(`the deal ${quote(cell)} may have lost digits to its exponent: ${fix}`);
  }
  if (/^[1-9]\d{0,2}[.,]000$/.test(cell) && !cell.includes(delimiter)) {
    const units = cell.slice(0, -4);
    throw new InputError(`the deal ${quote(cell)} may be ${units} or ${units}000: ${fix}`);
  }
  return parseSetDeal(plainWhole(cell), barePrefix);
}

/** A whole number's digits without thousands separators or a zero fraction. Other text is kept. */
export function plainWhole(cell: string): string {
  const [, grouped] = /^([1-9]\d{0,2}([,.' ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?$/.exec(cell) ?? [];
  return grouped?.replace(/\D/g, "") ?? cell.replace(/^(\d+)[.,]0+$/, "$1");
}

/** A measurement such as a time, or undefined if the cell holds none. */
export function numberInCell(cell: string, delimiter: string): number | undefined {
  if (cell.length > LONGEST_NUMBER) {
    throw new InputError(
      `${quote(cell)} is over the limit of ${withCommas(LONGEST_NUMBER)} characters for a number: correct it`,
    );
  }
  const decimalComma = delimiter !== "," && /,\d*(e[-+]?\d+)?$/i.test(cell);
  const plain = decimalComma
    ? cell.replace(/[.' ]/g, "").replace(",", ".")
    : cell.replace(/[,' ]/g, "");
  return /^(\d*\.)?\d+(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : undefined;
}

/** What a spreadsheet would run, after any apostrophes. Some take the full-width signs too. */
const FORMULA = /^'*[=+@\t\uFF1D\uFF0B\uFF20\uFF0D-]/;

/** A user's text as a cell that no spreadsheet runs and no terminal obeys. */
export function makeTextCell(text: string): string {
  const shown = text.replace(/[^\n\t]+/g, printable);
  return FORMULA.test(shown) ? `'${shown}` : shown;
}

export function textInCell(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
