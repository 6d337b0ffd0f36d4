import { cardOf, KING } from "../../engine/cards.js";
import { Twister } from "../../engine/twister.js";
import type { Rect } from "../layout/geometry.js";
import type { Canvas } from "./canvas.js";
import { drawCard } from "./card.js";

const LEAPING_CARDS = 12;
const LAUNCH_MS = 400;
const STEP_MS = 45;
/** In rows a step, each step. */
const GRAVITY = 0.22;
const BOUNCE = 0.78;

/** The cards leap from the foundations and bounce away, each leaving a trail. */
export function drawCascade(canvas: Canvas, foundations: readonly Rect[], ms: number): void {
  const chance = new Twister(1);
  for (let nth = 0; nth < LEAPING_CARDS; nth++) {
    const suit = nth % foundations.length;
    const base = foundations[suit] as Rect;
    const card = cardOf(KING - Math.floor(nth / foundations.length), suit);
    const floor = canvas.size.height - 1 - base.height;
    const across = ((nth % 5 === 3 ? 1 : -1) * (1 + chance.fraction()) * canvas.size.width) / 80;
    let down = -chance.fraction();
    let { x, y } = base;
    for (let time = nth * LAUNCH_MS; time < ms && x > -base.width && x < canvas.size.width; ) {
      const at = { x: Math.round(x), y: Math.round(y) };
      drawCard(canvas, { ...base, ...at, card, faceDown: false }, "none");
      down += GRAVITY;
      x += across;
      y = Math.min(floor, y + down);
      if (y === floor) down *= -BOUNCE;
      time += STEP_MS;
    }
  }
}
