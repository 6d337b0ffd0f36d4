// A deadlock in words that a player can check on the board.
import { type Card, isRed, rankOf, showCard } from "../engine/cards.js";
import { fillsSpace, type Rules } from "../engine/rules.js";
import { listed } from "../text.js";
import { type Deadlock, type Link, needsOf, type Rival, type Stuck } from "./deadlock.js";

/** With more cards than this, their needs are told together. */
const TOLD_APART = 5;

const NUMBERS = "one two three four five six seven eight nine ten".split(" ");
const RANKS = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King".split(" ");

/** A paragraph that can stand alone, and then, if there are several cards, what they need. */
export function tellDeadlock(rules: Rules, deadlock: Deadlock): string[] {
  const [first] = deadlock as [Stuck];
  const needsSpace = deadlock.some((stuck) => wouldFillSpace(rules, stuck));
  const asides = showAsides(rules, deadlock);
  if (deadlock.length === 1 && !needsSpace) {
    const place = first.pile === "column" ? "under it" : "under it in the waste";
    const needs = `${showNeeds(rules, first)}, ${showAllLie(needsOf(first).length)} ${place}`;
    return [[`${showCard(first.card)} can never move. It needs ${needs}.`, ...asides].join(" ")];
  }
  const spaces = needsSpace ? ["Each column has one, so no column can be emptied."] : [];
  const details =
    deadlock.length > TOLD_APART
      ? [showTogether(rules, deadlock)]
      : deadlock.map((stuck) => `${showCard(stuck.card)} needs ${showNeeds(rules, stuck)}.`);
  return [[showStuck(deadlock), ...spaces, ...asides].join(" "), ...details];
}

export const showDeadlock = (rules: Rules, deadlock: Deadlock): string =>
  tellDeadlock(rules, deadlock).join(" ");

function showStuck(deadlock: Deadlock): string {
  const names = (part: Deadlock): string => showCards(part.map(({ card }) => card));
  const columns = deadlock.filter(({ pile }) => pile === "column");
  const talon = deadlock.slice(columns.length);
  if (talon.length === 0)
    return `${names(columns)} can never move: all that they need lies under them.`;
  const there = `${names(talon)} in the ${listed([...new Set(talon.map(({ pile }) => pile))], "and")}`;
  const stuck =
    columns.length > 0
      ? `${names(columns)} can never move. Nor can ${there}`
      : `${there} can never move`;
  return `${stuck}, so no other card before ${names(talon.slice(-1))} there ever comes to the top. All that they need is buried.`;
}

function showAllLie(count: number): string {
  if (count === 1) return "which lies";
  return count === 2 ? "and both lie" : `and all ${NUMBERS[count - 1] ?? count} lie`;
}

/** "8♦, 3♣, 2♠ (or else 7♠ takes 8♥) or a black Nine (to hold 8♥)". */
function showNeeds(rules: Rules, stuck: Stuck): string {
  const { own, further } = waysToLie(rules, stuck);
  return listed([...own, showCard(stuck.lower), ...further], "or");
}

function showTogether(rules: Rules, deadlock: Deadlock): string {
  const lowers = [...new Set(deadlock.map(({ lower }) => lower))].sort((a, b) => a - b);
  const ways = deadlock.map((stuck) => waysToLie(rules, stuck));
  const places = new Set([
    ...ways.flatMap(({ own }) => own),
    ...ways.flatMap(({ further }) => further),
  ]);
  const rising = `To go up, they need ${listed(lowers.map(showCard), "or")}.`;
  return places.size > 0
    ? `${rising} To move to another column, they need ${listed([...places], "or")}.`
    : rising;
}

/** What would take the card itself, and what would help in a longer way. */
function waysToLie(rules: Rules, stuck: Stuck): { own: string[]; further: string[] } {
  const { chain, rivals } = stuck;
  const space = wouldFillSpace(rules, stuck) ? ["an empty column"] : [];
  const [own = [], ...later] = chain.map((link) => (isPastKings(link) ? space : showBuried(link)));
  const further = [
    ...rivals.map((rival) => `${showCard(rival.lower)} (${showRivalry(rival, chain[0]!)})`),
    ...later.flatMap((hosts, at) =>
      hosts.length > 0 ? `${listed(hosts, "or")} (${showUse(chain, at + 1)})` : [],
    ),
  ];
  return { own, further };
}

function showBuried(link: Link): string[] {
  const { buried, gone } = link;
  const areAll = buried.length > 1 && gone.length + unburiedIn(link).length === 0;
  return areAll ? [anyOf(buried)] : buried.map(showCard);
}

function showRivalry({ card, on }: Rival, hosts: Link): string {
  if (on !== undefined) return `to get ${showCard(card)} off ${showCard(on)}`;
  const seats = unburiedIn(hosts);
  return `or else ${showCard(card)} takes ${seats.length > 1 ? `one ${kindOf(seats)}` : showCards(seats)}`;
}

/** What a later link's hosts are for: the loose cards of the last link that has had a mention. */
function showUse(chain: readonly Link[], at: number): string {
  let named = at - 1;
  while (named > 0 && chain[named]!.buried.length === 0) named--;
  const { loose } = chain[named]!;
  const { wanted } = chain[named + 1]!;
  const several = `${NUMBERS[wanted - 1]} ${kindOf(loose).replace("Six", "Sixe")}s`;
  const held = loose.length === 1 ? showCards(loose) : wanted === 1 ? anyOf(loose) : several;
  return `${named === at - 1 ? "to hold" : "to build down to"} ${held}`;
}

/** Why some hosts are of no use, though they are not buried. */
function showAsides(rules: Rules, deadlock: Deadlock): string[] {
  const gone = new Set(deadlock.flatMap(({ chain }) => chain.flatMap((link) => link.gone)));
  const lacksKing = deadlock.some(({ chain }) => chain.slice(1).some(isPastKings));
  return [
    ...(gone.size > 0 ? [`${showCards([...gone])} cannot come back from the foundations.`] : []),
    ...(lacksKing && rules.emptyColumnTakes === "none"
      ? ["No King can be laid out to build on."]
      : []),
  ];
}

function wouldFillSpace(rules: Rules, { card, chain }: Stuck): boolean {
  return fillsSpace(rules, chain.at(-2)?.loose[0] ?? card);
}

/** Whether these would be the hosts of a King, who has none. */
const isPastKings = (link: Link): boolean =>
  link.buried.length + link.gone.length + unburiedIn(link).length === 0;

const unburiedIn = ({ loose, ready }: Link): Card[] => [...loose, ...ready];

export const showCards = (cards: readonly Card[]): string => listed(cards.map(showCard), "and");

/** "red Eight", or "Eight" if they are of both colours. */
function kindOf(cards: readonly Card[]): string {
  const colour = cards.every(isRed) ? "red " : cards.some(isRed) ? "" : "black ";
  return colour + RANKS[rankOf(cards[0] as Card) - 1];
}

const anyOf = (cards: readonly Card[]): string => `a ${kindOf(cards)}`.replace(/^a E/, "an E");
