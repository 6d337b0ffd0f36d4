import { describe, expect, test } from "vitest";
import { RULE_SETS } from "../../../scripts/rule-sets.js";
import { alternatesOn, makeCard, parseCard, rankOf } from "../../../src/engine/cards.js";
import { kingAlbert, klondike, VEGAS_RULE_SETS } from "../../../src/engine/games.js";
import { isNextUp, legalMoves } from "../../../src/engine/legality.js";
import { DRAW, makeLine, parseMove, REDEAL } from "../../../src/engine/moves.js";
import { play } from "../../../src/engine/play.js";
import { locate } from "../../../src/engine/position.js";
import { limitsPasses } from "../../../src/engine/rules.js";
import { viewOf } from "../../../src/engine/view.js";
import { safeLine } from "../../../src/play/game/endings.js";
import { positionOf } from "../../../src/play/game/game.js";
import { courseOf } from "../../../src/play/learn/course.js";
import { gameAt } from "../../../src/play/learn/lessons.js";
import { solvePosition } from "../../../src/solver/choose.js";
import { optionsIn } from "../../../src/strategies/simple/options.js";
import { tipsFor } from "../../../src/strategies/simple/tips.js";

const faceUp = ({ columns, waste, reserve }) => [
  ...columns.flatMap(({ cards, faceDown }) => cards.slice(faceDown)),
  ...waste.slice(-3),
  ...reserve,
];
const cardsIn = (text) => text.match(/\b[A2-9TJQK][CDHS]\b/g) ?? [];

/** What a move does, for the checks below. */
function factsOf(rules, position, notation) {
  const move = parseMove(notation);
  const after = play(rules, position, move);
  if (move.kind === "draw") return { ...move, after };
  const { pile, column, index } = locate(position, move.card);
  const from = position.columns[column];
  return {
    ...move,
    after,
    pile,
    from,
    to: position.columns[move.column],
    under: from?.cards.slice(0, index),
    turns: from !== undefined && after.columns[column].faceDown < from.faceDown,
    takes: legalMoves(rules, after)
      .filter((next) => next.kind === "column" && next.column === move.column)
      .map(({ card }) => makeCard(card)),
  };
}

/** The cards that come to the top of the waste in the next whole pass. */
function nextPass(rules, start) {
  let position = start;
  while (position.stock.length > 0) position = play(rules, position, DRAW);
  const tops = [];
  for (position = play(rules, position, REDEAL); position.stock.length > 0; ) {
    position = play(rules, position, DRAW);
    tops.push(position.waste.at(-1));
  }
  return tops;
}

/** For each tip, what makes an example show it: `good` follows it, and `bad` does not. */
const SHOWS = {
  "Turn cards over first": (good, bad) => [good.turns, !bad.turns, good.to === bad.to],
  "Dig in the deepest column": (good, bad) => [
    good.turns && bad.turns && good.to === bad.to,
    good.from.faceDown === 4 && bad.from.faceDown === 1,
  ],
  "Build on the shallower column": (good, bad) => [
    good.card === bad.card,
    good.to.faceDown === 1 && bad.to.faceDown === 5,
  ],
  "Do not hurry cards up": (good, bad, position) => [
    bad.kind === "foundation" && rankOf(bad.card) > 2,
    alternatesOn(good.card, bad.card) && !isNextUp(position, good.card),
  ],
  "Empty a column only for a King": (good, bad, position) => [
    bad.under.length === 0 && good.after.columns.every(({ cards }) => cards.length > 0),
    faceUp(position).every((card) => rankOf(card) !== 13),
  ],
  "Match the King to a Queen": (good, bad, position) => [
    good.to === bad.to && good.to.cards.length === 0,
    good.takes.includes("QD") && bad.takes.length === 0 && bad.turns,
    locate(position, parseCard("QD")).index === 6,
  ],
  "Leave a waste card": (good, bad, _position, rules) => [
    good.kind === "draw" && bad.pile === "waste" && rankOf(bad.after.waste.at(-1)) === 1,
    nextPass(rules, bad.after).filter((card) => nextPass(rules, good.after).includes(card))
      .length === 1,
  ],
  "Save the reserve": (good, bad) => [
    good.pile === "reserve" && bad.pile === "reserve",
    good.takes.includes("2H") && bad.takes.length === 0,
    bad.to.cards.filter((card) => rankOf(card) === 1).length === 2,
  ],
  "Make and keep empty columns": (good, bad) => [
    good.under.length === 0 && good.to === bad.to,
    bad.after.columns.every(({ cards }) => cards.length > 0),
  ],
  "Dig for Aces and Twos": (good, bad) => [
    rankOf(good.under.at(-1)) === 1 && good.to === bad.to,
    bad.under.every((card) => rankOf(card) > 2),
  ],
};

