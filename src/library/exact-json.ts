// JSON in which no number is rounded unnoticed. On Node 20, `JSON.parse` cannot show a number's text.
import { checkJsonSize, JSON_STRING } from "../engine/formats/input.js";

/** A string, which is passed over whole even if it never ends, or a number in its parts. */
const TOKEN = new RegExp(
  String.raw`${JSON_STRING}?|-?(0|[1-9]\d*)(?:\.(\d+))?(?:e([+-]?\d+))?`,
  "gis",
);

export interface ExactJson {
  /** A fraction that would round to a whole number is a string, so that it cannot pass for one. */
  readonly value: unknown;
  /** The same, but that each number is a list of its own text: 1.50 is `["1.50"]`. */
  readonly literal: unknown;
}

/** Throws if the text is not JSON. No depth of nesting overflows the stack. */
export function parseExactly(text: string): ExactJson {
  checkJsonSize(text);
  const value = text.replace(TOKEN, (token, whole = "", fraction = "", exponent = 0) => {
    const point = Math.max(0, whole.length + Number(exponent));
    const isFraction = /[1-9]/.test((whole + fraction).slice(point));
    return isFraction && Number.isInteger(Number(token)) ? `"${token}"` : token;
  });
  const literal = text.replace(TOKEN, (token, whole) => (whole ? `["${token}"]` : token));
  return { value: JSON.parse(value), literal: JSON.parse(literal) };
}
