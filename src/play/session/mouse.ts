import { moveTo, whyNoLift } from "../game/choices.js";
import { isOver, positionOf } from "../game/game.js";
import { gameSettingsOf, onlyDrags } from "../game/settings.js";
import { contains, type Point } from "../layout/geometry.js";
import { buttonsOf, keysIn, placeMessage } from "../layout/panel.js";
import { isPile, pileNear, pilesOf } from "../layout/table.js";
import { NOT_A_TARGET, ONLY_DRAGS, pressDraw } from "./hand.js";
import { afterKey } from "./keys.js";
import { attempt, refusing, send } from "./moves.js";
import { clickInPanel, panelOf } from "./panels.js";
import { closed, type Grip, type State, saying } from "./state.js";
import { interrupted } from "./time.js";

const DOUBLE_CLICK_MS = 400;

export function afterPress(before: State, at: Point): State {
  const button = buttonsOf(before.size).find((each) => contains(each, at));
  if (button) return afterKey(before, button.key);
  const named = keyNamedAt(before, at);
  if (named) return afterKey(closed(before), named);
  if (before.panel) return clickInPanel(before, at);
  if (before.animation || isOver(before.game)) return interrupted(before);
  const state = { ...before, held: undefined, showsCursor: false, confirmingNew: false };
  const piles = pilesOf(state.game, state.size);
  if (piles.some(({ kind, base }) => kind === "stock" && contains(base, at)))
    return pressDraw({ ...state, lastClick: undefined });
  const placed = piles.flatMap(({ cards }) => cards).findLast((each) => contains(each, at));
  if (!placed) return before.held === undefined ? state : { ...state, message: undefined };
  return { ...state, grip: { card: placed.card, from: at } };
}

/** The key that a panel's row or the message names at this point. */
function keyNamedAt(state: State, at: Point): string | undefined {
  const { message, size } = state;
  const inPanel = panelOf(state)?.lines ?? [];
  const inMessage = message && !state.panel ? placeMessage(message.text, size).flatMap(keysIn) : [];
  return [...inPanel, ...inMessage].find((each) => contains(each, at))?.key;
}

export function afterDrag(state: State, to: Point): State {
  const { grip } = state;
  if (!grip || isStill(grip, to)) return state;
  const reason = grip.to ? undefined : whyNoGrip(state, grip);
  return reason ? refusing(state, reason) : { ...state, grip: { ...grip, to } };
}

export function afterRelease(before: State, at: Point, time: number): State {
  const { grip, lastClick, game } = before;
  const state = { ...before, grip: undefined };
  const isClick = !grip || isStill(grip, at);
  const isSoon = lastClick && time - lastClick.time <= DOUBLE_CLICK_MS;
  if (isClick && isSoon && isStill(lastClick, grip?.from ?? at)) {
    return afterDoubleClick(state, lastClick, grip);
  }
  if (!grip) return before;
  if (isClick) return afterClick(state, grip, time);
  const reason = whyNoGrip(state, grip);
  if (reason) return refusing(state, reason);
  const piles = pilesOf(game, state.size);
  const source = piles.find(({ cards }) => cards.some(({ card }) => card === grip.card));
  const target = pileNear(piles, at);
  if (isPile(target, source)) return state;
  if (target.kind === "foundation") return attempt(state, moveTo(grip.card, undefined));
  if (target.kind === "column") return attempt(state, moveTo(grip.card, target.index));
  return refusing(state, NOT_A_TARGET);
}

function afterClick(before: State, grip: Grip, time: number): State {
  const { game, settings } = before;
  const state = { ...before, lastClick: { ...grip, time } };
  const reason = whyNoGrip(state, grip);
  if (reason) return refusing(state, reason);
  if (settings[gameSettingsOf(game.rules).clickSetting]) return send(state, grip.card);
  const isDragged = onlyDrags(game.rules, settings);
  return saying(state, isDragged ? ONLY_DRAGS : "Double click or drag a card to move it.");
}

/** The second click may have slipped onto another card or off them all, so the first has the say. */
function afterDoubleClick(before: State, first: Grip, second: Grip | undefined): State {
  const { game, settings } = before;
  const { clickSetting, doubleClickMoves } = gameSettingsOf(game.rules);
  const state = { ...before, lastClick: undefined };
  // Where one click moves a card, the second must not move the card under it.
  if (settings[clickSetting] || !doubleClickMoves) return state;
  const grip = second && whyNoGrip(state, first) ? second : first;
  const reason = whyNoGrip(state, grip);
  return reason ? refusing(state, reason) : send(state, grip.card);
}

/** Does not name a card that is face down. */
function whyNoGrip({ game }: State, { card }: Grip): string | undefined {
  const position = positionOf(game);
  const hidden = position.columns.some(({ cards, faceDown }) =>
    cards.slice(0, faceDown).includes(card),
  );
  return hidden ? "that card is face down" : whyNoLift(game.rules, position, card);
}

/** A hand may slip by a cell during a click, or between two. */
function isStill({ from, to }: Grip, at: Point): boolean {
  return !to && Math.abs(at.x - from.x) <= 1 && Math.abs(at.y - from.y) <= 1;
}
