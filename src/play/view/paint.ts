import { type Canvas, type Cell, PALETTE, type Style } from "./canvas.js";

/** What a terminal can show. */
export interface Display {
  readonly colours: 0 | 16 | 256;
  readonly ascii: boolean;
}

const ASCII_GLYPHS: ReadonlyMap<string, string> = new Map(
  [
    ["♣♦♥♠", "CDHS"],
    ["╭╮╯╰─│", "++++-|"],
    ["┏┓┛┗━┃", "******"],
    ["╔╗╝╚═║", "####=#"],
    ["░·►◄▲▼↺", ":-><^vO"],
  ].flatMap(([glyphs = "", plain = ""]) => [...glyphs].map((glyph, i) => [glyph, plain.charAt(i)])),
);

/** Asks the terminal to show all that lies between at once. One that cannot ignores them. */
const BEGIN_FRAME = "\x1b[?2026h";
const END_FRAME = "\x1b[?2026l";

/** The text that turns one picture into the next. Only what differs is written, so nothing flickers. */
export function paint(before: Canvas | undefined, after: Canvas, display: Display): string {
  let text = "";
  let pen = "";
  for (const [y, row] of after.rows.entries()) {
    const old = before?.rows[y];
    const differs = (cell: Cell, x: number): boolean => !isSame(cell, old?.[x]);
    const first = row.findIndex(differs);
    if (first < 0) continue;
    text += `\x1b[${y + 1};${first + 1}H`;
    for (const { glyph, style } of row.slice(first, row.findLastIndex(differs) + 1)) {
      const wanted = penFor(style, display);
      if (wanted !== pen) text += wanted;
      pen = wanted;
      text += display.ascii && glyph > "~" ? (ASCII_GLYPHS.get(glyph) ?? "?") : glyph;
    }
  }
  return text && BEGIN_FRAME + text + END_FRAME;
}

function isSame({ glyph, style }: Cell, other: Cell | undefined): boolean {
  return (
    glyph === other?.glyph &&
    style.ink === other.style.ink &&
    style.paper === other.style.paper &&
    style.bold === other.style.bold &&
    style.stressed === other.style.stressed
  );
}

function penFor({ ink, paper, bold, stressed }: Style, { colours }: Display): string {
  const weight = bold ? ";1" : "";
  if (colours === 0) return `\x1b[0${weight}${stressed ? ";7" : ""}m`;
  if (colours === 256) return `\x1b[0${weight};38;5;${PALETTE[ink][0]};48;5;${PALETTE[paper][0]}m`;
  // No bold here: with 16 colours it often means a paler ink.
  const basic = (number: number): number => (number < 8 ? 30 : 82) + number;
  return `\x1b[0;${basic(PALETTE[ink][1])};${basic(PALETTE[paper][1]) + 10}m`;
}
