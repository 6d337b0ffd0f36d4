// `advise --follow`: a line in, and the board and its advice out.

import { UNSEEN } from "../../engine/cards.js";
import { describeLine } from "../../engine/describe.js";
import { InputError } from "../../engine/errors.js";
import { makeText } from "../../engine/formats/text.js";
import { playLine } from "../../engine/play.js";
import { cardsUp, isWon, type Position } from "../../engine/position.js";
import type { Rules } from "../../engine/rules.js";
import { columnName } from "../../engine/setup.js";
import { cardsShownBy, unseenCards } from "../../engine/view.js";
import { readLines } from "../../files/read.js";
import { type Advice, adviseOn } from "../../strategies/advise.js";
import type { Thinking } from "../../strategies/expert/choices.js";
import { FollowedGame } from "../../strategies/follow.js";
import { printable, withCommas } from "../../text.js";
import { note, print, printJson } from "../shared/output.js";
import { stopOnSignals } from "../shared/workers.js";
import { adviceJson, showOutlook, showReason } from "./answer.js";

/** In characters. */
const LONGEST_LINE = 10_000;

export async function follow(
  rules: Rules,
  view: Position | undefined,
  thinking: Thinking,
  json: boolean,
): Promise<void> {
  const session = new Session(rules, new FollowedGame(rules, view), thinking, json);
  const signal = stopOnSignals();
  signal.addEventListener("abort", () => process.stdin.destroy());
  if (view || !json) session.answer();
  try {
    for await (const line of readLines(process.stdin, LONGEST_LINE)) {
      if (/^q(uit)?$/i.test(line?.trim() ?? "")) return session.quit();
      session.take(line);
      if (process.stdin.isTTY && session.isWon) return;
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  // A game that is cut off is no more lost than one that is left.
  if (!json) session.quit();
}

class Session {
  private advice!: Advice;

  constructor(
    private readonly rules: Rules,
    private readonly game: FollowedGame,
    private readonly thinking: Thinking,
    private readonly json: boolean,
  ) {
    this.think();
  }

  get isWon(): boolean {
    return isWon(this.game.view);
  }

  /** Undefined stands for a line that was too long. */
  take(line: string | undefined): void {
    try {
      if (line === undefined)
        throw new InputError(
          `the line is over the limit of ${withCommas(LONGEST_LINE)} characters: type fewer moves`,
        );
      const word = line.trim().toLowerCase();
      if (word === "board" || word === "b") return void this.answer(true);
      if (word === "undo" || word === "u") this.game.undo();
      else this.game.take(line, this.advice.plan);
      this.think();
      this.answer();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (this.json) printJson({ error: error.message });
      else note(printable(error.message));
    }
  }

  answer(withBoard = false): void {
    const { rules, game, advice, thinking } = this;
    const question = this.question();
    if (this.json) {
      const board = withBoard && { board: game.settledView ? makeText(game.settledView) : null };
      const more = { ...(question && { question }), ...board };
      printJson({ ...adviceJson(rules, null, advice, thinking.cards), ...more });
    } else if (question) {
      print(...(withBoard ? showBoard(game.view) : []), question);
    } else {
      const steps = describeLine(rules, game.view, advice.plan).map(({ text }) => `  ${text}`);
      const outlook = `${rules.title}: ${showOutlook(game.view, advice, thinking.cards)}`;
      print(
        "",
        ...showBoard(game.view),
        "",
        outlook,
        ...showReason(rules, game.view, advice),
        ...steps,
        ...(this.isWon ? [] : [this.prompt()]),
      );
    }
  }

  quit(): void {
    const view = this.game.settledView;
    if (this.json) this.answer(true);
    if (this.json || !view || isWon(view)) return;
    const known = unseenCards(view).length === 0 ? " --known" : "";
    note(`\nTo go on later, save this board, and give the same command --board FILE${known}:`);
    print(makeText(view));
  }

  private think(): void {
    const { rules, game, thinking } = this;
    this.advice = this.question()
      ? {
          plan: [],
          chance: null,
          cards: cardsUp(game.view),
          proved: null,
          choices: [],
          nodes: 0,
          stoppedBy: null,
        }
      : adviseOn(rules, game.view, thinking);
  }

  private question(): string | undefined {
    const { awaited, settledView } = this.game;
    if (!settledView)
      return `Type the ${awaited.length} face-up cards of your ${this.rules.title} deal, from the left, such as 5H 8S 10S:`;
    const places = awaited.map((place) => (place === "waste" ? "the waste" : columnName(place)));
    return places.length > 0 ? `Type what turned up in ${places.join(", and then ")}:` : undefined;
  }

  private prompt(): string {
    const { rules, game, advice } = this;
    const last = advice.plan.at(-1);
    if (!last) return "Type the moves that you make, or undo or quit:";
    const shown = cardsShownBy(rules, playLine(rules, game.view, advice.plan.slice(0, -1)), last);
    const isDraw = last.kind === "draw" && shown.length > 1;
    const reply = isDraw
      ? `type the ${shown.length} cards, the top one last`
      : "type the card that it shows";
    return `Play that and ${shown.includes(UNSEEN) ? reply : "press Enter"}; or type your own moves, undo or quit:`;
  }
}

/** With the columns numbered, as the plans name them. */
function showBoard(view: Position): string[] {
  const lines = makeText(view).replaceAll("<??>", "??").split("\n");
  const first = lines.length - view.columns.length;
  return lines.map((line, at) => (at < first ? line : `${at - first + 1}: ${line}`));
}
