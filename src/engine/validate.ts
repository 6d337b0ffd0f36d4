import { counted, quote } from "../text.js";
import {
  ACE,
  type Card,
  cardOf,
  DECK,
  DECK_SIZE,
  isWholeDeck,
  makeCard,
  rankOf,
  SUITS,
  suitOf,
  UNSEEN,
} from "./cards.js";
import { InputError } from "./errors.js";
import { USUAL_RULE_SETS } from "./games.js";
import type { Column, Position } from "./position.js";
import { buildsOn, limitsPasses, type Rules } from "./rules.js";
import {
  type MarkedColumn,
  type Pile,
  pileName,
  refusal,
  type Setup,
  SurplusError,
} from "./setup.js";

/**
 * The position that a setup describes, or an `InputError` that says why it cannot be right. If it may
 * be a view, its hidden cards may be `UNSEEN`.
 */
export function validate(rules: Rules, given: Setup, mayBeView = false): Position {
  const setup = withAcesUp(rules, given);
  checkColumnCount(rules, setup);
  checkPilesExist(rules, setup);
  checkCards(rules, setup, mayBeView);
  checkPileSizes(rules, setup);
  return {
    columns: setup.columns.map((column, index) => checkedColumn(rules, column, index)),
    stock: setup.stock?.cards ?? [],
    waste: setup.waste?.cards ?? [],
    reserve: setup.reserve?.cards ?? [],
    cells: setup.cells?.cards ?? [],
    foundations: SUITS.map((suit) => foundationHeight(setup.foundations, suit)),
    pass: checkedPass(rules, setup),
  };
}

/** Where the Aces start up, a board with no foundations need not list them. */
function withAcesUp({ layout }: Rules, setup: Setup): Setup {
  const { columns, stock, waste, reserve, cells, foundations } = setup;
  if (!layout.acesUp || size(foundations) > 0) return setup;
  const aces = SUITS.map((suit) => cardOf(ACE, suit));
  const piles = [...columns, stock, waste, reserve, cells];
  if (piles.some((pile) => pile?.cards.some((card) => aces.includes(card)))) return setup;
  return { ...setup, foundations: { name: pileName("foundations"), cards: aces } };
}

/** Reads "2", or "2 of 3" as the terminal game shows it. */
function checkedPass(rules: Rules, { pass }: Setup): number {
  if (!pass || !limitsPasses(rules)) return 1;
  const [, number, limit = rules.passes] = /^(\d+)(?: ?(?:of|\/) ?(\d+))?$/i.exec(pass.text) ?? [];
  const inRange = Number(number) >= 1 && Number(number) <= rules.passes;
  if (inRange && Number(limit) === rules.passes) return Number(number);
  const range = rules.passes === 1 ? "1" : `a number from 1 to ${rules.passes}`;
  const cause = `the pass cannot be ${quote(pass.text)} in ${rules.name}`;
  throw refusal(pass, `${cause}: give ${range}, or another --passes`);
}

const size = (pile: Pile | undefined): number => pile?.cards.length ?? 0;

/** A pile with cards in it that the game does not have. */
function foreignPile({ layout }: Rules, setup: Setup): Pile | undefined {
  const absent = [
    ...(layout.stock === 0 ? [setup.stock, setup.waste] : []),
    ...(layout.reserve === 0 ? [setup.reserve] : []),
    ...(layout.cells === 0 ? [setup.cells] : []),
  ];
  return absent.find((pile) => size(pile) > 0);
}

function checkColumnCount(rules: Rules, setup: Setup): void {
  const found = setup.columns.length;
  const wanted = rules.layout.heights.length;
  if (found === wanted) return;
  const count = `${counted(found, "column")}, and ${rules.gameTitle} has ${wanted}`;
  const other = USUAL_RULE_SETS.find(
    (game) => game.layout.heights.length === found && !foreignPile(game, setup),
  );
  if (other && USUAL_RULE_SETS.some(({ game }) => game === rules.game)) {
    const fix = `give ${other.game} as the game`;
    throw new InputError(`this looks like a ${other.gameTitle} board: it has ${count}; ${fix}`);
  }
  const fix = found < wanted ? "list every column, the empty ones too" : "list each column once";
  const isSurplus = [rules, ...USUAL_RULE_SETS].every(
    ({ layout }) => layout.heights.length < found,
  );
  const place = { textLine: setup.columns[wanted]?.line };
  throw new (isSurplus ? SurplusError : InputError)(`the board has ${count}: ${fix}`, place);
}

function checkPilesExist(rules: Rules, setup: Setup): void {
  const pile = foreignPile(rules, setup);
  if (!pile) return;
  const cause = `there are cards in ${pile.name}, which ${rules.gameTitle} does not have`;
  throw refusal(pile, `${cause}: check the label and the game`);
}

