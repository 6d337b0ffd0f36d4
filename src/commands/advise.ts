import type { Command } from "commander";
import { describeLine } from "../engine/describe.js";
import { makeLine, makeMove } from "../engine/moves.js";
import { isWon, type Position } from "../engine/position.js";
import type { Rules } from "../engine/rules.js";
import { DEFAULT_SEED } from "../engine/twister.js";
import { viewAfter } from "../engine/view.js";
import { adviceOf } from "../library/choices.js";
import { ADVICE_BUDGET, type Advice, adviseOn } from "../strategies/advise.js";
import type { Choice } from "../strategies/expert/choices.js";
import { budgetOption, seedOption, withExamples } from "./shared/options.js";
import { note, print, printJson, STOP_REMEDIES, showMove } from "./shared/output.js";
import { type PositionOptions, readGame, withPosition } from "./shared/position.js";

interface AdviseOptions extends PositionOptions {
  readonly budget: number;
  readonly seed?: number;
  readonly cards?: boolean;
  readonly json?: boolean;
}

export function register(program: Command): void {
  const command = withPosition(program.command("advise"))
    .description("give the best move that does not peek, for a board with ?? for unknown cards")
    .option("--cards", "play for the most cards up, as in a Vegas game")
    .addOption(budgetOption(ADVICE_BUDGET))
    .addOption(seedOption())
    .option("--json", "print the answer as JSON")
    .action(advise);
  withExamples(
    command,
    "advise klondike --draw 3 --board game.txt",
    'advise klondike 5 --vegas --cards --moves "draw"',
  );
}

function advise(game: string, number: string | undefined, options: AdviseOptions): void {
  const { budget, seed = DEFAULT_SEED, cards = false } = options;
  const { rules, deal, start, moves } = readGame(game, number, options, true);
  const view = viewAfter(rules, start, moves, deal === null);
  const advice = adviseOn(rules, view, { budget, seed, cards });
  if (options.json) {
    printJson({ game: rules.name, deal, ...adviceOf(advice, cards, (plan) => plan.map(makeMove)) });
    return;
  }
  print(...showAdvice(rules, view, advice, cards));
  if (advice.stoppedBy) note(STOP_REMEDIES[advice.stoppedBy]);
}

function showAdvice(rules: Rules, view: Position, advice: Advice, countsCards: boolean): string[] {
  const { plan, proved, choices, stoppedBy } = advice;
  const [move] = plan;
  if (isWon(view)) return ["the game is already won"];
  const unsettled = "not settled within the budget";
  if (!move) {
    if (stoppedBy) return [unsettled];
    if (countsCards) return ["no more cards can go up"];
    return [
      proved ? "no winning line from here, however the cards lie" : "found no way to a new card",
    ];
  }
  const showWorth = ({ chance, cards }: Choice): string =>
    `${showChance(chance)} to win${countsCards ? `, with ${cards.toFixed(1)} cards up on average` : ""}`;
  const outlook = {
    won: "it wins, however the cards lie",
    lost: `the game cannot be won; ${advice.cards.toFixed(1)} cards go up on average`,
    open: stoppedBy ? `${unsettled}, so this is a guess` : `about ${showWorth(advice)}`,
  }[proved ?? "open"];
  const steps = plan.length > 1 ? describeLine(rules, view, plan) : [];
  const others = choices.slice(1).map((other) => `  ${showWorth(other)}: ${makeLine(other.plan)}`);
  return [
    showMove(view, move),
    outlook,
    ...(steps.length > 0 ? ["", "The plan:", ...steps.map(({ text }) => `  ${text}`)] : []),
    ...(others.length > 0 ? ["", "Other plans:", ...others] : []),
  ];
}

/** An estimate is never shown as 0% or 100%. */
function showChance(chance: number): string {
  return `${Math.min(99, Math.max(1, Math.round(100 * chance)))}%`;
}
