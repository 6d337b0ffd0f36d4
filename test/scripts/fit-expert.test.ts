import { expect, test } from "vitest";
import { COURSES } from "../../scripts/fit-expert/courses.js";
import { Learner } from "../../scripts/fit-expert/learner.js";
import { selfPlay } from "../../scripts/fit-expert/self-play.js";
import { storedForm, train } from "../../scripts/fit-expert/train.js";
import { klondike } from "../../src/engine/games.js";
import { ROWS } from "../../src/strategies/expert/features.js";
import { Network } from "../../src/strategies/expert/judge.js";
import { networkFor } from "../../src/strategies/expert/networks.js";
import draw3 from "../../src/strategies/expert/weights/draw3.js";

const rules = klondike(3);
const winsOf = (network) =>
  Array.from(
    { length: 200 },
    (_, index) => selfPlay(network, rules, index + 1, false).chance,
  ).reduce((sum, won) => sum + won);

test("a short course beats no training, and the shipped weights, which fit the features, beat it", () => {
  const learner = train({ ...COURSES.draw3, deals: 600 }, () => undefined);
  const trained = winsOf(Network.from(storedForm(learner)));
  expect(trained).toBeGreaterThan(winsOf(new Learner().network()));
  expect(winsOf(networkFor(rules))).toBeGreaterThan(trained);
  expect(draw3.rows.split(",")).toHaveLength(ROWS);
});
