import { centred, type Size, wrapped } from "../layout/geometry.js";
import { fitsIn, leastSize } from "../layout/measure.js";
import { buttonsOf, keysIn, placeMessage } from "../layout/panel.js";
import { basesOf, pilesOf } from "../layout/table.js";
import { type Panel, panelOf } from "../session/panels.js";
import type { Message, State } from "../session/state.js";
import { Canvas, FRAMES, type Style, SUIT_INKS } from "./canvas.js";
import { drawCascade } from "./celebration.js";
import { headerOf, showShortDeal } from "./header.js";
import { drawTable, FELT } from "./table.js";

const BAR: Style = { ink: "barText", paper: "bar" };
const BAR_BOLD: Style = { ink: "white", paper: "bar", bold: true };
const BAR_ACCENT: Style = { ink: "gold", paper: "bar", bold: true };
const CHOSEN: Style = { ink: "black", paper: "held", stressed: true };
const TONES: Readonly<Record<Message["tone"], Style>> = {
  plain: FELT,
  good: { ink: "gold", paper: "felt", bold: true },
  bad: { ink: "white", paper: "alarm", stressed: true },
};

/** The picture of a state. */
export function drawScreen(state: State): Canvas {
  const { game, size, animation, message } = state;
  if (!fitsIn(size, game)) return drawTooSmall(state);
  const canvas = new Canvas(size, FELT, SUIT_INKS[state.settings.fourColours ? "four" : "two"]);
  drawTable(canvas, state);
  if (animation?.kind === "celebration") {
    drawCascade(canvas, basesOf(pilesOf(game, size), "foundation"), animation.ms);
  }
  drawHeader(canvas, state);
  drawButtons(canvas);
  if (message) drawMessage(canvas, message);
  const panel = panelOf(state);
  if (panel) drawPanel(canvas, panel);
  return canvas;
}

/** An empty table with a few words in its middle. */
export function drawWords(size: Size, paragraphs: readonly string[]): Canvas {
  const canvas = new Canvas(size, FELT);
  const lines = paragraphs.flatMap((text) => wrapped(text, size.width));
  const top = Math.max(0, centred(lines.length, size.height));
  for (const [index, line] of lines.entries()) {
    canvas.centredText({ x: 0, y: top + index, width: size.width }, line, FELT);
  }
  return canvas;
}

function drawTooSmall({ game, size }: State): Canvas {
  const { width, height } = leastSize(game);
  return drawWords(size, [
    "The window is too small.",
    `It is ${size.width}x${size.height}, and must be ${width}x${height}.`,
    `${showShortDeal(game)} is saved. Q quits.`,
  ]);
}

function drawHeader(canvas: Canvas, { game, settings }: State): void {
  const { width } = canvas.size;
  const [left, right] = headerOf(game, settings, width);
  canvas.fill({ x: 0, y: 0, width, height: 1 }, " ", BAR);
  canvas.text({ x: width - 1 - right.length, y: 0 }, right, BAR);
  canvas.text({ x: 0, y: 0 }, ` ${left} `, BAR_BOLD);
}

function drawButtons(canvas: Canvas): void {
  const { width, height } = canvas.size;
  canvas.fill({ x: 0, y: height - 1, width, height: 1 }, " ", BAR);
  for (const { key, label, x, y } of buttonsOf(canvas.size)) {
    canvas.text({ x: x + 1, y }, key.toUpperCase(), BAR_ACCENT);
    canvas.text({ x: x + 3, y }, label, BAR);
  }
}

function drawMessage(canvas: Canvas, { text, tone }: Message): void {
  for (const line of placeMessage(text, canvas.size)) {
    canvas.text({ ...line, x: line.x - 1 }, ` ${line.text} `, TONES[tone]);
    for (const key of keysIn(line))
      canvas.text(key, key.label, { ...TONES[tone], underlined: true });
  }
}

function drawPanel(canvas: Canvas, { title, frame, lines, chosen, above, below }: Panel): void {
  canvas.box(frame, FRAMES.thin, BAR);
  canvas.centredText(frame, ` ${title.slice(0, frame.width - 6)} `, BAR_ACCENT);
  for (const { x, y, width, text, value = "", row } of lines) {
    const line = ` ${text.padEnd(width - value.length)}${value} `;
    canvas.text({ x: x - 1, y }, line, row === chosen ? CHOSEN : BAR);
  }
  const x = frame.x + frame.width - 1;
  if (above > 0) canvas.text({ x, y: frame.y + 1 }, "▲", BAR_ACCENT);
  if (below > 0) canvas.text({ x, y: frame.y + frame.height - 2 }, "▼", BAR_ACCENT);
}
