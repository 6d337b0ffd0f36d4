import { scaleLinear } from "d3-scale";
import { type Counts, totalOf } from "../../solver/prove.js";
import { showShare } from "../format.js";
import { winInterval } from "../statistics.js";
import { box, type Colour, label, legend, makeSvg, PADDING, stroke, WIDTH } from "./svg.js";

export interface Bar {
  readonly name: string;
  readonly counts: Counts;
  /** Whether these are games that a strategy played, whose losses prove nothing. */
  readonly played: boolean;
  /** The literature's share, from 0 to 1. */
  readonly literature?: number;
}

const [LEFT, RIGHT, TOP] = [PADDING + 8, WIDTH - PADDING - 12, 72];
const PITCH = 60;
const THICKNESS = 18;
const MAX_NAME_LENGTH = 84;
const TEXT_BAR_LENGTH = 50;

const x = scaleLinear([0, 1], [LEFT, RIGHT]);

/** One bar for each sample: the shares won, unsettled and lost, with the 95% interval beneath. */
export function barChart(title: string, bars: readonly Bar[]): string {
  const bottom = TOP + bars.length * PITCH;
  const entries: [Colour, string][] = [["won", "won"]];
  if (bars.some(({ played }) => !played))
    entries.push(["unsettled", "unsettled"], ["lost", "lost"]);
  if (bars.some(({ played }) => played)) entries.push(["grid", "not won in play"]);
  const marked = bars.some(({ literature }) => literature !== undefined);
  const key = `├─┤ 95% interval${marked ? "\u2003▼ literature" : ""}`;
  return makeSvg(title, bottom + 36, [
    ...legend(50, entries),
    label(RIGHT, 50, key, "ink", { "text-anchor": "end" }),
    ...bars.flatMap((bar, index) => drawBar(bar, TOP + index * PITCH)),
    ...[0, 0.2, 0.4, 0.6, 0.8, 1].flatMap((share) => [
      box(x(share) - 0.5, bottom + 2, 1, 6, "ink"),
      label(x(share), bottom + 18, `${Math.round(share * 100)}%`, "ink", {
        "text-anchor": "middle",
      }),
    ]),
    box(LEFT, bottom + 2, RIGHT - LEFT, 1, "ink"),
  ]);
}

function drawBar({ name, counts, played, literature }: Bar, top: number): string[] {
  const total = totalOf(counts);
  const letters = [...name];
  const shown =
    letters.length > MAX_NAME_LENGTH ? `${letters.slice(0, MAX_NAME_LENGTH).join("")}…` : name;
  const heading = label(LEFT, top + 6, shown);
  if (total === 0) return [heading];
  const [barTop, under] = [top + 21, top + 21 + THICKNESS + 7];
  const part = (from: number, count: number, colour: Colour): string =>
    box(x(from / total), barTop, x(count / total) - LEFT, THICKNESS, colour);
  const { low, high } = winInterval(counts);
  const pointer = { "text-anchor": "middle", "font-size": 12 };
  return [
    heading,
    label(RIGHT, top + 6, showShare(counts.won / total, total), "won", {
      "text-anchor": "end",
      "font-weight": "bold",
    }),
    part(0, counts.won, "won"),
    part(counts.won, counts.unsettled, "unsettled"),
    part(total - counts.lost, counts.lost, played ? "grid" : "lost"),
    stroke(
      [low, high].map((end) => [x(end), under] as const),
      "ink",
      1.5,
    ),
    ...[low, high].map((end) => box(x(end) - 0.75, under - 4, 1.5, 8, "ink")),
    ...(literature === undefined ? [] : [label(x(literature), barTop - 2, "▼", "ink", pointer)]),
  ];
}

/** The same bars in characters, for a page that has no file to keep a picture in. */
export function textBars(bars: readonly Bar[]): string {
  const rows = bars.map(({ counts, played }, index) => {
    const total = totalOf(counts);
    const reach = (count: number): number => Math.round((TEXT_BAR_LENGTH * count) / (total || 1));
    const bar = "█"
      .repeat(reach(counts.won))
      .padEnd(reach(counts.won + counts.unsettled), "?")
      .padEnd(reach(total), played ? " " : "·");
    const share = total === 0 ? "" : ` ${showShare(counts.won / total, total)} won`;
    return `${String(index + 1).padStart(String(bars.length).length)} |${bar}|${share}`;
  });
  return ["```text", ...rows, "█ won   ? unsettled   · proved lost", "```"].join("\n");
}
