import { makeCard } from "../../engine/cards.js";
import { describeMove } from "../../engine/describe.js";
import { type Move, makeMove, parseMove } from "../../engine/moves.js";
import { play } from "../../engine/play.js";
import type { Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { positionOf } from "../game/game.js";
import { courseOf } from "./course.js";
import { boardAt, gameAt, type Scene, solveAt } from "./lessons.js";
import type { Page } from "./page.js";

/** A page for each move of an opening, with the board before it, and one to end on. */
export function guidePages(asked: Rules): Page[] {
  const { guides } = courseOf(asked);
  const { rules, deal, steps } = guides.find(({ rules }) => rules.draw === asked.draw) ?? guides[0];
  const sceneAfter = (count: number): Scene => {
    const moves = steps.slice(0, count).map(([move]) => move);
    return { rules, deal, moves: moves.join(" ") };
  };
  const title = `A first game of ${rules.title}`;
  const legend = `This guide plays the opening of deal ${deal}. On the board, each numbered row is a column, and its last card is the one that is free to move.`;
  const movePages = steps.map(([notation, why], index): Page => {
    const scene = sceneAfter(index);
    const move = parseMove(notation) as Move;
    const before = positionOf(gameAt(scene));
    const words =
      move.kind === "draw" ? "Draw" : `${describeMove(before, move)} (${makeMove(move)})`;
    const text = [why, ...whatShows(before, play(rules, before, move), move)].join(" ");
    return {
      title: `${title}: move ${index + 1} of ${steps.length}`,
      blocks: [
        { ...boardAt(scene, notation), ...(index === 0 && { legend }) },
        { heading: words, text },
      ],
    };
  });
  const end = sceneAfter(steps.length);
  const blocks = [
    boardAt(end),
    { text: "The game can be won from here. Play the deal yourself, or see one way to finish:" },
    { command: `solitaire play ${rules.name} ${deal}` },
    solveAt(end),
  ];
  const caution = `No guide is written for ${asked.title}. This one plays ${rules.title}, and what it says of winning and losing holds for those rules.`;
  const preface = rules.name === asked.name ? [] : [{ title, blocks: [{ text: caution }] }];
  return [...preface, ...movePages, { title: `${title}: over to you`, blocks }];
}

/** The card, if any, that a move brings into view. */
function whatShows(before: Position, after: Position, move: Move): string[] {
  if (move.kind === "draw") return after.waste.slice(-1).map((c) => `Up comes the ${makeCard(c)}.`);
  return after.columns
    .filter(({ faceDown }, index) => faceDown !== before.columns[index]?.faceDown)
    .flatMap(({ cards }) => cards.slice(-1))
    .map((card) => `The ${makeCard(card)} turns over.`);
}
