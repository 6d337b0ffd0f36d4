import { type Card, SUIT_SYMBOLS, suitOf } from "../../engine/cards.js";
import { redealsLeft } from "../../engine/legality.js";
import type { Move } from "../../engine/moves.js";
import { cardsFrom, movesOf } from "../game/choices.js";
import { isOver, positionOf } from "../game/game.js";
import type { Point, Rect } from "../layout/geometry.js";
import { FAN_STEP, measure } from "../layout/measure.js";
import { basesOf, isPile, type Pile, type PileId, pilesOf, placeOf } from "../layout/table.js";
import { pointed } from "../session/cursor.js";
import type { State } from "../session/state.js";
import { flightProgress } from "../session/time.js";
import type { Canvas, Style } from "./canvas.js";
import { drawCard, drawSpace, type Mark } from "./card.js";

export const FELT: Style = { ink: "white", paper: "felt" };
const NUMBER: Style = { ink: "feltText", paper: "felt" };
const ACCENT: Style = { ink: "gold", paper: "felt", bold: true };

/** Cards that are off the table, dragged or in flight. `at` is the corner of the first. */
interface Airborne {
  readonly cards: readonly Card[];
  readonly at: Point;
  readonly mark: Mark;
}

/** `marked` cards stand out as those in hand do. */
export function drawTable(canvas: Canvas, state: State, marked: readonly Card[] = []): void {
  const piles = pilesOf(state.game, state.size);
  const airborne = dragged(state, piles) ?? flying(state, piles);
  const { raised, targets } = highlights(state);
  const showsCursor = state.showsCursor && !state.animation && !isOver(state.game);
  const cursor = showsCursor ? pointed(state) : undefined;
  for (const pile of piles) {
    const isTarget = targets.some((target) => isPile(pile, target));
    const isPointed = isPile(pile, cursor?.pile);
    const cards = pile.cards.filter(({ card }) => !airborne?.cards.includes(card));
    const markOf = (depth: number): Mark => {
      if (isTarget && depth === 0) return "target";
      return isPointed && depth <= (cursor?.depth ?? 0) ? "pointed" : "none";
    };
    // An outline in the reserve would pass for a free cell.
    if (cards.length === 0 && (pile.kind !== "reserve" || isPointed))
      drawSpace(canvas, pile.base, signOf(pile, state), markOf(0));
    for (const [index, placed] of cards.entries()) {
      const isRaised = raised.includes(placed.card) || marked.includes(placed.card);
      drawCard(canvas, placed, isRaised ? "held" : markOf(cards.length - 1 - index));
    }
    if (pile.kind === "column") {
      const above = { ...pile.base, y: pile.base.y - 1 };
      const number = String(pile.index + 1);
      canvas.centredText(above, isTarget ? `▼${number}▼` : number, isTarget ? ACCENT : NUMBER);
    }
  }
  if (measure(state.game, state.size).top.hasCaptions) {
    drawCaption(canvas, basesOf(piles, "reserve"), "Reserve");
    drawCaption(canvas, basesOf(piles, "foundation"), "Foundations");
  }
  if (cursor) {
    const { x, y, width } = cursor.pile.cards.at(-1 - cursor.depth) ?? cursor.pile.base;
    // In a fan, there is no room beside a card's name.
    const isFanned = cursor.pile.kind === "reserve";
    canvas.text(isFanned ? { x, y: y + 1 } : { x: x - 1, y }, "►", ACCENT);
    canvas.text(isFanned ? { x: x + FAN_STEP, y: y + 1 } : { x: x + width, y }, "◄", ACCENT);
  }
  if (airborne) drawAirborne(canvas, airborne, piles[0] as Pile);
}

/** A bracket under some piles, with their name. */
function drawCaption(canvas: Canvas, bases: readonly Rect[], name: string): void {
  const [first, last] = [bases[0], bases.at(-1)];
  if (!first || !last) return;
  const row = { x: first.x, y: first.y + first.height, width: last.x + last.width - first.x };
  canvas.text(row, `╰${"─".repeat(row.width - 2)}╯`, { ...NUMBER, ink: "feltLine" });
  canvas.centredText(row, ` ${name} `, NUMBER);
}

/** The cards in hand with every place that they may go to, or else the hint's cards and its place. */
function highlights(state: State): { raised: readonly Card[]; targets: PileId[] } {
  const { game, grip, held, hint } = state;
  const position = positionOf(game);
  const inHand = grip?.to ? grip.card : held;
  if (inHand !== undefined) {
    const raised = cardsFrom(position, inHand);
    // Keys put down whichever part of the run fits.
    const movers = grip?.to ? [inHand] : raised;
    const moves = movers.flatMap((card) => movesOf(game.rules, position, card));
    return { raised, targets: moves.map(targetOf) };
  }
  const raised = hint && "card" in hint ? cardsFrom(position, hint.card) : [];
  return { raised, targets: hint ? [targetOf(hint)] : [] };
}

function targetOf(move: Move): PileId {
  if (move.kind === "column") return { kind: "column", index: move.column };
  if (move.kind === "foundation") return { kind: "foundation", index: suitOf(move.card) };
  return { kind: "stock", index: 0 };
}

function signOf({ kind, index }: Pile, { game }: State): string {
  if (kind === "foundation") return SUIT_SYMBOLS.charAt(index);
  const position = positionOf(game);
  const canRedeal = position.waste.length > 0 && redealsLeft(game.rules, position) > 0;
  if (kind === "stock") return canRedeal ? "↺" : "";
  return kind === "column" && game.rules.emptyColumnTakes === "king" ? "K" : "";
}

function dragged({ game, grip }: State, piles: readonly Pile[]): Airborne | undefined {
  const home = grip && placeOf(piles, grip.card);
  if (!grip?.to || !home) return undefined;
  const at = { x: home.x + grip.to.x - grip.from.x, y: home.y + grip.to.y - grip.from.y };
  return { cards: cardsFrom(positionOf(game), grip.card), at, mark: "held" };
}

function flying(state: State, piles: readonly Pile[]): Airborne | undefined {
  const { game, size } = state;
  const progress = flightProgress(state);
  const move = game.moves.at(-1);
  if (progress === undefined || !move || !("card" in move)) return undefined;
  const from = placeOf(pilesOf(game, size, game.positions.at(-2)), move.card) as Point;
  const to = placeOf(piles, move.card) as Point;
  const along = (axis: "x" | "y"): number =>
    Math.round(from[axis] + (to[axis] - from[axis]) * progress);
  const cards = cardsFrom(positionOf(game), move.card);
  return { cards, at: { x: along("x"), y: along("y") }, mark: "none" };
}

function drawAirborne(canvas: Canvas, { cards, at, mark }: Airborne, { base }: Pile): void {
  for (const [index, card] of cards.entries()) {
    drawCard(canvas, { ...base, x: at.x, y: at.y + index, card, faceDown: false }, mark);
  }
}
