const QUOTE_LIMIT = 40;

/** Text with its control characters, line breaks and direction marks spelled out as escapes. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A user's word, fit to stand in a one-line message. */
export function quote(text: string): string {
  const shown = text.length > QUOTE_LIMIT ? `${text.slice(0, QUOTE_LIMIT)}…` : text;
  return `"${printable(shown)}"`;
}

/** 2541 as "2,541". Written out because `Intl` takes longer to load than a deal takes to solve. */
export function withCommas(whole: number | bigint): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 card", "2 cards". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${withCommas(count)} ${count === 1 ? noun : plural}`;
}

/** Whether a global pattern matches more than `limit` times. It stops counting there. */
export function matchesOver(text: string, pattern: RegExp, limit: number): boolean {
  if (text.length <= limit) return false;
  pattern.lastIndex = 0;
  for (let count = 0; pattern.test(text); ) if (++count > limit) return true;
  return false;
}

/** A chance from 0 to 1. Only one that is proved may read as 0% or 100%. */
export function showChance(chance: number, isProved = false): string {
  const percent = Math.round(100 * chance);
  return `${isProved ? percent : Math.min(99, Math.max(1, percent))}%`;
}

/** "a, b and c". */
export function listed(items: readonly string[], conjunction: "and" | "or"): string {
  const last = items.slice(-1);
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${conjunction} ${last}` : `${last}`;
}
