import { DECK, rankOf, suitOf } from "../../engine/cards.js";
import type { Rules } from "../../engine/rules.js";
import {
  ALL,
  bitX,
  bitY,
  type Code,
  codeOf,
  firstMissing,
  guestsOf,
  hostsOf,
  KINGS,
  kingCount,
  safeKinds,
  stepsOf,
  surplus,
} from "../../solver/klondike/bits.js";
import { ANY_COLUMN, cardIn, FOUNDATION, placeIn, type Step } from "../../solver/line/step.js";
import type { View } from "../referee.js";
import { type State, wordsOf } from "./state.js";

/** The release of a card, and the state that it is released from. */
export interface Release {
  readonly from: State;
  readonly code: Code;
}

/** The cards on the foundations once some of the releases are done, and the steps so far. */
interface Stage {
  readonly done: number;
  readonly upX: number;
  readonly upY: number;
  readonly steps: readonly Step[];
}

/**
 * The steps that make a series of releases, with whatever must go up or come back down between
 * them, and on to the last card up if `end` is won. There may be none, since a `State` takes for
 * granted that cards can be worried back.
 */
export function realise(
  rules: Rules,
  view: View,
  releases: readonly Release[],
  end: State,
): Step[] | undefined {
  const up = DECK.filter((card) => rankOf(card) <= view.foundations[suitOf(card)]!).map(codeOf);
  const [upX, upY] = wordsOf(up);
  const stages = new Map<string, Stage>([[`0 ${upX} ${upY}`, { done: 0, upX, upY, steps: [] }]]);
  for (const stage of stages.values()) {
    const release = releases[stage.done];
    if (!release && (!end.isWon() || (stage.upX & stage.upY) === ALL)) return [...stage.steps];
    for (const step of stepsFrom(rules, stage, release?.from ?? end, release?.code)) {
      const next = after(stage, step, codeIn(step) === release?.code);
      const key = `${next.done} ${next.upX} ${next.upY}`;
      if (!stages.has(key)) stages.set(key, next);
    }
  }
  return undefined;
}

/** The steps to try, best first. One that is safe comes alone. */
function stepsFrom(rules: Rules, { upX, upY }: Stage, state: State, due: Code | undefined): Step[] {
  const downX = state.releasedX & ~upX;
  const downY = state.releasedY & ~upY;
  const uncovered = surplus(downX | state.topX, downY | state.topY, hostsOf(downX), hostsOf(downY));
  const placeable = guestsOf(uncovered) | (kingCount(downX, downY) < state.open ? KINGS : 0);
  const safe = safeKinds(state.releasedX, state.releasedY);
  const isSafe = (step: Step): boolean => (safe & (1 << codeIn(step))) !== 0;

  const rising = stepsOf(
    firstMissing(upX) & downX & uncovered,
    firstMissing(upY) & downY & uncovered,
    FOUNDATION,
  );
  const forced = rising.find(isSafe);
  if (forced) return [forced];
  const returning = rules.worryBack ? placeable & ~safe : 0;
  const steps = [
    ...rising,
    ...stepsOf(upX & ~(upX >> 1) & returning, upY & ~(upY >> 1) & returning, ANY_COLUMN),
  ];
  if (due === undefined) return steps;

  const [x, y] = [bitX(due), bitY(due)];
  const free = state.isTop(due) ? uncovered : ALL;
  const goingUp = stepsOf(x & firstMissing(upX) & free, y & firstMissing(upY) & free, FOUNDATION);
  if (goingUp.some(isSafe)) return goingUp;
  return [...stepsOf(x & placeable, y & placeable, ANY_COLUMN), ...goingUp, ...steps];
}

function after({ done, upX, upY, steps }: Stage, step: Step, isRelease: boolean): Stage {
  const [x, y] = [bitX(codeIn(step)), bitY(codeIn(step))];
  const goesUp = placeIn(step) === FOUNDATION;
  return {
    done: isRelease ? done + 1 : done,
    upX: goesUp ? upX | x : upX & ~x,
    upY: goesUp ? upY | y : upY & ~y,
    steps: [...steps, step],
  };
}

const codeIn = (step: Step): Code => codeOf(cardIn(step));
