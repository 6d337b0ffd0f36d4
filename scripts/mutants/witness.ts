// Looks for a position that a mutant gets wrong. Unlike a thorough check it has the sound search to compare
// with, and so can climb among the positions on which the two take different numbers of nodes.
import { dealPosition, MAX_DEAL } from "../../src/engine/deals.js";
import type { Position } from "../../src/engine/position.js";
import { shuffled, Twister } from "../../src/engine/twister.js";
import {
  type Answer,
  answerOf,
  type Claim,
  contradicts,
  type Manner,
} from "../../src/soundness/claim.js";
import { climb, searchOfClimb } from "../../src/soundness/climb.js";
import { Examiner } from "../../src/soundness/examiner.js";
import { changed } from "../../src/soundness/positions.js";
import { rulesFor } from "../../src/soundness/random-rules.js";
import type { Probe } from "./mutants.js";

/** Not that of `check --thorough`, which is to be measured. */
const SEED = 2;
const CLIMBS = 1500;
const KEPT_A_CLIMB = 6;
const DEALS = 300;
const MOST_NODES = 1500;
const STEPS_A_LEAD = 200;
const SLACK = 20;
/** A position is kept if its score is this share of the last. */
const EASING = 0.7;
/** A position costs about as much again as this many of its nodes. */
const NODES_A_POSITION = 40;

/** A position, with the sound search's answer. */
export interface Sample {
  readonly manner: Manner;
  readonly position: Position;
  readonly answer: Answer;
}

const sampleOf = (manner: Manner, position: Position, budget = MOST_NODES): Sample => ({
  manner,
  position,
  answer: answerOf(manner, position, { budget }),
});

/** A position, with what is known of it, and the nodes that the sound search spends on it. */
export interface Test extends Omit<Sample, "answer"> {
  readonly answer: Claim & Pick<Answer, "spent">;
}

/** What a mutant says, at a budget that a slow one cannot spend long on. */
export const answerTo = (mutant: Probe, { manner, position, answer }: Test): Answer =>
  mutant.answerOf(manner, position, { budget: 2 * answer.spent + 200 });

const isSettled = ({ answer }: Sample): boolean => answer.verdict !== "unsettled";

/** Some of the last positions of many climbs, and some shuffled deals. */
export function samplesOf(search: string): Sample[] {
  const chance = new Twister(SEED);
  const below = (count: number): number => chance.below(count);
  const samples: Sample[] = [];
  for (let number = 0; number < CLIMBS; number++) {
    if (searchOfClimb(number) !== search) continue;
    const met: Sample[] = [];
    const collector = new (class extends Examiner {
      override examine(manner: Manner, position: Position): Answer {
        const sample = sampleOf(manner, position);
        this.nodes += sample.answer.spent;
        if (isSettled(sample) && sample.answer.spent > 2) met.push(sample);
        return sample.answer;
      }
    })();
    climb({ seed: SEED }, number, collector);
    samples.push(...shuffled(met.slice(met.length / 2), below).slice(0, KEPT_A_CLIMB));
  }
  for (let left = DEALS; left > 0; left--) {
    const manner = { rules: rulesFor(search, chance), isHasty: below(2) === 0, counts: true };
    samples.push(sampleOf(manner, dealPosition(manner.rules, String(below(MAX_DEAL)))));
  }
  return shuffled(samples.filter(isSettled), below);
}

/** Ends with a position that the mutant gets wrong, if it finds one in about so many nodes. It pauses after each. */
export function* findWitness(
  mutant: Probe,
  samples: readonly Sample[],
  nodes: number,
): Generator<void, Sample | undefined> {
  const chance = new Twister(SEED);
  let spent = 0;
  /** How many more nodes the mutant takes, or undefined if it is wrong. */
  const detourIn = (sample: Sample): number | undefined => {
    const { answer } = sample;
    const said = answerTo(mutant, sample);
    spent += answer.spent + said.spent + 2 * NODES_A_POSITION;
    return contradicts(said, answer) ? undefined : said.spent - answer.spent;
  };
  const hasLine = ({ answer }: Sample): boolean => answer.verdict === "won" || !!answer.proved;

  // A lead is a loss that the mutant cuts short, or a win for which it must look further.
  const leads: Sample[] = [];
  let isCutShort = false;
  for (const sample of samples) {
    const detour = detourIn(sample);
    if (detour === undefined) return sample;
    if (detour < 0 || (detour > 0 && hasLine(sample))) leads.push(sample);
    isCutShort ||= detour < 0 && sample.answer.verdict === "lost";
    yield;
  }
  leads.sort((a, b) => a.answer.spent - b.answer.spent);
  const end = spent + (isCutShort ? nodes : nodes / 3);
  while (leads.length > 0 && spent < end) {
    // The smaller are the likelier to be taken.
    let best = leads[Math.floor(leads.length * chance.fraction() ** 3)] as Sample;
    let bestScore = 0;
    for (let step = 0; step < STEPS_A_LEAD && spent < end; step++) {
      const { manner, position, answer } = best;
      const most = answer.spent + SLACK;
      const sample = sampleOf(manner, changed(manner.rules, position, chance), most);
      spent += isSettled(sample) ? 0 : most + NODES_A_POSITION;
      const detour = isSettled(sample) ? detourIn(sample) : 0;
      if (detour === undefined) return sample;
      // The longer the way round, and the smaller the position, the likelier that there is none next door.
      const score = (hasLine(sample) ? 1 + Math.max(0, detour) : 0) / (sample.answer.spent + SLACK);
      if (detour !== 0 && score >= bestScore * EASING) {
        if (score > bestScore) step = Math.max(0, step - 5);
        [best, bestScore] = [sample, score];
      }
      yield;
    }
  }
  return undefined;
}
