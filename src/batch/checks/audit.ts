import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { DECK_SIZE } from "../../engine/cards.js";
import type { Deal } from "../../engine/deals.js";
import { InputError } from "../../engine/errors.js";
import { parseLine } from "../../engine/formats/line.js";
import { describeIllegal, replay } from "../../engine/play.js";
import { cardsUp } from "../../engine/position.js";
import { between } from "../../engine/support.js";
import { DEFAULT_SEED, shuffled, Twister } from "../../engine/twister.js";
import { type Case, hasCount } from "../../report/checks/case.js";
import { RUN_FILES } from "../../runs/folder.js";
import { LINE_TABLES } from "../../runs/rows.js";
import { solutionsTable } from "../../runs/tables.js";
import { withGoal } from "../../solver/most-cards.js";
import { leastOf, mostOf } from "../../soundness/claim.js";
import { counted } from "../../text.js";
import { runAt } from "../verdicts.js";
import type { Baseline } from "./baseline.js";
import { type CaseOptions, positionOf, solveCases } from "./cases.js";

/** A signal is heard after each so many replays. */
const REPLAYS_AT_ONCE = 200;

/** The claims of one kind that were proved again, and those that were not settled. */
export interface Audited {
  readonly confirmed: number;
  readonly open: readonly Case[];
}

export interface Findings extends Audited {
  readonly counts: Audited;
  /** The lines that were replayed to a win, and the wins that have none. */
  readonly replayed: number;
  readonly withoutLine: number;
  readonly contradicted: readonly { readonly case: Case; readonly reason: string }[];
}

/** Part of a claim, as a game with a goal of its own, and the verdict that this must have. */
interface Question extends Case {
  readonly about: Case;
  /** What it means if the verdict is the other. */
  readonly otherwise: string;
}

/** Says of each in turn whether it is among so many, the same ones each time. */
function sampler(size: number, among: number): () => boolean {
  if (size >= among) return () => true;
  const chance = new Twister(DEFAULT_SEED);
  const order = shuffled(between(0, among - 1), (count) => chance.below(count));
  const chosen = new Set(order.slice(0, size));
  let next = 0;
  return () => chosen.has(next++);
}

/** Checks the claims of a run or a verdict file, and trusts none of the fast searches' losses. */
export class Audit {
  private readonly totals = { wins: 0, losses: 0, counts: 0 };
  private readonly contradicted: Findings["contradicted"][number][] = [];
  private readonly losses: Case[] = [];
  /** The counts to be checked, and whether each still needs a line. */
  private readonly counts = new Map<Case, boolean>();

  /** `sample` takes that many of the losses, and of the counts. */
  constructor(
    private readonly path: string,
    private readonly baseline: Baseline,
    private readonly sample = Number.POSITIVE_INFINITY,
  ) {
    for (const each of baseline.cases()) {
      if (each.verdict === "won") this.totals.wins++;
      if (each.verdict === "lost") this.totals.losses++;
      if (hasCount(each)) this.totals.counts++;
    }
  }

  get size(): number {
    const { wins, losses, counts } = this.totals;
    return wins + Math.min(losses, this.sample) + 2 * Math.min(counts, this.sample);
  }

  async run(options: CaseOptions): Promise<Findings> {
    let [lines, ofWins, replayed] = [0, 0, 0];
    for (const [each, line] of this.lines()) {
      if (options.signal?.aborted) break;
      const reason = this.faultIn(each, line, leastOf(each));
      if (reason) this.refute(each, reason);
      else if (this.counts.has(each)) this.counts.set(each, false);
      if (each.verdict === "won") {
        ofWins++;
        replayed += Number(!reason);
        options.onDone?.(1);
      }
      if (++lines % REPLAYS_AT_ONCE === 0) await setImmediate();
    }
    const withoutLine = this.totals.wins - ofWins;
    const ofLosses = this.losses.map(lossQuestion);
    const withCounts = [...this.counts.keys()];
    const ofCounts = [...this.counts].flatMap(([each, lacksLine]) =>
      countQuestions(each, lacksLine),
    );
    options.onDone?.(this.size - ofWins - ofLosses.length - ofCounts.length);
    const losses = await this.settle(this.losses, ofLosses, options);
    const counts = await this.settle(withCounts, ofCounts, options);
    return { ...losses, counts, replayed, withoutLine, contradicted: this.contradicted };
  }