function checkCards(rules: Rules, setup: Setup, mayBeView: boolean): void {
  const { columns, stock, waste, reserve, cells, foundations } = setup;
  const piles = [foundations, stock, waste, reserve, cells, ...columns].filter(
    (pile) => pile !== undefined,
  );
  const listed = ([] as Card[]).concat(...piles.map(({ cards }) => cards));
  if (isWholeDeck(listed as (Card | undefined)[])) return;
  piles.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  for (const pile of piles) checkUnseen(rules, setup, pile, mayBeView);
  const hasUnseen = listed.includes(UNSEEN);
  const missing = hasUnseen ? [] : DECK.filter((card) => !listed.includes(card));
  const absence = `${missing.map(makeCard).join(" ")} ${missing.length > 1 ? "are" : "is"} missing`;
  const homes = new Map<Card, Pile>();
  for (const pile of piles) {
    for (const card of pile.cards.filter((each) => each !== UNSEEN)) {
      const home = homes.get(card);
      if (home) {
        const first = home.line === undefined ? home.name : `${home.name} (line ${home.line})`;
        const places = home === pile ? pile.name : `${first} and in ${pile.name}`;
        const fix =
          missing.length > 0
            ? `, and ${absence}: correct one`
            : `: ${hasUnseen ? "correct" : "remove"} one`;
        throw refusal(pile, `${makeCard(card)} appears twice, in ${places}${fix}`);
      }
      homes.set(card, pile);
    }
  }
  if (listed.length === DECK_SIZE) return;
  if (!mayBeView || !rules.layout.faceDown) {
    throw new InputError(`${absence}: a board must list all 52 cards`);
  }
  const fix =
    "list all 52, with one ?? for each unknown card of the columns, the stock and the waste";
  throw new InputError(`the board has ${counted(listed.length, "card")}: ${fix}`);
}

function checkUnseen(rules: Rules, setup: Setup, pile: Pile, mayBeView: boolean): void {
  if (!pile.cards.includes(UNSEEN)) return;
  const cause = `${quote(pile.unknown ?? makeCard(UNSEEN))} in ${pile.name} is an unknown card`;
  if (!rules.layout.faceDown || pile === setup.foundations) {
    throw refusal(pile, `${cause}, where none is hidden: name it`);
  }
  if (!mayBeView) {
    throw refusal(pile, `${cause}, and a proof needs every card: name it, or use advise`);
  }
  if (pile === setup.stock || pile.cards.at(-1) !== UNSEEN) return;
  throw refusal(pile, `${cause}, and is on top: name the top card, and list it last`);
}

function checkPileSizes({ layout, gameTitle }: Rules, setup: Setup): void {
  const { stock, waste, reserve, cells } = setup;
  const check = (name: string, pile: Pile | undefined, count: number, dealt: number): void => {
    if (count <= dealt) return;
    const cause = `there are ${count} cards in ${name}, and ${gameTitle} deals only ${dealt} there`;
    throw refusal(pile ?? {}, `${cause}: move the rest to where they belong`);
  };
  const talon = size(waste) > 0 ? "the stock and the waste" : "the stock";
  check(talon, stock ?? waste, size(stock) + size(waste), layout.stock);
  check("the reserve", reserve, size(reserve), layout.reserve);
  if (size(cells) <= layout.cells) return;
  const cause = `there are ${size(cells)} cards in the cells, and ${gameTitle} has ${counted(layout.cells, "cell")}`;
  throw refusal(cells ?? {}, `${cause}: move the rest to where they belong`);
}

function foundationHeight(foundations: Pile | undefined, suit: number): number {
  const cards = foundations?.cards.filter((card) => suitOf(card) === suit) ?? [];
  const stray = cards.find((card) => rankOf(card) > cards.length);
  if (stray === undefined) return cards.length;
  const cause = `${makeCard(stray)} is on the foundations without every lower card of its suit`;
  throw refusal(foundations ?? {}, `${cause}: list each suit from its Ace upwards`);
}

/** An unknown card is face down without a mark. */
function checkedColumn(rules: Rules, given: MarkedColumn, index: number): Column {
  const column = given.cards.includes(UNSEEN)
    ? {
        ...given,
        marks: given.cards.map((card, row) => card === UNSEEN || given.marks[row] === true),
      }
    : given;
  const fault = rules.layout.faceDown
    ? whyNotDealtDown(rules, column, index)
    : whyNotUp(rules, column);
  if (fault !== undefined) throw refusal(column, fault);
  return { cards: column.cards, faceDown: column.marks.lastIndexOf(true) + 1 };
}

function whyNotUp(rules: Rules, { cards, marks, name }: MarkedColumn): string | undefined {
  const card = cards[marks.indexOf(true)];
  if (card === undefined) return undefined;
  return `${makeCard(card)} in ${name} is face down: in ${rules.gameTitle} every card is face up`;
}

/** A column that was dealt face down is always some of those cards under one face-up run. */
function whyNotDealtDown(rules: Rules, column: MarkedColumn, index: number): string | undefined {
  const { cards, marks, name } = column;
  const at = (place: number): string => makeCard(cards[place] as Card);
  const faceDown = marks.lastIndexOf(true) + 1;
  const firstUp = marks.indexOf(false);
  if (firstUp >= 0 && firstUp < faceDown) {
    const down = at(marks.indexOf(true, firstUp));
    return `face-down ${down} lies on face-up ${at(firstUp)} in ${name}: list the bottom card first, and mark every face-down card`;
  }
  if (faceDown > 0 && faceDown === cards.length) {
    return `${at(faceDown - 1)} is face down on top of ${name}: a top card is always face up`;
  }
  const dealt = Math.max(0, (rules.layout.heights[index] as number) - 1);
  if (faceDown > dealt) {
    return `${name} has ${counted(faceDown, "face-down card")}, and is dealt ${dealt}: list the columns from left to right${rules.layout.diagonal ? ", the one dealt shortest first" : ""}`;
  }
  const misfit = cards.findIndex(
    (card, place) => place > faceDown && !buildsOn(rules, card, cards[place - 1] as Card),
  );
  if (misfit < 0) return undefined;
  return `${at(misfit)} does not build on face-up ${at(misfit - 1)} in ${name}: check their order, and mark every face-down card`;
}
