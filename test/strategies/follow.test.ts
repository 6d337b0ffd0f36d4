import { expect, test } from "vitest";
import { makeCard, UNSEEN } from "../../src/engine/cards.js";
import { dealPosition } from "../../src/engine/deals.js";
import { parseLine } from "../../src/engine/formats/line.js";
import { klondike, parseRules } from "../../src/engine/games.js";
import { legalMoves } from "../../src/engine/legality.js";
import { makeLine } from "../../src/engine/moves.js";
import { playLine } from "../../src/engine/play.js";
import { Twister } from "../../src/engine/twister.js";
import { cardsShownBy, unseenCards, withCardsHidden } from "../../src/engine/view.js";
import { adviseOn } from "../../src/strategies/advise.js";
import { FollowedGame } from "../../src/strategies/follow.js";

const typed = (cards) => cards.map(makeCard).join(" ");
const topsOf = ({ columns }) => columns.map(({ cards }) => cards.at(-1));

function opened(rules, number) {
  const start = dealPosition(rules, String(number));
  const game = new FollowedGame(rules);
  game.take(typed(topsOf(start)), []);
  return { start, game };
}

test.each(["klondike-draw1", "klondike-draw3", "klondike-draw3-passes3"])(
  "in %s, any moves and the cards that they show keep the board true",
  (name) => {
    const rules = parseRules(name);
    const chance = new Twister(3);
    for (let number = 1; number <= 8; number++) {
      let { start: position, game } = opened(rules, number);
      for (let turn = 0; turn < 60; turn++) {
        const unseen = unseenCards(game.view);
        const moves = legalMoves(rules, position);
        if (moves.length === 0) break;
        const move = chance.pick(moves);
        const shown = cardsShownBy(rules, position, move);
        const isNew = (card) => unseen.includes(card);
        const drawn = isNew(shown.at(-1)) ? shown.slice(-1 - 2 * chance.below(2)) : [];
        const named = move.kind === "draw" ? drawn : shown.filter(isNew);
        const isOwn = chance.below(2) === 0;
        if (isOwn) game.take(makeLine([move]), []);
        if (!isOwn || named.length > 0) game.take(typed(named), [move]);
        position = playLine(rules, position, [move]);
        const left = unseen.filter((card) => !named.includes(card));
        expect(game.view).toEqual(withCardsHidden(position, left));
      }
    }
  },
);

test("one who names only the top of each three is led to an end, and plays from the stock", () => {
  const rules = klondike(3);
  let played = 0;
  for (const number of [2, 3, 4]) {
    let { start: position, game } = opened(rules, number);
    for (let answers = 0; ; answers++) {
      expect(answers).toBeLessThan(80);
      const { plan } = adviseOn(rules, game.view, { budget: 500, seed: 1, cards: false });
      if (plan.length === 0) break;
      position = playLine(rules, position, plan);
      const unseen = unseenCards(game.view);
      const tops = [...topsOf(position), position.waste.at(-1)];
      game.take(typed(tops.filter((card) => unseen.includes(card))), plan);
    }
    played += 24 - position.stock.length - position.waste.length;
  }
  expect(played).toBeGreaterThan(15);
});

test("several moves are followed by their cards, in order, and each line can be undone", () => {
  const { start, game } = opened(klondike(3), 2);
  const before = game.view;
  const line = "8C-4 draw";
  game.take(line, []);
  expect([game.awaited, game.settledView]).toEqual([[5, "waste"], before]);
  const { columns, waste } = playLine(klondike(3), start, parseLine(line));
  game.take(
    typed([columns[5].cards.at(-1), ...waste])
      .replaceAll(" ", "")
      .toLowerCase(),
    [],
  );
  expect([game.awaited, game.view.waste]).toEqual([[], waste]);
  game.undo();
  game.take(`${makeCard(columns[5].cards.at(-1))} 7h`, []);
  expect(game.view.waste).toEqual([UNSEEN, UNSEEN, waste[2]]);
  game.undo();
  game.undo();
  expect(game.view).toEqual(before);
});

test.each([
  ["", /no card is named, and 3 turned up/],
  ["8D 4D", /that is 2 cards/],
  ["8D 4D 7X", /"7X" is not a card/],
  ["8D 4D 5H", /5H is on the board already/],
  ["8D 8D 7H", /8D cannot be in both places/],
  ["8D 4D ??", /on top cannot be unknown/],
  ["5H-3", /5H-3, is illegal/],
  ["draw 7H-6", /needs a card that is not on the board/],
  ["8C-4 9H-6", /needs a card that is not on the board/],
])("the slip %j changes nothing", (slip, cause) => {
  const { game } = opened(klondike(3), 2);
  const before = game.view;
  expect(() => game.take(slip, parseLine("draw"))).toThrow(cause);
  expect(game.view).toEqual(before);
});

test("a card that was known may be named again, but not as another", () => {
  const start = dealPosition(klondike(3), "2");
  const game = new FollowedGame(klondike(3), start);
  expect(() => game.take("4D", parseLine("draw"))).toThrow(/the plan shows none/);
  game.take("7H", parseLine("draw"));
  expect(typed(game.view.waste)).toBe("8D 4D 7H");
});
