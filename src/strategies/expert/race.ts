export interface Trials<Entrant> {
  /** Sets up a new trial, which every entrant then faces. */
  next(): void;
  /** From 0 to 1. */
  score(entrant: Entrant): number;
  /** The share of the allowance that is used up. */
  spent(): number;
  readonly perRound: number;
  /** A lead in the mean score that is too small to be worth finding. */
  readonly indifference: number;
}

interface Standing<Entrant> {
  readonly entrant: Entrant;
  readonly scores: number[];
  total: number;
}

/** How many standard errors of bad luck an entrant is forgiven. */
const LUCK = 1.2;

/**
 * The entrant with the best mean score; of equals, the first. After each round those that can hardly
 * be better than the leader drop out, and the field shrinks to one as the allowance runs down. If the
 * allowance ends within the first round, the first entrant wins.
 */
export function race<Entrant>(entrants: readonly Entrant[], trials: Trials<Entrant>): Entrant {
  let field = entrants.map((entrant): Standing<Entrant> => ({ entrant, scores: [], total: 0 }));
  do {
    for (let trial = 0; trial < trials.perRound; trial++) {
      if (trials.spent() >= 1) return field[0]!.entrant;
      trials.next();
      for (const standing of field) {
        const score = trials.score(standing.entrant);
        standing.scores.push(score);
        standing.total += score;
      }
    }
    const [leader, ...others] = [...field].sort((a, b) => b.total - a.total);
    const room = Math.ceil((entrants.length - 1) * Math.max(0, 1 - trials.spent()));
    const rivals = others.filter((other) => mostLead(other, leader!) > trials.indifference);
    field = [leader!, ...rivals.slice(0, room)];
  } while (field.length > 1);
  return field[0]!.entrant;
}

/** The most that the rival's true mean may be above the leader's, by their gap in each trial. */
function mostLead<Entrant>(rival: Standing<Entrant>, leader: Standing<Entrant>): number {
  const gaps = rival.scores.map((score, trial) => score - leader.scores[trial]!);
  const mean = (rival.total - leader.total) / gaps.length;
  const squares = gaps.reduce((sum, gap) => sum + (gap - mean) * (gap - mean), 0);
  return mean + (LUCK * Math.sqrt(squares)) / gaps.length;
}
