import { InputError } from "../../engine/errors.js";
import { whyIllegal } from "../../engine/legality.js";
import { type Line, type Move, makeLine, makeMove } from "../../engine/moves.js";
import { counted } from "../../text.js";
import { findGame, type Launch, sameCards, typedDeal, type WantedGame } from "../dealer.js";
import { finishingLine, safeLine } from "../game/endings.js";
import {
  type Game,
  hasBegun,
  isOver,
  isPaid,
  positionOf,
  restarted,
  rewound,
  variantOf,
  withHelp,
  withMove,
  withMoves,
} from "../game/game.js";
import { showRules } from "../game/rulebook.js";
import type { Settings } from "../game/settings.js";
import {
  GOAL,
  PAID,
  plainly,
  showBoard,
  showNoneSafe,
  showPast,
  showScoreLine,
  showStatistics,
  showStuck,
  showWin,
  withLetters,
} from "../game/words.js";
import { moveOf, showHint, showReview, showWentBack } from "../searches/answers.js";
import {
  askHere,
  findHint,
  findWayBack,
  type Hint,
  hintRequest,
  playedIn,
  type WayBack,
} from "../searches/questions.js";
import { movesIn, parseSetting, showSettings } from "./input.js";

const HELP = [
  "Moves: 7H-F to a foundation, 9D-3 to column 3, 9D alone to its best place, draw, redeal.",
  "By piles: 5 3 from column 5 to 3, w 3 from the waste, 5 f to a foundation. d draws or redeals.",
  "hint, undo, redo, safe (sends up every safe card): or h, u, r, s. Unless fair-hints is on,",
  "hint, review (which move lost) and back (goes there) see the hidden cards. solve always does.",
  "board, score, new, winnable, daily, deal 5, resume (leaves the daily deal), restart,",
  "rules, settings, statistics, help, quit.",
];

const SHORT_FORMS: ReadonlyMap<string, string> = new Map([
  ["h", "hint"],
  ["u", "undo"],
  ["r", "redo"],
  ["s", "safe"],
  ["v", "review"],
  ["?", "help"],
  ["set", "settings"],
]);

/** The game for scripts and screen readers: a line in, some lines out. */
export class LineGame {
  private lastHeard = performance.now();
  private settings: Settings;

  /** A person is told more than a script, which may count on the lines that it gets. */
  private constructor(
    private readonly launch: Launch,
    private game: Game,
    private readonly isPerson: boolean,
  ) {
    this.settings = launch.settings;
  }

  static async open(launch: Launch, isPerson = false): Promise<LineGame> {
    const game = await findGame(launch, askHere);
    launch.profile.open(game);
    return new LineGame(launch, game, isPerson);
  }

  greeting(): string[] {
    const { game } = this;
    const isNew = this.isPerson && game.standing?.isFirst && !hasBegun(game);
    return [
      ...this.advanceTo(game),
      ...(isNew ? [`${GOAL} Type rules to see how.`] : []),
      ...this.past(),
      "Type a move, hint, undo, help or quit.",
    ];
  }

  /** Undefined when the player quits. */
  async replyTo(text: string): Promise<string[] | undefined> {
    const now = performance.now();
    if (!isOver(this.game) && this.game.moves.length > 0) {
      this.game = { ...this.game, ms: this.game.ms + now - this.lastHeard };
    }
    this.lastHeard = now;
    const [word = "", ...rest] = text.trim().toLowerCase().split(/\s+/);
    if (rest.length === 0 && ["quit", "q", "exit"].includes(word)) return undefined;
    try {
      const reply =
        rest.length > 0 ? this.obeyWith(word, rest) : this.obey(SHORT_FORMS.get(word) ?? word);
      return (await reply) ?? this.move(movesIn(this.game, text));
    } catch (error) {
      if (error instanceof InputError) return [`${plainly(error.message)}; or type help`];
      throw error;
    }
  }

  private async obey(word: string): Promise<string[] | undefined> {
    const { game, settings } = this;
    switch (word) {
      case "help":
        return HELP;
      case "rules":
        return showRules(game.rules, game.vegas);
      case "board":
        return this.board();
      case "score":
        return [showScoreLine(game, settings)[0] ?? "This game is not scored."];
      case "settings":
        return showSettings(settings);
      case "statistics":
        return showStatistics(this.launch.profile.statistics());
      case "hint":
      case "solve":
        return isOver(game) ? [showWin(game)] : this.hint(word);
      case "review":
      case "back":
        return isOver(game) ? [showWin(game)] : this.review(word);
      case "safe": {
        const line = safeLine(game.rules, positionOf(game));
        return line.length > 0 ? this.move(line) : [showNoneSafe(game)];
      }
      case "undo":
        if (game.moves.length === 0) return ["There is no move to undo."];
        return isPaid(game) ? [PAID] : this.show(rewound(game, game.moves.length - 1));
      case "redo":
        if (game.undone.length === 0) return ["There is no move to redo."];
        return this.show(withMove(game, game.undone[0] as Move));
      case "restart":
        return isPaid(game) ? this.deal(sameCards(game)) : this.advanceTo(restarted(game));
      case "new":
      case "winnable":
      case "daily":
      case "resume":
        return this.deal({ ...variantOf(game), kind: word });
      default:
        return undefined;
    }
  }

