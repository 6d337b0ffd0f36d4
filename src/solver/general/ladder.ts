import { DECK_SIZE } from "../../engine/cards.js";
import type { Meter } from "../search/meter.js";
import { type Board, CardSet } from "./board.js";
import { Digging, type Rung } from "./digging.js";
import type { Game } from "./game.js";
import { LOST, Verdicts, WON } from "./verdicts.js";

/** Most deals are settled in fewer nodes than this, and sooner without the digging game. */
const DIGGING_FROM = 200;
/** For each node of the search, how many the next rung may take, and the last that was won may waste. */
const CLIMBING_SHARE = 1;
const WASTED_SHARE = 0.1;
const HASTY_SHARE = 1000;
/** Where runs move and no place takes any card, the top rung is nearly the real game, and is much quicker. */
const CRAMPED_CLIMBING = 8;
/** A turn that ends with no verdict loses the work on its open path, so a turn is much longer than that. */
const TURN = 1000;

/** Each keeps all that the one before does. */
const RUNGS: readonly Rung[] = [
  { lowestRank: 11, places: 3, soldFrom: 11 },
  { lowestRank: 8, places: 3, soldFrom: 11 },
  { lowestRank: 1, places: 3, soldFrom: 11 },
  { lowestRank: 1, places: 6, soldFrom: 9 },
  { lowestRank: 1, places: 9, soldFrom: 7 },
  { lowestRank: 1, places: 15, soldFrom: 7 },
  { lowestRank: 1, places: 24, soldFrom: 1 },
  { lowestRank: 1, places: DECK_SIZE, soldFrom: 1 },
];

const tables = RUNGS.map(() => new Verdicts());

/**
 * Digging games that keep ever more of the real one. The start is tried in each until one loses it, and
 * each other position in the hardest that has won the start. They take turns with the real search.
 */
export class Ladder {
  private readonly rungs: Rung[] = [];
  private won: Digging | undefined;
  private next: Digging | undefined;
  private readonly diggingFrom: number;
  private readonly climbingShare: number;
  private readonly wastedShare: number;
  private height = 0;
  private turns = 0;
  private climbed = 0;
  private wasted = 0;
  private readonly start = new CardSet();
  private readonly startWaste: number;

  /** The board is at the start. */
  constructor(
    private readonly game: Game,
    private readonly meter: Meter,
    { unmoved, waste }: Board,
  ) {
    Object.assign(this.start, unmoved);
    this.startWaste = waste;
    // A digging game has no limit on passes, so in Draw 1 the talon's order is nothing to it.
    const ordered = game.draw > 1 ? game.talon.length : 0;
    const outside = game.talon.length + game.reserve.length;
    for (const rung of RUNGS) {
      const places = Math.min(rung.places, ordered);
      this.rungs.push({ ...rung, places });
      const keepsAll = places === outside || (places === ordered && rung.soldFrom === 1);
      if (rung.lowestRank === 1 && keepsAll) break;
    }
    const isCramped = game.movesRuns && game.cells === 0 && !game.floorTakesAny;
    this.diggingFrom = meter.unlessHasty(DIGGING_FROM);
    this.climbingShare = meter.unlessHasty(
      CLIMBING_SHARE * (isCramped ? CRAMPED_CLIMBING : 1),
      HASTY_SHARE,
    );
    this.wastedShare = meter.unlessHasty(WASTED_SHARE, HASTY_SHARE);
  }

  /** Call once for each node of the search. */
  losesStart(): boolean {
    const { game, meter, height } = this;
    if (++this.turns <= this.diggingFrom || this.climbed > this.turns * this.climbingShare)
      return false;
    const rung = this.rungs[height];
    if (!rung) return false;
    this.next ??= new Digging(game, meter, tables[height]!, rung, this.won);
    this.next.shuffle(this.turns);
    const before = meter.nodes;
    const verdict = this.next.judge(this.start, this.startWaste, before + TURN);
    this.climbed += meter.nodes - before;
    if (verdict === WON) {
      this.won = this.next;
      this.next = undefined;
      this.height++;
    }
    return verdict === LOST;
  }

  /** Whether the top rung has found a win from here. It searches nothing. */
  favours({ unmoved, waste }: Board): boolean {
    return this.height === this.rungs.length && this.won!.judge(unmoved, waste, 0) === WON;
  }

  loses({ unmoved, waste }: Board): boolean {
    const { won, meter } = this;
    if (!won) return false;
    const before = meter.nodes;
    const turn = this.wasted > this.turns * this.wastedShare ? 0 : TURN;
    const verdict = won.judge(unmoved, waste, before + turn);
    if (verdict !== LOST) this.wasted += meter.nodes - before;
    return verdict === LOST;
  }
}
