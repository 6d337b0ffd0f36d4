import { parseCard } from "../engine/cards.js";
import { InputError } from "../engine/errors.js";
import { parseLine } from "../engine/formats/line.js";
import { whyIllegal } from "../engine/legality.js";
import { type Line, type Move, makeLine, makeMove } from "../engine/moves.js";
import { type Ask, answer } from "./adviser/questions.js";
import { Dealer, type Launch } from "./dealer.js";
import { bestMove, whyNoMove } from "./game/choices.js";
import { finishingLine } from "./game/endings.js";
import {
  type Game,
  isOver,
  positionOf,
  restarted,
  rewound,
  startOf,
  withMove,
  withMoves,
} from "./game/game.js";
import {
  LOST,
  showBoard,
  showStatistics,
  showStuck,
  showWayBack,
  showWin,
  UNSETTLED,
} from "./game/words.js";

const HELP = [
  "Moves: 7H-F to a foundation, 9D-3 to column 3, 9D alone to its best place, draw, redeal.",
  "hint, undo, redo, back (to the last winnable position), solve (plays the solution out),",
  "board, new, winnable, daily, restart, statistics, help, quit.",
];

const askHere: Ask = async (topic, rules, given) => answer(topic, rules, given);

/** The game for scripts and screen readers: a line in, some lines out. */
export class LineGame {
  private lastHeard = performance.now();

  private constructor(
    private readonly launch: Launch,
    private game: Game,
  ) {}

  static async open(launch: Launch): Promise<LineGame> {
    const game = await new Dealer(launch.profile, askHere).fill(launch.order, launch.settings);
    launch.profile.open(game);
    return new LineGame(launch, game);
  }

  greeting(): string[] {
    return [...this.advanceTo(this.game), "Type a move, hint, undo, help or quit."];
  }

  /** Undefined when the player quits. */
  async replyTo(text: string): Promise<string[] | undefined> {
    const now = performance.now();
    if (!isOver(this.game) && this.game.moves.length > 0) {
      this.game = { ...this.game, ms: this.game.ms + now - this.lastHeard };
    }
    this.lastHeard = now;
    const word = text.trim().toLowerCase();
    if (word === "quit" || word === "q" || word === "exit") return undefined;
    try {
      return (await this.obey(word)) ?? this.move(text);
    } catch (error) {
      if (error instanceof InputError) return [`${error.message}; or type help`];
      throw error;
    }
  }

  private async obey(word: string): Promise<string[] | undefined> {
    const { game } = this;
    const { profile, settings } = this.launch;
    switch (word) {
      case "help":
      case "?":
        return HELP;
      case "board":
        return showBoard(game);
      case "statistics":
        return showStatistics(profile.statistics());
      case "hint":
        return this.withProof((proof) => [`Hint: ${makeLine(proof.slice(0, 1))}`]);
      case "solve":
        return this.withProof((proof) => [
          `Solution: ${makeLine(proof)}`,
          ...this.show({ ...withMoves(game, proof), playedOut: true }),
        ]);
      case "undo":
        if (game.moves.length === 0) return ["There is no move to undo."];
        return this.show(rewound(game, game.moves.length - 1));
      case "redo":
        if (game.undone.length === 0) return ["There is no move to redo."];
        return this.show(withMove(game, game.undone[0] as Move));
      case "back": {
        const way = answer("wayBack", game.rules, { start: startOf(game), moves: game.moves });
        const board =
          way.kind === "undo" && this.show(rewound(game, game.moves.length - way.moves));
        return [showWayBack(way), ...(board || [])];
      }
      case "restart":
        return this.advanceTo(restarted(game));
      case "new":
      case "winnable":
      case "daily": {
        const order = { kind: word, rules: game.rules };
        const dealt = await new Dealer(profile, askHere).fill(order, settings);
        profile.attempt(() => profile.open(dealt));
        return this.advanceTo(dealt);
      }
      default:
        return undefined;
    }
  }

  /** Plays up to the first illegal move. A script's moves after a win, or a finish, are passed over. */
  private move(text: string): string[] {
    let { game } = this;
    const complaints: string[] = [];
    for (const move of this.movesIn(text)) {
      if (isOver(game)) break;
      const reason = whyIllegal(game.rules, positionOf(game), move);
      if (reason) {
        complaints.push(`${makeMove(move)} is illegal: ${reason}`);
        break;
      }
      game = withMove(game, move);
    }
    return game === this.game ? complaints : [...this.advanceTo(game), ...complaints];
  }

  private movesIn(text: string): Line {
    const card = parseCard(text.trim());
    if (card === undefined) return parseLine(text);
    const { rules } = this.game;
    const move = bestMove(rules, positionOf(this.game), card);
    if (move) return [move];
    throw new InputError(whyNoMove(rules, positionOf(this.game), card));
  }

  private withProof(use: (proof: Line) => string[]): string[] {
    const { game } = this;
    if (isOver(game)) return [showWin(game)];
    if (game.proof) return use(game.proof);
    const outcome = answer("hint", game.rules, positionOf(game));
    if (outcome.verdict === "unsettled") return [UNSETTLED];
    if (outcome.verdict === "lost") return [`${LOST} Type back for the last winnable position.`];
    this.game = { ...game, proof: outcome.line };
    return use(outcome.line);
  }

  /** Finishes the game if it is time to. */
  private advanceTo(game: Game): string[] {
    const finish = this.launch.settings.autoComplete && finishingLine(game.rules, positionOf(game));
    if (!finish) return this.show(game);
    return [`Finishing: ${makeLine(finish)}`, ...this.show(withMoves(game, finish))];
  }

  private show(game: Game): string[] {
    const { profile } = this.launch;
    this.game = game;
    profile.attempt(() => profile.save(game));
    const ending = isOver(game) ? showWin(game) : showStuck(game);
    return [...showBoard(game), ...(ending ? [ending] : [])];
  }
}
