import { centred, clamp, type Rect, type Size, wrapped } from "./geometry.js";

export interface PanelRow {
  readonly text: string;
  /** Shown at the right. */
  readonly value?: string;
}

interface PanelLine extends Rect, PanelRow {
  /** The index of the row that this line is, or is part of. */
  readonly row: number;
}

export interface PanelLayout {
  readonly frame: Rect;
  readonly lines: readonly PanelLine[];
  /** How many lines are out of sight. */
  readonly above: number;
  readonly below: number;
}

const LEAST_INNER_WIDTH = 30;
/** The frame and a space, on each side. */
const PADDING = 2;

/** A box between the header and the buttons. If it cannot show every line, it centres on `focus`. */
export function placePanel(rows: readonly PanelRow[], focus: number, size: Size): PanelLayout {
  const widths = rows.map(({ text, value }) => text.length + (value ? value.length + 3 : 0));
  const width = clamp(Math.max(...widths), LEAST_INNER_WIDTH, size.width - 2 * PADDING);
  const all = rows.flatMap((each, row) =>
    wrapped(each.text, width).map((text) => ({ ...each, text, row })),
  );
  const shown = Math.min(all.length, size.height - 4);
  const focusLine = all.findIndex(({ row }) => row === focus);
  const above = clamp(focusLine - Math.floor(shown / 2), 0, all.length - shown);
  const x = centred(width, size.width);
  const y = centred(shown, size.height);
  return {
    frame: { x: x - PADDING, y: y - 1, width: width + 2 * PADDING, height: shown + 2 },
    lines: all
      .slice(above, above + shown)
      .map((line, index) => ({ ...line, x, y: y + index, width, height: 1 })),
    above,
    below: all.length - shown - above,
  };
}

/** A click on a button presses its key. */
interface Button extends Rect {
  readonly key: string;
  readonly label: string;
}

/** A narrow window drops those at the end. */
const BUTTONS = [
  ["m", "Menu"],
  ["?", "Keys"],
  ["h", "Hint"],
  ["u", "Undo"],
  ["r", "Redo"],
  ["b", "Back"],
  ["p", "Play out"],
  ["n", "New"],
  ["q", "Quit"],
] as const;

/** The buttons along the bottom row. */
export function buttonsOf(size: Size): Button[] {
  const buttons: Button[] = [];
  let x = 0;
  for (const [key, label] of BUTTONS) {
    const width = ` ${key} ${label} `.length;
    if (x + width > size.width) break;
    buttons.push({ key, label, x, y: size.height - 1, width, height: 1 });
    x += width;
  }
  return buttons.map((button) => ({ ...button, x: button.x + centred(x, size.width) }));
}