  private async settle(
    claims: readonly Case[],
    questions: readonly Question[],
    options: CaseOptions,
  ): Promise<Audited> {
    const open = new Set<Case>();
    const wrong = new Set<Case>();
    for (const each of await solveCases(questions, this.baseline, options, "auditCases")) {
      if (each.now.verdict === "unsettled") open.add(each.about);
      else if (each.now.verdict !== each.verdict) {
        wrong.add(each.about);
        this.refute(each.about, each.otherwise);
      }
    }
    for (const each of wrong) open.delete(each);
    return { confirmed: claims.length - open.size - wrong.size, open: [...open] };
  }

  private refute(each: Case, reason: string): void {
    this.contradicted.push({ case: each, reason });
    this.counts.delete(each);
  }

  /**
   * Gives each line that is to show a win or a count, and takes the samples on the way. A run's lines are
   * read as they are written, one at a time, so that one cut short is a fault.
   */
  private *lines(): Generator<[Case, string]> {
    const takesLoss = sampler(this.sample, this.totals.losses);
    const takesCount = sampler(this.sample, this.totals.counts);
    const run = runAt(this.path);
    const kept = LINE_TABLES.findLast((name) => run?.info[name]);
    const lacking = new Map<Deal, Case>();
    for (const each of this.baseline.cases()) {
      const isSampled = each.verdict === "lost" && takesLoss();
      if (hasCount(each) && takesCount()) this.counts.set(each, true);
      const reason = this.faultOnItsFace(each);
      if (reason) this.refute(each, reason);
      else if (isSampled) this.losses.push(each);
      if (each.verdict !== "won" && (reason || !hasCount(each))) continue;
      if (each.line) yield [each, each.line];
      else if (kept === "lines" || (kept && each.verdict === "won")) lacking.set(each.deal, each);
    }
    if (!run || !kept) return;
    const table = solutionsTable(join(run.folder, RUN_FILES[kept]), run.info.rules.name);
    for (const { deal, line } of table.entries) {
      const each = lacking.get(deal);
      if (each && lacking.delete(deal)) yield [each, line];
    }
  }

  /** What a row shows against itself is always caught, in a sample or not. */
  private faultOnItsFace(each: Case): string | undefined {
    const { verdict, cards, line } = each;
    if (leastOf(each) > mostOf(each)) return `it is called ${verdict}, but its count is ${cards}`;
    if (verdict === "lost" && line && !this.faultIn(each, line, DECK_SIZE))
      return "it is called lost, but its own line wins";
    return undefined;
  }

  private faultIn(each: Case, line: string, cards: number): string | undefined {
    const start = positionOf(each, this.baseline.boards);
    try {
      const { position, illegal } = replay(each.rules, start, parseLine(line));
      if (illegal) return `in its line, ${describeIllegal(illegal)}`;
      const up = cardsUp(position);
      if (up >= cards) return undefined;
      return cards === DECK_SIZE
        ? `its line ends with ${counted(cards - up, "card")} not on the foundations`
        : `its count is ${cards}, but its line gets ${up} up`;
    } catch (error) {
      if (error instanceof InputError) return `its line cannot be read: ${error.message}`;
      throw error;
    }
  }
}

function lossQuestion(about: Case): Question {
  const otherwise = "it is called lost, but a line that wins it was found and replayed";
  return { ...about, about, otherwise };
}

/** A count says that its own number is a goal that can be reached, and if it is proved, that one more is not. */
function countQuestions(about: Case, lacksLine: boolean): Question[] {
  const { rules, cards = 0, proved } = about;
  const ask = (goal: number, verdict: "won" | "lost", but: string): Question => {
    const otherwise = `its count is ${cards}, but ${but}`;
    return { ...about, rules: withGoal(rules, goal), verdict, about, otherwise };
  };
  return [
    lacksLine && ask(cards, "won", "the second solver proves that no line gets so many up"),
    proved &&
      cards < DECK_SIZE &&
      ask(cards + 1, "lost", "a line that gets more up was found and replayed"),
  ].filter((question) => !!question);
}