  private async obeyWith(word: string, rest: readonly string[]): Promise<string[] | undefined> {
    const { profile } = this.launch;
    if (word === "deal") return this.deal(typedDeal(this.game, rest.join(" ")));
    if (word !== "set") return undefined;
    const change = parseSetting(rest);
    this.settings = { ...this.settings, ...change };
    profile.attempt(() => profile.prefer(change));
    return [...showSettings(this.settings).slice(0, -1), ...(this.finish(this.game) ?? [])];
  }

  private async deal(wanted: WantedGame): Promise<string[]> {
    const { profile } = this.launch;
    const dealt = await findGame({ profile, settings: this.settings, wanted }, askHere);
    profile.attempt(() => profile.open(dealt));
    return [...this.advanceTo(dealt), ...this.past()];
  }

  private past(): string[] {
    return this.isPerson ? showPast(this.game) : [];
  }

  /** Plays up to the first illegal move. A script's moves after a win, or a finish, are passed over. */
  private move(line: Line): string[] {
    let { game } = this;
    const complaints: string[] = [];
    for (const move of line) {
      if (isOver(game)) break;
      const reason = whyIllegal(game.rules, positionOf(game), move);
      if (reason) {
        complaints.push(`${makeMove(move)} is illegal: ${plainly(reason)}`);
        break;
      }
      game = withMove(game, move);
    }
    return game === this.game ? complaints : [...this.advanceTo(game), ...complaints];
  }

  private hint(word: "hint" | "solve"): string[] {
    const { rules, proof } = this.game;
    const isFair = word === "hint" && this.settings.fairHints;
    const hint: Hint =
      proof && !isFair
        ? { kind: "win", line: proof }
        : findHint(rules, hintRequest(this.game, isFair), {});
    const words = withLetters(showHint(this.game, hint));
    if (hint.kind === "unsettled") return [words];
    this.keep({ ...withHelp(this.game), ...(hint.kind === "win" && { proof: hint.line }) });
    if (hint.kind === "win" && word === "solve") {
      return [`Solution: ${makeLine(hint.line)}`, ...this.show(withMoves(this.game, hint.line))];
    }
    const move = moveOf(hint);
    if (move) {
      const isSaid = words !== "" && (this.isPerson || hint.kind !== "win");
      return [`Hint: ${makeMove(move)}`, ...(isSaid ? [words] : [])];
    }
    if (hint.kind !== "lost") return [words];
    return this.game.moves.length === 0
      ? [`${words} Type winnable for one that can.`]
      : [
          `No win is left from here: it is time to undo. Type ${isFair ? "review to look for a mistake" : "back for the last winnable position"}.`,
        ];
  }

  private review(word: "review" | "back"): string[] {
    const way = findWayBack(this.game.rules, playedIn(this.game, this.settings.fairHints), {});
    if (way.kind !== "unsettled") this.keep(withHelp(this.game));
    if (word === "review" || !("moves" in way)) return [this.showReview(way)];
    const { game } = this;
    return [showWentBack(way), ...this.show(rewound(game, game.moves.length - way.moves))];
  }

  private showReview(way: WayBack): string {
    const review = withLetters(showReview(this.game, way, (_, move) => makeMove(move)));
    return "moves" in way ? `${review} Type back to undo ${counted(way.moves, "move")}.` : review;
  }

  private advanceTo(game: Game): string[] {
    return this.finish(game) ?? this.show(game);
  }

  /** Finishes the game, if it is time to. */
  private finish(game: Game): string[] | undefined {
    const line = this.settings.autoComplete && finishingLine(game.rules, positionOf(game));
    return line ? [`Finishing: ${makeLine(line)}`, ...this.show(withMoves(game, line))] : undefined;
  }

  private keep(game: Game): void {
    const { profile } = this.launch;
    this.game = game;
    profile.attempt(() => profile.save(game));
  }

  private board(): string[] {
    const { game } = this;
    const score = this.isPerson || game.vegas ? showScoreLine(game, this.settings) : [];
    return [...showBoard(game), ...score];
  }

  private show(game: Game): string[] {
    this.keep(game);
    if (isOver(game)) {
      this.game = { ...game, helped: this.launch.profile.isHelped(game) };
      return [...this.board(), showWin(this.game)];
    }
    const stuck = showStuck(game);
    if (!stuck) return this.board();
    const way =
      (this.isPerson || game.vegas) &&
      findWayBack(game.rules, playedIn(game, this.settings.fairHints), {});
    return [...this.board(), stuck, ...(way ? [this.showReview(way)] : [])];
  }
}