describe.each([klondike(3), kingAlbert()])("$gameTitle", (game) => {
  const { tips, guides } = courseOf(game);
  const titles = [...tipsFor(game).values()].map(({ title }) => title);

  test("there is a lesson for each tip that was measured", () => {
    expect(tips).toHaveLength(titles.length);
  });

  describe.each(tips.map(({ example }, index) => [titles[index], example]))(
    "%s",
    (title, example) => {
      const { rules, follows, ignores, ignoredVerdict, story } = example;
      const position = positionOf(gameAt(example));
      const [good, bad] = [follows, ignores].map((move) => factsOf(rules, position, move));

      test("the example shows the tip, with cards that are in view", () => {
        expect(SHOWS[title](good, bad, position, rules)).not.toContain(false);
        expect(faceUp(position).map(makeCard)).toEqual(expect.arrayContaining(cardsIn(story)));
      });

      test("no other tip calls for a better move, or holds this one back", () => {
        const view = viewOf(position, example.moves.includes("redeal"));
        const habits = [...tipsFor(rules).values()];
        const free = optionsIn(rules, view).filter(
          (option) => !habits.some(({ holds }) => holds?.(option, view, rules)),
        );
        const best = free
          .filter((b) => !free.some((a) => habits.some(({ prefers }) => prefers?.(a, b, view))))
          .map(({ line }) => makeLine(line));
        if (follows === "draw") expect(best.filter((move) => move !== ignores)).toEqual([]);
        else expect(best).toContain(follows);
        expect(safeLine(rules, position)).toEqual([]);
      });

      test("its verdicts are proved", () => {
        expect(solvePosition(rules, good.after).verdict).toBe("won");
        expect(solvePosition(rules, bad.after).verdict).toBe(ignoredVerdict);
      });
    },
  );

  describe.each(guides)("the guide to $rules.name", ({ rules, deal, steps }) => {
    const { positions } = gameAt({ rules, deal, moves: steps.map(([move]) => move).join(" ") });

    test("ends in a position that can be won", () => {
      expect(solvePosition(rules, positions.at(-1)).verdict).toBe("won");
    });

    test("explains each move by cards that are in view", () => {
      for (const [index, [, why]] of steps.entries()) {
        expect(faceUp(positions[index]).map(makeCard)).toEqual(
          expect.arrayContaining(cardsIn(why)),
        );
      }
    });

    test("draws only when nothing else can be done", () => {
      const draws = positions.filter((_, index) => steps[index]?.[0] === "draw");
      expect(draws.flatMap((position) => legalMoves(rules, position))).toEqual(
        draws.map(() => DRAW),
      );
    });
  });
});

test("the move that the King Albert guide warns against does lose", () => {
  const [{ rules, deal, steps }] = courseOf(kingAlbert()).guides;
  expect(steps.at(-1)[1]).toMatch(/4C could go up, but that would lose/);
  const moves = [...steps.slice(0, -1).map(([move]) => move), "4C-F"].join(" ");
  expect(solvePosition(rules, positionOf(gameAt({ rules, deal, moves }))).verdict).toBe("lost");
});

test("a Vegas deal can be won in Draw 3 and lost in Draw 1, and only unlimited passes are told otherwise", () => {
  const verdicts = VEGAS_RULE_SETS.map(
    (rules) => solvePosition(rules, positionOf(gameAt({ rules, deal: "5", moves: "" }))).verdict,
  );
  expect(verdicts).toEqual(["lost", "won"]);
  for (const rules of RULE_SETS.filter(({ game }) => game === "klondike")) {
    const answers = courseOf(rules).questions(rules).join(" ");
    expect(answers.includes("can always be won in Draw 1")).toBe(!limitsPasses(rules));
    expect(answers.includes("Five brought down")).toBe(rules.worryBack);
  }
});
