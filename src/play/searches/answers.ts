// The solver's answers in a player's words.
import type { Deadlock } from "../../analysis/deadlock.js";
import { tellDeadlock } from "../../analysis/deadlock-words.js";
import { lineLength, type Move } from "../../engine/moves.js";
import type { Position } from "../../engine/position.js";
import { unseenCards } from "../../engine/view.js";
import { counted, showChance } from "../../text.js";
import { type Game, playersView } from "../game/game.js";
import type { Hint, WayBack, WayToGo } from "./questions.js";

const UNSETTLED = "The solver could not tell in time. It may still be winnable.";
/** A longer one would hide too much of the table, so it leaves out what each card needs. */
const LONGEST_REASON = 240;

export function moveOf(hint: Hint): Move | undefined {
  if (hint.kind === "win") return hint.line[0];
  return "move" in hint ? hint.move : undefined;
}

/** What a hint says beside its move. */
export function showHint(game: Game, hint: Hint): string {
  switch (hint.kind) {
    case "win":
      return peeking(game);
    case "cards":
      return `No win is left, but ${counted(hint.cards, "card")} in all can go up. ${peeking(game)}`.trim();
    case "fair": {
      const cards = hint.cards === undefined ? "" : ` Expect about ${Math.round(hint.cards)} up.`;
      return `Chance of winning: ${showChance(hint.chance, hint.isProved)}.${cards}`;
    }
    case "lost":
      return game.moves.length === 0
        ? `This deal cannot be won, however it is played.${because(game, hint)}`
        : "No win is left from here.";
    case "no-way":
      return "Without peeking, no move seems to lead anywhere.";
    case "unsettled":
      return UNSETTLED;
  }
}

function because({ rules }: Game, { deadlock }: { readonly deadlock?: Deadlock }): string {
  if (!deadlock) return "";
  const paragraphs = tellDeadlock(rules, deadlock);
  const whole = paragraphs.join(" ");
  return ` ${whole.length > LONGEST_REASON ? paragraphs[0] : whole}`;
}

function peeking(game: Game): string {
  return unseenCards(playersView(game)).length > 0 ? "The solver sees the hidden cards." : "";
}

/** Whether the deal could be won, and which move lost it; or in a fair review, which move cost most. */
export function showReview(
  game: Game,
  way: WayBack,
  showMove: (before: Position, move: Move) => string,
): string {
  const { moves, positions, vegas } = game;
  switch (way.kind) {
    case "won":
      return "This position can still be won: there is no need to go back.";
    case "unsettled":
      return UNSETTLED;
    case "lost-from-start":
      return `This deal could not be won from the start: try a new one.${because(game, way)}`;
    case "unknown":
      return "The game is lost, and the solver could not tell whether it could ever be won.";
    case "no-fault":
      return "By what you could see, no move was a mistake.";
  }
  const index = moves.length - way.moves;
  const number = lineLength(moves.slice(0, index)) + 1;
  const show = (move: Move): string => showMove(positions[index] as Position, move);
  if (way.kind === "fault") {
    const [before, after] = [way.before, way.after].map(({ chance, cards, proved }) =>
      vegas ? cards.toFixed(1) : showChance(chance ?? 0, !!proved),
    );
    return `Move ${number} cut ${vegas ? "the cards to expect" : "your chance"} from ${before} to ${after}. Better: ${show(way.better)}.`;
  }
  if (!way.exact) return `The deal could be won, and was lost at move ${number} or later.`;
  return `The deal could be won, but move ${number} lost it: ${show(moves[index] as Move)}.${because(game, way)}`;
}

export function showWentBack(way: WayToGo): string {
  const place =
    way.kind === "fault"
      ? "where the better move was"
      : `${way.exact ? "the last" : "a"} position that can be won`;
  return `Went back ${counted(way.moves, "move")}, to ${place}.`;
}
